// Starts a program on a map, in a scratch copy of its folder.

import { UserError } from '../../../core/user-error';
import type { ProgramCopy } from '../../../programs/program';
import { Dialogue, type Pace } from './dialogue';
import { mapLines, type TestMap } from './maps';

/** In a command or an answer, this stands for the map's path. */
export const MAP_PATH = '{map}';
/** The map is called 1, so that the answer '1' suits a menu and a question for a bare name alike. */
export const MAP_STEM = '1';
export const MAP_FILE = `${MAP_STEM}.txt`;

const MAP_IN_A_FOLDER = /(?<=(?:^|[\s'"(])\.?\/?)(?:\w[\w-]{0,40}\/){1,5}1\.txt/gm;
/** Matches the folder of a relative path that source code has in quotes, with the slashes of any system. */
const FOLDER_IN_SOURCE = /(?<=["'])(?:(?:\.|\w[\w -]{0,40})(?:\/|\\\\)){1,5}(?=(?:[\w -]{1,40}\.txt)?["'])/g;
const MAX_FOLDERS_IN_SOURCE = 5;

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
    // A source may name a folder that was not handed in, or one that only Windows would find.
    const named = new Set([...copy.texts.values()].flatMap((text) => text.match(FOLDER_IN_SOURCE) ?? []));
    for (const folder of [...named].slice(0, MAX_FOLDERS_IN_SOURCE))
      for (const name of [MAP_FILE, ...ownMaps])
        this.tryPlace(folder.replaceAll('\\\\', '\\') + name.replace(/^.*\//, ''));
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
    return named.some((place) => this.tryPlace(place));
  }

  /** Adds a place that is only a guess. Returns false if it is not new, or if no file can be there. */
  private tryPlace(place: string): boolean {
    if (this.places.has(place)) return false;
    try {
      // Only writing shows whether a file can be there. The map replaces this one before each start.
      this.copy.write(place, '');
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return false;
    }
    this.places.add(place);
    return true;
  }

  withPath(text: string): string {
    return text.replaceAll(MAP_PATH, () => this.copy.absolutePath(MAP_FILE));
  }
}

/** A map has a `win` line at its top, and a row of walls. Source code and read-me files that hold a map start otherwise. */
function isMap(text: string): boolean {
  return /^(.*\r?\n)?\s*win\W*\d/i.test(text) && /^#{3,}\s*$/m.test(text);
}
