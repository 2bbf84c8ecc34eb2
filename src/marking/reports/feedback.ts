// What one student is told. The report, JUnit and Gradescope say the same, in their own forms.
import { joinLines } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import type { Evidence } from '../../core/verification';
import { hasRun, type Result, type ShownFault } from '../result';
import { type Grade, GRADE_LABELS, type Marked, markText, type Score, verdictOf } from '../score';

/** Rules that were not passed, have no fault of their own to show, and share a reason. */
export interface RuleGroup {
  readonly grade: Grade;
  readonly title: string;
  readonly reason: string;
  readonly scores: Score[];
}

const SCORING: Readonly<Record<Grade, string>> = {
  passed: '',
  differs: 'This scores 0.',
  blocked: 'This scores 0.',
  review: 'This is left out of the total.',
  'not-counted': 'This is left out of the total.',
};

function reasonFor({ reason }: Score, { faults }: Result): string {
  if (reason !== undefined) return printable(reason);
  return faults.length > 0
    ? 'It shares its cause with a difference that is shown for another rule.'
    : 'The program does not keep this rule.';
}

export function groupsOf({ scores, result }: Marked): RuleGroup[] {
  const groups = new Map<string, RuleGroup>();
  for (const score of scores) {
    const { rule, grade } = score;
    if (grade === 'passed' || result.faults.some((fault) => fault.rule === rule.id)) continue;
    const reason = `${reasonFor(score, result)} ${SCORING[grade]}`;
    const group = groups.get(grade + reason) ?? { grade, title: GRADE_LABELS[grade], reason, scores: [] };
    group.scores.push(score);
    groups.set(grade + reason, group);
  }
  const grades = Object.keys(SCORING);
  return [...groups.values()].sort((a, b) => grades.indexOf(a.grade) - grades.indexOf(b.grade));
}

/** Returns what is said of the submission as a whole, as plain text. */
export function overallText({ message, evidence, notes }: Result): string {
  const opening = message === undefined ? [] : [message];
  return joinLines([...opening, ...evidence.flatMap(plainBlock), ...notes.map((note) => `Note: ${note}`)]);
}

/** Returns a sentence on why a rule was not passed, and the whole explanation as plain text. */
export function explainScore(score: Score, result: Result): { message: string; text: string } {
  const faults = result.faults.filter(({ rule }) => rule === score.rule.id);
  const message = faults[0]?.message ?? reasonFor(score, result);
  const details =
    faults.length > 0
      ? faults.flatMap((fault) => [fault.message, ...fault.evidence.flatMap(plainBlock)])
      : [`${GRADE_LABELS[score.grade]}. ${message}`];
  return { message, text: joinLines([`Rule: ${score.rule.statement}`, ...details]) };
}

function plainBlock({ title, lines }: Evidence): string[] {
  return ['', `${titleOf(title)}:`, ...lines.map((line) => `    ${line}`)];
}

export function titleOf(title: string): string {
  return title.replace(/:$/, '');
}

/** Returns the text of `feedback/<submission>.md`. */
export function feedbackPage(marked: Marked): string {
  const { name, result, scores } = marked;
  const { message, evidence, ran, faults, notes } = result;
  const passed = scores.filter(({ grade }) => grade === 'passed').map(({ rule }) => code(rule.id));
  const paragraphs = [
    `# ${inline(name)}`,
    `**Mark: ${markText(marked)}** (${verdictOf(marked)})`,
    ...(ran ? [`It was run as ${code(ran.command)}${ran.folder && ` in ${code(ran.folder)}`}.`] : []),
    ...(message === undefined ? [] : prose(message)),
    ...evidence.flatMap(block),
    ...faults.flatMap((fault) => faultSection(name, fault)),
    ...groupsOf(marked).flatMap((group, index, groups) => [
      ...(groups[index - 1]?.grade === group.grade ? [] : [`## ${group.title}`]),
      inline(group.reason),
      hasRun(result)
        ? group.scores.map(({ rule }) => `- ${code(rule.id)}: ${inline(rule.statement)}`).join('\n')
        : group.scores.map(({ rule }) => code(rule.id)).join(', '),
    ]),
    ...(notes.length > 0 ? ['## Notes', 'These cost no marks.', ...notes.flatMap(prose)] : []),
    ...(passed.length > 0 ? ['## Passed', passed.join(', ')] : []),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

function faultSection(name: string, { rule, statement, message, evidence, file }: ShownFault): string[] {
  return [
    `## Differs: ${code(rule)}`,
    `Rule: ${inline(statement)}`,
    ...prose(message),
    ...evidence.flatMap(block),
    `This case is kept as ${code(`${name}/${file}`)}, beside this page.`,
  ];
}

/** A message's later lines quote a program, so they keep their layout. */
function prose(text: string): string[] {
  const [first, ...rest] = text.split('\n');
  return rest.length > 0 ? [inline(first), fenced(rest)] : [inline(first)];
}

function block({ title, lines }: Evidence): string[] {
  return [`**${inline(titleOf(title))}**`, fenced(lines)];
}

function fenced(lines: readonly string[]): string {
  const text = joinLines(lines);
  const fence = '`'.repeat(Math.max(3, longestBackticks(text) + 1));
  return `${fence}text\n${text}${fence}`;
}

function code(text: string): string {
  const fence = '`'.repeat(longestBackticks(text) + 1);
  const padding = fence.length > 1 ? ' ' : '';
  return fence + padding + printable(text) + padding + fence;
}

function longestBackticks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** Escapes all that could start markup, a list, a formula or a link. */
function inline(text: string): string {
  return printable(text.trim()).replace(
    /[\\`*_[\]<>&|~#$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi,
    '\\$&',
  );
}
