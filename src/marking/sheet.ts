// Reads a sheet as spreadsheets save it: as CSV with any of their separators.
import { CsvError, parse } from 'csv-parse/sync';
import { printable } from '../core/text/printable';
import { UserError } from '../core/user-error';

const SEPARATORS = ['\t', ';', ',', '|'];

export interface Row {
  /** The line that the row ends on, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/**
 * Returns the rows that are not empty, with their cells trimmed. The separator is the one that a first line
 * such as `sep=;` names. Otherwise it is the one that gives the most cells that the caller knows.
 * @throws UserError with the file's name and the line, if a quotation is not closed.
 */
export function readSheet(file: string, text: string, isKnown: (cell: string) => boolean): Row[] {
  const named = /^"?sep=(.)/i.exec(text)?.[1];
  const readings: Row[][] = [];
  let line = 1;
  for (const delimiter of named ? [named] : SEPARATORS) {
    const rows: Row[] = [];
    try {
      parse(text.replace(/\r\n?/g, '\n'), {
        delimiter,
        from_line: named ? 2 : 1,
        ltrim: delimiter !== '\t',
        relax_column_count: true,
        relax_quotes: true,
        on_record: (cells: string[], { lines }) => {
          rows.push({ line: lines, cells: cells.map((cell) => cell.trim()) });
          return null;
        },
      });
      readings.push(rows.filter(({ cells }) => cells.some(Boolean)));
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      line = (rows.at(-1)?.line ?? 0) + 1;
    }
  }
  const known = (rows: Row[]): number => rows.flatMap(({ cells }) => cells.filter(isKnown)).length;
  const best = readings.sort((a, b) => known(b) - known(a)).at(0);
  if (best && (known(best) > 0 || readings.length === (named ? 1 : SEPARATORS.length))) return best;
  throw new UserError(`${printable(file)}:${line}: A quotation mark is not closed.`);
}

/** Reads a cell as a number, with a decimal point or a decimal comma. Returns undefined if it is not one. */
export function numberIn(cell: string): number | undefined {
  return /^\+?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(cell) ? Number(cell.replace(',', '.')) : undefined;
}
