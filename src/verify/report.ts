import { count } from '../core/text/phrases';
import type { Evidence, NotChecked, Verification } from '../core/verification';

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
  const { status, faults, notes } = verification;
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
  const unchecked = uncheckedRules(verification);
  for (const { rules: ids, cause, reason, evidence = [] } of unchecked) {
    const named = ids.length > MAX_RULES_NAMED ? count(ids.length, 'rule') : ids.join(', ');
    const heading = cause === 'program' ? 'Not checked' : 'Needs review';
    lines.push(`${heading}: ${named}. ${reason}`, ...indent(evidenceLines(evidence)));
  }
  const unsaid = notes.filter((note) => !unchecked.some(({ reason }) => reason === note));
  return [...lines, ...unsaid.map((note) => `Note: ${note}`), summarize(verification)];
}

/** Groups the rules that were not checked by their reason. A group has the evidence of its first rule. */
export function uncheckedRules({ rules }: Verification): (NotChecked & { rules: string[] })[] {
  const groups = new Map<string, NotChecked & { rules: string[] }>();
  for (const [id, result] of rules) {
    if (result.status !== 'not-checked') continue;
    const group = groups.get(result.reason) ?? { ...result, rules: [] };
    group.rules.push(id);
    groups.set(result.reason, group);
  }
  return [...groups.values()];
}

/** Sums a verification up in one line. */
export function summarize({ status, message, runs, rules, faults }: Verification): string {
  if (status === 'could-not-start') return `Could not start. ${message}`;
  const passed = [...rules.values()].filter((rule) => rule.status === 'passed').length;
  const open = [...rules.values()].filter(
    (rule) => rule.status === 'not-checked' && rule.cause !== 'program',
  ).length;
  const toReview = open > 0 ? `, and ${open} ${open === 1 ? 'needs' : 'need'} review` : '';
  let verdict = count(faults.length, 'difference');
  if (faults.length === 0) verdict = status === 'passed' ? 'No differences' : 'No certain difference';
  return `${verdict} in ${count(runs, 'run')}. ${passed} of ${count(rules.size, 'rule')} passed${toReview}.`;
}
