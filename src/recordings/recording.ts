import type { TestCase } from '../core/exercise';
import type { Game } from '../core/game';
import { printable } from '../core/text/printable';

export const TEST_EXTENSION = '.mazetest';
export const TEST_LANGUAGE = 'maze-test';
export const FORMAT_VERSION = 1;

/** What to run, without what it should print. */
export interface Script extends Omit<TestCase, 'start'> {
  readonly game: Game;
  readonly seed: number;
  readonly start: TestCase['start'] | { readonly kind: 'file'; readonly path: string };
  /** Each command is a line of a moves file, run from the start, and prints only its result. */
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

/** The board that a script plays on. */
export interface BoardFile {
  readonly name: string;
  readonly text: string;
}

/** The board that a script holds or implies. Undefined if it names a file, or has none. */
export function ownBoard({ game, start }: Script): BoardFile | undefined {
  const name = `board${game.extension}`;
  if (start.kind === 'text') return { name, text: start.text };
  return start.kind === 'default' ? { name, text: game.defaultBoard } : undefined;
}

/**
 * A test saves into an empty folder of its own. So a plain name can be written, and anything else
 * is a folder or lies in a missing one. Returns the plain name.
 */
export function plainName(name: string): string | undefined {
  const plain = name.replace(/^(\.[/\\])+/, '');
  return /^\.*$|[/\\:]/.test(plain) || printable(plain) !== plain || plain.length > 80 ? undefined : plain;
}
