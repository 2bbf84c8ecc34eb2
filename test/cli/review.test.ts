// A marker's decisions, and runs that add to a class.
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { runMaze } from '../support/cli';
import { FIXTURES, folderWith } from '../support/paths';

/** This fails to build, which is the quickest result. */
const BROKEN = '(';

function classWith(files) {
  const cwd = folderWith(files);
  const at = (name) => path.join(cwd, name);
  const read = (name) => fs.readFileSync(at(`marks/${name}`), 'utf8');
  const results = () => JSON.parse(read('results.json')).submissions;
  return {
    at,
    read,
    write: (name, text) => fs.writeFileSync(at(name), text),
    of: (name) => results().find(({ submission }) => submission === name),
    marks: () => results().map(({ submission, mark, outOf }) => `${submission} ${mark}/${outOf}`),
    mark(line, expected = 0) {
      const run = runMaze(['mark', ...line.split(' '), '--out', 'marks'], { cwd });
      assert.equal(run.status, expected, run.stderr);
      return run;
    },
  };
}

describe('A later run of maze mark', () => {
  it('adds to the class with its weights, and drops a student whose record is deleted', () => {
    const c = classWith({ 'bob/a.js': BROKEN, 'cy/a.js': BROKEN, 'ada/a.js': BROKEN, 'w.csv': 'move,9' });
    c.mark('maze bob cy --weights w.csv');
    fs.rmSync(c.at('bob'), { recursive: true });
    assert.match(c.mark('maze ada').stdout, /^3 submissions/);
    assert.deepEqual(c.marks(), ['bob 0/50', 'cy 0/50', 'ada 0/50']);
    for (const file of ['marks.csv', 'junit.xml', 'report.html'])
      assert.match(c.read(file), /bob[^]*cy[^]*ada/);
    assert.match(c.mark('turtle ada', 1).stderr, /was marked as maze/);

    c.write('marks/decisions.json', '{ "bob": { "comment": "Left the course." } }');
    fs.rmSync(c.at('marks/records/bob.json'));
    c.write('marks/records/cy.json', '{');
    c.mark('maze ada');
    assert.deepEqual(c.marks(), ['cy null/50', 'ada 0/50']);
    assert.deepEqual(fs.readdirSync(c.at('marks/feedback')), ['ada.md', 'cy.md']);
  });

  it('keeps everyone in a folder of version 1, with their evidence', () => {
    const c = classWith({ 'cy/a.js': BROKEN });
    fs.cpSync(path.join(FIXTURES, 'stored/marks-1'), c.at('marks'), { recursive: true });
    const [before, test] = [c.of('bob'), c.read('feedback/bob/zero-gold.mazetest')];
    c.mark('maze cy');
    assert.deepEqual(c.marks(), ['ada 0/42', 'bob 40/42', 'cy 0/42']);
    assert.deepEqual(c.of('bob'), { ...before, outOf: 42, toReview: 1 });

    c.write('marks/decisions.json', '{ "bob": { "rules": { "save-read-only": 1 } } }');
    c.mark('maze cy');
    assert.deepEqual([c.of('bob').mark, c.of('bob').toReview, c.of('bob').path], [41, 0, 'class/bob']);
    assert.match(c.read('feedback/bob.md'), /Mark: 41 of 42[^]*Plus 0 gold/);
    assert.equal(c.read('feedback/bob/zero-gold.mazetest'), test);
  });
});

describe('decisions.json', () => {
  it('outlives every run, and shows when the files have changed since', () => {
    const text = '\ufeff{ "ada": { "rules": { "move": 0.5 } } } // Mine\r\n';
    const c = classWith({ 'ada/a.js': BROKEN, 'marks/decisions.json': text });
    const state = (...more) => {
      c.mark(['maze ada', ...more].join(' '));
      return [c.of('ada').mark, c.of('ada').decision.onEarlierVersion];
    };
    assert.deepEqual(
      [state(), state('--timeout 9')],
      [
        [0.5, false],
        [0.5, false],
      ],
    );
    c.write('ada/a.js', `${BROKEN} `);
    assert.deepEqual(
      [state(), state()],
      [
        [0.5, true],
        [0.5, true],
      ],
    );
    assert.equal(c.read('decisions.json'), text);
    c.write('marks/decisions.json', text.replace('0.5', '1'));
    assert.deepEqual(state(), [1, false]);

    c.write('marks/decisions.json', text.replace('move', 'mvoe'));
    assert.match(c.mark('maze ada', 1).stderr, /decisions\.json:1:23: There is no rule 'mvoe'/);
    assert.deepEqual([c.of('ada').mark, c.read('decisions.json')], [1, text.replace('move', 'mvoe')]);
  });

  it('gives one student their own commands, answers and map path', () => {
    const c = classWith({ 'ada/a.js': BROKEN, 'bob/a.js': BROKEN, 'cy/a.js': '', 'dee/a.js': '' });
    c.mark('dungeon ada bob');
    const decisions = { ada: { build: 'no-such-tool' }, cy: { mapAt: '../level.txt' } };
    c.write('marks/decisions.json', JSON.stringify(decisions));
    c.mark('dungeon bob cy', 1);
    assert.match(c.read('report.html'), /has not been run with them yet/);
    assert.match(c.of('cy').message, /'\.\.\/level\.txt' is not a place/);

    c.write(
      'dee/a.js',
      "process.stdin.once('data', (line) => console.log(`Heard ${line}`) || process.exit());",
    );
    c.write('marks/decisions.json', JSON.stringify({ ...decisions, dee: { answers: ['sesame'] } }));
    assert.match(c.mark('dungeon ada bob dee', 1).stderr, /bob: .*unchanged/);
    assert.match(c.of('ada').message, /'no-such-tool' was not found/);
    assert.match(c.read('report.html'), /Heard sesame/);
    assert.doesNotMatch(c.read('report.html'), /has not been run with them yet|with other options/);
    assert.match(c.mark('dungeon bob --variant classic').stdout, /other options .* than the rest: 'bob'/);
  });
});
