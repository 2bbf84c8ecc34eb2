// The marks as JUnit XML: a suite for each submission, and a test for each rule.
import Mustache from 'mustache';
import { printable } from '../../core/text/printable';
import { explainScore, overallText } from './feedback';
import { type ClassMarks, type Grade, isEarned, type Marked, type Score } from '../score';

/** Some readers need a time, which is not measured. Jenkins's schema allows `skipped` only on a suite. */
const COUNTS = 'tests="{{tests}}" failures="{{failures}}" errors="{{errors}}" time="0"';

const TEMPLATE = `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="{{name}}" ${COUNTS}>
  {{#suites}}
  <testsuite name="{{name}}" ${COUNTS} skipped="{{skipped}}">
    <properties>
      <property name="status" value="{{status}}"/>
      <property name="mark" value="{{mark}}"/>
      <property name="out_of" value="{{outOf}}"/>
      <property name="to_review" value="{{toReview}}"/>
    </properties>
    {{#cases}}
    {{^element}}
    <testcase classname="{{name}}" name="{{id}}" time="0"/>
    {{/element}}
    {{#element}}
    <testcase classname="{{name}}" name="{{id}}" time="0"><{{element}} message="{{message}}" type="{{grade}}">{{text}}</{{element}}></testcase>
    {{/element}}
    {{/cases}}
    {{#output}}
    <system-out>{{output}}</system-out>
    {{/output}}
  </testsuite>
  {{/suites}}
</testsuites>
`;

const ELEMENTS: Readonly<Record<Grade, string>> = {
  passed: '',
  differs: 'failure',
  blocked: 'error',
  review: 'skipped',
  unmarked: 'skipped',
  decided: 'failure',
};

function elementOf(score: Score): string {
  return isEarned(score) ? '' : ELEMENTS[score.grade];
}

export function junitXml({ game, marked }: ClassMarks): string {
  return Mustache.render(TEMPLATE, { name: game.id, ...countsOf(marked), suites: marked.map(suiteOf) });
}

function suiteOf(marked: Marked): object {
  const { name, result, scores, mark, outOf, toReview } = marked;
  return {
    name: printable(name),
    ...countsOf([marked]),
    status: result.status,
    mark: mark ?? '',
    outOf,
    toReview,
    output: overallText(marked),
    cases: scores.map((score) => ({
      id: score.rule.id,
      grade: score.grade,
      element: elementOf(score),
      ...(score.grade === 'passed' ? {} : explainScore(score, result)),
    })),
  };
}

function countsOf(marked: readonly Marked[]): object {
  const elements = marked.flatMap(({ scores }) => scores.map(elementOf));
  const [failures, errors, skipped] = ['failure', 'error', 'skipped'].map(
    (wanted) => elements.filter((element) => element === wanted).length,
  );
  return { tests: elements.length, failures, errors, skipped };
}
