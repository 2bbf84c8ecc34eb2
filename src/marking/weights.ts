import { visit } from 'jsonc-parser';
import { printable, quote } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { numberIn, readSheet } from './sheet';

const MAX_WEIGHT = 1_000_000;

interface Entry {
  readonly line: number;
  readonly id: string;
  readonly weight: unknown;
}

/**
 * Reads a weights file: a JSON object of rule ids and numbers, or a sheet of rules and weights.
 * @throws UserError with the file's name and the line, if it is neither or names an unknown rule.
 */
export function readWeights(file: string, text: string, ids: readonly string[]): Map<string, number> {
  const fail = (line: number, message: string): never => {
    throw new UserError(`${printable(file)}:${line}: ${message}`);
  };
  const isJson = /^\s*[{[/]/.test(text);
  const weights = new Map<string, number>();
  for (const { line, id: typed, weight } of isJson
    ? jsonEntries(text, (line, message) => fail(line + 1, message))
    : sheetEntries(file, text, ids, fail)) {
    const id = typed.toLowerCase();
    if (!ids.includes(id)) fail(line, `There is no rule ${quote(typed)}. The rules are ${ids.join(', ')}.`);
    if (weights.has(id)) fail(line, `The rule ${quote(id)} already has a weight.`);
    if (typeof weight === 'number' && weight >= 0 && weight <= MAX_WEIGHT) weights.set(id, weight);
    else fail(line, `The weight of ${quote(id)} must be a number from 0 to ${MAX_WEIGHT}.`);
  }
  if (weights.size === 0) fail(1, 'The file gives no weight.');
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
        entries.push({ line: line + 1, id: id ?? fail(line, advice), weight }),
      onError: (_code, _offset, _length, line) => fail(line, `This is not valid JSON. ${advice}`),
    },
    { allowTrailingComma: true },
  );
  return entries;
}

/** A header may put the two columns in any order, among others. Titles, comments and a row of totals are passed over. */
function sheetEntries(file: string, text: string, ids: readonly string[], fail: Fail): Entry[] {
  const isId = (cell: string): boolean => ids.includes(cell.toLowerCase());
  const isWeightTitle = (cell: string): boolean => /^weights?$/i.test(cell);
  const isNumber = (cell: string): boolean => numberIn(cell) !== undefined;
  const sheet = readSheet(file, text, (cell) => isId(cell) || isWeightTitle(cell));
  const rows = sheet.rows.filter(({ cells }) => !/^(#|(total|sum):?$)/i.test(cells.find(Boolean) ?? ''));
  // A row with a number among other cells is a weight, though its rule may be misspelt.
  const first = rows.findIndex(
    ({ cells }) => cells.some(isId) || (cells.filter(Boolean).length > 1 && cells.some(isNumber)),
  );
  const firstKnown = rows.findIndex(({ cells }) => cells.some(isId));
  const headerAt = rows.findLastIndex(
    ({ cells }, index) => cells.some(isWeightTitle) && (firstKnown < 0 || index < firstKnown),
  );
  const titles = headerAt < 0 ? [] : rows[headerAt].cells;
  const body = rows.slice(headerAt < 0 ? Math.max(0, first) : headerAt + 1);
  const idAt =
    firstKnown < 0
      ? Math.max(
          0,
          titles.findIndex((cell) => /^rule/i.test(cell)),
        )
      : rows[firstKnown].cells.findIndex(isId);
  const hasDecimalCommas = body.some(({ cells }) =>
    cells.some((cell) => isNumber(cell) && cell.includes(',')),
  );
  const thousands = hasDecimalCommas ? /^[1-9]\d{0,2}[.,]\d{3}$/ : undefined;

  return body.map(({ line, cells }) => {
    const weightAt =
      headerAt < 0 ? cells.findIndex((cell, at) => at > idAt && cell) : titles.findIndex(isWeightTitle);
    const [id, weight] = [cells[idAt], cells[weightAt]];
    if (!id || !weight) fail(line, "Write a rule's id, a comma and its weight.");
    if (cells.slice(Math.max(titles.length, weightAt + 1)).some(Boolean))
      fail(line, 'This row has too many cells. Between commas, write a weight such as 1,5 as 1.5.');
    if (thousands?.test(weight))
      fail(
        line,
        `The weight ${quote(weight)} may be in thousands. Leave out its separator, or add a 0 at its end.`,
      );
    return { line, id, weight: numberIn(weight) };
  });
}
