import type { Game } from './game';
import type { Outcome, Play } from './play';

/** Writes a save, and says whether that worked. */
export type SaveFile = (file: string, text: string) => boolean;

/** Drives a play with lines of text. The terminal, the panel, recorded games and line results all use it. */
export class GameConsole {
  /** Without `saveFile`, a save command prints nothing, and its outcome leaves the saving to the caller. */
  constructor(
    readonly game: Game,
    readonly play: Play,
    private readonly saveFile?: SaveFile,
  ) {}

  /** What is printed before the first command. */
  get opening(): string {
    return this.play.opening ?? '';
  }

  /** What is printed when the input ends. */
  get closing(): string {
    return this.play.ending ? '' : this.game.messages.endOfInput;
  }

  /** The line that sums the game up, if the input were to end here. */
  get result(): string {
    return this.play.ending ? `${this.play.ending.headline}\n` : this.closing;
  }

  /** Takes one line. After the ending, a line may still print something, but a turn is refused with undefined. */
  enter(line: string): Outcome | undefined {
    const { play, saveFile } = this;
    if (play.ending) {
      const trial = play.clone().perform(line);
      return trial.turn ? undefined : trial;
    }
    const outcome = play.perform(line);
    if (outcome.saveAs === undefined || !saveFile) return outcome;
    return { text: this.game.messages.saveReply(outcome.saveAs, saveFile(outcome.saveAs, play.save())) };
  }

  /** Takes lines until they run out or the game ends. Returns an outcome for each line that was taken. */
  run(lines: Iterable<string>): Outcome[] {
    const outcomes: Outcome[] = [];
    for (const line of lines) {
      const outcome = this.play.ending ? undefined : this.enter(line);
      if (!outcome) break;
      outcomes.push(outcome);
    }
    return outcomes;
  }

  /** Returns a console on a copy of the play, for trying commands out. It saves nothing. */
  fork(): GameConsole {
    return new GameConsole(this.game, this.play.clone());
  }
}

export function wordsOf(line: string, most?: number): string[] {
  const trimmed = line.trim();
  return trimmed === '' ? [] : trimmed.split(/\s+/, most);
}

/** Returns a line's first three words at most. No command has more than two, and a line may have millions. */
export function commandWords(line: string): string[] {
  return wordsOf(line, 3);
}
