// Starts a program on a map, in a scratch copy of its folder.

import type { ProgramCopy } from '../../../programs/program';
import { Dialogue, type Pace } from './dialogue';
import { mapLines, type TestMap } from './maps';

/** In a command or an answer, this stands for the map's path. */
export const MAP_PATH = '{map}';
/** The map is called 1, so that the answer '1' suits a menu and a question for a bare name alike. */
export const MAP_STEM = '1';
export const MAP_FILE = `${MAP_STEM}.txt`;

const MAP_IN_A_FOLDER = /(?<=(?:^|[\s'"(])\.?\/?)(?:\w[\w-]{0,40}\/){1,5}1\.txt/gm;

export class Launcher {
  starts: number = 0;
  readonly pace: Pace;
  private readonly places: Set<string>;

  /** `mapAt` names a further place for the map. */
  constructor(
    private readonly copy: ProgramCopy,
    mapAt: readonly string[],
    private readonly onRun: (starts: number) => void,
  ) {
    const ownMaps = [...copy.texts].filter(([, text]) => isMap(text)).map(([name]) => name);
    const folders = ['', 'maps/', ...ownMaps.map((name) => name.replace(/[^/]*$/, ''))];
    this.places = new Set([...ownMaps, ...folders.map((folder) => folder + MAP_FILE), ...mapAt]);
    this.pace = {
      limitMs: copy.timeoutSeconds * 1000,
      slowestMs: { start: 0, reply: 0 },
      hasHung: false,
      isCareful: false,
    };
  }

  get commandNamesMap(): boolean {
    return this.copy.command.some((word) => word.includes(MAP_PATH));
  }

  /** Puts a map in every place where the program may look for one, and runs the program until `work` is done. */
  async run<T>(map: TestMap, passesArgument: boolean, work: (dialogue: Dialogue) => Promise<T>): Promise<T> {
    // The exercise's own maps have no final line break, and some programs take one for a further row.
    const text = mapLines(map).join('\n');
    for (const name of this.places) this.copy.write(name, text);
    const command = this.copy.command.map((word) => this.withPath(word));
    this.onRun(++this.starts);
    const args = passesArgument ? [MAP_FILE] : [];
    const dialogue = new Dialogue((onErrors) => this.copy.start({ command, args, onErrors }), this.pace);
    try {
      return await work(dialogue);
    } finally {
      await dialogue.close();
    }
  }

  /** A program that fails may name the folder where it looked for the map. Says whether that is a new place. */
  learnPlace(printed: string): boolean {
    const named = printed.replaceAll(this.copy.absolutePath('.'), ' ').match(MAP_IN_A_FOLDER) ?? [];
    const place = named.find((each) => !this.places.has(each));
    if (place) this.places.add(place);
    return place !== undefined;
  }

  withPath(text: string): string {
    return text.replaceAll(MAP_PATH, () => this.copy.absolutePath(MAP_FILE));
  }
}

/** A map has a `win` line at its top, and a row of walls. Source code and read-me files that hold a map start otherwise. */
function isMap(text: string): boolean {
  return /^(.*\r?\n)?\s*win\W*\d/i.test(text) && /^#{3,}\s*$/m.test(text);
}
