// The marks as JSON: our own `results.json`, and Gradescope's.
import type { OutputKind } from '../../core/writer';
import { explainScore, overallText } from './feedback';
import { type ClassMarks, counts, type Marked, markText, pointsOf, totalsOf, verdictOf } from '../score';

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
  });
}

const CAUSES = { blocked: 'program', review: 'verifier', 'not-counted': 'machine' } as const;

function submissionJson({ name, path, result, scores, mark, outOf }: Marked): object {
  const rules: Record<string, string> = {};
  const notChecked: object[] = [];
  for (const { rule, grade, reason } of scores) {
    const isChecked = grade === 'passed' || grade === 'differs';
    rules[rule.id] = isChecked ? grade : 'not-checked';
    if (!isChecked) notChecked.push({ rule: rule.id, cause: CAUSES[grade], reason });
  }
  return {
    submission: name,
    path,
    status: result.status,
    mark: mark ?? null,
    outOf,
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
    feedback: `feedback/${name}.md`,
  };
}

/** An autograder may write a result such as `{ "score": 0 }` first, in case the marker fails. */
export const GRADESCOPE: OutputKind = {
  title: 'a file of results for Gradescope',
  extensions: [],
  recognises: (text) => /^\s*\{\s*(\}\s*$|"(score|output|tests)"\s*:)/.test(text),
};

/** Each format is named as `text`, so that Gradescope never takes a program's output for HTML. */
export function gradescopeJson(marked: Marked): string {
  const { result, scores, mark } = marked;
  return json({
    score: mark,
    output: `Mark: ${markText(marked)} (${verdictOf(marked)})\n${overallText(result)}`,
    output_format: 'text',
    tests: scores.map((score) => {
      const { rule, grade } = score;
      const status = grade === 'passed' ? 'passed' : 'failed';
      return {
        name: rule.id,
        name_format: 'text',
        score: pointsOf(score) ?? 0,
        max_score: counts(grade) ? rule.weight : 0,
        status: counts(grade) ? status : undefined,
        output: grade === 'passed' ? `Rule: ${rule.statement}\n` : explainScore(score, result).text,
        output_format: 'text',
      };
    }),
  });
}

function json(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
