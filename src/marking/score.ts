// Turns outcomes into marks.
import { count } from '../core/text/phrases';
import type { Result } from './result';
import type { Examiner, MarkedRule } from './request';

export interface WeightedRule extends MarkedRule {
  readonly weight: number;
}

/**
 * - `blocked`: a fault of the program's own kept the rule from being checked. It scores 0.
 * - `review`: the verifier could not tell. It is left out of this student's total, for a person to look at.
 * - `not-counted`: the submission was not marked.
 */
export type Grade = 'passed' | 'differs' | 'blocked' | 'review' | 'not-counted';

export interface Score {
  readonly rule: WeightedRule;
  readonly grade: Grade;
  /** Why the rule was not checked. */
  readonly reason?: string;
}

export interface Marked {
  readonly name: string;
  readonly path: string;
  readonly result: Result;
  /** A score for each rule, in the exercise's order. */
  readonly scores: readonly Score[];
  /** Undefined if this machine could not mark the submission. */
  readonly mark: number | undefined;
  readonly outOf: number;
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
  review: 'For a person to look at',
  'not-counted': 'Not counted',
};

const GRADE_OF_CAUSE = { machine: 'not-counted', program: 'blocked', verifier: 'review' } as const;

export function score(name: string, path: string, result: Result, rules: readonly WeightedRule[]): Marked {
  const scores = rules.map((rule) => scoreRule(rule, result));
  return {
    name,
    path,
    result,
    scores,
    mark: result.isUnmarked ? undefined : sum(scores.map((each) => pointsOf(each) ?? 0)),
    outOf: sum(scores.map(({ rule, grade }) => (counts(grade) ? rule.weight : 0))),
  };
}

function scoreRule(rule: WeightedRule, result: Result): Score {
  if (result.isUnmarked) return { rule, grade: 'not-counted', reason: 'The submission was not marked.' };
  const found = result.rules[rule.id];
  if (!found) {
    const reason = result.status === 'build-failed' ? 'The build failed.' : 'The program could not start.';
    return { rule, grade: 'blocked', reason };
  }
  if (found.status !== 'not-checked') return { rule, grade: found.status };
  return { rule, grade: GRADE_OF_CAUSE[found.cause], reason: found.reason };
}

/** Says whether a rule with this grade is part of the student's total. */
export function counts(grade: Grade): boolean {
  return grade !== 'review' && grade !== 'not-counted';
}

/** Returns undefined for a rule that is not part of the student's total. */
export function pointsOf({ rule, grade }: Score): number | undefined {
  if (!counts(grade)) return undefined;
  return grade === 'passed' ? rule.weight : 0;
}

/** Rounds, so that weights of 0.1 and 0.2 make 0.3. */
function sum(numbers: readonly number[]): number {
  return Number(numbers.reduce((total, number) => total + number, 0).toFixed(6));
}

/** Returns how many submissions have each grade for the rule at this index. */
export function totalsOf({ marked }: ClassMarks, index: number): Record<Grade, number> {
  const totals = { passed: 0, differs: 0, blocked: 0, review: 0, 'not-counted': 0 };
  for (const { scores } of marked) totals[scores[index].grade]++;
  return totals;
}

export function markText({ mark, outOf }: Marked): string {
  return mark === undefined ? 'no mark' : `${mark} of ${outOf}`;
}

/** Says in a few words how a submission did. */
export function verdictOf({ result, scores }: Marked): string {
  if (result.isUnmarked) return 'not marked';
  if (result.status === 'build-failed') return 'build failed';
  if (result.status === 'could-not-start') return 'could not start';
  const found = result.faults.length > 0 ? count(result.faults.length, 'difference') : result.status;
  const unsure = scores.filter(({ grade }) => grade === 'review').length;
  return unsure > 0 ? `${found}, ${count(unsure, 'rule')} to look at` : found;
}

/** "3 submissions: 1 passed, 2 with differences." */
export function summaryOf({ marked, pending }: ClassMarks): string {
  const withStatus = (status: Result['status']): number =>
    marked.filter(({ result }) => result.status === status && !result.isUnmarked).length;
  const groups: [number, string][] = [
    [withStatus('passed'), 'passed'],
    [withStatus('differs'), 'with differences'],
    [withStatus('build-failed'), 'failed to build'],
    [withStatus('could-not-start'), 'could not start'],
    [marked.filter(({ result }) => result.isUnmarked).length, 'not marked'],
    [pending.length, 'still to be marked'],
  ];
  const parts = groups.filter(([amount]) => amount > 0).map((group) => group.join(' '));
  return `${count(marked.length + pending.length, 'submission')}: ${parts.join(', ')}.`;
}
