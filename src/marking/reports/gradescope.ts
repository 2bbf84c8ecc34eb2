// One submission's marks, as Gradescope reads them from an autograder.
import type { OutputKind } from '../../core/writer';
import { isEarned, isOpen, type Marked, markText, pointsOf, pointsText, sum, verdictOf } from '../score';
import { explainScore, NO_MARK_YET, overallText } from './feedback';
import { json } from './json';

/** An autograder may write a result such as `{ "score": 0 }` first, in case the marker fails. */
export const GRADESCOPE: OutputKind = {
  title: 'a file of results for Gradescope',
  extensions: [],
  recognises: (text) => /^\s*\{\s*(\}\s*$|"(score|output|tests)"\s*:)/.test(text),
};

/** With these formats, Gradescope never takes a program's output for HTML. */
const AS_TEXT = { name_format: 'text', output_format: 'text' };

/** Gradescope needs a score and has none for "open". So open points are not deducted, and the marker is told. */
export function gradescopeJson(marked: Marked): string {
  const { result, scores, toReview } = marked;
  const open = scores.filter(({ grade }) => isOpen(grade));
  const warning = `This score is provisional. It includes ${pointsText(toReview)} that a marker must review.`;
  const tests = scores.map((score) => {
    const { rule, grade } = score;
    const status = isEarned(score) ? 'passed' : 'failed';
    return {
      name: rule.id,
      score: pointsOf(score) ?? rule.weight,
      max_score: rule.weight,
      ...(isOpen(grade) ? { tags: ['needs-review'] } : { status }),
      output: grade === 'passed' ? `Rule: ${rule.statement}\n` : explainScore(score, result).text,
      ...AS_TEXT,
    };
  });
  const mark = marked.mark === undefined ? NO_MARK_YET : `Mark: ${markText(marked)} (${verdictOf(marked)})`;
  const heading = `${mark}\n${overallText(marked)}`;
  const forMarker = `For the marker: ${warning} The rules are ${open.map(({ rule }) => rule.id).join(', ')}.\n`;
  return json({
    score: sum(tests.map(({ score }) => score)),
    output: open.length > 0 ? forMarker + heading : heading,
    output_format: 'text',
    extra_data: { status: result.status, mark: marked.mark ?? null, toReview },
    tests,
  });
}
