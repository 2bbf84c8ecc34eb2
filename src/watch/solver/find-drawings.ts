// Finds a maze in a solver's output by the pattern of its walls, whatever marks, spacing and margin it is drawn with.
import { isOpen, NOWHERE, squareAt } from '../../core/grid/grid';
import { border } from '../../notations/gaps';
import type { PlainMaze } from '../../notations/notation';
import type { ColouredLine } from './colours';
import { DIRECTION_WORD } from './directions';

/** A solver may draw every step of its search. The last drawings hold its answer. */
const MAX_DRAWINGS = 6;
const MAX_PLACES_TRIED = 1500;
const MAX_MARGIN = 8;
const MAX_SHIFT = 12;
/** A faulty route puts one mark on both floor and walls. More such squares than this show that it is not our maze. */
const MAX_MISFITS = 24;
const MAX_WALL_MARKS = 20;
const MAX_STEP_LENGTH = 80;

const CHARACTER = /[^](?:[\p{M}\p{Emoji_Modifier}]|\u200d[^])*/gu;
const IS_WIDE = /\p{Emoji_Presentation}|\ufe0f|[\u3000-\u9fff\uff01-\uff60]/u;
const ONE_PAIR = /^\D*\d{1,3}(?:[,;\s]|\]\[)[a-z\s:=]*\d{1,3}\D*$/i;
const VALUE = /'[^']*'|"[^"]*"|[^\s,;[\]]+/g;

export interface Drawing {
  /** The mark on each square: its text and then, after a tab, any colour. */
  readonly marks: readonly string[];
  /** The first line of the output that it covers, and the one after its last. */
  readonly top: number;
  readonly end: number;
  /** How many squares have a mark that mostly stands on the other kind of square. */
  readonly misfits: number;
  /** Set if it shows only the route, with one other mark for both walls and floor. */
  readonly hidesWalls?: boolean;
}

/** A line is cut into characters, into columns of a terminal, or into values between separators. */
type Unit = 'characters' | 'columns' | 'values';

/** `widths` are the units that the even and the odd squares of a row take. */
const SPACINGS: readonly { unit: Unit; widths: readonly [number, number] }[] = [
  { unit: 'characters', widths: [1, 1] },
  { unit: 'values', widths: [1, 1] },
  { unit: 'columns', widths: [2, 2] },
  { unit: 'columns', widths: [3, 3] },
  { unit: 'columns', widths: [4, 4] },
  { unit: 'columns', widths: [1, 2] },
  { unit: 'columns', widths: [1, 3] },
];

type MarkAt = (x: number, y: number) => string;

/** Returns the last drawings of the maze, the very last first. */
export function findDrawings(maze: PlainMaze, lines: readonly ColouredLine[]): Drawing[] {
  const whole = search(maze, lines);
  return whole.length > 0 ? whole : searchWithoutBorder(maze, lines);
}

function searchWithoutBorder(maze: PlainMaze, lines: readonly ColouredLine[]): Drawing[] {
  const { grid, player, destination } = maze;
  if (border(grid).some((square) => isOpen(grid, square) && square !== player && square !== destination))
    return [];
  const size = { width: grid.width - 2, height: grid.height - 2 };
  const inside = (square: number): number =>
    squareAt(size, (square % grid.width) - 1, Math.floor(square / grid.width) - 1);
  const tiles = grid.tiles.filter((_, square) => inside(square) !== NOWHERE);
  if (size.width < 3 || size.height < 3) return [];
  const inner = { grid: { ...size, tiles }, player: inside(player), destination: inside(destination) };
  return search(inner, lines).map((drawing) => {
    const wall = drawing.marks[tiles.findIndex((_, square) => !isOpen(inner.grid, square))];
    return {
      ...drawing,
      marks: Array.from(grid.tiles, (_, square) => drawing.marks[inside(square)] ?? wall),
    };
  });
}

function search(maze: PlainMaze, lines: readonly ColouredLine[]): Drawing[] {
  const finder = new Finder(maze, lines);
  const drawings: Drawing[] = [];
  for (
    let end = lines.length;
    end > 0 && drawings.length < MAX_DRAWINGS && finder.tried < MAX_PLACES_TRIED;
  ) {
    let drawing = finder.endingAt(end);
    // Where rows repeat, a place that is a few lines off may nearly fit too.
    for (let other = end - 1; drawing?.misfits && other > drawing.top && other >= end - MAX_SHIFT; other--) {
      const rival = finder.endingAt(other);
      if (rival && rival.misfits < drawing.misfits) drawing = rival;
    }
    if (drawing) drawings.push(drawing);
    end = drawing?.top ?? end - 1;
  }
  return drawings;
}

/** A list with a square or a direction on each line can fit the few walls of a small maze by chance. */
function isStep({ text }: ColouredLine): boolean {
  return text.length < MAX_STEP_LENGTH && (ONE_PAIR.test(text) || text.search(DIRECTION_WORD) >= 0);
}

class Finder {
  tried: number = 0;
  private readonly pieces: Record<Unit, Map<number, string[]>> = {
    characters: new Map(),
    columns: new Map(),
    values: new Map(),
  };
  /** For each row, the column after its last wall. A shorter line cannot be that row. */
  private readonly reaches: number[];
  private readonly tolerance: number;

