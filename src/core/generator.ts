// The options from which a board is generated.

import type { Size } from './grid/grid';
import { sizeError } from './limits';
import { isSeed, MAX_SEED } from './random';
import { list } from './text/phrases';
import { quote } from './text/printable';
import { UserError } from './user-error';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface GeneratorOptions extends Size {
  readonly seed: number;
  readonly style: string;
  readonly difficulty: Difficulty;
  /** The share of tiles that are mines, from 0 to 1, instead of the difficulty's. */
  readonly density?: number;
}

/** What one game's generator offers. */
export interface GeneratorSpec {
  /** Each style's name and a few words on it. The first is the default. */
  readonly styles: Readonly<Record<string, string>>;
  /** What each difficulty means in this game. */
  readonly difficulties: Readonly<Record<Difficulty, string>>;
  /** Small, medium and large. Medium is the default. */
  readonly sizes: readonly [Size, Size, Size];
  readonly smallest: Size;
  readonly maxDensity?: number;
}

/** Fills in the defaults, and throws a `UserError` for options that cannot be met. */
export function completeOptions(
  book: GeneratorSpec,
  wishes: Partial<GeneratorOptions> & { seed: number },
): GeneratorOptions {
  const styles = Object.keys(book.styles);
  const { seed, density, style = styles[0], difficulty = 'medium' } = wishes;
  const { width = book.sizes[1].width, height = book.sizes[1].height } = wishes;
  if (!isSeed(seed)) throw new UserError(`The seed must be a whole number from 0 to ${MAX_SEED}.`);
  if (!styles.includes(style))
    throw new UserError(`There is no style ${quote(style)} in this game. Use ${list(styles, 'or')}.`);
  if (!DIFFICULTIES.includes(difficulty))
    throw new UserError(`The difficulty must be ${list(DIFFICULTIES, 'or')}.`);
  if (!Number.isInteger(width) || !Number.isInteger(height))
    throw new UserError('The width and the height must be whole numbers.');
  if (width < book.smallest.width || height < book.smallest.height) {
    throw new UserError(
      `${width} × ${height} is too small. The smallest board is ${book.smallest.width} × ${book.smallest.height}.`,
    );
  }
  const refusal = sizeError({ width, height });
  if (refusal) throw new UserError(refusal);
  if (density !== undefined) {
    if (book.maxDensity === undefined) throw new UserError('This game has no mines, so it takes no density.');
    if (!(density >= 0 && density <= book.maxDensity))
      throw new UserError(`The density must be from 0 to ${book.maxDensity}.`);
  }
  return { width, height, seed, style, difficulty, density };
}
