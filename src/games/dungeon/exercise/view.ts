// Finds the view in a reply to LOOK, whatever its layout, and lays it over the map.

import { NOWHERE, pointOf, squareAt } from '../../../core/grid/grid';
import type { TestMap } from './maps';
import { linesOf } from './replies';

/** The rows that a LOOK shows. One square has the player. */
export type View = readonly string[];

/** One square of a view. It is `NOWHERE` if it is off the map. */
export interface Cell {
  readonly square: number;
  readonly shown: string;
  readonly expected: string;
}

/** A way in which a program may draw its views. */
export interface Orientation {
  /** What is wrong with it, if anything. */
  readonly flaw?: string;
  restore(view: View): View;
}

const SIDE = 5;
/** A block that is wider than this is a whole map. */
const MAX_SIDE = 7;

const flip = (view: View): View => view.toReversed();
const mirror = (view: View): View => view.map((row) => [...row].reverse().join(''));
const transpose = (view: View): View => [...view[0]].map((_, x) => view.map((row) => row.charAt(x)).join(''));

export const ORIENTATIONS: readonly Orientation[] = [
  { restore: (view) => view },
  { flaw: 'has east and west swapped', restore: mirror },
  { flaw: 'is upside down', restore: flip },
  { flaw: 'is turned half round', restore: (view) => flip(mirror(view)) },
  { flaw: 'has rows and columns swapped', restore: transpose },
  { flaw: 'is turned to the right', restore: (view) => flip(transpose(view)) },
  { flaw: 'is turned to the left', restore: (view) => mirror(transpose(view)) },
  { flaw: 'is mirrored on its diagonal', restore: (view) => flip(mirror(transpose(view))) },
];

export function isWhole(view: View): boolean {
  return view.length === SIDE && view.every((row) => row.length === SIDE);
}

export function isCentred(view: View): boolean {
  return isWhole(view) && view[2][2] === 'P';
}

export function isSmall(view: View): boolean {
  return view.every((row) => row.length <= MAX_SIDE);
}

/**
 * Returns a line's tiles if it has nothing else but spacing, and perhaps a prompt before them.
 * A row of five may have one other symbol, such as the program's own for the player.
 */
export function tilesOf(line: string): string | undefined {
  const tiles = line.replace(/^.*[:>]/, '').replace(/[\s|,'[\]]/g, '');
  const others = tiles.replace(/[.#GEPB]/g, '').length;
  return (others === 0 && tiles.length >= 3) || (others === 1 && tiles.length === SIDE) ? tiles : undefined;
}

/** Returns the first small block of tiles that has the player, or else a large one. A bot's own view is passed over. */
export function findView(text: string): View | undefined {
  const all = blocksIn(text).filter((rows) => rows.length >= 3 && rows.join('').split('P').length === 2);
  const views = all.filter((rows) => !isWhole(rows) || rows[2][2] !== 'B');
  // The first may be the player's after all, drawn off centre. What follows it may then be from after the bot's turn.
  if (views[0] !== all[0]) return views.find(isCentred);
  return views.find(isSmall) ?? views.at(0);
}

/** Returns a 5×5 block that shows a tile in place of the player, with the player put in. */
export function findUnmarkedView(text: string): View | undefined {
  const view = blocksIn(text).find((rows) => isWhole(rows) && '.GE'.includes(rows[2][2]));
  if (!view || view.join('').includes('P')) return undefined;
  return view.with(2, [...view[2]].with(2, 'P').join(''));
}

/** Returns each run of rows of tiles. A view may follow another, or a whole map, with no text between them. */
function blocksIn(text: string): View[] {
  const blocks: string[][] = [[]];
  for (const line of linesOf(text)) {
    const tiles = tilesOf(line);
    const block = blocks[blocks.length - 1];
    if (tiles === undefined) {
      if (!/^[\s+|=-]+$/.test(line)) blocks.push([]);
      continue;
    }
    const followsView = isWhole(block) && (!'.#GE'.includes(block[2][2]) || tiles.length !== SIDE);
    // A short row after a long one starts a block, so a block's last row tells whether it is a map.
    const followsMap = !isSmall(block.slice(-1)) && isSmall([tiles]);
    if (followsView || followsMap) blocks.push([tiles]);
    else block.push(tiles);
  }
  return blocks.map(withUsualMarks);
}

/** A symbol that is no tile is the player if it is in the middle, and a letter elsewhere is the bot. */
function withUsualMarks(rows: View): View {
  if (!isWhole(rows)) return rows;
  return rows.map((row, y) =>
    row.replace(/[^.#GEPB]/g, (symbol: string, x: number) => {
      if (x === 2 && y === 2) return 'P';
      return /[\p{L}@]/u.test(symbol) ? 'B' : symbol;
    }),
  );
}

/** Returns a view's squares, with its 'P' laid on the player's square. So a view that is off centre still fits. */
export function cellsOf(map: TestMap, view: View, player: number): Cell[] {
  const { left, top } = cornerOf(map, view, player);
  return view.flatMap((tiles, down) =>
    [...tiles].map((shown, across) => {
      const square = squareAt(map, left + across, top + down);
      return { square, shown, expected: square === NOWHERE ? '#' : map.symbols[square] };
    }),
  );
}

/** An actor hides its square, so that is never a change. */
export function isChanged({ shown, expected }: Omit<Cell, 'square'>): boolean {
  return shown !== expected && shown !== 'P' && shown !== 'B';
}

/**
 * Counts how far a view from this square is from the map, up to just over `most`. Gold that has gone counts
 * a quarter, as a bot may take it. Floor off the map hardly counts, as it is the fault of another rule.
 */
export function misfit(map: TestMap, view: View, player: number, most: number): number {
  const { left, top } = cornerOf(map, view, player);
  let total = 0;
  for (let down = 0; down < view.length && total <= most; down++) {
    for (let across = 0; across < view[down].length; across++) {
      const square = squareAt(map, left + across, top + down);
      const [shown, expected] = [view[down][across], map.symbols[square] ?? '#'];
      // A bot off the map counts too, or a wrong square could fit better by putting the bot there.
      if (!isChanged({ shown, expected }) && !(shown === 'B' && square === NOWHERE)) continue;
      if (square === NOWHERE) total += 'GE'.includes(shown) ? 1 : 1 / 64;
      else total += expected === 'G' && shown === '.' ? 1 / 4 : 1;
    }
  }
  return total;
}

/** Returns the squares that explain a view best, if any does so with a misfit of at most `most`. */
export function squaresThatFit(map: TestMap, view: View, most: number = 0.5): number[] {
  const misfits = map.symbols.map((_, square) => misfit(map, view, square, most));
  const least = Math.min(most, ...misfits);
  return [...misfits.keys()].filter((square) => misfits[square] <= least);
}

function cornerOf(map: TestMap, view: View, player: number): { left: number; top: number } {
  const row = view.findIndex((tiles) => tiles.includes('P'));
  const { x, y } = pointOf(map, player);
  return { left: x - view[row].indexOf('P'), top: y - row };
}
