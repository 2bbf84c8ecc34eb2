// Reads and writes levels in the XSB format.
import type { Reading } from '../../../src/core/format';
import { copyGrid, countTiles, type Grid, NOWHERE } from '../../../src/core/grid/grid';
import { Alphabet, Rows } from '../../../src/core/grid/rows';
import { sizeError } from '../../../src/core/limits';
import type { Board } from '../../../src/core/play';
import { Lines, splitLines } from '../../../src/core/text/lines';
import { checkText, FILE_START, Problems } from '../../../src/core/text/problem';
import { Tile } from './tiles';

/** The grid holds the floor or the target that is under the player. */
export interface Level extends Board {
  readonly grid: Grid;
  readonly player: number;
}

const ALPHABET = new Alphabet(
  [
    ['#', Tile.Wall],
    [' -_\u00a0', Tile.Floor],
    ['.', Tile.Target],
    ['$', Tile.Crate],
    ['*', Tile.CrateOnTarget],
    ['@', Tile.Player],
    ['+', Tile.PlayerOnTarget],
  ],
  Tile.Floor,
  "Use a space, '#', '.', '$', '*', '@' or '+'.",
  { floor: ' ', wall: '#' },
);

/** A row starts with a wall, or with a crate that serves as one. Any other line is a title or a comment. */
const ROW = /^[\s_-]*[#*]/;

export function looksLikeLevel(text: string): boolean {
  const rows = splitLines(text)
    .filter((line) => ROW.test(line))
    .join('');
  return /[@+]/.test(rows) && /[$*]/.test(rows);
}

export function readLevel(text: string, name: string): Reading<Level> {
  const error = checkText(text);
  if (error) return { problems: [error] };
  const lines = new Lines(text);
  const problems = new Problems(lines);
  const rows = findRows(lines, problems);
  if (!rows) return { problems: problems.list() };

  const grid = rows.read(problems);
  const player = takePlayer(grid, rows, problems);
  if (countTiles(grid, Tile.Crate) !== countTiles(grid, Tile.Target)) {
    problems.error(
      'crate-count',
      'The numbers of crates and targets differ. Give each crate one target.',
      rows.spanOf(0),
    );
  }
  if (problems.failed) return { problems: problems.list() };
  const size = { width: grid.width, height: grid.height };
  return { problems: problems.list(), board: { name, size, grid, player } };
}

export function writeLevel({ grid, player }: Pick<Level, 'grid' | 'player'>): string {
  const copy = copyGrid(grid);
  copy.tiles[player] = grid.tiles[player] === Tile.Target ? Tile.PlayerOnTarget : Tile.Player;
  return ALPHABET.write(copy);
}

/** Finds the first block of rows. A file may hold a collection of levels, and only the first is played. */
function findRows(lines: Lines, problems: Problems): Rows | undefined {
  const rowLines: number[] = [];
  let width = 0;
  for (let line = 0; line < lines.count; line++) {
    if (!ROW.test(lines.at(line))) continue;
    if (rowLines.length > 0 && rowLines.at(-1) !== line - 1) {
      problems.warn(
        'second-level',
        'Only the first level is played. Move this one to a file of its own.',
        lines.span(line),
      );
      break;
    }
    rowLines.push(line);
    width = Math.max(width, lines.length(line));
  }
  const rows = new Rows(lines, Int32Array.from(rowLines), width, ALPHABET);
  const tooLarge = sizeError(rows);
  if (tooLarge) problems.error('board-too-large', tooLarge, FILE_START);
  if (rows.height === 0)
    problems.error('no-rows', "There are no rows. Draw the level inside walls of '#'.", FILE_START);
  return problems.failed ? undefined : rows;
}

/** Returns the player's square, and leaves floor or a target there. */
function takePlayer({ tiles }: Grid, rows: Rows, problems: Problems): number {
  let player = NOWHERE;
  for (const [square, tile] of tiles.entries()) {
    if (tile !== Tile.Player && tile !== Tile.PlayerOnTarget) continue;
    tiles[square] = tile === Tile.Player ? Tile.Floor : Tile.Target;
    if (player === NOWHERE) player = square;
    else problems.error('second-player', 'There is already a player. Keep only one.', rows.spanOf(square));
  }
  if (player === NOWHERE)
    problems.error('no-player', "There is no player. Put one '@' in the level.", rows.spanOf(0));
  return player;
}
