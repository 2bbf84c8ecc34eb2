import { visit } from 'jsonc-parser';
import { splitLines } from '../core/text/lines';
import { printable, quote } from '../core/text/printable';
import { UserError } from '../core/user-error';

const MAX_WEIGHT = 1_000_000;

interface Entry {
  /** Counts from 0. */
  readonly line: number;
  readonly id: string;
  readonly weight: unknown;
}

/**
 * Reads a weights file: a JSON object of rule ids and numbers, or CSV lines of `rule,weight`.
 * @throws UserError with the file's name and the line, if it is neither or names an unknown rule.
 */
export function readWeights(file: string, text: string, ids: readonly string[]): Map<string, number> {
  const fail = (line: number, message: string): never => {
    throw new UserError(`${printable(file)}:${line + 1}: ${message}`);
  };
  const isJson = /^\s*[{[/]/.test(text);
  const weights = new Map<string, number>();
  for (const { line, id, weight } of isJson ? jsonEntries(text, fail) : csvEntries(text, fail)) {
    if (!ids.includes(id)) fail(line, `There is no rule ${quote(id)}. The rules are ${ids.join(', ')}.`);
    if (weights.has(id)) fail(line, `The rule ${quote(id)} already has a weight.`);
    if (typeof weight === 'number' && weight >= 0 && weight <= MAX_WEIGHT) weights.set(id, weight);
    else fail(line, `The weight of ${quote(id)} must be a number from 0 to ${MAX_WEIGHT}.`);
  }
  if (weights.size === 0) fail(0, 'The file gives no weight.');
  return weights;
}

type Fail = (line: number, message: string) => never;

function jsonEntries(text: string, fail: Fail): Entry[] {
  const advice = 'Write the weights as one JSON object, such as { "some-rule": 2 }.';
  const entries: Entry[] = [];
  let id: string | undefined;
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => (id === undefined ? undefined : fail(line, advice)),
      onArrayBegin: (_offset, _length, line) => fail(line, advice),
      onObjectProperty: (name) => (id = name),
      onLiteralValue: (weight: unknown, _offset, _length, line) =>
        entries.push({ line, id: id ?? fail(line, advice), weight }),
      onError: (_code, _offset, _length, line) => fail(line, `This is not valid JSON. ${advice}`),
    },
    { allowTrailingComma: true },
  );
  return entries;
}

/** A cell is a quoted text, or runs to the next comma, semicolon or tab. */
function cellsOf(row: string): string[] {
  return [...`,${row}`.matchAll(/[,;\t] *(?:"((?:[^"]|"")*)"|([^,;\t]*))/g)].map(([, quoted, plain]) =>
    (quoted ?? plain).trim(),
  );
}

/** A header may put the two columns in any order, among others. */
function csvEntries(text: string, fail: Fail): Entry[] {
  const rows = splitLines(text).map(cellsOf);
  const titles = rows.at(0)?.map((cell) => cell.toLowerCase()) ?? [];
  const hasHeader = titles.includes('weight');
  const weightAt = hasHeader ? titles.indexOf('weight') : 1;
  const idAt = titles.includes('rule') ? titles.indexOf('rule') : Number(weightAt === 0);
  return rows.flatMap((cells, line) => {
    if (!cells.some(Boolean) || cells[0].startsWith('#') || (hasHeader && line === 0)) return [];
    const hasMore = cells.slice(hasHeader ? titles.length : 2).some(Boolean);
    if (hasMore || !cells[idAt] || !cells[weightAt]) fail(line, "Write a rule's id, a comma and its weight.");
    return { line, id: cells[idAt], weight: Number(cells[weightAt]) };
  });
}
