// Turns outcomes into marks.
import { count } from '../core/text/phrases';
import type { Evidence, NotChecked } from '../core/verification';
import type { Result } from './result';
import type { Examiner, MarkedRule } from './request';

export interface WeightedRule extends MarkedRule {
  readonly weight: number;
}

/**
 * - `blocked`: a fault of the program's own kept the rule from being checked. It scores 0.
 * - `review`: the rule could not be established. Its points are neither given nor taken.
 * - `unmarked`: the submission has no mark, so all of its points are open.
 */
export type Grade = 'passed' | 'differs' | 'blocked' | 'review' | 'unmarked';

export interface Score {
  readonly rule: WeightedRule;
  readonly grade: Grade;
  /** Set if the rule was not checked. */
  readonly cause?: NotChecked['cause'];
  readonly reason?: string;
  readonly evidence?: readonly Evidence[];
}

export interface Marked {
  readonly name: string;
  readonly path: string;
  readonly result: Result;
  /** A score for each rule, in the exercise's order. */
  readonly scores: readonly Score[];
  /** The points that were seen to be earned. Undefined if the submission could not be marked. */
  readonly mark: number | undefined;
  /** The weight of all rules, which is the same for the whole class. */
  readonly outOf: number;
  /** The points that are still open. */
  readonly toReview: number;
}

export interface ClassMarks {
  readonly game: Examiner['game'];
  readonly confinement: 'bubblewrap' | 'sandbox-exec' | 'none';
  readonly rules: readonly WeightedRule[];
  readonly marked: readonly Marked[];
  /** The names of the submissions that have no result yet. */
  readonly pending: readonly string[];
}

export const GRADE_LABELS: Readonly<Record<Grade, string>> = {
  passed: 'Passed',
  differs: 'Differs',
  blocked: "Blocked by the program's own fault",
  review: 'Needs review',
  unmarked: 'Not marked',
};

export function score(name: string, path: string, result: Result, rules: readonly WeightedRule[]): Marked {
  const scores = rules.map((rule) => scoreRule(rule, result));
  return {
    name,
    path,
    result,
    scores,
    mark: result.isUnmarked ? undefined : weightOf(scores.filter(({ grade }) => grade === 'passed')),
    outOf: weightOf(scores),
    toReview: weightOf(scores.filter(({ grade }) => isOpen(grade))),
  };
}

function scoreRule(rule: WeightedRule, result: Result): Score {
  const found = result.rules[rule.id];
  if (result.isUnmarked) {
    const cause = found?.status === 'not-checked' && found.cause === 'verifier' ? 'verifier' : 'machine';
    return { rule, grade: 'unmarked', cause, reason: 'The submission could not be marked.' };
  }
  if (!found) {
    const reason = result.status === 'build-failed' ? 'The build failed.' : 'The program could not start.';
    return { rule, grade: 'blocked', cause: 'program', reason };
  }
  if (found.status !== 'not-checked') return { rule, grade: found.status };
  const { cause, reason, evidence } = found;
  return { rule, grade: cause === 'program' ? 'blocked' : 'review', cause, reason, evidence };
}

/** Says whether a person has yet to decide a rule with this grade. */
export function isOpen(grade: Grade): boolean {
  return grade === 'review' || grade === 'unmarked';
}

/** Returns undefined for a rule that is still open. */
export function pointsOf({ rule, grade }: Score): number | undefined {
  if (isOpen(grade)) return undefined;
  return grade === 'passed' ? rule.weight : 0;
}

export function weightOf(scores: readonly Score[]): number {
  return sum(scores.map(({ rule }) => rule.weight));
}

export function pointsText(points: number): string {
  return `${points} ${points === 1 ? 'point' : 'points'}`;
}

/** Rounds, so that weights of 0.1 and 0.2 make 0.3. */
function sum(numbers: readonly number[]): number {
  return Number(numbers.reduce((total, number) => total + number, 0).toFixed(6));
}

/** Returns how many submissions have each grade for the rule at this index. */
export function totalsOf({ marked }: ClassMarks, index: number): Record<Grade, number> {
  const totals = { passed: 0, differs: 0, blocked: 0, review: 0, unmarked: 0 };
  for (const { scores } of marked) totals[scores[index].grade]++;
  return totals;
}

export function markText({ mark, outOf }: Marked): string {
  return mark === undefined ? 'no mark' : `${mark} of ${outOf}`;
}

/** Says in a few words how a submission did. */
export function verdictOf({ result, toReview }: Marked): string {
  if (result.isUnmarked) return 'not marked';
  if (result.status === 'build-failed') return 'build failed';
  if (result.status === 'could-not-start') return 'could not start';
  const found =
    result.faults.length > 0 ? count(result.faults.length, 'difference') : result.status.replace('-', ' ');
  if (toReview === 0) return found;
  const open = `${pointsText(toReview)} to review`;
  return result.status === 'needs-review' ? open : `${found}, ${open}`;
}

/** "3 submissions: 1 passed, 2 with differences." */
export function summaryOf({ marked, pending }: ClassMarks): string {
  const withStatus = (status: Result['status']): number =>
    marked.filter(({ result }) => result.status === status && !result.isUnmarked).length;
  const groups: [number, string][] = [
    [withStatus('passed'), 'passed'],
    [withStatus('needs-review'), 'to review'],
    [withStatus('differs'), 'with differences'],
    [withStatus('build-failed'), 'failed to build'],
    [withStatus('could-not-start'), 'could not start'],
    [marked.filter(({ result }) => result.isUnmarked).length, 'not marked'],
    [pending.length, 'still to be marked'],
  ];
  const parts = groups.filter(([amount]) => amount > 0).map((group) => group.join(' '));
  const open = marked.filter(({ mark, toReview }) => mark !== undefined && toReview > 0);
  const points = pointsText(sum(open.map(({ toReview }) => toReview)));
  const review = open.length > 0 ? ` To review: ${points}, in ${count(open.length, 'submission')}.` : '';
  return `${count(marked.length + pending.length, 'submission')}: ${parts.join(', ')}.${review}`;
}
