import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyDecision } from '../../../src/marking/decisions/apply';
import { withChanges } from '../../../src/marking/decisions/edit';
import { parseDecisions } from '../../../src/marking/decisions/read';
import { marksCsv } from '../../../src/marking/reports/csv';
import { feedbackPage } from '../../../src/marking/reports/feedback';
import { gradescopeJson } from '../../../src/marking/reports/gradescope';
import { reportHtml } from '../../../src/marking/reports/html';
import { resultsJson } from '../../../src/marking/reports/json';
import { junitXml } from '../../../src/marking/reports/junit';
import { unmarked } from '../../../src/marking/result';
import { score, summaryOf, verdictOf } from '../../../src/marking/score';
import { classSaying, outcomeWith, RULES } from '../../support/marks';

const SCOPE = {
  names: ['ada', 'Zoe\u0308', 'version', '__proto__'],
  rules: RULES,
  optionNames: ['answer', 'map-at'],
};
const read = (text, scope = SCOPE) => parseDecisions('d', text, scope);

describe('A file of decisions', () => {
  it('is read with or without its version, comments and trailing commas', () => {
    const own = { build: 'make', program: './game', answers: ['1'], mapAt: 'map.txt' };
    const ada = JSON.stringify({ rules: { c: 0.5 }, comment: 'Near.', ...own });
    for (const text of [`{"ada":${ada}}`, `// Mine\r\n{ "version": 1, /* x */ "ada": ${ada}, }`])
      assert.deepEqual([...read(text)], [['ada', { rules: new Map([['c', 0.5]]), comment: 'Near.', own }]]);
    assert.deepEqual([...read('{ "Zoë": {}, "version": {}, "__proto__": {} }').keys()], SCOPE.names.slice(1));
    assert.equal(read('\n').size, 0);
  });

  it('has each mistake named with its place', () => {
    for (const [text, message] of [
      ['{\n  "Ada": {} }', /d:2:3: There is no submission 'Ada'. Is it 'ada'\?/],
      ['{\r"ada": {}\r"ada": {} }', /d:3:1: This is not valid JSON. A comma is missing/],
      ['{"ada": {}, "ada": {} }', /d:1:13: 'ada' stands here twice/],
      ['{"ada": {"rule": {}}}', /d:1:10: There is no key 'rule'/],
      ['{"ada": {"rules": {"d": 1}}}', /d:1:20: There is no rule 'd'/],
      ['{"ada": {"rules": {"c": 5}}}', /d:1:25: .* from 0 to its weight, 4\./],
      ['{"ada": {"rules": {"c": -1}}}', /d:1:25: /],
      ['{"ada": {"rules": {"c": "1"}}}', /d:1:25: /],
      ['{"ada": {"rules": {"c": 0,5}}}', /d:1:27: .*decimal point/],
      ['{"ada": {"program": "a | b"}}', /d:1:21: .*without a shell/],
      ['{"ada": {"program": ""}}', /d:1:21: /],
      ['{"ada": {"mapAt": "maps\\a"}}', /d:1:19: .*backslash twice/],
      ['{"ada": {"answers": "1"}}', /d:1:21: .*as a list/],
      ['{“ada”: {}}', /d:1:2: .*straight double/],
      ['{"ada": 3}', /d:1:9: A submission takes an object/],
      ['[]', /d:1:1: Write the decisions as one object/],
      ['{"version": 2}', /d:1:13: .*later version/],
    ])
      assert.throws(() => read(text), message);
    assert.throws(() => read('{"ada": {"answers": []}}', { ...SCOPE, optionNames: [] }), /does not apply/);
  });
});

