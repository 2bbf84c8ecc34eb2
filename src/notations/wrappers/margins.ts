// What stands round the rows: an indent, and labels such as `START-->` that point at the ends.
import type { Direction } from '../../core/grid/grid';
import { END_WORD, endNamed } from '../end-words';
import type { EndName } from '../notation';
import type { Block, Label, Labelled } from './block';

const NAME = `(?:${END_WORD}|[SAEGFB])\\b`;
const ARROW = '(?:[-=]{0,9}>|<[-=]{0,9}|[→←⇒⇐])';
const LEFT = new RegExp(`^\\s*(?:${NAME}:? *${ARROW}?|${ARROW})`, 'i');
const RIGHT = new RegExp(`(?:${ARROW}? *\\(?\\b${NAME}\\)?|${ARROW})$`, 'i');
const MARGIN = new RegExp(`^[-=<>→←⇒⇐\\s(]*(${NAME})?[-=<>→←⇒⇐\\s:)]*$`, 'i');
const OVER = new RegExp(`\\b${NAME}|\\bv\\b|[|^↓↑▼▲]`, 'gi');
const INDENT = /^(\s*\/\/(?= ))?\s*/;
/** Each line of a quotation or of a block comment begins with a sign. */
const PREFIXED_INDENT = /^\s*[>*]\s*/;
const MAX_LABEL = 40;
const MAX_LABEL_LINES = 3;

/** A line above or below the maze that holds only labels. */
interface LabelLine {
  readonly text: string;
  readonly labels: readonly Label[];
}

/** Removes the labels from both ends of what may be a row. A line such as `start: 1 0` or `S = start` keeps its word. */
export function withoutLabels(text: string): string {
  const line = text.replace(LEFT, '').trimEnd();
  const rest = line.slice(0, -MAX_LABEL) + line.slice(-MAX_LABEL).replace(RIGHT, '');
  return /\d|^\s*[=:-] |[=:-] ?$/.test(rest) && !/[<>→←⇒⇐]/.test(text) ? text : rest;
}

export function withoutMargins(block: Block): Block {
  const { rows, lines } = block;
  const hasPrefix = rows.every((row) => row.startsWith('> ')) || isInStarredComment(block);
  const indent = indentOf(rows, hasPrefix ? PREFIXED_INDENT : INDENT);
  const edge = edgeOf(rows);
  const beside: Label[] = [];
  const margins = new Map<Label, string>();
  rows.forEach((row, y) => {
    for (const [side, margin] of [
      [3, hasPrefix ? '' : row.slice(0, indent)],
      [1, row.slice(edge)],
    ] as const) {
      const end = margin === '' ? undefined : endOf(margin, side);
      if (!end) continue;
      beside.push({ end, side, text: margin.trim(), reach: { start: y, end: y + 1 } });
      margins.set(beside[beside.length - 1], margin);
    }
  });
  const [first, last] = [lines.locate(block.span.start).line, lines.locate(block.span.end).line];
  const [above, below] = [labelLines(block, first, 0, indent).reverse(), labelLines(block, last, 2, indent)];
  const lead =
    rows
      .find((row) => hasPrefix || (row.trim() !== '' && !endOf(row.slice(0, indent), 3)))
      ?.slice(0, indent) ?? '';
  const hasRemarks = rows.some((row) => row.slice(edge).trim() !== '' && !endOf(row.slice(edge), 1));
  return {
    ...block,
    rows: rows.map((row) => row.slice(indent, row.slice(edge).trim() === '' ? undefined : edge)),
    starts: block.starts.map((start, y) => start + Math.min(indent, rows[y].length)),
    span: {
      start: above.length > 0 ? lines.start(first - above.length) : block.span.start,
      end: below.length > 0 ? lines.end(last + below.length) : block.span.end,
    },
    labels: [...beside, ...[...above, ...below].flatMap(({ labels }) => labels)],
    notes: hasRemarks ? [...block.notes, 'The text to the right of it is left out.'] : block.notes,
    wrap(others, columns, labelled) {
      const margin = (side: Direction, y: number): string | undefined => {
        const label = beside.find((each) => each.side === side && labelled[each.end]?.line === y);
        return label && margins.get(label);
      };
      const dressed = others.map((row, y) => (margin(3, y) ?? lead) + row + (margin(1, y) ?? ''));
      const { text, starts } = block.wrap(dressed, columns, labelled);
      const head = above.map((line) => moved(line, labelled, indent) + lines.lineBreak).join('');
      const foot = below.map((line) => lines.lineBreak + moved(line, labelled, indent)).join('');
      return { text: head + text + foot, starts: starts.map((start) => head.length + start + indent) };
    },
  };
}

