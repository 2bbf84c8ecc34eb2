import type { Size } from './grid/grid';
import { UserError } from './user-error';

export const MAX_FILE_BYTES = 32 * 1024 * 1024;
export const MAX_SQUARES = 25_000_000;
export const MAX_PICTURE_BYTES = 80 * 1024 * 1024;
export const MAX_MOVES_IN_LINE = 1_000_000;
export const MAX_JSON_DEPTH = 64;
export const MAX_JSON_SPACES = 1_000_000;
export const MAX_PROBLEMS = 100;

export const FILE_TOO_LARGE = 'This file is larger than the limit of 32 MiB. Use a smaller board.';

/** Says why a board of this size cannot be held as a grid. Returns undefined if it can. */
export function sizeError({ width, height }: Size): string | undefined {
  if (width * height <= MAX_SQUARES) return undefined;
  return `A board of ${width} × ${height} is past the limit of 25 million squares. Make it smaller.`;
}

/** @throws UserError if a board of this size cannot be held as a grid. */
export function checkSize(size: Size): void {
  const error = sizeError(size);
  if (error) throw new UserError(error);
}
