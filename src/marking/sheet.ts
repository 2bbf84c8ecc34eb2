// Reads a sheet as spreadsheets save it, as CSV with any of their separators, and changes cells in it.
import { CsvError, parse } from 'csv-parse/sync';
import { printable } from '../core/text/printable';
import { UserError } from '../core/user-error';

const SEPARATORS = ['\t', ';', ',', '|'];

export interface Row {
  /** The lines that the row starts and ends on, from 1. */
  readonly firstLine: number;
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly delimiter: string;
  readonly rows: readonly Row[];
}

/**
 * Returns the rows that are not empty, with their cells trimmed. The separator is the one that a first line
 * such as `sep=;` names. Otherwise it is the one that gives the most cells that the caller knows.
 * @throws UserError with the file's name and the line, if a quotation is not closed.
 */
export function readSheet(file: string, text: string, isKnown: (cell: string) => boolean): Sheet {
  const named = /^"?sep=(.)/i.exec(text)?.[1];
  const readings: Sheet[] = [];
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
          const firstLine = (rows.at(-1)?.line ?? (named ? 1 : 0)) + 1;
          rows.push({ firstLine, line: lines, cells: cells.map((cell) => cell.trim()) });
          return null;
        },
      });
      readings.push({ delimiter, rows: rows.filter(({ cells }) => cells.some(Boolean)) });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      line = (rows.at(-1)?.line ?? 0) + 1;
    }
  }
  const known = ({ rows }: Sheet): number => rows.flatMap(({ cells }) => cells.filter(isKnown)).length;
  const best = readings.sort((a, b) => known(b) - known(a)).at(0);
  if (best && (known(best) > 0 || readings.length === (named ? 1 : SEPARATORS.length))) return best;
  throw new UserError(`${printable(file)}:${line}: A quotation mark is not closed.`);
}

/** Returns a sheet's file with new numbers in one column. Every other byte stays as it was. */
export function withColumn(
  bytes: Uint8Array,
  { delimiter }: Sheet,
  column: number,
  numbers: ReadonlyMap<Row, string>,
): Uint8Array {
  const copy = Buffer.from(bytes);
  const mark = copy.toString('hex', 0, 2);
  // Separators, quotation marks and digits are single bytes in every encoding but UTF-16.
  const encoding = mark === 'fffe' || mark === 'feff' ? 'utf16le' : 'latin1';
  const inOrder = (buffer: Buffer): Buffer => (mark === 'feff' ? buffer.swap16() : buffer);
  const lines = inOrder(copy)
    .toString(encoding)
    .split(/(?<=\n|\r(?!\n))/);
  const separator = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const cell = `(?:${delimiter === '\t' ? '' : '[ \\t]*'}"(?:[^"]|"")*")?[^${separator}\\r\\n]*`;
  const pattern = new RegExp(`(?<=^|${separator})${cell}`, 'g');
  for (const [{ firstLine, line, cells }, number] of numbers) {
    const row = lines.slice(firstLine - 1, line).join('');
    // A spreadsheet may leave out the empty cells at the end of a row.
    const whole = row.replace(/(?=[\r\n]*$)/, delimiter.repeat(Math.max(0, column + 1 - cells.length)));
    let index = 0;
    lines.fill('', firstLine, line);
    lines[firstLine - 1] = whole.replace(pattern, (old) => {
      if (index++ !== column) return old;
      return old.startsWith('"') || number.includes(delimiter) ? `"${number}"` : number;
    });
  }
  return inOrder(Buffer.from(lines.join(''), encoding));
}

/** Reads a cell as a number, with a decimal point or a decimal comma. Returns undefined if it is not one. */
export function numberIn(cell: string): number | undefined {
  return /^\+?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(cell) ? Number(cell.replace(',', '.')) : undefined;
}
