import { count } from '../core/text/phrases';
import type { Evidence, Verification } from '../core/verification';

/** A longer list of rules that are not checked for one reason is given as a number. */
const MAX_RULES_NAMED = 20;

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `    ${line}`);
}

export function evidenceLines(evidence: readonly Evidence[]): string[] {
  return evidence.flatMap(({ title, lines }) => [`${title}:`, ...indent(lines)]);
}

/** Returns the lines of a report. `keptAs` has the name of each fault's file. */
export function describeVerification(verification: Verification, keptAs: readonly string[]): string[] {
  const { status, rules, faults, notes } = verification;
  if (status === 'could-not-start') return [summarize(verification)];
  const lines = faults.flatMap((fault, index) => [
    `Differs: ${fault.rule}`,
    ...indent([
      `Rule: ${fault.statement}`,
      fault.message,
      ...evidenceLines(fault.briefEvidence),
      `Kept as ${keptAs[index]}`,
    ]),
    '',
  ]);
  const unchecked = new Map<string, string[]>();
  for (const [id, result] of rules)
    if (result.status === 'not-checked')
      unchecked.set(result.reason, [...(unchecked.get(result.reason) ?? []), id]);
  for (const [reason, ids] of unchecked) {
    const named = ids.length > MAX_RULES_NAMED ? count(ids.length, 'rule') : ids.join(', ');
    lines.push(`Not checked: ${named}. ${reason}`);
  }
  return [
    ...lines,
    ...notes.filter((note) => !unchecked.has(note)).map((note) => `Note: ${note}`),
    summarize(verification),
  ];
}

/** Sums a verification up in one line. */
export function summarize({ status, message, runs, rules, faults }: Verification): string {
  if (status === 'could-not-start') return `Could not start. ${message}`;
  const passed = [...rules.values()].filter((rule) => rule.status === 'passed').length;
  let verdict = count(faults.length, 'difference');
  if (faults.length === 0) verdict = status === 'passed' ? 'No differences' : 'No certain difference';
  return `${verdict} in ${count(runs, 'run')}. ${passed} of ${count(rules.size, 'rule')} passed.`;
}
