// Brings together what marks, labels and the header say about the ends.
import { type Grid, isOpen, pointOf, squareAt } from '../../core/grid/grid';
import type { Position } from '../../core/text/lines';
import { quote } from '../../core/text/printable';
import { border, fillFromGaps, gapsOf, sidesOf } from '../gaps';
import { type Drawing, nameMark } from '../layouts/drawing';
import type { Layout } from '../layouts/layout';
import { type ChosenEnds, type Doubt, type End, END_NAMES, type EndName, type Ends } from '../notation';
import type { Block } from '../wrappers/block';
import { endsInHeader, type Fact, type Header, type HeaderEnds } from './header';

interface EndChoice {
  readonly ends: Ends;
  /** The ways to write these ends in the header that the sample allows, the likeliest first. */
  readonly facts: readonly (readonly Fact[])[];
  readonly doubt?: Doubt;
  readonly settledBy?: ChosenEnds;
}

/** Returns the choice, or both directions with a doubt if the file hints that its goal is where the way begins. */
export function withDirection(
  choice: EndChoice,
  { layout, header, options }: { layout: Layout; header: Header; options: ChosenEnds },
  grid: Grid,
  placeOf: (square: number) => Position,
): EndChoice[] {
  if (choice.doubt || options.from || options.to || choice.ends.to?.given !== 'mark') return [choice];
  const { from, to = choice.ends.to } = fillFromGaps(grid, choice.ends);
  if (!from) return [choice];
  const entrance = entranceAmong(layout.drawing, from, to);
  // A file that gives only one point gives its start.
  const points = header.points.length === 1 && !header.points[0].end ? endsInHeader(header, grid, false) : [];
  const isGiven = points.some(({ squares }) => squares.from === to.square) && from.given !== 'header';
  if (entrance === undefined && !isGiven) return [choice];
  const other = { ...to, square: entrance ?? to.square };
  const why = isGiven
    ? 'the numbers beside the maze give its square'
    : `${nameMark(layout.drawing.markAt(to.square))} can stand for an entrance`;
  const cause = `This may be the start or the goal, as ${why}.`;
  const doubt: Doubt = { about: 'ends', cause, place: placeOf(other.square) };
  return [
    { from, to },
    { from: other, to: from },
  ].map((ends) => ({
    ...choice,
    ends,
    doubt,
    settledBy: { from: pointOf(grid, ends.from.square), to: pointOf(grid, ends.to.square) },
  }));
}

/**
 * Returns a square that has the goal's mark but may be the start. In Portuguese, Spanish and French, S is the way out,
 * and E or I the way in. Most mazes run down or to the right. So an E is in doubt only if both ends are in the
 * border, and the E is neither below the start nor to its right.
 */
function entranceAmong(drawing: Drawing, from: End, to: End): number | undefined {
  const { grid } = drawing;
  const isInBorder = (square: number): boolean => sidesOf(grid, square).length > 0;
  const mark = drawing.markAt(to.square);
  if (/^i$/i.test(mark)) return to.square;
  const mayBeExit = from.given === 'gap' || /^s$/i.test(drawing.markAt(from.square));
  if (!/^e$/i.test(mark) || !mayBeExit || !isInBorder(from.square)) return undefined;
  const start = pointOf(grid, from.square);
  return drawing.squaresOf(mark).find((square) => {
    const { x, y } = pointOf(grid, square);
    return isInBorder(square) && x <= start.x && y <= start.y;
  });
}

