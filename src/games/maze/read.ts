import { readBoardOrDraft, type Reading } from '../../core/format';
import { formatPoint, type Grid, NOWHERE, pointOf, squaresWith } from '../../core/grid/grid';
import { Rows, trimmedLength } from '../../core/grid/rows';
import { MAX_PROBLEMS, MAX_SQUARES, sizeError } from '../../core/limits';
import { Lines } from '../../core/text/lines';
import type { Problems } from '../../core/text/problem';
import { readTidily } from '../../core/tidy';
import { distancesIn, type MazeBoard } from './board';
import { findHeaderLine, type Header, readHeader } from './header';
import { ALPHABET, goldOn } from './maze';
import { SPREADSHEET, warnOfIndent } from './pasted';
import { pickRowLines, warnOfEmptyEnd } from './row-count';
import { Tile } from './tiles';
import { warnOfUnevenRows } from './uneven-rows';

export function looksLikeMaze(text: string): boolean {
  const lines = new Lines(text);
  const line = findHeaderLine(lines);
  return line !== undefined && /[&@]/.test(text.slice(lines.end(line)));
}

export function readMaze(text: string, name: string): Reading<MazeBoard> {
  return readTidily(text, [SPREADSHEET], (tidy) =>
    readBoardOrDraft(tidy, (problems) => parseMaze(name, problems)),
  );
}

export function hasMazeHeader(text: string): boolean {
  return findHeaderLine(new Lines(text)) !== undefined;
}

function parseMaze(name: string, problems: Problems): MazeBoard | undefined {
  const { lines } = problems;
  const header = readHeader(lines, problems);
  const rows = header && findRows(lines, header, problems);
  if (!header || !rows) return undefined;

  warnOfIndent(rows, header.line, problems);
  const grid = rows.read(problems);
  const player = findOnly(grid, Tile.Player, 'player', rows, problems);
  const destination = findOnly(grid, Tile.Goal, 'destination', rows, problems);
  const [lives = 0, steps = 0, gold = 0] = [header.lives.value, header.steps.value, header.gold.value];
  if (gold > Number.MAX_SAFE_INTEGER - 9 * MAX_SQUARES && !Number.isSafeInteger(gold + goldOn(grid))) {
    problems.error(
      'bad-number',
      `With the gold on the board this passes ${Number.MAX_SAFE_INTEGER}. Start with less.`,
      header.gold,
    );
  }
  const isBeyondPainting = problems.failed;
  const firstRow = lines.span(rows.lineOf[0]);
  if (player === NOWHERE)
    problems.error('no-player', "There is no player. Put one '&' on the board.", firstRow);
  if (destination === NOWHERE)
    problems.error('no-destination', "There is no destination. Put one '@' on the board.", firstRow);
  if (isBeyondPainting) return undefined;

  if (player !== NOWHERE) grid.tiles[player] = Tile.Floor;
  const maze = { lives, steps, gold, grid, player, destination };
  const size = { width: grid.width, height: grid.height };
  return { name, size, maze, header, rows, distances: distancesIn(maze) };
}

function findRows(lines: Lines, header: Header, problems: Problems): Rows | undefined {
  const lineOf = pickRowLines(lines, header, problems);
  if (lineOf.length === 0) {
    problems.error('no-rows', 'There are no rows. Draw the maze below the header.', lines.span(header.line));
    return undefined;
  }
  let longestTrimmed = 0;
  let shortest = Infinity;
  for (const line of lineOf) {
    longestTrimmed = Math.max(longestTrimmed, trimmedLength(lines, line));
    shortest = Math.min(shortest, lines.length(line));
  }
  const rows = new Rows(lines, lineOf, Math.max(longestTrimmed, shortest), ALPHABET);
  const error = sizeError(rows);
  if (error) {
    problems.error('board-too-large', error, lines.span(header.line));
    return undefined;
  }
  const drawn = warnOfEmptyEnd(lineOf, rows.width, header, problems);
  warnOfUnevenRows(new Rows(lines, lineOf.subarray(0, drawn), rows.width, ALPHABET), problems);
  return rows;
}

function findOnly(
  grid: Grid,
  tile: number,
  name: 'player' | 'destination',
  rows: Rows,
  problems: Problems,
): number {
  const symbol = ALPHABET.spell(Uint8Array.of(tile));
  const [first = NOWHERE, ...others] = squaresWith(grid, tile, MAX_PROBLEMS + 1);
  for (const square of others) {
    const span = rows.spanOf(square);
    problems.error(
      name === 'player' ? 'second-player' : 'second-destination',
      `There is already a ${name} at ${formatPoint(pointOf(grid, first))}. Keep only one '${symbol}'.`,
      span,
      () => rows.fixesForSecond(square),
    );
  }
  return first;
}
