import { visit } from 'jsonc-parser';
import { printable, quote } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { numberIn, readSheet, type Row } from './sheet';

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

/** A header may put the two columns in any order, among others. What stands above it, or above the first weight, is a title. */
function sheetEntries(file: string, text: string, ids: readonly string[], fail: Fail): Entry[] {
  const isId = (cell: string): boolean => ids.includes(cell.toLowerCase());
  const isWeightTitle = (cell: string): boolean => /^weights?$/i.test(cell);
  const sheet = readSheet(file, text, (cell) => isId(cell) || isWeightTitle(cell));
  const rows = sheet.filter(({ cells }) => !cells[0].startsWith('#'));
  const isEntry = ({ cells }: Row): boolean =>
    cells.some(isId) ||
    (cells.filter(Boolean).length > 1 && cells.some((cell) => numberIn(cell) !== undefined));
  const header = rows.findLast(
    (row, index) =>
      row.cells.some(isWeightTitle) && !rows.slice(0, index + 1).some(({ cells }) => cells.some(isId)),
  );
  const body = header
    ? rows.slice(rows.indexOf(header) + 1)
    : rows.slice(Math.max(0, rows.findIndex(isEntry)));
  const titles = header?.cells ?? [];
  const idAt =
    [titles.findIndex((cell) => /^rule/i.test(cell)), ...body.map(({ cells }) => cells.findIndex(isId))].find(
      (at) => at >= 0,
    ) ?? 0;
  const weightAt = header ? titles.findIndex(isWeightTitle) : idAt + 1;
  return body.map(({ line, cells }) => {
    const [id, weight] = [cells[idAt], cells[weightAt]];
    if (!id || !weight || cells.slice(Math.max(titles.length, weightAt + 1)).some(Boolean))
      fail(line, 'Write a rule\'s id, a comma and its weight. Put a weight such as "1,5" in quotes.');
    if (/^[1-9]\d{0,2},\d{3}$/.test(weight))
      fail(
        line,
        `The weight ${quote(weight)} can be read in two ways. Write ${weight.replace(',', '')} or ${weight.replace(',', '.')}.`,
      );
    return { line, id, weight: numberIn(weight) };
  });
}
