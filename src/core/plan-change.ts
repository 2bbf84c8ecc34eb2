// Turns a stroke, a resize or a field's new value into edits of a board's text, and guards every change of a drawing.
import { type Game, painterOf, previewOf } from './game';
import type { Size } from './grid/grid';
import { splice } from './grid/splice';
import { checkSize } from './limits';
import { type Brush, type Change, type Drawing, type Painter, type Redrawing, singlesIn } from './painter';
import type { Board } from './play';
import { applyEdits, type Edit, smallestEdit } from './text/edits';
import { list } from './text/phrases';
import { isError, type Problem } from './text/problem';
import { UserError } from './user-error';
import type { View } from './view';

/** More edits than this are joined into one, which the editor makes far sooner. */
const MAX_EDITS = 10_000;

/** A board or a draft, and the text that it was read from. */
export interface Subject {
  readonly game: Game;
  readonly board: Board;
  readonly text: string;
}

export interface Plan {
  readonly edits: readonly Edit[];
  /** The text after the edits. */
  readonly text: string;
  /** What the user may not expect of the change, in sentences. */
  readonly warnings: readonly string[];
}

/** @throws UserError if the change makes no sense, is not allowed, or would give the board an error that it does not have yet. */
export function planChange(subject: Subject, change: Change): Plan {
  const painter = painterOf(subject.game);
  switch (change.kind) {
    case 'paint':
      return planDrawing(subject, (drawing) => paint(painter, drawing, change.tile, change.squares));
    case 'resize':
      return planDrawing(subject, (drawing) => resize(painter, drawing, change));
    case 'field':
      if (!painter.fields(subject.board).some(({ name }) => name === change.name))
        throw new UserError('This board has no such field.');
      return planEdits(subject, painter.setField(subject.board, change.name, change.value));
  }
}

/**
 * Plans any change of the board's drawing. `redraw` may change the drawing that it is given.
 * @throws UserError if the board would lose a tile that it must have, or get an error that it does not have yet.
 */
export function planDrawing(subject: Subject, redraw: (drawing: Drawing) => Redrawing): Plan {
  const painter = painterOf(subject.game);
  const drawing = painter.draw(subject.board);
  const singles = singlesIn(painter, drawing);
  const redrawing = redraw(drawing);
  const lost = singles.filter(({ tiles }) => !redrawing.tiles.includes(tiles[0]));
  const required = lost.filter((brush) => brush.required);
  if (required.length > 0)
    throw new UserError(`Not changed, since that would remove ${namesOf(required)}, which the board needs.`);
  const plan = planEdits(subject, painter.editsTo(subject.board, redrawing));
  return lost.length === 0 ? plan : { ...plan, warnings: [`That removed ${namesOf(lost)}.`] };
}

/** Shows a board or a draft as the painter does. */
export function paintedView(game: Game, board: Board): View {
  return painterOf(game).view?.(board) ?? previewOf(game, board);
}

/** "the player and the bot". */
export function namesOf(brushes: readonly Brush[]): string {
  return list(brushes.map(({ label }) => `the ${label.toLowerCase()}`));
}

/** A single tile moves to the stroke's last square. The stroke goes round required tiles, and says so if that left it nothing to do. */
function paint(
  { brushes, floor }: Painter,
  drawing: Drawing,
  tile: number,
  stroke: readonly number[],
): Drawing {
  const { tiles } = drawing;
  if (!stroke.every((square) => Number.isInteger(square) && square >= 0 && square < tiles.length))
    throw new UserError('That stroke is off the board.');
  const brush = brushes.find((candidate) => candidate.tiles.includes(tile));
  if (!brush) throw new UserError('This game has no such tile.');

  const differing = (brush.single ? stroke.slice(-1) : stroke).filter((square) => tiles[square] !== tile);
  if (differing.length === 0) return drawing;
  const required = brushes.filter((candidate) => candidate.required);
  const isAt = (other: Brush, square: number): boolean => other.tiles[0] === tiles[square];
  const free = differing.filter((square) => !required.some((other) => isAt(other, square)));
  const blocker = free.length === 0 && required.find((other) => isAt(other, differing[0]));
  if (blocker) {
    throw new UserError(
      `The ${blocker.label.toLowerCase()} cannot be painted over. To move it, choose its tile and paint another square.`,
    );
  }
  const old = brush.single ? tiles.indexOf(tile) : -1;
  if (old !== -1) tiles[old] = floor;
  for (const square of free) tiles[square] = tile;
  return drawing;
}

function resize({ alphabet, countsFromBottom }: Painter, drawing: Drawing, size: Size): Redrawing {
  if (![size.width, size.height].every((side) => Number.isInteger(side) && side > 0))
    throw new UserError('The width and the height must be whole numbers from 1.');
  checkSize(size);
  const x = Math.min(drawing.width, size.width);
  const y = countsFromBottom ? 0 : Math.min(drawing.height, size.height);
  return splice(drawing, size, { x, y }, alphabet.padding);
}

function planEdits(subject: Subject, edits: readonly Edit[]): Plan {
  const text = applyEdits(subject.text, edits);
  if (edits.length > 0) checkNoNewError(subject, text);
  return { edits: edits.length > MAX_EDITS ? smallestEdit(subject.text, text) : edits, text, warnings: [] };
}

function checkNoNewError({ game, board, text: before }: Subject, after: string): void {
  const errorsIn = (text: string): Problem[] => game.format.read(text, board.name).problems.filter(isError);
  const errors = errorsIn(after);
  if (errors.length === 0) return;
  const known = new Set(errorsIn(before).map(({ code }) => code));
  const error = errors.find(({ code }) => !known.has(code));
  if (error) throw new UserError(`Not changed, since that would break the board: ${error.message}`);
}
