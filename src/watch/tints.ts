// A watched program tints a square, to show its thinking, by printing `mark X Y [label]`.
import type { Game } from '../core/game';
import { squareAt } from '../core/grid/grid';
import { printable } from '../core/text/printable';
import type { Tint, View } from '../core/view';

const TINT_LINE = /^mark\s+([-+]?\d+)\s+([-+]?\d+)(?:\s+(.*))?$/is;
const MAX_LABEL_LENGTH = 40;

/** Says whether a trimmed line is meant as a tint, even if it is malformed. */
export function isTintLine(line: string): boolean {
  return /^mark\b/i.test(line);
}

/**
 * Reads a trimmed line as a tint, in the coordinates that the program knows. Those are the game's own, unless the
 * board is hidden: then they count from the player's start. `start` is the view before the first command.
 * Gives undefined for a malformed line. The square of a tint off the board is `NOWHERE`.
 */
export function parseTint(line: string, game: Game, start: View): Tint | undefined {
  const match = TINT_LINE.exec(line);
  if (!match) return undefined;
  const origin = game.hidesBoard ? start.actors[0] : { x: 0, y: start.axes ? start.height - 1 : 0 };
  const down = Number(match[2]) * (start.axes ? -1 : 1);
  const square = squareAt(start, origin.x + Number(match[1]), origin.y + down);
  return match[3] ? { square, label: printable(match[3].slice(0, MAX_LABEL_LENGTH)) } : { square };
}
