import { readBoardOrDraft, type Reading } from '../../core/format';
import { distancesFrom } from '../../core/grid/distances';
import { countTiles, type Grid, NOWHERE, squaresWith } from '../../core/grid/grid';
import { removeLine, Rows, trimmedLength } from '../../core/grid/rows';
import { IntList } from '../../core/int-list';
import { MAX_PROBLEMS, sizeError } from '../../core/limits';
import { once } from '../../core/task';
import { type Lines, splitLines } from '../../core/text/lines';
import { FILE_START, type Problems } from '../../core/text/problem';
import { readTidily } from '../../core/tidy';
import type { DungeonBoard } from './board';
import { ALPHABET } from './dungeon';
import { headerEdits } from './edit';
import { hasKeyword, isMostlyTiles, readHeader, readWin } from './header';
import { Regions } from './regions';
import { findSaveLines } from './saved';
import { Tile } from './tiles';

export function looksLikeDungeon(text: string): boolean {
  const lines = firstLines(text);
  const body = lines.length > 2 ? lines.slice(2) : lines.slice(-1);
  return hasDungeonKeyword(text) || isMostlyTiles(body.join('').replace(/\s/g, ''));
}

export function hasDungeonKeyword(text: string): boolean {
  return firstLines(text).slice(0, 2).some(hasKeyword);
}

function firstLines(text: string): string[] {
  return splitLines(text.trimStart().slice(0, 1 << 16)).filter((line) => line.trim() !== '');
}

export function readDungeon(text: string, fileName: string): Reading<DungeonBoard> {
  return readTidily(text, [], (tidy) =>
    readBoardOrDraft(tidy, (problems) => parseDungeon(fileName, problems)),
  );
}

function parseDungeon(fileName: string, problems: Problems): DungeonBoard | undefined {
  const { lines } = problems;
  const header = readHeader(lines, problems);
  const stated = readWin(header, problems);
  const save = findSaveLines(lines, header.next, problems);
  const rows = findRows(lines, save.next, problems);
  if (!rows) return undefined;

  const grid = rows.read(problems);
  const drawn = {
    player: takeActor(grid, Tile.Player, rows, problems),
    bot: takeActor(grid, Tile.Bot, rows, problems),
  };
  if (save.read) {
    for (const square of [drawn.player, drawn.bot].filter((actor) => actor !== NOWHERE)) {
      problems.error(
        'bad-save',
        "A save places the actors with 'player:' and 'bot:'. Remove this one from the rows.",
        rows.spanOf(square),
      );
    }
  }
  const actors = save.read ? save.read(grid) : drawn;

  const isBeyondPainting = problems.failed;
  const firstRow = lines.span(rows.lineOf[0]);
  if (!grid.tiles.includes(Tile.Goal))
    problems.error('no-exit', "There is no exit. Put at least one 'E' on the map.", firstRow);
  if (!save.read && !hasRoom(grid, drawn.player, drawn.bot)) {
    problems.error(
      'no-room',
      "There is no room for both the player and the bot. Add floor ('.'): the player starts on it.",
      firstRow,
    );
  }

  const win = stated ?? countTiles(grid, Tile.Coin);
  if (!header.win?.value.text) {
    const fix = { title: `Add 'win ${win}'`, edits: () => headerEdits(lines, header, 'win', String(win)) };
    const line = header.win?.line ?? lines.skipBlank(0);
    problems.warn(
      'no-win',
      `There is no 'win' number, so all ${win} gold on the map is needed. Add 'win ${win}' to say so.`,
      lines.span(line),
      fix,
    );
  }
  if (!actors || isBeyondPainting) return undefined;
  const dungeon = { name: header.name?.value.text || undefined, win, grid, ...actors };
  return {
    name: dungeon.name ?? fileName,
    size: { width: grid.width, height: grid.height },
    dungeon,
    header,
    rows,
    regions: once(() => Regions.survey(dungeon)),
    distancesFromPlayer: once(() => distancesFrom(grid, [dungeon.player])),
  };
}

function findRows(lines: Lines, first: number, problems: Problems): Rows | undefined {
  const lineOf = new IntList();
  let width = 0;
  for (let line = first, last = lines.lastFilled; line <= last; line++) {
    if (lines.length(line) === 0) continue;
    lineOf.push(line);
    const length = trimmedLength(lines, line);
    width = Math.max(width, length);
    if (length > 0) continue;
    problems.warn(
      'empty-row',
      "This line of spaces counts as a row of wall. Remove it, or write it with '#'.",
      lines.span(line),
      removeLine(lines, line),
    );
  }
  if (lineOf.length === 0) {
    problems.error(
      'no-rows',
      "There are no rows. Draw the map below the header, with '#' for wall and '.' for floor.",
      FILE_START,
    );
    return undefined;
  }
  const rows = new Rows(lines, lineOf.view(), width, ALPHABET);
  const error = sizeError(rows);
  if (error) problems.error('board-too-large', error, FILE_START);
  return error ? undefined : rows;
}

/** Finds a `P` or `B`, and leaves floor in its place. */
function takeActor(grid: Grid, tile: number, rows: Rows, problems: Problems): number {
  const [code, name] = tile === Tile.Player ? ['second-player', "player ('P')"] : ['second-bot', "bot ('B')"];
  const [square = NOWHERE, ...others] = squaresWith(grid, tile, MAX_PROBLEMS + 1);
  for (const extra of others) {
    const span = rows.spanOf(extra);
    problems.error(code, `There is already a ${name}. Keep only one.`, span, () =>
      rows.fixesForSecond(extra),
    );
  }
  if (square !== NOWHERE) grid.tiles[square] = Tile.Floor;
  return square;
}

function hasRoom({ tiles }: Grid, player: number, bot: number): boolean {
  const start =
    player !== NOWHERE ? player : tiles.findIndex((tile, square) => tile === Tile.Floor && square !== bot);
  return start !== -1 && tiles.some((tile, square) => tile !== Tile.Wall && square !== start);
}
