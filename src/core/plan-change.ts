import { type Game, painterOf } from './game';
import { checkSize } from './limits';
import type { Change } from './painter';
import type { Board } from './play';
import { applyEdits, type Edit } from './text/edits';
import { isError } from './text/problem';
import { UserError } from './user-error';

/**
 * Returns the edits that make a change to a board's text.
 * @throws UserError if the change makes no sense, or would leave the board with an error.
 */
export function planChange(game: Game, board: Board, text: string, change: Change): Edit[] {
  const painter = painterOf(game);
  if (change.kind === 'paint') {
    const squares = board.size.width * board.size.height;
    const onBoard = change.squares.every(
      (square) => Number.isInteger(square) && square >= 0 && square < squares,
    );
    if (!onBoard) throw new UserError('That stroke is off the board.');
    if (!painter.brushes.some((brush) => brush.tiles.includes(change.tile)))
      throw new UserError('This game has no such tile.');
    if (change.squares.length === 0) return [];
  } else if (change.kind === 'resize') {
    if (![change.width, change.height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new UserError('The width and the height must be whole numbers from 1.');
    }
    checkSize(change);
  } else if (!painter.fields(board).some((field) => field.name === change.name)) {
    throw new UserError('This board has no such field.');
  }
  const edits = painter.edit(board, change);
  const error = game.format.read(applyEdits(text, edits), board.name).problems.find(isError);
  if (error) throw new UserError(`Not changed, since that would break the board: ${error.message}`);
  return edits;
}
