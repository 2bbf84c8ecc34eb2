import assert from 'node:assert/strict';
import { nodeCommand, runMaze } from '../support/cli';
import { findReport } from '../support/report';
import { scriptSolution, under, zip } from '../support/submissions';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const MARKUP = '<img src=x onerror=alert(1)>';
const solution = scriptSolution('zero-gold');
/** One reply is wrong only the first time, so its rule needs review. */
const WRONG_ONCE = `const fs = require('fs');
if (process.argv.length === 2 && !fs.existsSync('seen')) fs.writeFileSync('seen', ''), console.log('${MARKUP}'), process.exit();
`;

describe('Review Marks', () => {
  const w = useWorkbench(
    under('class', {
      'ada.zip': zip({ ...solution, 'main.js': WRONG_ONCE + solution['main.js'] }),
      'bob/maze.rs': 'fn main() {}',
      'cy/main.js': '(',
    }),
    { settings: { 'files.autoSave': 'off' } },
  );
  const rowOf = (name) => {
    const cells = new RegExp(`^${name},.*`, 'm').exec(w.read('marks/marks.csv'))[0].split(',');
    return [cells[2], cells.at(-1)];
  };
  const hasMark = (name, mark, toReview = 0) =>
    eventually(() => assert.deepEqual(rowOf(name), [`${mark}`, `${toReview}`]));
  const click = (report, where, name) =>
    report.locator(where).getByRole('button', { name, exact: true }).first().click();

  async function openReport() {
    await w.command('Maze: Review Marks…');
    await w.pick('marks');
    return findReport(w);
  }

  before(() => {
    const { stdout } = runMaze(['mark', 'maze', 'class/*', '--out', 'marks', '--jobs', '1'], {
      cwd: w.folder,
    });
    assert.match(stdout, /1 not marked. To review: 1 point/);
  });

  it('steps through what is open, and writes each decision into the results', async () => {
    const report = await openReport();
    await report.shows('.steps', '2 left');
    await report.button('Next to Review').click();
    await report.shows('section.current', MARKUP);
    for (const [theme, kind] of [
      ['Light Modern', 'light'],
      ['Dark 2026', 'dark'],
    ]) {
      await w.configure({ 'workbench.colorTheme': theme });
      await report.locator(`body[data-vscode-theme-kind="vscode-${kind}"]`).waitFor();
      await w.screenshot(`review ${kind}`);
      assert.deepEqual(await report.accessibilityFindings(), []);
    }
    const comment = report.locator('article.current').getByLabel('Comment for the student');
    await comment.fill(`Once it said ${MARKUP}`);
    await report.locator('section.current input').fill('0.5');
    await w.keys('Enter');
    await hasMark('ada', 40.5);
    await report.shows('section.current', 'The marker gave 0.5 of 1 point');
    await click(report, 'article.current', 'Save Comment');
    await eventually(() => assert.match(w.read('marks/feedback/ada.md'), /comment:\*\* Once it said \\<img/));
    await report.locator('article.current .comment').waitFor({ state: 'attached' });
    await w.screenshot('review decided');

    await report.button('Next to Review').click();
    await report.locator('section.current input').first().fill('30');
    await w.screenshot('review without a mark');
    await w.keys('Enter');
    await hasMark('bob', 30);
    await report.shows('.steps', 'Nothing is left to review');
    await click(report, 'section.current', 'Take Back');
    await hasMark('bob', '', 42);
    assert.equal(await report.locator('img').count(), 0);
    assert.doesNotMatch(w.read('marks/report.html'), /acquireVsCodeApi|postMessage/);
  });

  it("opens a source from an archive, and runs one student again with that student's own command", async () => {
    w.write('marks/decisions.json', '{ "cy": { "rules": { "move": 1 } } }');
    const report = await openReport();
    await report.locator('tbody th').getByText('cy').click();
    await report.locator('article.current').getByText('Run it another way').click();
    const build = report.locator('article.current').getByLabel('Build command');
    await build.fill('a | b');
    await click(report, 'article.current', 'Save and Run');
    await w.notification('without a shell').waitFor();
    await w.command('Notifications: Clear All Notifications');

    w.write('class/cy/build.js', "console.log('My own build'); process.exit(1);");
    await build.fill(nodeCommand('build.js'));
    await click(report, 'article.current', 'Save and Run');
    await report.shows('article.current', /made on an earlier version.*My own build/);
    await w.screenshot('review earlier version');
    await click(report, 'article.current', 'It still holds');
    await eventually(() => assert.doesNotMatch(w.read('marks/feedback/cy.md'), /earlier version/));
    await hasMark('cy', 1);

    await report.locator('tbody th').getByText('ada').click();
    await click(report, 'article.current', 'Open Source');
    await w.pick('main.js');
    await w.editor('main.js').getByText('existsSync').first().waitFor();
    await w.screenshot('review source');
  });

  it("shows a mistake in the file, and keeps the marker's unsaved changes", async () => {
    const mistaken = '// Mine\n{ "cy": { "rules": { "mvoe": 1 } } }';
    w.write('marks/decisions.json', mistaken);
    const report = await openReport();
    await report.shows('.problem', /decisions.json:2:22: There is no rule 'mvoe'.* leave out all decisions/);
    await w.screenshot('review mistake');
    await report.button('Next to Review').click();
    await click(report, 'section.current', 'All');
    await w.notification("There is no rule 'mvoe'").waitFor();
    assert.equal(w.read('marks/decisions.json'), mistaken);
    await w.command('Notifications: Clear All Notifications');

    w.write('marks/decisions.json', '// Mine\n{ "cy": {} }');
    await report.button('Open decisions.json').click();
    await w.editor('decisions.json').getByText('Mine').waitFor();
    await w.goTo('decisions.json', 1, 8);
    await w.page.keyboard.insertText(', unsaved');
    await w.page.locator('.tab.dirty').waitFor();
    await click(report, 'section.current', 'All');
    await w.holds(
      'marks/decisions.json',
      '// Mine, unsaved\n{ "cy": {}, "ada": { "rules": { "too-few-arguments": 1 } } }',
    );
    await hasMark('ada', 41);
    await report.locator('.problem').waitFor({ state: 'hidden' });
    await w.screenshot('review file');
  });
});
