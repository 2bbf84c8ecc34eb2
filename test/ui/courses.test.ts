import assert from 'node:assert/strict';
import { COURSES } from '../support/courses';
import { chooseFolder, findReport } from '../support/report';
import { zip } from '../support/submissions';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const { download, sheet } = COURSES.Canvas;
// These submissions need no run. The first cannot be opened, and the last is late.
const STUDENTS = Array.from({ length: 30 }, (_, index) => ({
  name: `Zoë N${index}`,
  user: `u${index}`,
  id: 100 + index,
  late: index === 29,
  files: index === 0 ? { 'work.rar': 'Rar!' } : { 'essay.pdf': '' },
}));

describe("Mark Submissions, on a course's download", () => {
  const w = useWorkbench({
    'course/download.zip': zip({ ...download(STUDENTS.slice(0, -1)), 'stray.txt': '' }),
    'course/grades.csv': sheet(STUDENTS),
  });
  const hasGrade = (user, grade) =>
    eventually(() =>
      assert.ok(w.read('course/maze-marks/gradebook.csv').includes(`,${user},A,12.50,${grade},`)),
    );

  async function start() {
    await w.command('Maze: Mark Submissions…');
    await w.pick('Maze');
    await chooseFolder(w, 'course');
  }

  async function chooseFile(option, name) {
    await w.pick(option);
    await w.row(name).click();
    await w.row('Build command').waitFor();
  }

  it('fills the gradebook, and keeps it up to date with a decision and a late student', async () => {
    await start();
    await chooseFile('Gradebook', 'grades.csv');
    await w.pick('Gradebook column');
    await w.answer('Mark Submissions', 'Maze');
    await w.row('Mark download.zip').waitFor();
    await w.screenshot('course options');
    await w.pick('Mark download.zip');
    const report = await findReport(w);
    await report.shows('.class-notes', /nobody: 'stray.txt'.*28 of 30 students/);
    await w.command('Notifications: Clear All Notifications');
    await report.button('Next to Review').click();
    await report.locator('section.current input').first().fill('21');
    await w.screenshot('course report');
    await w.keys('Enter');
    await hasGrade('u0', 50);
    await hasGrade('u29', '');
    assert.deepEqual(await report.accessibilityFindings(), []);

    w.write('course/late.zip', zip(download(STUDENTS.slice(-1))));
    await start();
    await chooseFile('Download', 'late.zip');
    await w.pick('Mark late.zip');
    await hasGrade('u29', 0);
    await hasGrade('u0', 50);
  });
});
