import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { decode } from '../../src/core/text/decode';
import { nodeCommand, runMaze } from '../support/cli';
import { COURSES } from '../support/courses';
import { folderWith } from '../support/paths';
import { zip } from '../support/submissions';

// The quickest results are those of a submission without a program, and of one that cannot be opened.
const ZOE = { name: 'Zoë Ng', user: 'zoe', id: 11, files: { 'essay.pdf': '' } };
const BOB = { name: 'Bob Ray', user: 'bob', id: 12, files: { 'work.rar': 'Rar!' } };
const CY = { name: 'Cy Wu', user: 'cy', id: 13, late: true, files: { 'work.zip': zip({ 'essay.pdf': '' }) } };

describe("maze mark, from a course's download to its gradebook", () => {
  for (const [system, { download, sheet, grade, column }] of Object.entries(COURSES))
    it(`takes a class of ${system} there, with a decision and a late student`, () => {
      const cwd = folderWith({
        'download.zip': zip({ ...download([ZOE, BOB]), 'stray.txt': '' }),
        'late.zip': zip(download([CY])),
        'grades.csv': sheet([ZOE, BOB, CY]),
      });
      const bytes = (name) => fs.readFileSync(path.join(cwd, 'marks', name));
      const mark = (...args) => runMaze(['mark', 'maze', ...args, '--out', 'marks'], { cwd });
      const grades = () =>
        parse(decode(bytes('gradebook.csv')), { columns: true, delimiter: [',', '\t'] })
          .slice(-3)
          .map((row) => row[grade]);
      const submissions = () => JSON.parse(String(bytes('results.json'))).submissions;

      const first = mark(
        'download.zip',
        '--gradebook',
        'grades.csv',
        ...(column ? ['--column', column] : []),
      );
      assert.deepEqual(grades(), ['0', '', ''], first.stderr);
      for (const text of [first.stdout, String(bytes('report.html'))])
        assert.match(text, /nobody: .*stray\.txt[^]*with no mark: .*bob[^]*with no submission: .*cy/i);

      const zoe = submissions().find(({ mark }) => mark === 0).submission;
      fs.writeFileSync(
        path.join(cwd, 'marks/decisions.json'),
        JSON.stringify({ [zoe]: { rules: { move: 1 }, comment: 'Good essay.' } }),
      );
      const second = mark('late.zip');
      assert.deepEqual(grades(), ['2.38', '', '0'], second.stderr);
      assert.equal(submissions()[2].student.system, system);
      const saysLate = /Handed in late[^<]*cy/i.test(String(bytes('report.html')));
      assert.equal(saysLate, ['Moodle', 'Canvas'].includes(system));
      assert.equal(bytes('marks.csv').toString('hex', 0, 3), 'efbbbf');

      assert.equal(fs.existsSync(path.join(cwd, 'marks/moodle-feedback.zip')), system === 'Moodle');
      if (system !== 'Moodle') return;
      const pages = unzipSync(bytes('moodle-feedback.zip'));
      assert.equal(Object.keys(pages).length, 3);
      const page = strFromU8(pages['Zoë Ng_11_assignsubmission_file/Zoë Ng (11).md']);
      assert.match(page, /Mark: 1 of 42[^]*Good essay/);
      assert.doesNotMatch(page, /Bob|Cy|stray/);

      fs.rmSync(path.join(cwd, 'grades.csv'));
      assert.match(mark('late.zip').stdout, /There is no gradebook\.csv until/);
      assert.equal(fs.existsSync(path.join(cwd, 'marks/gradebook.csv')), false);
    });

  for (const [system, { download }] of Object.entries(COURSES))
    it(`keeps the later work of a student when an older ${system} download is marked again`, () => {
      const again = { ...BOB, day: '02', files: { 'notes.pdf': '', 'essay.pdf': '' } };
      const cwd = folderWith({ 'new.zip': zip(download([again])), 'old.zip': zip(download([ZOE, BOB])) });
      // The names of Canvas and Blackboard tell the order, whatever the files' dates say.
      const isNamed = ['Canvas', 'Blackboard'].includes(system);
      fs.utimesSync(path.join(cwd, isNamed ? 'new.zip' : 'old.zip'), 1e9, 1e9);
      const mark = (file) => runMaze(['mark', 'maze', file, '--out', 'marks'], { cwd });
      const bob = () =>
        JSON.parse(fs.readFileSync(path.join(cwd, 'marks/results.json'), 'utf8')).submissions.find(
          ({ submission }) => /bob/i.test(submission),
        );
      mark('old.zip');
      mark('new.zip');
      assert.match(mark('old.zip').stdout, /Not marked again, as later work .*bob/i);
      assert.deepEqual([bob().path, bob().mark], ['new.zip', 0]);

      fs.rmSync(path.join(cwd, 'marks/records', `${bob().submission}.json`));
      mark('old.zip');
      assert.deepEqual([bob().path, bob().mark], ['old.zip', null]);
    });

  it('knows a GitHub student whose folder was first marked by itself', () => {
    const cwd = folderWith({ 'late/maze-zoe/essay.pdf': '', ...COURSES['GitHub Classroom'].download([ZOE]) });
    runMaze(['mark', 'maze', 'late/maze-zoe', '--out', 'marks'], { cwd });
    assert.match(
      runMaze(['mark', 'maze', 'maze-submissions', '--out', 'marks'], { cwd }).stdout,
      /^1 submission:/m,
    );
  });

  it("refuses another assignment's sheet before it marks anything", () => {
    const { download, sheet } = COURSES.Moodle;
    const cwd = folderWith({ 'd.zip': zip(download([ZOE])), 's.csv': sheet([BOB]) });
    const mark = (...args) => runMaze(['mark', 'maze', 'd.zip', '--out', 'marks', ...args], { cwd });
    assert.match(mark('--gradebook', 's.csv').stderr, /No submission has the id of a student/);
    assert.equal(mark('--column', 'Grade').status, 2);
    assert.equal(fs.existsSync(path.join(cwd, 'marks')), false);
  });

  it("keeps the marker's paths out of the feedback", () => {
    const cwd = folderWith({ 'ada/main.js': '', 'build.js': 'throw new Error(process.env.HOME);' });
    runMaze(['mark', 'maze', 'ada', '--build', nodeCommand(path.join(cwd, 'build.js')), '--out', 'marks'], {
      cwd,
    });
    const page = fs.readFileSync(path.join(cwd, 'marks/feedback/ada.md'), 'utf8');
    assert.match(page, /^build\.js:1/m);
    assert.doesNotMatch(page, new RegExp(`${path.basename(cwd)}|maze-[\\da-f]{16}`));
  });
});
