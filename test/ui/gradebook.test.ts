import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { parse } from 'csv-parse/sync';
import { decode } from '../../src/core/text/decode';
import { COURSES } from '../support/courses';
import { chooseFolder, findReport } from '../support/report';
import { under, zip } from '../support/submissions';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const CLASS_SIZE = 3;
/** The first student's language is not known, so they have no mark. The last is late. The others score 0. */
const STUDENTS = Array.from({ length: CLASS_SIZE + 1 }, (_, index) => ({
  name: `Zoë Student${String.fromCharCode(97 + Math.floor(index / 26), 97 + (index % 26))}`,
  user: `zoe${index}`,
  id: 1000 + index,
  late: index === CLASS_SIZE,
  files: index === 0 ? { 'work.zip': zip({ 'maze.rs': 'fn main() {}' }) } : { 'main.js': `( // ${index}` },
}));

describe("From a course's download to its gradebook", () => {
  const w = useWorkbench({});

  // courses.test.ts has Canvas.
  for (const system of ['Moodle', 'Blackboard', 'GitHub Classroom']) {
    const { download, sheet, grade } = COURSES[system];
    it(`takes a class from ${system}, with a decision and a late student`, async () => {
      const folder = system.split(' ')[0];
      const isZipped = system !== 'GitHub Classroom';
      const handIn = (students) => {
        const files = isZipped ? { 'download.zip': zip(download(students)) } : download(students);
        for (const [name, content] of Object.entries(under(folder, files))) w.write(name, content);
      };
      const grades = () => {
        const text = decode(fs.readFileSync(path.join(w.folder, folder, 'maze-marks/gradebook.csv')));
        const rows = parse(text, { columns: true, delimiter: text.includes('\t') ? '\t' : ',' });
        return rows.slice(-STUDENTS.length).map((row) => row[grade] && Number(row[grade]));
      };
      const hasGrades = (first, last) =>
        eventually(() => assert.deepEqual(grades(), [first, ...Array(CLASS_SIZE - 1).fill(0), last]), 60);
      const chooseClass = async () => {
        await w.command('Maze: Mark Submissions…');
        await w.pick('Maze');
        await chooseFolder(w, folder);
      };
      const start = () => w.quickInput.locator('.monaco-list-row', { hasText: 'maze-marks' }).first().click();

      handIn(STUDENTS.slice(0, -1));
      w.write(`${folder}/sheet.csv`, sheet(STUDENTS));
      await chooseClass();
      await w.pick('Gradebook');
      await w.pick('sheet.csv');
      await start();
      await hasGrades('', '');

      const report = await findReport(w);
      await w.notification('1 submission could not be marked').waitFor();
      await w.command('Notifications: Clear All Notifications');
      await report.button('Next to Review').click();
      await report.locator('section.current input').first().fill('21');
      await w.keys('Enter');
      await hasGrades(50, '');
      await report.shows('.steps', 'Nothing is left');
      await w.screenshot(`course ${system}`);
      await report.locator('article.current').getByRole('button', { name: 'Open Source' }).click();
      await w.editor('maze.rs').getByText('main').first().waitFor();
      await w.clear();

      handIn(STUDENTS.slice(-1));
      await chooseClass();
      await start();
      await hasGrades(50, 0);
      await (await findReport(w)).shows('.summary', `${CLASS_SIZE + 1} submissions`);
    });
  }
});
