// Writes another maze in a drawn sample's place, with its marks, its layout and its wrapper.
import { type Grid, isOpen, pointOf, type Size, squareAt } from '../../core/grid/grid';
import { Lines } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import { pileOf } from '../../games/maze/tiles';
import { cellsOf } from '../cells';
import { ABSENT, BLANK } from '../layouts/drawing';
import type { Layout } from '../layouts/layout';
import { END_NAMES, type EndName, type Ends, type PlainMaze, squareOfEnd, type Written } from '../notation';
import { type Block, placeIn } from '../wrappers/block';
import type { Fact, Header } from './header';

/** All that was learned of a drawn maze. */
export interface Sample {
  readonly block: Block;
  readonly layout: Layout;
  readonly header: Header;
  readonly grid: Grid;
  readonly ends: Ends;
  readonly walls: readonly string[];
  /** The usual floor comes first. */
  readonly floors: readonly string[];
  readonly endMarks: Readonly<Partial<Record<EndName, string>>>;
  readonly gold: ReadonlyMap<string, number>;
  readonly endFacts: readonly (readonly Fact[])[];
}

/** @throws UserError if the sample's notation cannot hold the maze. */
export function writeLike(sample: Sample, maze: PlainMaze): Written {
  const { block, layout, header, endFacts } = sample;
  const { grid } = maze;
  if (layout.hasCells || header.measure === 'cells') cellsOf(grid);
  const markOf = marker(sample, maze);
  const rows = layout.write(grid, (x, y) => (squareAt(grid, x, y) < 0 ? ABSENT : markOf(y * grid.width + x)));
  const labelled = END_NAMES.filter((name) => sample.ends[name]?.given === 'label').map(
    (name) => [name, layout.locate(rows, pointOf(grid, squareOfEnd(maze, name)))] as const,
  );
  const wrapped = block.wrap(rows, grid.width, Object.fromEntries(labelled));

  const assumptions: string[] = [];
  const valuesOf = (facts: readonly Fact[]): string =>
    facts
      .toSorted((a, b) => a.start - b.start)
      .map((fact) => fact.valueFor(maze, rows))
      .join();
  const differ = (ways: readonly (readonly Fact[])[]): boolean => new Set(ways.map(valuesOf)).size > 1;
  if (differ(header.sizes))
    assumptions.push('The sample is square, so its size may be in either order. The rows come first.');
  if (differ(endFacts))
    assumptions.push('The sample does not show how it counts its ends. The likeliest way is used.');
  const copied = [
    ...header.others,
    ...(endFacts.length > 0 ? [] : header.points.flatMap(({ numerals }) => numerals)),
  ];
  if (copied.length > 0)
    assumptions.push(`The numbers on line ${copied[0].line + 1} have no known meaning, and are copied.`);

  const facts = [...header.sizes[0], ...(endFacts[0] ?? [])].sort((a, b) => a.start - b.start);
  const { text } = block.lines;
  const madeTrue = (start: number, end: number): string => {
    let result = '';
    for (const fact of facts) {
      if (fact.start < start || fact.end > end) continue;
      result += text.slice(start, fact.start) + String(fact.valueFor(maze, rows));
      start = fact.end;
    }
    return result + text.slice(start, end);
  };
  const before = madeTrue(0, block.span.start);
  const source = before + wrapped.text + madeTrue(block.span.end, text.length);
  const written = {
    lines: new Lines(source),
    rows,
    starts: wrapped.starts.map((start) => before.length + start),
  };
  return {
    source,
    assumptions,
    placeOf: (square) => placeIn(written, layout.locate(rows, pointOf(grid, square))),
  };
}

function marker(sample: Sample, { grid, player, destination }: PlainMaze): (square: number) => string {
  const { endMarks, gold, walls, floors, layout } = sample;
  const [wallAt, floorAt] = [walls, floors].map((marks) =>
    markByPlace(sample, marks, marks === walls ? 0.5 : 0.9),
  );
  // A lone dot is the goal, and no gold.
  const piles = [...gold].filter(([mark]) => mark !== endMarks.to || layout.drawing.count(mark) > 1);
  return (square) => {
    if (square === player && endMarks.from) return endMarks.from;
    if (square === destination && endMarks.to) return endMarks.to;
    const pile = pileOf(grid.tiles[square]);
    if (pile > 0 && piles.length > 0) return piles[0][1] === Number(piles[0][0]) ? String(pile) : piles[0][0];
    const isFloor = isOpen(grid, square);
    const mark =
      (isFloor ? floorAt : wallAt)(grid, square) ?? (isFloor && layout.knowsWalls ? BLANK : undefined);
    if (mark === undefined)
      throw new UserError(`The sample does not show how ${isFloor ? 'floor' : 'a wall'} is drawn.`);
    return mark;
  };
}

/**
 * A frame has its own marks, and some drawings have one for cells and one for passages. So a square gets the mark that
 * more than `share` of such squares have in the sample, and else the first.
 */
function markByPlace(
  { layout: { drawing } }: Sample,
  marks: readonly string[],
  share: number,
): (size: Size, square: number) => string | undefined {
  if (marks.length < 2) return () => marks[0];
  const kindsOf = ({ width, height }: Size, square: number): number[] => {
    const [x, y] = [square % width, Math.floor(square / width)];
    const zone = (x === 0 ? 0 : x === width - 1 ? 2 : 1) + 3 * (y === 0 ? 0 : y === height - 1 ? 2 : 1);
    return [9 + 4 * zone + (x % 2) + 2 * (y % 2), zone];
  };
  const counts = Array.from({ length: 45 }, () => marks.map(() => 0));
  for (let square = 0; square < drawing.grid.tiles.length; square++) {
    const index = marks.indexOf(drawing.markAt(square));
    if (index !== -1) for (const kind of kindsOf(drawing.grid, square)) counts[kind][index]++;
  }
  const usual = counts.map((each) =>
    marks.find((_, index) => each[index] > share * each.reduce((a, b) => a + b)),
  );
  return (size, square) => {
    const [kind, zone] = kindsOf(size, square);
    return usual[kind] ?? usual[zone] ?? marks[0];
  };
}
