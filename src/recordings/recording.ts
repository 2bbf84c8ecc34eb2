import type { TestCase } from '../core/exercise';
import type { Game } from '../core/game';
import type { Options } from '../core/play';

export const TEST_EXTENSION = '.mazetest';
export const TEST_LANGUAGE = 'maze-test';
/** A test is written in the oldest version that can hold it. Version 2 adds a key for each of a game's choices. */
export const FORMAT_VERSIONS = { plain: 1, withChoices: 2 };

/** A script says what to run, but not what it should print. */
export interface Script extends Omit<TestCase, 'start'> {
  readonly game: Game;
  readonly options: Options;
  readonly start: TestCase['start'] | { readonly kind: 'file'; readonly path: string };
  /** If set, each command is a line of a moves file, which is run from the start and prints only its result. */
  readonly sequences: boolean;
}

export interface Reply {
  /** Each line has a line feed after it. */
  readonly text: string;
  /** What the command wrote to its file. */
  readonly saved?: string;
}

/** A recorded game: all that a `.mazetest` file says. */
export interface Recording extends Script {
  /** One for the start, one for each command, and one for the end of the input. */
  readonly replies: readonly Reply[];
}

export interface BoardFile {
  readonly name: string;
  readonly text: string;
}

/** Returns the board that is written in a script, or the default board. A script that names a file has neither. */
export function ownBoard({ game, start }: Script): BoardFile | undefined {
  const name = `board${game.format.extensions[0]}`;
  if (start.kind === 'text') return { name, text: start.text };
  return start.kind === 'default' ? { name, text: game.format.defaultBoard } : undefined;
}
