import { stringify } from 'csv-stringify/sync';
import { printable } from '../../core/text/printable';
import { type ClassMarks, pointsOf } from '../score';

/** Returns the text of `marks.csv`. A rule's column has the points scored, or nothing while the rule is open. */
export function marksCsv({ rules, marked }: ClassMarks): string {
  const header = ['submission', 'status', 'mark', 'out_of', ...rules.map(({ id }) => id), 'to_review'];
  const rows = marked.map(({ name, result, mark, outOf, toReview, scores }) => [
    printable(name),
    result.status,
    mark,
    outOf,
    ...scores.map(pointsOf),
    toReview,
  ]);
  // Some spreadsheets also split a line at semicolons and tabs.
  return stringify([header, ...rows], { escape_formulas: true, quoted_match: /[;\t]/ });
}
