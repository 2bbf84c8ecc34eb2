// Ends that are gaps in the border.
import { distancesFrom, UNREACHED } from '../core/grid/distances';
import {
  type Direction,
  DIRECTIONS,
  type Grid,
  isOpen,
  neighbour,
  NOWHERE,
  type Size,
} from '../core/grid/grid';
import { runSync } from '../core/task';
import type { End, Ends } from './notation';

/** A border with more gaps, or with wider ones, is open ground. */
const MAX_GAPS = 4;
const MAX_GAP_WIDTH = 4;

/** Lists the squares of the border, clockwise from the top left. */
export function border({ width, height }: Size): number[] {
  const squares: number[] = [];
  for (let x = 0; x < width; x++) squares.push(x);
  for (let y = 1; y < height; y++) squares.push(y * width + width - 1);
  if (width === 1 || height === 1) return squares;
  for (let x = width - 2; x >= 0; x--) squares.push((height - 1) * width + x);
  for (let y = height - 2; y > 0; y--) squares.push(y * width);
  return squares;
}

/** Returns the sides of the border that a square lies on: none inside the maze, and two in a corner. */
export function sidesOf(size: Size, square: number): Direction[] {
  return DIRECTIONS.filter((side) => neighbour(size, square, side) === NOWHERE);
}

/** The gaps are taken only if there is exactly one for each end that is missing. Of several, only those count that the other end can reach. */
export function fillFromGaps(grid: Grid, { from, to }: Ends): Ends {
  if (from && to) return { from, to };
  const known = from ?? to;
  let gaps = gapsOf(grid).filter((gap) => !known || !gap.includes(known.square));
  if (known && gaps.length > 1) {
    const distances = runSync(distancesFrom(grid, [known.square]));
    gaps = gaps.filter((gap) => distances[gap[0]] !== UNREACHED);
  }
  if (gaps.length !== (known ? 1 : 2)) return { from, to };
  const ends = gaps
    .map((gap): End => ({ square: gap[gap.length >> 1], given: 'gap', sign: 'the gap' }))
    .sort((a, b) => a.square - b.square);
  // A maze with one gap on its left and one on its right is walked from the left.
  if (ends[1]?.square % grid.width === 0) ends.reverse();
  return { from: from ?? ends[0], to: to ?? ends.at(-1) };
}

/** Returns the runs of open squares in the border. There are none unless the border is a wall with a few short gaps. */
export function gapsOf(grid: Grid): number[][] {
  const gaps: number[][] = [];
  let isInGap = false;
  for (const square of border(grid)) {
    const open = isOpen(grid, square);
    if (open && !isInGap) gaps.push([]);
    if (open && (gaps[gaps.length - 1].push(square) > MAX_GAP_WIDTH || gaps.length > MAX_GAPS + 4)) return [];
    isInGap = open;
  }
  // The border closes at the top left, so a gap round that corner was found in two parts.
  if (isInGap && gaps.length > 1 && gaps[0][0] === 0) gaps[0].unshift(...(gaps.pop() ?? []));
  // A corner that is left blank leads nowhere.
  const doors = gaps.filter((gap) => gap.length > 1 || sidesOf(grid, gap[0]).length === 1);
  return doors.length > MAX_GAPS ? [] : doors;
}
