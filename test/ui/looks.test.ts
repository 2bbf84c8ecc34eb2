import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { lines } from '../support/games';
import { SAMPLES } from '../support/paths';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const MARKUP = '<img src=x onerror=alert(1)>';
const THEMES = {
  'Light Modern': 'light',
  'Dark 2026': 'dark',
  'Default High Contrast': 'high-contrast',
  'Default High Contrast Light': 'high-contrast-light',
};

describe('Looks and safety, at a pixel ratio of 1.5', () => {
  const samples = Object.fromEntries(
    fs.readdirSync(SAMPLES).map((name) => [name, fs.readFileSync(path.join(SAMPLES, name))]),
  );
  const w = useWorkbench(
    {
      ...samples,
      'all.maze': lines('3 9 0 1', '#.5@&'),
      '[x](command:a)<b>.dungeon': lines(`name ${MARKUP}`, 'win 0', 'P.E#B'),
    },
    { pixelRatio: 1.5 },
  );

  for (const [theme, kind] of Object.entries(THEMES)) {
    it(`in the ${kind} theme, colours each part of a board apart, and gives axe nothing to find`, async () => {
      await w.configure({ 'workbench.colorTheme': theme });
      const panel = await w.play('all.maze');
      await panel.locator(`body[data-vscode-theme-kind="vscode-${kind}"]`).waitFor();
      const colours = (line) =>
        w
          .editor('all.maze')
          .locator('.view-line')
          .nth(line)
          .locator('span span')
          .evaluateAll(
            (spans) =>
              new Set(
                spans
                  .filter((span) => /[\d#.@&]/.test(span.textContent))
                  .map((span) => getComputedStyle(span).color),
              ).size,
          );
      await eventually(async () => assert.deepEqual([await colours(0), await colours(1)], [4, 5]));
      await w.keys('h', 'a');
      await panel.shows('.ending', 'Congratulations');
      assert.deepEqual(await panel.accessibilityFindings(), []);
      await w.clear();

      const second = await w.play('04-spiral.maze');
      await w.command('Maze: Show Route for Most Gold');
      await second.shows('.stats', /Gold [1-9]/);
      await second.button('Pause').click();
      assert.deepEqual(await second.accessibilityFindings(), []);
      await w.screenshot(`panel ${kind}`);
      await w.clear();

      await w.open('09-cloister.dungeon');
      await w.command('Maze: Paint Board');
      const painter = await w.painter();
      await painter.shows('.verdict', 'Can be won');
      assert.deepEqual(await painter.accessibilityFindings(), []);
      await w.screenshot(`painter ${kind}`);
    });
  }

  it("gives the overview the board's own fog in a light theme", async () => {
    await w.configure({ 'workbench.colorTheme': 'Light Modern' });
    const panel = await w.play('10-catacombs.dungeon');
    await panel.locator('body.vscode-light .overview').waitFor();
    const [overview, fog] = await panel.frame.evaluate(`(() => {
      document.body.style.outlineColor = 'var(--ink-fog)';
      return [getComputedStyle(document.querySelector('.overview')).backgroundColor, getComputedStyle(document.body).outlineColor];
    })()`);
    assert.equal(overview, fog);
  });

  it('explains the first step of the walkthrough in a window too narrow for its page', async () => {
    await w.command('Welcome: Open Walkthrough...');
    await w.pick('Get Started with Maze Workbench');
    await w.page.locator('.getting-started-step.expanded').getByText('for a hint').waitFor();
  });

  it("makes room for the walkthrough's pages with Get Started", async () => {
    await w.command('Maze: Get Started');
    await w.page.locator('.getting-started-step.expanded').getByText('for a hint').waitFor();
    await eventually(async () => (await w.page.locator('.getting-started-media').boundingBox())?.width > 400);
    await eventually(async () => {
      const pages = w.page.frames().filter((frame) => frame.url().includes('fake.html'));
      return (
        (await pages.at(-1)?.getByRole('heading', { name: 'A board is a text file' }).isVisible()) ?? false
      );
    });
    await w.screenshot('walkthrough');
    await w.keys('ControlOrMeta+b');
  });

  it('draws on whole device pixels, and zooms', async () => {
    const panel = await w.play('02-detour.maze');
    const view = async () => (await panel.locator('.board').getAttribute('data-view')).split(',').map(Number);
    await eventually(async () =>
      assert.ok(
        Math.abs(
          (await panel.locator('.board').boundingBox()).width * 1.5 -
            (await panel.locator('.board').getAttribute('width')),
        ) <= 1,
      ),
    );
    const [left, top, size] = await view();
    assert.ok([left, top, size].every(Number.isInteger));
    await w.keys('+');
    await eventually(async () => (await view())[2] > size);
    await w.keys('0');
    await eventually(async () => (await view())[2] === size);
  });

  it('animates a move, and does not under reduced motion', async () => {
    const panel = await w.play('02-detour.maze');
    await panel.frame.evaluate(
      `window.frames_ = 0; new MutationObserver(() => frames_++).observe(document.querySelector('.board'), { attributeFilter: ['data-view'] })`,
    );
    /** The frames drawn for a move onto gold, until ten pass in which nothing is. */
    const framesFor = async (line) => {
      await panel.frame.evaluate('frames_ = 0');
      await panel.type(line);
      await eventually(() => panel.frame.evaluate('frames_ > 0'));
      return panel.frame.evaluate(
        `(async () => { for (let seen, quiet = 0; quiet < 10; quiet = seen === frames_ ? quiet + 1 : 0) { seen = frames_; await new Promise(requestAnimationFrame); } return frames_; })()`,
      );
    };
    for (let step = 0; step < 3; step++) await framesFor('down');
    assert.ok((await framesFor('down')) > 1);
    await w.page.emulateMedia({ reducedMotion: 'reduce' });
    await framesFor('status');
    assert.equal(await framesFor('right'), 1);
    await w.page.emulateMedia({ reducedMotion: null });
  });

  it('stays usable when narrow', async () => {
    const fits = async (view) => {
      await eventually(() => view.frame.evaluate('innerWidth <= 260'));
      const hidden = await view.frame.evaluate(
        `[...document.querySelectorAll('button, input, .board')].filter((part) => { const box = part.getBoundingClientRect(); return box.right > innerWidth + 1 || box.bottom > innerHeight + 1; }).length`,
      );
      assert.deepEqual(
        [
          hidden,
          (await view.locator('.board').boundingBox()).height > 150,
          await view.accessibilityFindings(),
        ],
        [0, true, []],
      );
    };
    await w.page.setViewportSize({ width: 720, height: 700 });
    await fits(await w.play('08-cellar.dungeon'));
    await w.screenshot('narrow panel');
    await w.clear();
    await w.open('05-treasury.maze');
    await w.command('Maze: Paint Board');
    await fits(await w.painter());
    await w.screenshot('narrow painter');
    await w.page.setViewportSize({ width: 1280, height: 800 });
  });

  it("keeps markup in a map's name, a file's name and a command as text, under a strict policy", async () => {
    await w.inExplorer('[x](command:a)<b>.dungeon').click();
    const panel = await w.playByLens('Play');
    await panel.type(MARKUP);
    await panel.shows('.log', `${MARKUP} ${MARKUP} Invalid command '${MARKUP}'.`);
    assert.equal(await panel.locator('img').count(), 0);
    await panel.type('save no/[click](command:workbench.action.quit)');
    await w.notification('was not saved').waitFor();
    assert.equal(
      await w.notification('was not saved').locator('.notification-list-item-message a').count(),
      0,
    );

    await panel.frame.evaluate(
      `document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }))`,
    );
    assert.equal(await panel.frame.evaluate('window.ran'), undefined);
    // This also shows that the watch for blocked content, which every test relies on, works.
    await eventually(() => assert.match(w.pageErrors.join(), /Content Security Policy/));
    w.pageErrors.length = 0;
  });

  it('shrugs off malformed messages from its page', async () => {
    const panel = await w.play('01-easy.maze');
    const messages = [
      null,
      7,
      {},
      { type: 'command', line: 5 },
      { type: 'dispose' },
      { type: 'walk', x: 'a' },
      { type: 'walk', x: 1e15, y: 1 },
      { type: 'command', line: 'right' },
    ];
    await panel.frame
      .parentFrame()
      .evaluate(
        (all) => all.forEach((message) => window.__vscode_post_message__('onmessage', { message })),
        messages,
      );
    await panel.shows('.stats', 'Lives 3 Steps 3 Gold 2');
    assert.equal(await w.notification('').count(), 0);
  });
});
