// The optional part of a game that makes new boards.

import type { Size } from './grid/grid';
import { checkSize } from './limits';
import { isSeed, MAX_SEED } from './random';
import type { Task } from './task';
import { list } from './text/phrases';
import { quote } from './text/printable';
import { UserError } from './user-error';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface GeneratorOptions extends Size {
  readonly seed: number;
  readonly style: string;
  readonly difficulty: Difficulty;
  /** How crowded the board is, from 0 to 1, in place of what the difficulty says. */
  readonly density?: number;
}

export interface BoardGenerator {
  /** Each style's name and a few words on it. The first is the default. */
  readonly styles: Readonly<Record<string, string>>;
  /** What each difficulty means in this game. */
  readonly difficulties: Readonly<Record<Difficulty, string>>;
  /** Small, medium and large. Medium is the default. */
  readonly sizes: readonly [Size, Size, Size];
  readonly smallest: Size;
  /** Present if the generator takes a density. The description says what it is a share of. */
  readonly density?: { readonly max: number; readonly description: string };
  /** Returns the text of a new board. The options have passed `completeOptions`. */
  generate(options: GeneratorOptions): Task<string>;
}

/**
 * Fills in the defaults.
 * @throws UserError for options that cannot be met.
 */
export function completeOptions(
  generator: BoardGenerator,
  given: Partial<GeneratorOptions> & { seed: number },
): GeneratorOptions {
  const styles = Object.keys(generator.styles);
  const { seed, density, style = styles[0], difficulty = 'medium' } = given;
  const { width = generator.sizes[1].width, height = generator.sizes[1].height } = given;
  if (!isSeed(seed)) throw new UserError(`The seed must be a whole number from 0 to ${MAX_SEED}.`);
  if (!styles.includes(style))
    throw new UserError(`There is no style ${quote(style)} in this game. Use ${list(styles, 'or')}.`);
  if (!DIFFICULTIES.includes(difficulty))
    throw new UserError(`The difficulty must be ${list(DIFFICULTIES, 'or')}.`);
  if (!Number.isInteger(width) || !Number.isInteger(height))
    throw new UserError('The width and the height must be whole numbers.');
  if (width < generator.smallest.width || height < generator.smallest.height) {
    throw new UserError(
      `${width} × ${height} is too small. The smallest board is ${generator.smallest.width} × ${generator.smallest.height}.`,
    );
  }
  checkSize({ width, height });
  if (density !== undefined) {
    if (!generator.density) throw new UserError('This game takes no density.');
    if (!(density >= 0 && density <= generator.density.max))
      throw new UserError(`The density must be from 0 to ${generator.density.max}.`);
  }
  return { width, height, seed, style, difficulty, density };
}
