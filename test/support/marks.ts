// Marks that are made up, for the tests of what is written from them.
import { neverRan, verified } from '../../src/marking/result';
import { score } from '../../src/marking/score';

export const RULES = [
  { id: 'a', statement: 'Rule a.', weight: 0.1 },
  { id: 'b', statement: 'Rule b.', weight: 0.2 },
  { id: 'c', statement: 'Rule c.', weight: 4 },
];

/** Every rule passes, but for those in `results`. */
export function outcomeWith(results = {}, more = {}) {
  const rules = new Map(RULES.map(({ id }) => [id, results[id] ?? { status: 'passed' }]));
  return verified({ status: 'passed', runs: 1, rules, faults: [], notes: [], ...more });
}

/** A class in which `text` is a name, a message, evidence, a note and a compiler's error. */
export function classSaying(text) {
  const evidence = [{ title: 'Actual output', lines: ['', text, text] }];
  const fault = { rule: 'a', statement: 'Rule a.', message: text, evidence, file: { name: 'a.mazetest' } };
  const outcomes = [
    outcomeWith({ a: { status: 'differs' } }, { status: 'differs', faults: [fault], notes: [text] }),
    neverRan('build-failed', text, evidence),
  ];
  const marked = outcomes.map((result) => score(text, text, result, RULES));
  return { game: { id: 'maze', title: 'Maze' }, rules: RULES, marked, pending: [] };
}
