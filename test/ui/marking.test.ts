import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { junitXml } from '../../src/marking/reports/junit';
import { launchBrowser } from '../support/browser';
import { runMaze } from '../support/cli';
import { classSaying } from '../support/marks';
import { CACHE, folderWith } from '../support/paths';
import { chooseFolder, findReport } from '../support/report';
import { scriptSolution, under, zip } from '../support/submissions';
import { View } from '../support/view';
import { useWorkbench } from '../support/workbench';

const MARKUP = '<img src=x onerror=alert(1)>';
const CLASS = under('class', {
  'ada.zip': zip(scriptSolution()),
  'bob.zip': zip(scriptSolution('zero-gold')),
  'cy/main.js': `const page = ${MARKUP};`,
});
const shownNames = (report) => report.locator('tbody tr:visible th').allTextContents();

describe('Mark Submissions', () => {
  const w = useWorkbench({
    ...CLASS,
    'class/given/DEFAULT': '',
    'slow/hang/main.js': 'setInterval(() => {}, 1000);',
  });

  async function chooseClass(name) {
    await w.command('Maze: Mark Submissions…');
    await w.pick('Maze');
    await chooseFolder(w, name);
  }

  it('marks a class, and leads from a cell of the report to its evidence, in every kind of theme', async () => {
    await chooseClass('class');
    await w.row('Mark 4 submissions').waitFor();
    await w.pick('Starter files');
    await chooseFolder(w, 'given');
    await w.screenshot('marking options');
    await w.pick('Mark 3 submissions');
    await w.notification('Marking').waitFor();
    const report = await findReport(w);
    await w.notification('The marks and feedback are in class/maze-marks').waitFor();
    assert.match(w.read('class/maze-marks/marks.csv'), /^ada,passed,.*\nbob,differs,.*\ncy,build-failed,/m);
    await w.command('Notifications: Clear All Notifications');

    await report.locator('td.differs a').click();
    await report.shows(
      'section.current',
      /zero-gold.*Input right Expected \(-\) and actual \(\+\) .*- Plus 0 gold/,
    );
    for (const [theme, kind] of [
      ['Dark 2026', 'dark'],
      ['Light Modern', 'light'],
      ['Default High Contrast', 'high-contrast'],
    ]) {
      await w.configure({ 'workbench.colorTheme': theme });
      await report.locator(`body[data-vscode-theme-kind="vscode-${kind}"]`).waitFor();
      await w.screenshot(`marks ${kind}`);
      assert.deepEqual(await report.accessibilityFindings(), []);
    }
  });

  it('lets a wrong command be corrected, and shows what is done when it is cancelled', async () => {
    const setProgram = async (command) => {
      await w.pick('Program command');
      const earlier = await w.answer('Mark Submissions', command);
      await w.pick('Mark 1 submission');
      return earlier;
    };
    await chooseClass('slow');
    await setProgram('noode main.js');
    await w.notification("The program 'noode' was not found").waitFor();
    await w.clear();

    await chooseClass('slow');
    assert.equal(await setProgram(''), 'noode main.js');
    await w.notification('Marking').getByRole('button', { name: 'Cancel' }).click();
    await w.notification('was stopped, and left 1 earlier result in place').waitFor();
    await (await findReport(w)).shows('.summary', '1 not marked');
  });
});

describe('The files of maze mark, in a browser', () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser?.close());

  it('make a report that stands alone, and can be filtered, sorted and read with or without its script', async () => {
    const cwd = folderWith(CLASS);
    assert.equal(runMaze(['mark', 'maze', 'class/*', '--out', 'out'], { cwd }).status, 0);
    const file = path.join(folderWith(), 'report.html');
    fs.renameSync(path.join(cwd, 'out/report.html'), file);
    const address = pathToFileURL(file).href;
    const page = await browser.newPage();
    const surprises = [];
    page.on('request', (request) => request.url() !== address && surprises.push(request.url()));
    page.on('console', (message) => surprises.push(message.text()));
    page.on('pageerror', (error) => surprises.push(error));
    await page.goto(address);
    const report = new View(page.mainFrame());

    await page.getByLabel('Order').selectOption('Lowest mark first');
    assert.deepEqual(await shownNames(report), ['cy', 'bob', 'ada']);
    await page.getByLabel('Filter by name or result').fill('build');
    assert.deepEqual(await shownNames(report), ['cy']);
    await report.locator('.stopped a').press('Enter');
    await report.shows('article:visible', MARKUP);
    await page.keyboard.press('Escape');
    assert.deepEqual(
      [await page.locator('article:visible').count(), await page.locator('.stopped a:focus').count()],
      [0, 1],
    );
    await page.getByLabel('Filter by name or result').fill('');
    await report.locator('.rule').getByText('zero-gold').click();
    await report.shows('article:visible', /1 of 3 passed it.*Differs \(1\) bob.*own fault \(1\) cy/);
    await report.locator('article:visible').getByText('bob').click();
    await report.shows('section.current', 'Plus 0 gold');
    await page.screenshot({ path: path.join(CACHE, 'screenshots', 'marks-in-a-browser.png') });
    assert.deepEqual(surprises, []);
    assert.deepEqual(await report.accessibilityFindings(), []);

    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(address);
    await plain.locator('td.differs a').click();
    assert.match(await plain.locator(':target').innerText(), /Plus 0 gold/);
  });

  it("make XML that a parser reads back as the student's text", async () => {
    const text = `"'>${MARKUP}]]>]]>&amp;`;
    const page = await browser.newPage();
    const xml = JSON.stringify(junitXml(classSaying(`${text}\x1b`)));
    const read = await page.evaluate(`(() => {
      const xml = new DOMParser().parseFromString(${xml}, 'application/xml');
      return [xml.querySelector('parsererror, img'), xml.querySelector('failure').getAttribute('message')];
    })()`);
    assert.deepEqual(read, [null, `${text}<U+001B>`]);
  });
});
