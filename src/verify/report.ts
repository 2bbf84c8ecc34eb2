import { splitLines } from '../core/text/lines';
import { count } from '../core/text/phrases';
import type { Difference } from '../recordings/compare';
import { diffLines } from '../recordings/explain';
import { writeRecording } from '../recordings/write';
import type { Fault, Verification } from './verify';

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `    ${line}`);
}

export function evidence(difference: Difference | undefined, board: string | undefined): string[] {
  const diff = difference ? diffLines(difference) : [];
  return [
    ...(diff.length > 0 ? ['Expected (-) and actual (+):', ...indent(diff)] : []),
    ...(board ? ['The board at that moment:', ...indent(splitLines(board))] : []),
  ];
}

/** Returns the text of a `.mazetest` file that reproduces a fault. */
export function faultAsTest({ recording, statement, message }: Fault): string {
  return writeRecording(recording, [statement, message]);
}

/** Returns the lines of a report. `keptAs` has the name of each fault's test file. */
export function describeVerification(
  { status, message, runs, rules, faults }: Verification,
  keptAs: readonly string[],
): string[] {
  if (status === 'could-not-start') return [`Could not start. ${message}`];
  const lines = faults.flatMap((fault, index) => [
    `Differs: ${fault.rule}`,
    ...indent([
      `Rule: ${fault.statement}`,
      fault.message,
      ...evidence(fault.difference, fault.board),
      `Kept as ${keptAs[index]}`,
    ]),
    '',
  ]);
  const unchecked = new Map<string, string[]>();
  for (const [id, { reason }] of rules)
    if (reason) unchecked.set(reason, [...(unchecked.get(reason) ?? []), id]);
  for (const [reason, ids] of unchecked) lines.push(`Not checked: ${ids.join(', ')}. ${reason}`);
  const passed = [...rules.values()].filter((rule) => rule.status === 'passed').length;
  const verdict = faults.length === 0 ? 'No differences' : count(faults.length, 'difference');
  return [...lines, `${verdict} in ${count(runs, 'run')}. ${passed} of ${rules.size} rules passed.`];
}

const MARKS = { passed: '.', differs: 'X', 'not-checked': '?' };

/** Returns a table with a row for each folder and a column for each rule. The rules' numbers are written vertically. */
export function classTable(results: ReadonlyMap<string, Verification>, ruleIds: readonly string[]): string[] {
  const margin = Math.max('Folder'.length, ...[...results.keys()].map((folder) => folder.length)) + 2;
  const numbers = ruleIds.map((_, index) => String(index + 1).padStart(2));
  const heading = [0, 1].map(
    (digit) => (digit ? 'Folder' : '').padEnd(margin) + numbers.map((number) => number[digit]).join(' '),
  );
  const rows = [...results].map(([folder, { status, rules, faults }]) => {
    if (status === 'could-not-start') return `${folder.padEnd(margin)}could not start`;
    const marks = ruleIds.map((id) => MARKS[rules.get(id)?.status ?? 'not-checked']).join(' ');
    return `${folder.padEnd(margin)}${marks}  ${status === 'passed' ? 'passed' : count(faults.length, 'difference')}`;
  });
  const labels = ruleIds.map((id, index) => `${numbers[index]} ${id}`.padEnd(24));
  const key: string[] = [];
  while (labels.length > 0) key.push(labels.splice(0, 4).join('').trimEnd());
  return [...heading, ...rows, '', '. passed   X differs   ? not checked', ...key];
}
