// What one student is told. The report, JUnit and Gradescope say the same, in their own forms.
import { joinLines, splitLines } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import type { Evidence } from '../../core/verification';
import { studentText } from '../downloads/student';
import { hasRun, type Result, type ShownFault } from '../result';
import {
  type Grade,
  GRADE_LABELS,
  isOpen,
  type Marked,
  markText,
  pointsText,
  type Score,
  totalPoints,
  verdictOf,
  weightOf,
} from '../score';

export const OUTDATED = "The marker's decision was made on an earlier version of the submission.";
export const NO_MARK_YET = 'There is no mark yet.';
const UNCHECKED =
  'Your submission could not be checked automatically, which costs no points. The marker has been told why.';

/** Rules that were not passed or were decided, have no fault of their own to show, and share a reason and its evidence. */
export interface RuleGroup {
  readonly grade: Grade;
  readonly title: string;
  readonly reason: string;
  readonly evidence: readonly Evidence[];
  readonly scores: readonly Score[];
}

/** Says what some rules of one grade, which were not passed, mean for the mark. */
export function costOf(scores: readonly Score[]): string {
  const points = pointsText(weightOf(scores));
  if (scores.some(({ decided }) => decided)) {
    const when = scores.some(({ decided }) => decided?.isOutdated) ? ', on an earlier version' : '';
    return `The marker gave ${totalPoints(scores)} of ${points}${when}.`;
  }
  return scores.some(({ grade }) => isOpen(grade))
    ? `${points} to review, neither given nor taken.`
    : `${points} lost.`;
}

/** A rule's points are lost once, at the first of its faults. */
export function costOfFault({ scores, result }: Marked, fault: ShownFault): string {
  const isFirst = result.faults.find(({ rule }) => rule === fault.rule) === fault;
  const lost = scores.filter(({ rule, grade }) => rule.id === fault.rule && grade !== 'passed');
  return isFirst ? costOf(lost) : 'No further points lost.';
}

function reasonFor({ reason, measured }: Score, { faults }: Result): string {
  if (reason !== undefined) return printable(reason);
  if (measured === 'passed') return 'The program passed the check of this rule.';
  return faults.length > 0
    ? 'It shares its cause with a difference that is shown for another rule.'
    : 'The program does not keep this rule.';
}

export function groupsOf({ scores, result }: Marked): RuleGroup[] {
  const groups = new Map<string, RuleGroup>();
  for (const score of scores) {
    const { rule, grade } = score;
    if (grade === 'passed' || result.faults.some((fault) => fault.rule === rule.id)) continue;
    const [reason, evidence] = [reasonFor(score, result), score.evidence ?? []];
    const key = JSON.stringify([grade, reason, evidence, score.decided?.isOutdated]);
    const others = groups.get(key)?.scores ?? [];
    groups.set(key, { grade, title: GRADE_LABELS[grade], reason, evidence, scores: [...others, score] });
  }
  const grades = Object.keys(GRADE_LABELS);
  return [...groups.values()].sort((a, b) => grades.indexOf(a.grade) - grades.indexOf(b.grade));
}

/** Returns the lines of the marker's comment. */
export function commentOf(decision: Marked['decision']): string[] {
  return decision?.comment === undefined ? [] : splitLines(decision.comment).map(printable);
}

/** Returns a rule's points as a person gave them, to stand after its id. */
export function givenText({ rule, decided }: Score): string {
  return decided ? ` (${decided.points} of ${rule.weight})` : '';
}

/** Returns what is said of the submission as a whole, as plain text. */
export function overallText({ result, decision }: Marked): string {
  const { message, evidence, notes } = result;
  const opening = [
    ...commentOf(decision).map((line, index) => (index === 0 ? `The marker's comment: ${line}` : line)),
    ...(decision?.isOutdated ? [OUTDATED] : []),
    ...(message === undefined ? [] : [message]),
  ];
  return joinLines([...opening, ...evidence.flatMap(plainBlock), ...notes.map((note) => `Note: ${note}`)]);
}

/** Returns a sentence on why a rule was not passed, and the whole explanation as plain text. */
export function explainScore(score: Score, result: Result): { message: string; text: string } {
  const faults = result.faults.filter(({ rule }) => rule === score.rule.id);
  const message = faults[0]?.message ?? reasonFor(score, result);
  const details =
    faults.length > 0
      ? faults.flatMap((fault) => [fault.message, ...fault.evidence.flatMap(plainBlock)])
      : [`${GRADE_LABELS[score.grade]}. ${message}`, ...(score.evidence ?? []).flatMap(plainBlock)];
  return { message, text: joinLines([`Rule: ${score.rule.statement}`, costOf([score]), ...details]) };
}

function plainBlock({ title, lines }: Evidence): string[] {
  return ['', `${titleOf(title)}:`, ...lines.map((line) => `    ${line}`)];
}

export function titleOf(title: string): string {
  return title.replace(/:$/, '');
}

/** Returns the text of `feedback/<submission>.md`. */
export function feedbackPage(marked: Marked): string {
  const { name, mark, decision } = marked;
  const comment = commentOf(decision).map(inline).filter(Boolean);
  const paragraphs = [
    `# ${inline(name)}`,
    mark === undefined ? `**${NO_MARK_YET}**` : `**Mark: ${markText(marked)}** (${verdictOf(marked)})`,
    ...(marked.student ? [inline(studentText(marked.student))] : []),
    ...(comment.length > 0 ? [`**The marker's comment:** ${comment[0]}`, ...comment.slice(1)] : []),
    ...(decision?.isOutdated ? [OUTDATED] : []),
    ...(mark === undefined ? [UNCHECKED] : [...runSection(marked.result), ...ruleSections(marked)]),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

function runSection({ isUnmarked, ran, message, evidence }: Result): string[] {
  // The cause is for the marker: it tells of their machine, and of the flags to give.
  if (isUnmarked) return [UNCHECKED];
  return [
    ...(ran ? [`It was run as ${code(ran.command)}${ran.folder && ` in ${code(ran.folder)}`}.`] : []),
    ...(message === undefined ? [] : prose(message)),
    ...evidence.flatMap(block),
  ];
}

function ruleSections(marked: Marked): string[] {
  const { result, scores } = marked;
  const { faults, notes } = result;
  const passed = scores.filter(({ grade }) => grade === 'passed').map(({ rule }) => code(rule.id));
  return [
    ...faults.flatMap((fault) => faultSection(marked, fault)),
    ...groupsOf(marked).flatMap((group, index, groups) => [
      ...(groups[index - 1]?.grade === group.grade ? [] : [`## ${group.title}`]),
      `${inline(group.reason)} ${costOf(group.scores)}`,
      hasRun(result)
        ? group.scores
            .map((each) => `- ${code(each.rule.id)}${givenText(each)}: ${inline(each.rule.statement)}`)
            .join('\n')
        : group.scores.map((each) => code(each.rule.id) + givenText(each)).join(', '),
      ...group.evidence.flatMap(block),
    ]),
    ...(notes.length > 0 ? ['## Notes', 'These cost no marks.', ...notes.flatMap(prose)] : []),
    ...(passed.length > 0 ? ['## Passed', passed.join(', ')] : []),
  ];
}

function faultSection(marked: Marked, fault: ShownFault): string[] {
  const { rule, statement, message, evidence, file } = fault;
  return [
    `## Differs: ${code(rule)}`,
    costOfFault(marked, fault),
    `Rule: ${inline(statement)}`,
    ...prose(message),
    ...evidence.flatMap(block),
    `This case is kept as ${code(`${marked.name}/${file}`)}, beside this page.`,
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
