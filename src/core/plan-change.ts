import { type Game, painterOf, previewOf } from './game';
import { squareAt } from './grid/grid';
import { checkSize } from './limits';
import type { Change } from './painter';
import type { Board } from './play';
import { applyEdits, type Edit } from './text/edits';
import { isError, type Problem } from './text/problem';
import { UserError } from './user-error';
import type { View } from './view';

/**
 * Returns the edits that make a change to a board's text.
 * @throws UserError if the change makes no sense, is not allowed, or would give the board an error that it does not have yet.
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
  if (edits.length === 0 && change.kind === 'paint') checkNotBlocked(game, board, change);
  checkNoNewError(game, board, text, applyEdits(text, edits));
  return edits;
}

/** Shows a board or a draft as the painter does. */
export function paintedView(game: Game, board: Board): View {
  return painterOf(game).view?.(board) ?? previewOf(game, board);
}

/** A stroke goes round the tiles that a board must have one of. If that left it nothing to do, the user is told. */
function checkNotBlocked(game: Game, board: Board, stroke: Extract<Change, { kind: 'paint' }>): void {
  const view = paintedView(game, board);
  const actors = new Map(view.actors.map(({ x, y, tile }) => [squareAt(view, x, y), tile]));
  const covered = new Set(stroke.squares.map((square) => actors.get(square) ?? view.tileAt(square)));
  covered.delete(stroke.tile);
  const blocker = painterOf(game).brushes.find(({ single, tiles }) => single && covered.has(tiles[0]));
  if (blocker)
    throw new UserError(
      `The ${blocker.label.toLowerCase()} cannot be painted over. To move it, choose its tile and paint another square.`,
    );
}

function checkNoNewError({ format }: Game, { name }: Board, before: string, after: string): void {
  const errorsIn = (text: string): Problem[] => format.read(text, name).problems.filter(isError);
  const errors = errorsIn(after);
  if (errors.length === 0) return;
  const known = new Set(errorsIn(before).map(({ code }) => code));
  const error = errors.find(({ code }) => !known.has(code));
  if (error) throw new UserError(`Not changed, since that would break the board: ${error.message}`);
}
