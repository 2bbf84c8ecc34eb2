import { type Game, newOptions } from '../core/game';
import { History, type Progress } from '../core/history';
import { sizeError } from '../core/limits';
import type { Options } from '../core/play';
import { withLineBreak } from '../core/text/lines';
import { UserError } from '../core/user-error';
import { type FileReading, type GameBoard, readAs, requireBoard, type Revision } from '../games/files';

/** A game together with the text of its board. */
export interface Snapshot {
  readonly text: string;
  readonly progress: Progress;
}

const MAX_EARLIER_GAMES = 8;

/** One board's game, which follows the edits of the board's text. */
export class Session {
  history: History;
  /** The last text that had no error, with line feeds. */
  text: string;
  /** Why the board that is shown is not the present text's. */
  problem: string | undefined;
  /**
   * Earlier games, keyed by their board's text. When an edit restores that text, its game is restored too.
   * So saving into the board does not replay the moves, and undoing that save brings the old game back.
   */
  earlier: readonly Snapshot[] = [];

  private constructor(
    public name: string,
    { game, board }: GameBoard,
    { text, progress }: Snapshot,
  ) {
    this.text = withLineBreak(text, '\n');
    this.history = History.restore(game, board, progress);
  }

  /** @throws UserError if the text holds no board that a panel can show. */
  static begin(name: string, revision: Revision, seed: number): Session {
    const found = playable(revision);
    return new Session(name, found, { text: revision.text, progress: atStart(newOptions(found.game, seed)) });
  }

  /** @throws UserError if the text holds no board that a panel can show. */
  static restore(game: Game, name: string, snapshot: Snapshot): Session {
    return new Session(name, playable(readAs(game, name, snapshot.text)), snapshot);
  }

  get game(): Game {
    return this.history.game;
  }

  get snapshot(): Snapshot {
    return { text: this.text, progress: this.history.progress };
  }

  /** Takes on an edited text, and says whether the board changed. A text with an error only sets `problem`. */
  follow(revision: Revision): boolean {
    const text = withLineBreak(revision.text, '\n');
    this.problem = undefined;
    if (text === this.text) return false;
    try {
      this.adopt(playable(this.preferOwnGame(revision)), text);
      return true;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.problem = error.message;
      return false;
    }
  }

  /** Prepares for the board's text to become a save of this game. Returns a function that takes that back. */
  expectSave(text: string): () => void {
    if (text !== this.text) this.remember({ text, progress: atStart(this.history.options) });
    return () => this.forget(text);
  }

  /** A typo can make a `.txt` board look like another game's, so the game changes only if its own reader fails. */
  private preferOwnGame(revision: Revision): FileReading {
    if (revision.kind?.game === this.game && revision.kind.holds === 'board') return revision;
    const own = readAs(this.game, this.name, revision.text);
    return revision.board && !own.board ? revision : own;
  }

  private adopt({ game, board }: GameBoard, text: string): void {
    const earlier = this.earlier.find((snapshot) => snapshot.text === text);
    if (earlier) {
      this.forget(text);
      this.remember(this.snapshot);
      this.history = History.restore(game, board, earlier.progress);
    } else if (game === this.game) {
      this.history = this.history.replayOn(board);
    } else {
      this.history = new History(game, board, newOptions(game, this.history.options.seed));
    }
    this.text = text;
  }

  private remember(snapshot: Snapshot): void {
    this.forget(snapshot.text);
    this.earlier = [...this.earlier, snapshot].slice(-MAX_EARLIER_GAMES);
  }

  private forget(text: string): void {
    this.earlier = this.earlier.filter((snapshot) => snapshot.text !== text);
  }
}

export function atStart(options: Options): Progress {
  return { options, done: [], ahead: [] };
}

function playable(reading: FileReading): GameBoard {
  const found = requireBoard(reading);
  const tooLarge = sizeError(found.board.size);
  if (tooLarge) throw new UserError(tooLarge);
  return found;
}
