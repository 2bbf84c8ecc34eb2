// Turns outcomes into marks.
import { count } from '../core/text/phrases';
import type { Evidence, NotChecked } from '../core/verification';
import type { AppliedDecision } from './decisions/decision';
import type { Student } from './downloads/student';
import { hasRun, type Result } from './result';
import type { RuleStatement } from '../core/exercise';

export interface WeightedRule extends RuleStatement {
  readonly weight: number;
}

/**
 * - `blocked`: a fault of the program's own kept the rule from being checked. It scores 0.
 * - `review`: the rule could not be established. Its points are neither given nor taken.
 * - `unmarked`: the submission has no mark, so all of its points are open.
 * - `decided`: a person has set its points, whatever was measured.
 */
export type Grade = 'passed' | 'differs' | 'blocked' | 'review' | 'unmarked' | 'decided';

export interface Score {
  readonly rule: WeightedRule;
  readonly grade: Grade;
  /** The grade that the run gave. */
  readonly measured: Exclude<Grade, 'decided'>;
  /** Set if the grade is `decided`. It is outdated if the student's files have changed since. */
  readonly decided?: { readonly points: number; readonly isOutdated: boolean };
  /** Set if the rule was not checked. */
  readonly cause?: NotChecked['cause'];
  readonly reason?: string;
  readonly evidence?: readonly Evidence[];
}

export interface Marked {
  readonly name: string;
  readonly path: string;
  /** Set if it came in a course system's download. */
  readonly student?: Student;
  readonly result: Result;
  /** A score for each rule, in the exercise's order. */
  readonly scores: readonly Score[];
  readonly decision?: AppliedDecision;
  /** The points that were seen to be earned, or were given. Undefined if nothing was measured or decided. */
  readonly mark: number | undefined;
  /** The weight of all rules, which is the same for the whole class. */
  readonly outOf: number;
  /** The points that are still open. */
  readonly toReview: number;
}

export interface ClassMarks {
  readonly game: { readonly id: string; readonly title: string };
  readonly confinement: 'bubblewrap' | 'sandbox-exec' | 'none';
  readonly rules: readonly WeightedRule[];
  readonly marked: readonly Marked[];
  /** The names of the submissions that have no result yet. */
  readonly pending: readonly string[];
  /** What the marker is told of the download and the gradebook. */
  readonly notes?: readonly string[];
}

export const GRADE_LABELS: Readonly<Record<Grade, string>> = {
  passed: 'Passed',
  differs: 'Differs',
  blocked: "Blocked by the program's own fault",
  review: 'Needs review',
  unmarked: 'Not marked',
  decided: 'Decided by the marker',
};

export function score(
  name: string,
  path: string,
  result: Result,
  rules: readonly WeightedRule[],
  decision?: AppliedDecision,
): Marked {
  const scores = rules.map((rule): Score => {
    const found = measure(rule, result);
    const points = decision?.rules.get(rule.id);
    if (!decision || points === undefined) return { rule, grade: found.measured, ...found };
    const decided = { points, isOutdated: decision.outdatedRules.has(rule.id) };
    return { rule, grade: 'decided', ...found, decided };
  });
  return {
    name,
    path,
    result,
    scores,
    decision,
    mark: scores.every(({ grade }) => grade === 'unmarked') ? undefined : totalPoints(scores),
    outOf: weightOf(scores),
    toReview: weightOf(scores.filter(({ grade }) => isOpen(grade))),
  };
}

function measure(rule: WeightedRule, result: Result): Omit<Score, 'rule' | 'grade'> {
  const found = result.rules[rule.id];
  if (result.isUnmarked) {
    const cause = found?.status === 'not-checked' && found.cause === 'verifier' ? 'verifier' : 'machine';
    return { measured: 'unmarked', cause, reason: 'The submission could not be marked.' };
  }
  if (!found && hasRun(result))
    return { measured: 'review', cause: 'verifier', reason: 'The rule was added after the program was run.' };
  if (!found) {
    const reason = result.status === 'build-failed' ? 'The build failed.' : 'The program could not start.';
    return { measured: 'blocked', cause: 'program', reason };
  }
  if (found.status !== 'not-checked') return { measured: found.status };
  const { cause, reason, evidence } = found;
  return { measured: cause === 'program' ? 'blocked' : 'review', cause, reason, evidence };
}

