// Starts a program on a map, in a scratch copy of its folder.

import type { ProgramCopy } from '../../../programs/program';
import { Dialogue, endsWith } from './dialogue';
import { mapLines, type TestMap } from './maps';

/** In a command or an answer, this stands for the map's path. */
export const MAP_PATH = '{map}';
/**
 * The map is called 1, with and without an extension. So the answer '1' suits a menu and a question for a
 * name alike, whether or not the program adds `.txt` or changes the letter case.
 */
export const MAP_FILE = '1.txt';
const MAP_FILES = [MAP_FILE, '1', '1.txt.txt'];

/** The way to bring a program to its first command. */
export interface Recipe {
  readonly passesArgument: boolean;
  readonly answers: readonly string[];
  /** The last thing that the program prints before each answer, and then before the first command. */
  readonly tails: readonly string[];
}

export class Launcher {
  starts: number = 0;
  private readonly places: readonly string[];

  /** `mapAt` names a further place for the map. */
  constructor(
    private readonly copy: ProgramCopy,
    mapAt: readonly string[],
    private readonly onRun: (starts: number) => void,
  ) {
    const ownMaps = [...copy.texts].filter(([, text]) => isMap(text)).map(([name]) => name);
    const folders = new Set(['', 'maps/', ...ownMaps.map((name) => name.replace(/[^/]*$/, ''))]);
    const ours = [...folders].flatMap((folder) => MAP_FILES.map((name) => folder + name));
    this.places = [...new Set([...ownMaps, ...ours, ...mapAt])];
  }

  /** The time limit, in milliseconds. */
  get limit(): number {
    return this.copy.timeoutSeconds * 1000;
  }

  get commandNamesMap(): boolean {
    return this.copy.command.some((word) => word.includes(MAP_PATH));
  }

  /** Puts a map in every place where the program may look for one. */
  lay(map: TestMap): void {
    // The exercise's own maps have no final line break, and some programs take one for a further row.
    for (const name of this.places) this.copy.write(name, mapLines(map).join('\n'));
  }

  start(passesArgument: boolean): Dialogue {
    const command = this.copy.command.map((word) => this.withPath(word));
    this.onRun(++this.starts);
    return new Dialogue(this.copy.start({ command, args: passesArgument ? [MAP_FILE] : [] }));
  }

  answer(dialogue: Dialogue, answer: string): void {
    dialogue.send(this.withPath(answer));
  }

  /** Gives a recipe's answers to a program that has just been started. It waits up to `limit` for each question. */
  async follow({ answers, tails }: Recipe, dialogue: Dialogue, limit: number): Promise<boolean> {
    for (const [index, tail] of tails.entries()) {
      // A line that is sent at once is safe only if it is the first.
      const pause = index === 0 ? 0 : 200;
      const patience = tail
        ? { atFirst: limit, meanwhile: 1000, afterwards: 0 }
        : { atFirst: pause, meanwhile: pause, afterwards: 0 };
      const text = await dialogue.listen(endsWith(tail), patience);
      if (dialogue.end || (tail !== '' && text.trim() === '')) return false;
      if (index < answers.length) this.answer(dialogue, answers[index]);
    }
    return true;
  }

  private withPath(text: string): string {
    return text.replaceAll(MAP_PATH, () => this.copy.absolutePath(MAP_FILE));
  }
}

/** A map has a `win` line at its top, and a row of walls. Source code and read-me files that hold a map start otherwise. */
function isMap(text: string): boolean {
  return /^(.*\r?\n)?\s*win\W*\d/i.test(text) && /^#{3,}\s*$/m.test(text);
}
