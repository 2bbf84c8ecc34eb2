import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { couldNotStart } from '../../../src/core/verification';
import { readArchive } from '../../../src/marking/submissions/archive';
import { Contents } from '../../../src/marking/submissions/contents';
import { marksCsv } from '../../../src/marking/reports/csv';
import { feedbackPage } from '../../../src/marking/reports/feedback';
import { gradescopeJson } from '../../../src/marking/reports/gradescope';
import { resultsJson } from '../../../src/marking/reports/json';
import { junitXml } from '../../../src/marking/reports/junit';
import { neverRan, unmarked, verified } from '../../../src/marking/result';
import { reportHtml } from '../../../src/marking/reports/html';
import { score, summaryOf, verdictOf } from '../../../src/marking/score';
import { readWeights } from '../../../src/marking/weights';
import { classSaying, outcomeWith, RULES } from '../../support/marks';
import { tar, zip } from '../../support/submissions';

const marked = (outcome) => score('x', 'x', outcome, RULES);
const notChecked = (cause) => ({ status: 'not-checked', cause, reason: 'Why.' });

describe('A mark', () => {
  const markOf = (outcome) => [marked(outcome).mark, marked(outcome).outOf, marked(outcome).toReview];

  it('adds the weights of the rules passed', () => {
    assert.deepEqual(markOf(outcomeWith()), [4.3, 4.3, 0]);
    assert.deepEqual(markOf(outcomeWith({ c: { status: 'differs' } })), [0.3, 4.3, 0]);
  });

  it("loses an unchecked rule only by the program's own fault, and always has the same total", () => {
    assert.deepEqual(markOf(outcomeWith({ c: notChecked('program') })), [0.3, 4.3, 0]);
    for (const cause of ['machine', 'verifier'])
      assert.deepEqual(markOf(outcomeWith({ c: notChecked(cause) })), [0.3, 4.3, 4]);
  });

  it('shows the points under review apart, with their evidence, in every report', () => {
    const c = { ...notChecked('verifier'), evidence: [{ title: 'It said', lines: ['Farewell'] }] };
    const unsure = marked(outcomeWith({ c }, { status: 'needs-review' }));
    const marks = { ...classSaying(''), marked: [unsure] };
    assert.equal(verdictOf(unsure), '4 points to review');
    assert.equal(summaryOf(marks), '1 submission: 1 to review. To review: 4 points, in 1 submission.');
    assert.equal(
      marksCsv(marks),
      'submission,status,mark,out_of,a,b,c,to_review\nx,needs-review,0.3,4.3,0.1,0.2,,4\n',
    );
    assert.match(resultsJson(marks), /"toReview": 4,[^]*Farewell/);
    const html = reportHtml(marks, { style: '', script: '', scriptHash: '' });
    for (const text of [feedbackPage(unsure), html, junitXml(marks), gradescopeJson(unsure)])
      assert.match(text, /4 points to review, neither given nor taken[^]*It said[^]*Farewell/);
  });

  it('shows the points lost beside a difference, once for each rule', () => {
    const fault = { rule: 'c', statement: '', message: 'Wrong.', evidence: [], file: { name: 'c' } };
    const twice = marked(
      outcomeWith({ c: { status: 'differs' } }, { status: 'differs', faults: [fault, fault] }),
    );
    const html = reportHtml(
      { ...classSaying(''), marked: [twice] },
      { style: '', script: '', scriptHash: '' },
    );
    for (const text of [feedbackPage(twice), html])
      assert.deepEqual(text.match(/\w+ points lost/g), ['4 points lost', 'further points lost']);
  });

  it('is 0 for a program that never ran by its own fault, and is otherwise not given', () => {
    const notStarted = (cause) => verified(couldNotStart('Why.', 1, ['a', 'b', 'c'], cause));
    for (const outcome of [neverRan('build-failed', 'Why.'), notStarted('program')])
      assert.deepEqual(markOf(outcome), [0, 4.3, 0]);
    for (const outcome of [unmarked('No compiler.'), notStarted('machine'), notStarted('verifier')])
      assert.deepEqual(markOf(outcome), [undefined, 4.3, 4.3]);
  });

  it('that is not given has its cause in the report, and not in the feedback', () => {
    const failed = unmarked('Give --answer.', [{ title: 'It said', lines: ['javac 11'] }]);
    const decision = { rules: new Map([['c', 3]]), outdatedRules: new Set() };
    const [open, decided] = [marked(failed), score('x', 'x', failed, RULES, decision)];
    assert.match(feedbackPage(open), /^# x\n\n\*\*There is no mark yet\.\*\*\n\n.*costs no points.*\n$/);
    assert.match(feedbackPage(decided), /Mark: 3 of 4\.3[^]*The marker gave 3 of 4 points/);
    for (const each of [open, decided]) {
      assert.doesNotMatch(feedbackPage(each), /--answer|javac/);
      assert.match(
        reportHtml({ ...classSaying(''), marked: [each] }, { style: '', script: '', scriptHash: '' }),
        /Give --answer[^]*javac 11/,
      );
    }
  });

  it('has no deduction in Gradescope for what is open, and tells the marker', () => {
    const resultsOf = (outcome) => JSON.parse(gradescopeJson(marked(outcome)));
    const { score, output, tests } = resultsOf(
      outcomeWith({ b: notChecked('program'), c: notChecked('verifier') }),
    );
    assert.equal(score, 4.1);
    assert.match(output, /^For the marker: .*4 points that a marker must review. The rules are c\./);
    assert.deepEqual(
      tests.map((test) => [test.name, test.score, test.max_score, test.status]),
      [
        ['a', 0.1, 0.1, 'passed'],
        ['b', 0, 0.2, 'failed'],
        ['c', 4, 4, undefined],
      ],
    );
    const failed = resultsOf(unmarked('No compiler.'));
    assert.equal(failed.score, 4.3);
    assert.match(failed.output, /^For the marker: [^]*no mark[^]*No compiler\./);
    assert.doesNotMatch(resultsOf(outcomeWith()).output, /marker/);
  });
});

describe('A weights file', () => {
  const read = (text) => Object.fromEntries(readWeights('w', text, ['a', 'b']));

  it('is JSON or CSV', () => {
    for (const text of [
      '// Why\n{ "a": 2.5, "b": 0, }',
      'rule,weight\r\n"a",2.5\r\n\r\n# Why\r\nb,0\r\n',
      'Note;Weight;Rule\n"x; y";2.5;a\n;0;b\n;;\n',
      'a;2,5\nb;0',
      'a,,2.5\nb,,0\nTotal,,2.5',
      'rule;weight;note\na;2,5;\nb;0;one, two, three\n',
      'sep=;\nMaze weights;\n;\nRule;Weight\na;2,5\nb;0\n',
      'Weights\n\nRULE\tWEIGHT\rA\t2,50\rB\t0\r',
      'Weights for the maze,,\n,a,"2,5"\n,b,0\n',
      'id,points\na, 2.5\nb, "0"\n',
    ])
      assert.deepEqual(read(text), { a: 2.5, b: 0 });
  });

  it('is refused with the line and the cause', () => {
    for (const [text, message] of [
      ['{\n"c": 1 }', /w:2: There is no rule 'c'. The rules are a, b\./],
      ['{ "a": "2" }', /w:1: The weight of 'a' must be a number/],
      ['a,1\nb,-1', /w:2: The weight of 'b'/],
      ['a,many', /w:1: The weight of 'a'/],
      ['a,1\na,2', /w:2: .* already has a weight/],
      ['rule,weight\n', /w:1: The file gives no weight/],
      ['rule,weight\na,2,5', /w:2: This row has too many cells/],
      ['a;1,500', /w:1: The weight '1,500' may be in thousands/],
      ['a;0,5\nb;1.200', /w:2: The weight '1.200' may be in thousands/],
      ['a,0x10', /w:1: The weight of 'a'/],
      ['c,1\na,2', /w:1: There is no rule 'c'/],
      ['a,1\nb,"2', /w:2: /],
      ['a', /w:1: Write a rule's id/],
      ['{ "a": 1\n"b": 1 }', /w:2: This is not valid JSON/],
      ['[1]', /w:1: Write the weights as one JSON object/],
      ['{ "a": { "b": 1 } }', /w:1: Write the weights as one JSON object/],
    ])
      assert.throws(() => read(text), message);
  });
});

describe("Students' text", () => {
  it('is no formula in CSV', () => {
    assert.match(
      marksCsv(classSaying('=SUM(A1,"x")')).split('\n')[1],
      /^"'=SUM\(A1,""x""\)",differs,4.2,4.3,0,0.2,4,0$/,
    );
    assert.match(marksCsv(classSaying('a;=1\nb')).split('\n')[1], /^"a;=1<U\+000A>b",differs/);
  });

  it('is no markup in HTML or XML, and has no character that XML forbids', () => {
    const marks = classSaying('"\'><planted>]]>]]>&planted;{{name}}\x1b\0\uffff\ud800');
    for (const text of [reportHtml(marks, { style: '', script: '', scriptHash: '' }), junitXml(marks)]) {
      assert.ok(text.includes('&quot;&#39;&gt;&lt;planted&gt;]]&gt;]]&gt;&amp;planted;{{name}}'));
      assert.doesNotMatch(text, /<planted|&planted|\]\]>|(?!\n)[\p{Cc}\p{Cs}\uffff]/u);
    }
  });

  it('is no markup in Markdown, and cannot close its block', () => {
    const page = feedbackPage(classSaying('``` <b>[x](http://y) *z*').marked[0]);
    assert.ok(page.startsWith('# \\`\\`\\` \\<b\\>\\[x\\](http\\://y) \\*z\\*\n'));
    assert.ok(page.includes('\n````text\n\n``` <b>[x](http://y) *z*\n``` <b>[x](http://y) *z*\n````\n'));
  });

  it('is cut short if it floods', () => {
    const lines = Array(100_000).fill('x'.repeat(1000));
    const [block] = neverRan('build-failed', 'Why.', [{ title: 'Errors', lines }]).evidence;
    assert.ok(block.lines.join('').length < 15_000);
    assert.match(block.lines.at(-1), /^… and 999\d\d more lines$/);
  });
});

