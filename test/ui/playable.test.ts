import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { minefield } from '../support/boards';
import { launchBrowser } from '../support/browser';
import { runMaze } from '../support/cli';
import { lines } from '../support/games';
import { FIXTURES, folderWith } from '../support/paths';
import { View } from '../support/view';
import { eventually } from '../support/wait';

const MARKUP = `</script></title><img src=x onerror="alert(1)"><!-- $& &amp;`;
const BOARDS = {
  'set/1.maze': lines('3 9 0 2', '&  @', ' 5 #'),
  'set/2.dungeon': lines('name Cave', 'win 1', '#######', '#PGE#B#', '#######'),
  'set/3.turtle.json': minefield(['..E', 'S..']),
  'named.dungeon': lines(`name ${MARKUP}`, 'win 0', 'P.E#B'),
};
const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
});

describe('An exported page', () => {
  const cwd = folderWith(BOARDS);
  let browser, context, page, view, complaints, requests;

  before(async () => {
    for (const args of [
      ['set', '--out', 'set.html'],
      ['set/1.maze', 'named.dungeon', '--out', 'other.html'],
      ['named.dungeon', '--out', 'named.html'],
    ])
      assert.equal(runMaze(['render', ...args], { cwd }).status, 0);
    browser = await launchBrowser();
  });
  after(() => browser?.close());
  afterEach(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
    assert.deepEqual(
      requests.filter((url) => !/^file:.*\.html$/.test(url)),
      [],
    );
  });

  async function visit(file) {
    await page.goto(pathToFileURL(path.join(cwd, file)).href);
    await page.locator('.board[data-view]').waitFor();
  }

  async function open(file, options = {}, script = '') {
    context = await browser.newContext(options);
    await context.addInitScript(script);
    page = await context.newPage();
    [complaints, requests] = [[], []];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('request', (request) => requests.push(request.url()));
    view = new View(page.mainFrame());
    await visit(file);
  }

  async function keys(...names) {
    for (const name of names) await page.keyboard.press(name);
  }

  /** The board is drawn again in the next frame, and only then says where its squares are. */
  const drawn = () =>
    page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  const levelList = () => page.getByLabel('Level', { exact: true });
  const tap = (name) => view.button(name).tap();

  async function swipe(dx, dy) {
    const session = await context.newCDPSession(page);
    const { x, y } = await view.locator('.board').boundingBox();
    const at = (share) => [{ x: x + 100 + share * dx, y: y + 100 + share * dy }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(1) });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  it('plays all three games by keys and mouse, with undo, restart and the best', async () => {
    await open('set.html');
    await keys('ArrowRight', 'ArrowDown');
    await view.shows('.stats', 'Steps 7 Gold 5');
    await keys('ControlOrMeta+z');
    await view.shows('.stats', 'Steps 8 Gold 0');
    await view.button('Restart').click();
    await view.shows('.stats', 'Steps 9');
    await view.click(3, 0);
    await view.shows('.results', '3 steps, best 3; 0 gold, best 5');
    await view.button('Play Next Board').click();
    await keys('d', 'Space', 'd');
    await view.shows('.tally', '2 of 3 won');
    assert.deepEqual(await levelList().locator('option').allTextContents(), ['✓ 1', '✓ Cave', '3']);
    await view.button('Play Next Board').click();
    await keys('m', 'r', 'm', 'm');
    await view.shows('.results', '4 steps, best 4');
    await view.shows('.tally', 'All 3 won');
    assert.equal(await view.button('Play Next Board').count(), 0);
  });

  it('is won on a phone, by swipes, taps and the pad', async () => {
    await open('set.html', phone(390, 760));
    await swipe(60, 5);
    await view.shows('.stats', 'Steps 8');
    await page.touchscreen.tap(...(await view.square(3, 0)));
    await view.shows('.results', '3 steps, best 3');
    await tap('Play Next Board');
    for (const name of ['Move Right', 'Pick Up Gold', 'Move Right']) await tap(name);
    await tap('Play Next Board');
    await swipe(0, -60);
    await view.shows('.stats', 'North at (0, 1)');
    await tap('Undo Move');
    for (const name of ['Move Forward', 'Turn Right', 'Move Forward']) await tap(name);
    await swipe(60, 0);
    await view.shows('.tally', 'All 3 won');
  });

  it('fits small screens, upright and on their side', async () => {
    await open('set.html', phone(390, 760));
    for (const [width, height] of [
      [390, 760],
      [320, 568],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      for (const index of [0, 1, 2]) {
        await levelList().selectOption({ index });
        const misfits = await page.evaluate(
          ([right, bottom]) =>
            [...document.querySelectorAll('button, select, .board')].flatMap((part) => {
              const box = part.getBoundingClientRect();
              const least = part.matches('.board') ? 180 : part.matches('button') ? 24 : 0;
              const fits =
                box.right <= right && box.bottom <= bottom && Math.min(box.width, box.height) >= least;
              return fits || !part.checkVisibility() ? [] : (part.ariaLabel ?? part.textContent);
            }),
          [width, height],
        );
        assert.deepEqual(misfits, [], `Level ${index + 1} at ${width} × ${height}`);
      }
    }
  });

  it("has room on a phone for a whole LOOK, and on a short one for the board above a game's result", async () => {
    await open('set.html', phone(390, 760));
    const heightOf = async (selector) => (await view.locator(selector).last().boundingBox()).height;
    await levelList().selectOption({ index: 1 });
    await tap('Look');
    await view.shows('.log', '##PGE');
    assert.ok((await heightOf('.printed')) <= (await heightOf('.log')));

    await page.setViewportSize({ width: 320, height: 568 });
    for (const name of ['Move Right', 'Pick Up Gold', 'Move Right']) await tap(name);
    await view.shows('.ending', 'WIN');
    await eventually(async () => assert.ok((await heightOf('.board')) >= 150));
  });

  it('remembers the level, its moves and the wins, also in another set', async () => {
    await open('set.html');
    await keys('d', 'd', 'd');
    await view.button('Play Next Board').click();
    await keys('d', 'Space');
    await page.reload();
    await view.shows('.stats', 'Gold 1 of 1');
    await view.shows('.tally', '1 of 3 won');
    await keys('ControlOrMeta+z');
    await view.shows('.stats', 'Gold 0 of 1');
    await visit('other.html');
    await view.shows('.tally', '1 of 2 won');
    assert.equal(await levelList().evaluate((list) => list.selectedIndex), 1);
  });

  it('opens what version 1 stored', async () => {
    await open('named.html');
    const stored = JSON.parse(fs.readFileSync(path.join(FIXTURES, 'stored/page-1.json'), 'utf8'));
    await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
    await visit('set.html');
    await view.shows('.stats', 'Gold 1 of 1');
    await view.shows('.tally', '1 of 3 won');
    await view.button('Previous Level').click();
    await view.shows('.results', 'Your best: 3 steps');
  });

  it("does not count the solver's win, and leaves its route behind", async () => {
    await open('set.html');
    await view.button('Show Solution').click();
    await view.button('Play Next Board').waitFor();
    await view.shows('.tally', '0 of 3 won');
    await view.shows('.results', 'This solution was shown to you');
    await levelList().selectOption({ index: 2 });
    await drawn();
    assert.ok((await view.shareOf('var(--ink-floor)', 1, 0)) > 0.9);
  });

  it('does not count a win under other choices than the level has', async () => {
    await open('set.html');
    await levelList().selectOption({ index: 1 });
    await page.getByLabel('Bot').selectOption('none');
    await view.locator('.board').focus();
    await keys('d', 'Space', 'd');
    await view.shows('.results', 'set with another bot');
    await view.shows('.tally', '0 of 3 won');
  });

  it('plays on, and says so, if the browser stores nothing', async () => {
    await open(
      'set.html',
      {},
      `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Denied'); } })`,
    );
    await view.shows('.levels', 'not keeping your progress');
    await keys('d', 'd', 'd');
    await view.button('Play Next Board').click();
    await view.button('Previous Level').click();
    await view.shows('.results', 'Your best: 3 steps');
    await view.shows('.tally', '1 of 3 won');
  });

  it('starts again if what was stored is damaged', async () => {
    await open('set.html', {}, `Storage.prototype.getItem = () => '{"progress":7}'`);
    await view.shows('.stats', 'Steps 9');
    await view.shows('.tally', '0 of 3 won');
  });

  it('offers nothing that needs a file', async () => {
    await open('set.html');
    await view.type('save here');
    await view.shows('.log', 'writes no files');
    await levelList().selectOption({ index: 2 });
    assert.equal(await page.getByRole('button', { name: /Save|Append/ }).count(), 0);
  });

  it('keeps a name as text', async () => {
    await open('named.html');
    assert.deepEqual(
      [await page.title(), await view.locator('.title').textContent(), await view.locator('img').count()],
      [MARKUP, MARKUP, 0],
    );
  });

  for (const [screen, options] of [
    ['a desktop', {}],
    ['a phone', phone(390, 760)],
  ]) {
    it(`follows the light or dark preference on ${screen}, and suits a screen reader`, async () => {
      await open('set.html', options);
      await keys('d');
      await view.shows('main > .spoken[role=status]', 'Moved to (1, 0).');
      await keys('d', 'd');
      for (const [index, colorScheme, paper] of [
        [0, 'light', 'rgb(255, 255, 255)'],
        [1, 'dark', 'rgb(20, 23, 28)'],
      ]) {
        await page.emulateMedia({ colorScheme });
        await levelList().selectOption({ index });
        await view.shows('.levels .spoken', `Level ${index + 1} of 3`);
        assert.equal(await page.evaluate('getComputedStyle(document.body).backgroundColor'), paper);
        const [x, y] = index === 0 ? [3, 1] : [0, 0];
        await eventually(async () => assert.ok((await view.shareOf('var(--ink-wall)', x, y)) > 0.8));
        assert.deepEqual(await view.accessibilityFindings(), []);
      }
    });
  }
});