/** Adds the ends that labels point at. A label counts if an open square of the border lies beside it. */
export function withLabels(marked: Ends, block: Block, layout: Layout, grid: Grid): Ends {
  const find = (name: EndName): End | undefined => {
    for (const { end, side, text, reach } of block.labels) {
      if (end !== name) continue;
      const distanceOf = (square: number): number => {
        const at = layout.locate(block.rows, pointOf(grid, square))[side % 2 === 0 ? 'column' : 'line'];
        return Math.abs(at - (reach.start + reach.end - 1) / 2);
      };
      const open = border(grid).filter(
        (square) => isOpen(grid, square) && sidesOf(grid, square).includes(side),
      );
      const [square] = open.sort((a, b) => distanceOf(a) - distanceOf(b));
      // Along an open side, only a label that is set over one square points at anything.
      const slack = side % 2 === 1 ? 0 : open.length > 8 && text.length > 1 ? -1 : text.length / 2 + 1;
      if (square !== undefined && distanceOf(square) <= slack)
        return { square, given: 'label', sign: `by ${quote(text)}` };
    }
    return undefined;
  };
  const from = marked.from ?? find('from');
  const to = marked.to ?? find('to');
  return from?.square === to?.square ? marked : { from, to };
}

/** Completes the ends from the header. There are several choices, each with a doubt, if its numbers can be read in several ways. */
export function withHeader(
  known: Ends,
  header: Header,
  block: Block,
  layout: Layout,
  grid: Grid,
  chosen: ChosenEnds,
): EndChoice[] {
  const all = endsInHeader(header, grid, Boolean(layout.hasCells));
  const agrees = ({ squares }: HeaderEnds, name: EndName, square: number | undefined): boolean =>
    square === undefined ||
    ((squares[name] ?? square) === square && squares[name === 'from' ? 'to' : 'from'] !== square);
  const possible = all.filter((way) => END_NAMES.every((name) => agrees(way, name, known[name]?.square)));
  const picked = possible.filter((way) =>
    END_NAMES.every((name) =>
      agrees(way, name, chosen[name] && squareAt(grid, chosen[name].x, chosen[name].y)),
    ),
  );
  const narrowed = (
    ways: readonly HeaderEnds[],
    test: (way: HeaderEnds) => boolean,
  ): readonly HeaderEnds[] => (ways.some(test) ? ways.filter(test) : ways);
  // One point, beside one marked end, is the other end.
  const isOnePoint = header.points.length === 1 && Boolean(known.from) !== Boolean(known.to);
  const gaps = gapsOf(grid).flat();
  let ways = narrowed(picked.length > 0 ? picked : possible, ({ squares }) =>
    Object.values(squares).every((square) => gaps.includes(square)),
  );
  ways = narrowed(
    ways,
    ({ isUsual, squares }) =>
      isUsual || (isOnePoint && END_NAMES.every((name) => known[name] ?? squares[name] !== undefined)),
  );
  if (ways.length === 0) return [{ ends: known, facts: [] }];

  const { line } = header.points[0].numerals[0];
  const choices = new Map<string, EndChoice>();
  for (const { squares, facts } of ways) {
    const [from, to] = END_NAMES.map((name): End | undefined => {
      const square = squares[name];
      return (
        known[name] ??
        (square === undefined ? undefined : { square, given: 'header', sign: 'given in numbers,' })
      );
    });
    const key = [from?.square, to?.square].join();
    choices.set(key, { ends: { from, to }, facts: [...(choices.get(key)?.facts ?? []), facts] });
  }
  const open = END_NAMES.filter(
    (name) => !known[name] && !chosen[name] && ways.some(({ squares }) => name in squares),
  );
  const isPicked = picked.length > 0 && END_NAMES.some((name) => chosen[name]);
  const isSure = choices.size === 1 && (ways[0].isUsual || isOnePoint || isPicked);
  if (isSure || open.length === 0) return [...choices.values()].slice(0, 1);
  const cause = 'These numbers seem to give the ends, but they can be read in more than one way.';
  const doubt: Doubt = {
    about: 'ends',
    cause,
    place: { line, column: block.lines.locate(header.points[0].numerals[0].start).column },
  };
  return [...choices.values()].map((choice) => ({
    ...choice,
    doubt,
    settledBy: Object.fromEntries(
      open.flatMap((name) => (choice.ends[name] ? [[name, pointOf(grid, choice.ends[name].square)]] : [])),
    ),
  }));
}