/** Says whether the rows stand in a block comment that begins each line with a star. */
function isInStarredComment({ lines: { text }, rows, span }: Block): boolean {
  if (!rows.every((row) => /^\s+\* /.test(row))) return false;
  return text.lastIndexOf('/*', span.start) > text.lastIndexOf('*/', span.start);
}

/** Returns the indent that the rows share, apart from any label that stands in it. */
function indentOf(rows: readonly string[], pattern: RegExp): number {
  const least = (some: readonly string[]): number =>
    some.reduce((indent, row) => Math.min(indent, pattern.exec(row)?.[0].length ?? 0), Infinity);
  const filled = rows.filter((row) => /\S/.test(row));
  const labelled = filled.filter((row) => LEFT.test(row));
  if (labelled.length > 2 || filled.length - labelled.length < 2) return least(filled);
  const indent = least(filled.filter((row) => !labelled.includes(row)));
  return labelled.every((row) => MARGIN.test(row.slice(0, indent))) ? indent : least(filled);
}

/** Returns the column at which the rows end, if a few of them go on with a label or a remark. */
function edgeOf(rows: readonly string[]): number {
  const lengths = rows.map((row) => row.trimEnd().length);
  const sorted = lengths.toSorted((a, b) => b - a);
  const isMargin = (text: string): boolean =>
    endOf(text, 1) !== undefined || /^\s.*\p{L}{3}/u.test(text.slice(0, 99));
  const edges = sorted
    .slice(1, Math.min(5, sorted.length - 1))
    .filter((edge, index) => edge === sorted[index + 2]);
  return (
    edges.find((edge) => rows.every((row, y) => lengths[y] <= edge || isMargin(row.slice(edge)))) ?? Infinity
  );
}

/** A label names its end by a word or a letter. A bare arrow points in at the start, and out at the goal. */
function endOf(text: string, side: Direction): EndName | undefined {
  const label = text.trim();
  const word = label.length > MAX_LABEL ? undefined : MARGIN.exec(label)?.[1];
  if (word) return endNamed(word) ?? (/[SA]/i.test(word) ? 'from' : 'to');
  const arrows = [/^[\^↑▲]$/, /^[-=]*[>→⇒]$/, /^[v↓▼]$/i, /^[<←⇐][-=]*$/];
  if (arrows[side].test(label)) return 'to';
  return arrows[(side + 2) % 4].test(label) ? 'from' : undefined;
}

/** Returns the lines of labels that lead away from a row, the nearest first. */
function labelLines({ lines }: Block, row: number, side: 0 | 2, indent: number): LabelLine[] {
  const texts: string[] = [];
  for (let step = 1; step <= MAX_LABEL_LINES; step++) {
    const line = side === 0 ? row - step : row + step;
    if (line < 0 || line >= lines.count || lines.isBlank(line) || /\S/.test(lines.at(line).replace(OVER, '')))
      break;
    texts.push(lines.at(line));
  }
  const found = texts.map((text) =>
    Array.from(text.matchAll(OVER), ({ 0: word, index }) => ({
      text: word,
      end: endOf(word, side),
      reach: { start: index - indent, end: index - indent + word.length },
    })),
  );
  // An arrow or a stroke belongs to the word in line with it.
  const named = found
    .flat()
    .sort((a, b) => Number(/[a-uw-z]/i.test(b.text)) - Number(/[a-uw-z]/i.test(a.text)));
  return texts.map((text, index) => ({
    text,
    labels: found[index].flatMap((label) => {
      const { start, end } = label.reach;
      const owner = named.find((other) => other.end && other.reach.start <= end && start <= other.reach.end);
      return owner?.end ? [{ ...label, side, end: owner.end }] : [];
    }),
  }));
}

/** Centres each label of a line on its end. A line whose labels point at nothing stays as it is. */
function moved({ text, labels }: LabelLine, labelled: Labelled, indent: number): string {
  const placed = labels.flatMap((label) => {
    const column = labelled[label.end]?.column;
    return column === undefined ? [] : { word: label.text, at: indent + column - (label.text.length >> 1) };
  });
  if (placed.length === 0) return text;
  return placed
    .sort((a, b) => a.at - b.at)
    .reduce((line, { word, at }) => (line === '' ? '' : `${line} `).padEnd(at) + word, '');
}
