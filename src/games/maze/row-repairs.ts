// The ways to give one row the width of the others, the likeliest first.
//
// A repair cuts a run of one mark short, or puts back a mark that was dropped. It is judged by how well its walls
// line up with the rows around it, and by whether the destination can then be reached.
import { distancesFrom, UNREACHED } from '../../core/grid/distances';
import { createGrid, type Grid } from '../../core/grid/grid';
import type { Rows } from '../../core/grid/rows';
import { runSync } from '../../core/task';
import { count } from '../../core/text/phrases';
import { type Fix, replaceWith } from '../../core/text/problem';
import { ALPHABET } from './maze';
import { Tile } from './tiles';
import { type Splice, WallPattern } from './wall-pattern';

interface Repair extends Splice {
  readonly title: string;
  /** How many different slips this repair undoes. It is 0 for a cut of a mark that was not doubled. */
  readonly slips: number;
}

/** A repair, and how unlikely it is. `isBlocked` is set if it leaves no way to the destination. */
interface Judged {
  readonly repair: Repair;
  readonly cost: number;
  readonly isBlocked?: boolean;
}

const MAX_CHOICES = 8;
/** The editor asks for fixes while the user types, so the searches for one row may cover only this many squares. */
const SEARCH_BUDGET = 200_000;
const CUT_OFF_COST = 4;
const NAMES: Readonly<Record<string, string>> = { ' ': 'floor', '#': 'wall' };

/** Returns the repairs of row `y`. One is preferred only if `isOnlySlip` is set and no other can be the one meant. */
export function repairRow(rows: Rows, y: number, width: number, isOnlySlip: boolean): Fix[] {
  const { lines, lineOf } = rows;
  const row = lines.at(lineOf[y]);
  const isLong = row.length > width;
  const costOf = new WallPattern(rows, y, width).costsFor(row);
  const ranked = (isLong ? cuts(row, row.length - width) : insertions(row, width, lines.text))
    .map((repair): Judged => ({ repair, cost: costOf(repair) - Math.log(repair.slips || 0.02) }))
    .sort(byLikelihood);
  const searches = isOnlySlip ? Math.floor(SEARCH_BUDGET / (width * rows.height)) : 0;
  const grid = searches > 0 ? gridOf(rows, width) : undefined;
  const judged = ranked
    .map((one, index) => (grid && index < searches ? searched(one, grid, y, row) : one))
    .sort(byLikelihood);

  const unblocked = judged.filter(({ isBlocked }) => !isBlocked);
  const fitting = unblocked.filter(({ repair }) => repair.slips > 0);
  const sole = isOnlySlip && row.length === width + 1 && fitting.length === 1 ? fitting[0] : undefined;
  // A doubled mark is the likeliest slip, but any tile may have been typed by accident, gold too.
  // And the board may have had no way through before, so the walls around the row must agree with the search.
  const isCertain = unblocked.length === 1 && unblocked[0].repair === ranked[0].repair && !/\d/.test(row);
  const choices = sole ? [sole, ...judged.filter((one) => one !== sole)] : judged;
  const start = lines.start(lineOf[y]);
  return choices.slice(0, MAX_CHOICES).map((one) => {
    const { title, at, removed, text } = one.repair;
    const fix = replaceWith(title, { start: start + at, end: start + at + removed }, text);
    return { ...fix, isPreferred: one === sole && isCertain };
  });
}

function byLikelihood(a: Judged, b: Judged): number {
  return Number(a.isBlocked ?? false) - Number(b.isBlocked ?? false) || a.cost - b.cost;
}

function nameOf(mark: string): string {
  return NAMES[mark] ?? `'${mark}'`;
}

/** A run of gold or of an actor is never cut away whole. */
function cuts(row: string, excess: number): Repair[] {
  const repairs: Repair[] = [];
  for (let start = 0, end = 0; start < row.length; start = end) {
    const mark = row[start];
    while (row[end] === mark) end++;
    const left = end - start - excess;
    if (left < (mark in NAMES ? 0 : 1)) continue;
    const at = end - excess;
    const what = excess > 1 ? `${count(excess, 'square')} of` : left > 0 ? 'the extra' : 'the';
    const title = `Remove ${what} ${nameOf(mark)} at column ${at + 1}`;
    repairs.push({ title, at, removed: excess, text: '', slips: left });
  }
  return repairs;
}

/** If the board lacks its player or its destination, that is the mark that was dropped. */
function insertions(row: string, width: number, board: string): Repair[] {
  if (row.length !== width - 1) return [];
  const missing = ['&', '@'].filter((mark) => !board.includes(mark));
  const repairs: Repair[] = [];
  for (const text of missing.length === 1 ? missing : [' ', '#']) {
    for (let at = 0, run = 0; at <= row.length; at++) {
      if (row[at] === text) {
        run++;
        continue;
      }
      const title =
        text === ' ' && at === row.length ? padTitle(width) : `Insert ${nameOf(text)} at column ${at + 1}`;
      repairs.push({ title, at, removed: 0, text, slips: run + 1 });
      run = 0;
    }
  }
  return repairs;
}

export function padTitle(width: number): string {
  return `Pad this row to ${count(width, 'square')}`;
}

function gridOf({ lines, lineOf, height }: Rows, width: number): Grid {
  const grid = createGrid({ width, height }, Tile.Floor);
  for (let y = 0; y < height; y++) setRow(grid, y, lines.at(lineOf[y]));
  return grid;
}

function setRow({ width, tiles }: Grid, y: number, row: string): void {
  for (let x = 0; x < width; x++) tiles[y * width + x] = ALPHABET.tileOf(row.charCodeAt(x));
}

/** Judges a repair again, by what the player can reach after it. */
function searched({ repair, cost }: Judged, grid: Grid, y: number, row: string): Judged {
  setRow(grid, y, row.slice(0, repair.at) + repair.text + row.slice(repair.at + repair.removed));
  const { tiles } = grid;
  const [player, goal] = [tiles.indexOf(Tile.Player), tiles.indexOf(Tile.Goal)];
  const isSingle = player === tiles.lastIndexOf(Tile.Player) && goal === tiles.lastIndexOf(Tile.Goal);
  if (player === -1 || goal === -1 || !isSingle) return { repair, cost, isBlocked: true };
  const distances = runSync(distancesFrom(grid, [player]));
  const cutsOff = tiles.some((tile, square) => tile !== Tile.Wall && distances[square] === UNREACHED);
  return { repair, cost: cost + (cutsOff ? CUT_OFF_COST : 0), isBlocked: distances[goal] === UNREACHED };
}
