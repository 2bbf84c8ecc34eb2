// The table that `maze run` prints.
import { printable } from '../core/text/printable';
import type { Best } from './best';
import type { WatchEnd } from './play-to-end';

export interface Row extends WatchEnd {
  readonly file: string;
  readonly steps: number;
  readonly gold: number;
  /** A best is absent if no win is known. */
  readonly bestSteps?: Best;
  readonly bestGold?: Best;
  readonly seed?: number;
}

const HEADINGS = ['Board', 'Result', 'Steps', 'Best ', 'Gold', 'Best '];
const TEXT_COLUMNS = 2;
const UNPROVED = '*';

/**
 * Returns the table with its totals, and then a line on each run that was not won.
 * The totals are of the won boards, since a run that ends early would seem to beat the best.
 * A run that ends in an error is not set against the best at all.
 */
export function tableLines(rows: readonly Row[]): string[] {
  const won = rows.filter(({ result }) => result === 'won');
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const sumBests = (name: 'bestSteps' | 'bestGold'): Best | undefined => {
    const known = won.flatMap((row) => row[name] ?? []);
    if (known.length === 0) return undefined;
    return { score: sum(known.map(({ score }) => score)), isProved: known.every(({ isProved }) => isProved) };
  };
  const others = rows.filter(({ result }) => result !== 'won');
  const totals = {
    file: 'Total',
    result: `${won.length} of ${rows.length} won`,
    steps: sum(won.map(({ steps }) => steps)),
    gold: sum(won.map(({ gold }) => gold)),
    bestSteps: sumBests('bestSteps'),
    bestGold: sumBests('bestGold'),
  };
  const cells = [...rows, totals].map(({ file, result, steps, gold, bestSteps, bestGold }) => [
    printable(file),
    result,
    String(steps),
    result === 'error' ? '' : cellFor(bestSteps),
    String(gold),
    result === 'error' ? '' : cellFor(bestGold),
  ]);
  const hasUnproved = rows.some(
    ({ result, bestSteps, bestGold }) =>
      result !== 'error' && [bestSteps, bestGold].some((best) => best?.isProved === false),
  );
  const notes = [
    ...(hasUnproved ? [`${UNPROVED} The best that was found. It is not proved.`] : []),
    ...others.map(({ file, message }) => `${printable(file)}: ${message}`),
  ];
  return [...align([HEADINGS, ...cells]), ...(notes.length > 0 ? ['', ...notes] : [])];
}

function cellFor(best: Best | undefined): string {
  return best ? `${best.score}${best.isProved ? ' ' : UNPROVED}` : '- ';
}

function align(rows: readonly string[][]): string[] {
  const widths = HEADINGS.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const pad = (cell: string, column: number): string =>
    column < TEXT_COLUMNS ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