  constructor(
    private readonly maze: PlainMaze,
    private readonly lines: readonly ColouredLine[],
  ) {
    const { grid } = maze;
    this.reaches = new Array<number>(grid.height).fill(0);
    let walls = 0;
    for (let square = 0; square < grid.tiles.length; square++) {
      if (isOpen(grid, square)) continue;
      walls++;
      this.reaches[Math.floor(square / grid.width)] = (square % grid.width) + 1;
    }
    this.tolerance = Math.min(MAX_MISFITS, Math.min(walls, grid.tiles.length - walls) >> 2);
  }

  endingAt(end: number): Drawing | undefined {
    return this.fit(end, 1) ?? this.fit(end, 2);
  }

  /** `pitch` is 2 if there is a line between the rows. */
  private fit(end: number, pitch: number): Drawing | undefined {
    const { width, height, tiles } = this.maze.grid;
    const top = end - 1 - (height - 1) * pitch;
    if (top < 0 || this.reaches.some((reach, y) => this.lines[top + y * pitch].text.length < reach))
      return undefined;
    if (width > 2 && this.lines.slice(top, end).every(isStep)) return undefined;
    this.tried++;
    let [best, fewest]: [MarkAt | undefined, number] = [undefined, this.tolerance + 1];
    let routeOnly: MarkAt | undefined;
    for (const markAt of this.layouts(top, pitch)) {
      const misfits = this.misfits(markAt, fewest);
      if (misfits < fewest) [best, fewest] = [markAt, misfits];
      if (fewest === 0) break;
      if (!routeOnly && this.showsOnlyRoute(markAt)) routeOnly = markAt;
    }
    const hidesWalls = fewest > 0 && routeOnly !== undefined;
    const markAt = hidesWalls ? routeOnly : best;
    if (!markAt) return undefined;
    const marks = Array.from(tiles, (_, square) => markAt(square % width, Math.floor(square / width)));
    return { marks, top, end, hidesWalls, misfits: hidesWalls ? 0 : fewest };
  }

  private *layouts(top: number, pitch: number): Iterable<MarkAt> {
    const { width } = this.maze.grid;
    for (const { unit, widths } of SPACINGS) {
      const startOf = (x: number): number => (x >> 1) * (widths[0] + widths[1]) + (x % 2) * widths[0];
      const rows: string[][] = [];
      // The last margin counts from the right, for row numbers that grow wider.
      for (let margin = 0; margin <= MAX_MARGIN + 1; margin++) {
        yield (x, y) => {
          const row = (rows[y] ??= this.cut(top + y * pitch, unit));
          const from = (margin > MAX_MARGIN ? row.length - startOf(width) : margin) + startOf(x);
          if (widths[x % 2] === 1) return row[from] ?? ' ';
          const part = row.slice(Math.max(0, from), from + widths[x % 2]);
          return part.find((piece) => !piece.startsWith(' ')) ?? part[0] ?? ' ';
        };
      }
    }
  }

  /** Counts the squares whose mark mostly stands on the other kind of square. It stops counting at `limit`. */
  private misfits(markAt: MarkAt, limit: number): number {
    const { grid, player, destination } = this.maze;
    const counts = new Map<string, [walls: number, floor: number]>();
    let [misfits, wallMarks] = [0, 0];
    for (let square = 0; square < grid.tiles.length && misfits < limit; square++) {
      if (square === player || square === destination) continue;
      const mark = markAt(square % grid.width, Math.floor(square / grid.width));
      const count = counts.get(mark) ?? [0, 0];
      counts.set(mark, count);
      const kind = Number(isOpen(grid, square));
      if (count[kind]++ < count[1 - kind]) misfits++;
      if (kind === 0 && count[0] === 1 && ++wallMarks > MAX_WALL_MARKS) return limit;
    }
    return wallMarks === 0 ? limit : misfits;
  }

  /** Says whether there are just two marks, of which one is on both ends and on no wall. */
  private showsOnlyRoute(markAt: MarkAt): boolean {
    const { grid, player, destination } = this.maze;
    const markOf = (square: number): string => markAt(square % grid.width, Math.floor(square / grid.width));
    if (player === NOWHERE || destination === NOWHERE) return false;
    const route = markOf(player);
    let other: string | undefined;
    const fits = (_: number, square: number): boolean =>
      markOf(square) === route ? isOpen(grid, square) : markOf(square) === (other ??= markOf(square));
    return route !== ' ' && markOf(destination) === route && grid.tiles.every(fits);
  }

  private cut(line: number, unit: Unit): string[] {
    const known = this.pieces[unit].get(line);
    if (known) return known;
    const { text, colours } = this.lines[line];
    const pieces: string[] = [];
    for (const { 0: found, index } of text.matchAll(unit === 'values' ? VALUE : CHARACTER)) {
      const bare = unit === 'values' ? found.replace(/^(["'])(.*)\1$/, '$2') : found;
      const colour = colours?.[index];
      const mark = (bare.replace(/[\s\ufe0e\ufe0f]/g, '') || ' ') + (colour ? `\t${colour}` : '');
      pieces.push(mark);
      if (unit === 'columns' && found > '\xff' && IS_WIDE.test(found)) pieces.push(mark);
    }
    this.pieces[unit].set(line, pieces);
    return pieces;
  }
}
