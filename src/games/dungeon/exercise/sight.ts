// Lays what a LOOK shows over the map.

import { NOWHERE, pointOf, squareAt } from '../../../core/grid/grid';
import type { TestMap } from './maps';
import { isWhole, type Sight } from './reading';

/** One square of a sight. It is `NOWHERE` if it is off the map. */
export interface Cell {
  readonly square: number;
  readonly shown: string;
  readonly expected: string;
}

export function isCentred(sight: Sight): boolean {
  return isWhole(sight) && sight[2][2] === 'P';
}

/** Returns a sight's squares, with its 'P' laid on the player's square. So a sight that is off centre still fits. */
export function cellsOf(map: TestMap, sight: Sight, player: number): Cell[] {
  const row = sight.findIndex((tiles) => tiles.includes('P'));
  const { x, y } = pointOf(map, player);
  const [left, top] = [x - sight[row].indexOf('P'), y - row];
  return sight.flatMap((tiles, down) =>
    [...tiles].map((shown, across) => {
      const square = squareAt(map, left + across, top + down);
      return { square, shown, expected: square === NOWHERE ? '#' : map.symbols[square] };
    }),
  );
}

/** Returns the squares that are not as on the map. An actor hides its square. */
export function changedCells(cells: readonly Cell[]): Cell[] {
  return cells.filter(({ shown, expected }) => shown !== expected && shown !== 'P' && shown !== 'B');
}

/** A bot may take gold. */
export function mayBeLooted({ shown, expected }: Cell): boolean {
  return expected === 'G' && shown === '.';
}

/** Returns the squares from which the player could see this, on a map from which at most one coin in sight is gone. */
export function squaresThatFit(map: TestMap, sight: Sight): number[] {
  return [...map.symbols.keys()].filter((square) => {
    if (!fitsAround(map, sight, square)) return false;
    const cells = cellsOf(map, sight, square);
    const changed = changedCells(cells).filter((cell) => cell.square !== NOWHERE);
    // A faulty program may show floor off the map, but it cannot show gold or an exit there.
    const isOnMap = cells.every((cell) => cell.square !== NOWHERE || !'GE'.includes(cell.shown));
    return isOnMap && changed.length <= 1 && changed.every(mayBeLooted);
  });
}

/** Rules most squares out quickly, by the row that has the player. */
function fitsAround(map: TestMap, sight: Sight, player: number): boolean {
  const tiles = sight.find((row) => row.includes('P')) ?? '';
  const { x, y } = pointOf(map, player);
  const left = x - tiles.indexOf('P');
  for (let across = 0; across < tiles.length; across++) {
    const square = squareAt(map, left + across, y);
    if (square !== NOWHERE && tiles[across] === '#' && map.symbols[square] !== '#') return false;
  }
  return true;
}
