import assert from 'node:assert/strict';
import { blockedBy, buildVerification, notChecked } from '../../../src/core/verification';

const RULES = ['a', 'b', 'c'].map((id) => ({ id, statement: `Rule ${id}.` }));
const DIFFERS = { status: 'differs' };

function fault(rule, more = {}) {
  const write = (heading) => heading.join(' ');
  return { rule, message: 'Wrong.', evidence: [], briefEvidence: [], extension: '.txt', write, ...more };
}

function build(results, faults, asked) {
  const resultOf = (rule) => results[rule] ?? { status: 'passed' };
  return buildVerification({ rules: RULES, resultOf, faults, runs: 1, notes: [] }, asked);
}

const outline = ({ status, message, faults }) => [status, message, ...faults.map(({ file }) => file.name)];

describe('The builder of a verification', () => {
  it('heads each file with the rule and the message, and numbers a second fault in one rule', () => {
    const { faults } = build({ a: DIFFERS }, [fault('a'), fault('a', { message: 'Again.' })], ['a']);
    assert.deepEqual(
      faults.map(({ file }) => file),
      [
        { name: 'a.txt', text: 'Rule a. Wrong.' },
        { name: 'a-2.txt', text: 'Rule a. Again.' },
      ],
    );
  });

  it('shows a fault in a rule that was not asked for only where it may be the cause', () => {
    const faults = [fault('a'), fault('b', { isIsolated: true })];
    const askForC = (c, own = []) =>
      outline(build({ a: DIFFERS, b: DIFFERS, c }, [...faults, ...own], ['c']));
    assert.deepEqual(askForC({ status: 'passed' }), ['passed', undefined]);
    assert.deepEqual(askForC(notChecked('machine', 'No.')), ['needs-review', undefined]);
    assert.deepEqual(askForC(blockedBy('a')), ['differs', undefined, 'a.txt']);
    assert.deepEqual(askForC(DIFFERS), ['differs', undefined, 'a.txt']);
    assert.deepEqual(askForC(DIFFERS, [fault('c')]), ['differs', undefined, 'c.txt']);
  });
});
