// Brings together what marks, labels and the header say about the ends.
import { type Grid, isOpen, pointOf, squareAt } from '../../core/grid/grid';
import { quote } from '../../core/text/printable';
import { border, gapsOf, sidesOf } from '../gaps';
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