/** Says whether a person has yet to decide a rule with this grade. */
export function isOpen(grade: Grade): boolean {
  return grade === 'review' || grade === 'unmarked';
}

/** Returns undefined for a rule that is still open. */
export function pointsOf({ rule, grade, decided }: Score): number | undefined {
  if (decided) return decided.points;
  if (isOpen(grade)) return undefined;
  return grade === 'passed' ? rule.weight : 0;
}

/** Says whether a rule has all its points. */
export function isEarned({ rule, grade, decided }: Score): boolean {
  return grade === 'passed' || decided?.points === rule.weight;
}

export function totalPoints(scores: readonly Score[]): number {
  return sum(scores.map((each) => pointsOf(each) ?? 0));
}

export function weightOf(scores: readonly Score[]): number {
  return sum(scores.map(({ rule }) => rule.weight));
}

export function pointsText(points: number): string {
  return `${points} ${points === 1 ? 'point' : 'points'}`;
}

/** Rounds, so that weights of 0.1 and 0.2 make 0.3. */
export function sum(numbers: readonly number[]): number {
  return Number(numbers.reduce((total, number) => total + number, 0).toFixed(6));
}

/** Returns how many submissions were measured to have each grade for the rule at this index. */
export function totalsOf({ marked }: ClassMarks, index: number): Record<Score['measured'], number> {
  const totals = { passed: 0, differs: 0, blocked: 0, review: 0, unmarked: 0 };
  for (const { scores } of marked) totals[scores[index].measured]++;
  return totals;
}

export function markText({ mark, outOf }: Marked): string {
  return mark === undefined ? 'no mark' : `${mark} of ${outOf}`;
}

/** Says in a few words how a submission did. */
export function verdictOf({ result, mark, toReview, decision }: Marked): string {
  if (mark === undefined) return 'not marked';
  const parts = toReview > 0 ? [`${pointsText(toReview)} to review`] : [];
  if (decision?.rules.size && !decision.isOutdated)
    parts.push(`${count(decision.rules.size, 'rule')} decided`);
  if (decision?.isOutdated) parts.push('decided on an earlier version');
  const isOpenResult = result.isUnmarked || (result.status === 'needs-review' && result.faults.length === 0);
  if (!isOpenResult || parts.length === 0) parts.unshift(findingOf(result));
  return parts.join(', ');
}

function findingOf({ status, faults }: Result): string {
  return faults.length > 0 ? count(faults.length, 'difference') : status.replaceAll('-', ' ');
}

/** "3 submissions: 1 passed, 2 with differences." */
export function summaryOf({ marked, pending }: ClassMarks): string {
  const measured = marked.filter(({ result }) => !result.isUnmarked);
  const withStatus = (status: Result['status']): number =>
    measured.filter(({ result }) => result.status === status).length;
  // These have a mark, but the run did not settle it.
  const unsettled = marked.filter(({ result, mark }) =>
    result.isUnmarked ? mark !== undefined : result.status === 'needs-review',
  );
  const decided = unsettled.filter(({ decision, toReview }) => decision?.rules.size && !toReview).length;
  const withoutMark = marked.filter(({ mark }) => mark === undefined).length;
  const groups: [number, string][] = [
    [withStatus('passed'), 'passed'],
    [unsettled.length - decided, 'to review'],
    [decided, 'decided by the marker'],
    [withStatus('differs'), 'with differences'],
    [withStatus('build-failed'), 'failed to build'],
    [withStatus('could-not-start'), 'could not start'],
    [withoutMark, 'not marked'],
    [pending.length, 'still to be marked'],
  ];
  const parts = groups.filter(([amount]) => amount > 0).map((group) => group.join(' '));
  const open = marked.filter(({ mark, toReview }) => mark !== undefined && toReview > 0);
  const points = pointsText(sum(open.map(({ toReview }) => toReview)));
  const review = open.length > 0 ? ` To review: ${points}, in ${count(open.length, 'submission')}.` : '';
  const outdated = marked.filter(({ decision }) => decision?.isOutdated).length;
  const changed = outdated > 0 ? ` Decided on an earlier version: ${count(outdated, 'submission')}.` : '';
  return `${count(marked.length + pending.length, 'submission')}: ${parts.join(', ')}.${review}${changed}`;
}