describe('An edit of the decisions', () => {
  const set = (text, name, path, value = undefined) =>
    withChanges(text, name, [{ path: path.split('.'), value }]);
  const MINE =
    '{\r\n\t"ada": { // Seen\r\n\t\t"rules": {"a":0.1 /* why */},\r\n\t\t"comment": "x" // Soon\r\n\t}\r\n}';

  it('starts a file with its version', () => {
    assert.equal(
      set('', 'ada', 'comment', 'x'),
      '{\n  "version": 1,\n  "ada": {\n    "comment": "x"\n  }\n}\n',
    );
  });

  it("keeps the marker's layout and comments", () => {
    assert.equal(set(MINE, 'ada', 'rules.a', 0), MINE.replace('0.1', '0'));
    assert.equal(set(MINE, 'ada', 'rules.c', 2), MINE.replace('0.1 /* why */', '0.1, /* why */ "c": 2'));
    assert.equal(
      set(MINE, 'ada', 'build', 'make'),
      MINE.replace('"x" // Soon', '"x", // Soon\r\n\t\t"build": "make"'),
    );
    assert.equal(set(MINE, 'ada', 'comment'), MINE.replace('},', '}').replace('"comment": "x"', ''));
    assert.equal(set(MINE, 'Zoë', 'comment'), MINE);
  });

  it('changes just the value, and loses no comment, in any order of edits', () => {
    const edit = fc.tuple(
      fc.constantFrom(...SCOPE.names),
      fc.constantFrom('rules.a', 'rules.c', 'comment'),
      fc.boolean(),
    );
    const starts = [
      '',
      '// Mine',
      '{}',
      '{"ada":{"rules":{"a":0,"c":0,},},}',
      '{ // Mine\n"ada": { // 1\n"rules": { // 2\n"a": 0 // 3\n, "c": 0 // 4\n} } }',
      MINE,
    ];
    const valuesIn = (text) =>
      Object.fromEntries(
        [...read(text)].flatMap(([name, { rules, comment }]) => [
          ...[...rules].map(([id, points]) => [`${name} rules.${id}`, points]),
          ...(comment ? [[`${name} comment`, comment]] : []),
        ]),
      );
    const comments = (text) => text.match(/\/\/ \w+|\/\*.*?\*\//g);
    const property = fc.property(fc.constantFrom(...starts), fc.array(edit), (start, edits) => {
      const expected = valuesIn(start);
      let text = start;
      for (const [name, path, isSet] of edits) {
        const value = path === 'comment' ? '"},\n$&' : 0.05;
        text = set(text, name, path, isSet ? value : undefined);
        if (isSet) expected[`${name} ${path}`] = value;
        else delete expected[`${name} ${path}`];
      }
      assert.deepEqual([valuesIn(text), comments(text)], [expected, comments(start)]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('A decision', () => {
  const OPEN = outcomeWith(
    { c: { status: 'not-checked', cause: 'verifier', reason: 'Why.' } },
    { status: 'needs-review' },
  );
  const decisionOf = (entry) => read(JSON.stringify({ ada: entry })).get('ada');
  const decided = (result, entry, seen = 'now') =>
    score('ada', 'ada', result, RULES, applyDecision(decisionOf(entry), { digest: 'now' }, {}, seen).applied);
  const classOf = (marked) => ({ ...classSaying(''), marked: [marked] });
  const reportsOf = (marked) => [
    feedbackPage(marked),
    gradescopeJson(marked),
    junitXml(classOf(marked)),
    reportHtml(classOf(marked), { style: '', script: '', scriptHash: '' }),
  ];

  it('leaves a submission to review until its last open point is decided', () => {
    const summary = summaryOf(classOf(decided(OPEN, { rules: { a: 0 } })));
    assert.equal(summary, '1 submission: 1 to review. To review: 4 points, in 1 submission.');
  });

  it('closes the points under review in every report, and leaves what was measured', () => {
    const marked = decided(OPEN, { rules: { c: 1.5, a: 0 }, comment: 'Nearly <b>' });
    assert.equal(summaryOf(classOf(marked)), '1 submission: 1 decided by the marker.');
    assert.match(marksCsv(classOf(marked)), /^ada,needs-review,1.7,4.3,0,0.2,1.5,0$/m);
    const [{ rules, decision }] = JSON.parse(resultsJson(classOf(marked))).submissions;
    assert.deepEqual(rules, { a: 'passed', b: 'passed', c: 'not-checked' });
    assert.deepEqual(decision, { rules: { c: 1.5, a: 0 }, comment: 'Nearly <b>', onEarlierVersion: false });
    assert.equal(JSON.parse(gradescopeJson(marked)).score, 1.7);
    for (const text of reportsOf(marked)) {
      for (const part of ['The marker gave 1.5 of 4 points.', 'Nearly']) assert.ok(text.includes(part), text);
      assert.doesNotMatch(text, /to review|earlier version|For the marker/);
    }
    for (const text of reportsOf(marked).toSpliced(1, 1)) assert.doesNotMatch(text, /<b>/);
  });

  it('gives a mark to a student who had none, and leaves the rest open', () => {
    const markOf = (entry) => {
      const marked = decided(unmarked('No compiler.'), entry);
      return [marked.mark, marked.toReview, verdictOf(marked)];
    };
    assert.deepEqual(markOf({ comment: 'x' }), [undefined, 4.3, 'not marked']);
    assert.deepEqual(markOf({ rules: { c: 3 } }), [3, 0.3, '0.3 points to review, 1 rule decided']);
    assert.deepEqual(markOf({ rules: { a: 0, b: 0.2, c: 3 } }), [3.2, 0, '3 rules decided']);
  });

  it('still counts, and says so, if it was made on other files', () => {
    const marked = decided(OPEN, { rules: { c: 4 } }, 'before');
    assert.equal(marked.mark, 4.3);
    for (const text of reportsOf(marked)) assert.match(text, /made on an earlier version/);
  });
});