describe('An archive', () => {
  async function read(bytes) {
    const contents = new Contents();
    await readArchive(bytes, '', contents);
    return contents;
  }
  /** Changes a field of the first entry in the archive's directory. */
  function patched(bytes, offset, value, size = 4) {
    bytes.writeUIntLE(value, bytes.indexOf('PK\x01\x02') + offset, size);
    return bytes;
  }

  it('gives its files with forward slashes, and without litter', async () => {
    const files = { 'a\\b\\é.java': '', 'a/': '', '__MACOSX/a/x': '', 'a/._x.java': '', 'a/.git/x': '' };
    assert.deepEqual([...(await read(zip(files))).files.keys()], ['a/b/é.java']);
  });

  it('may be a zip file with bytes after its end, or with names in CP437', async () => {
    const bytes = zip({ 'cafX.py': 'text' });
    for (let at; (at = bytes.indexOf('cafX')) >= 0;) bytes[at + 3] = 0x82;
    const { files } = await read(Buffer.concat([bytes, Buffer.alloc(70_000, '\r\n')]));
    assert.deepEqual([...files.keys()], ['café.py']);
  });

  it('may be a tar file, plain or compressed, under the same rules', async () => {
    const bytes = tar({
      './a/é.py': ['text', { mode: 0o755 }],
      'a/.git/x': '',
      '../b': '',
      link: ['', { type: 'SymbolicLink', linkpath: 'b' }],
      hard: ['', { type: 'Link', linkpath: 'b' }],
    });
    for (const { files, notes } of [await read(bytes), await read(gzipSync(bytes))]) {
      assert.deepEqual(Object.fromEntries(files), {
        'a/é.py': { bytes: Buffer.from('text'), isExecutable: true },
        b: { bytes: Buffer.from(''), isExecutable: false },
      });
      assert.match(notes.join(' '), /left out: 'link' and 'hard'.*led out of the archive's folder/);
    }
    for (const cut of [
      bytes.subarray(0, 514),
      bytes.subarray(0, 1024),
      gzipSync(bytes).subarray(0, 60),
      gzipSync('x'),
    ])
      await assert.rejects(read(cut), /damaged, or is not a tar file/);
    await assert.rejects(read(tar({ a: ['', { size: 101 << 20 }] })), /limit of 100 MiB/);
  });

  it('of another kind is named as such, whatever its name', async () => {
    await assert.rejects(read(Buffer.from('Rar!\x1a\x07')), /Only zip, jar, tar and tar.gz/);
  });

  it('gives no path that leads out, and no link', async () => {
    const link = ['target', { os: 3, attrs: 0o120777 << 16 }];
    const { files, notes } = await read(
      zip({ '../a': '', 'x/../../b': '', '/c': '', 'C:\\d': '', '..\\e': '', link }),
    );
    assert.deepEqual([...files.keys()], ['a', 'b', 'c', 'd', 'e']);
    assert.match(notes.join(' '), /left out: 'link'.*led out of the archive's folder/);
  });

  it('is refused past the limits, even if it understates its size', async () => {
    const small = () => zip({ a: Buffer.alloc(1 << 20) });
    await assert.rejects(read(patched(small(), 24, 101 << 20)), /limit of 100 MiB/);
    await assert.rejects(read(patched(small(), 24, 10)), /damaged.*too many bytes/);
    const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`f${index}`, '']));
    await assert.rejects(read(zip(many, { level: 0 })), /limit of 10,000/);
  });

  it('is refused if it is cut off, corrupt or locked', async () => {
    const whole = () => zip({ a: 'some text' });
    await assert.rejects(read(whole().subarray(0, 50)), /damaged, or is not a zip file/);
    await assert.rejects(read(patched(whole(), 16, 1)), /'a' does not match its checksum/);
    await assert.rejects(read(patched(whole(), 8, 1, 2)), /needs a password/);
  });
});
