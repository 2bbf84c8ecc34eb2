// The marks as data, in `results.json`.
import { type ClassMarks, type Marked, totalsOf } from '../score';

export function resultsJson(marks: ClassMarks): string {
  return json({
    game: marks.game.id,
    confinement: marks.confinement,
    rules: marks.rules.map(({ id, statement, weight }, index) => ({
      id,
      statement,
      weight,
      counted: true,
      passed: totalsOf(marks, index).passed,
    })),
    submissions: marks.marked.map(submissionJson),
    pending: marks.pending,
    notes: marks.notes,
  });
}

function submissionJson({
  name,
  path,
  student,
  result,
  scores,
  mark,
  outOf,
  toReview,
  decision,
}: Marked): object {
  const rules: Record<string, string> = {};
  const notChecked: object[] = [];
  for (const { rule, measured, cause, reason, evidence } of scores) {
    const isChecked = measured === 'passed' || measured === 'differs';
    rules[rule.id] = isChecked ? measured : 'not-checked';
    if (!isChecked) notChecked.push({ rule: rule.id, cause, reason, evidence });
  }
  return {
    submission: name,
    path,
    student: student && { ...student, folder: undefined },
    status: result.status,
    mark: mark ?? null,
    outOf,
    toReview,
    message: result.message,
    command: result.ran?.command,
    runs: result.runs,
    rules,
    notChecked,
    differences: result.faults.map(({ rule, message, file }) => ({
      rule,
      message,
      test: `feedback/${name}/${file}`,
    })),
    notes: result.notes,
    decision: decision && {
      rules: Object.fromEntries(decision.rules),
      comment: decision.comment,
      ...decision.own,
      onEarlierVersion: decision.isOutdated,
    },
    feedback: `feedback/${name}.md`,
  };
}

export function json(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
