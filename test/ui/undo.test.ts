import assert from 'node:assert/strict';
import * as path from 'node:path';
import { Random } from '../../src/core/random';
import { lines } from '../support/games';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const WIDTH = 10;
const ROOM = lines('3 9 0 3', '&@'.padEnd(WIDTH, '.'), '.'.repeat(WIDTH), '.'.repeat(WIDTH));
const [UNDO, REDO, SAVE, SAVE_AS] = ['z', 'Shift+z', 's', 'Shift+s'].map((key) => `ControlOrMeta+${key}`);

/** Puts a mark on one of the free squares, which are counted along the last two rows. */
function withMark(text, square, mark) {
  const offset = text.length - 2 * (WIDTH + 1) + square + Math.floor(square / WIDTH);
  return text.slice(0, offset) + mark + text.slice(offset + 1);
}

describe('The undo history of a board', () => {
  // A shared window may still hold another suite's document of the name that a new board gets.
  const w = useWorkbench({}, { ownWindow: true });
  const shown = (name) =>
    w
      .editor(name)
      .locator('.view-line')
      .evaluateAll((rows) =>
        rows
          .sort((a, b) => a.offsetTop - b.offsetTop)
          .map((row) => row.textContent.replace(/\u200c/g, '').replace(/[\u00a0·]/g, ' '))
          .join('\n'),
      );
  const becomes = (name, text, why = undefined) =>
    eventually(async () => assert.equal(await shown(name), text, why));

  async function typeUntitled() {
    await w.command('File: New Untitled Text File');
    await w.page.locator('.monaco-editor.focused[data-uri^="untitled"]').waitFor();
    await w.page.keyboard.insertText(ROOM);
    await w.page.locator('.statusbar-item[id="status.editor.mode"]', { hasText: 'Maze' }).waitFor();
  }

  async function paintUntitled(name) {
    await typeUntitled();
    await w.command('Maze: Paint Board');
    await w.answer('Save the Board to Paint It', name);
    const painter = await w.painter();
    await w.holds(`${name}.maze`, ROOM);
    return painter;
  }

  /** Waits until a file has both its text and its painter open, and returns the painter. */
  async function painterOn(name) {
    await w.page.locator('.tabs-container .tab', { hasText: name }).nth(1).waitFor();
    return w.painter();
  }

  it('goes on painting in the new file after Save As, and undoes no further than that', async () => {
    const first = await paintUntitled('draft');
    await first.click(0, 1);
    await w.keys(SAVE_AS);
    await w.saveInDialog(path.join(w.folder, 'final.maze'));
    const painter = await painterOn('final.maze');
    await painter.click(1, 1);
    await w.keys(UNDO, UNDO, UNDO);
    await painter.click(2, 1);
    await w.keys(SAVE);
    await w.holds('final.maze', withMark(withMark(ROOM, 0, '#'), 2, '#'));
  });

  it('is one for the painter and the text, from the moment that an untitled board is painted', async () => {
    const painter = await paintUntitled('shared');
    assert.equal(await w.page.locator('.tabs-container .tab').count(), 2);
    const first = withMark(ROOM, 0, '#');
    await painter.click(0, 1);
    await painter.click(1, 1);
    await w.keys(SAVE);
    await w.holds('shared.maze', withMark(first, 1, '#'));
    await w.keys(UNDO);
    await becomes('shared.maze', first);
    await w.goTo('shared.maze', 1, 1);
    await w.keys(UNDO);
    await becomes('shared.maze', ROOM);
    await w.keys(UNDO, REDO);
    await becomes('shared.maze', first);
  });

  it("does not empty a board that was saved from the editor's own menu, nor bring back the file that it replaced", async () => {
    w.write('old.maze', lines('1 1 0 1', '&@'));
    for (const name of ['menu.maze', 'old.maze']) {
      await typeUntitled();
      await w.command('File: Save As...');
      if (name === 'menu.maze') await w.saveInDialog(path.join(w.folder, name));
      else await replaceInDialog(name);
      await w.holds(name, ROOM);
      await w.goTo(name, 3, 1);
      await w.keys('Shift+ArrowRight', '5', UNDO, UNDO);
      await becomes(name, ROOM);
      await w.keys(UNDO);
      await becomes(name, ROOM);
      await w.keys(REDO);
      await becomes(name, withMark(ROOM, 0, '5'));
      await w.clear();
    }
  });

  async function replaceInDialog(name) {
    const question = w.quickInput.getByText('already exists').first();
    await w.row(name).click();
    await eventually(async () => {
      if (await w.quickInput.isHidden()) return true;
      await w.quickInput.getByRole('button', { name: 'OK' }).click({ timeout: 1000 });
      return (await question.isHidden()) && w.quickInput.isHidden();
    });
  }

  it('offers an untitled board a name of its own on Ctrl+S', async () => {
    await typeUntitled();
    await w.keys(SAVE);
    assert.equal(await w.answer('Save Board'), 'board.maze');
    await w.holds('board.maze', ROOM);
    await w.page.locator('.tab.dirty').waitFor({ state: 'detached' });
    await w.goTo('board.maze', 3, 1);
    await w.keys(UNDO, 'Shift+ArrowRight', '5');
    await becomes('board.maze', withMark(ROOM, 0, '5'));
  });

  const STEPS = ['paint', 'paint', 'type', 'undo', 'undo', 'undo', 'redo', 'redo', 'save', 'saveAs'];
  for (let seed = 1; seed <= 2 * Number(process.env.PROPERTY_SCALE ?? 1); seed++) {
    it(`gives exactly the expected text after each step of random sequence ${seed}`, async () => {
      const random = Random.fromSeed(seed);
      let name = `random-${seed}.maze`;
      let painter = await paintUntitled(`random-${seed}`);
      let [past, text, future] = [[], ROOM, []];
      // Each kind of step comes twice, in a random order.
      const steps = [...STEPS, ...STEPS];
      const taken = [];
      for (let square = 0; steps.length > 0; square++) {
        const [step] = steps.splice(random.below(steps.length), 1);
        const [x, y] = [square % WIDTH, 1 + Math.floor(square / WIDTH)];
        const inText = step === 'type' || (step !== 'paint' && random.below(2) === 0);
        taken.push(`${step} in the ${inText ? 'text' : 'painter'}`);
        if (inText) await w.goTo(name, step === 'type' ? y + 2 : 1, step === 'type' ? x + 1 : 1);
        else {
          // VS Code only polls a page's focus, and misses a quick return to it. So its tab is clicked too.
          await w.page.locator('.tabs-container .tab').last().click();
          await painter.locator('.verdict').click();
        }
        await w.page
          .locator(
            `.editor-group-container.active${inText ? ' .monaco-editor.focused' : ':not(:has(.monaco-editor))'}`,
          )
          .waitFor();

        if (step === 'paint' || step === 'type') {
          if (inText) await w.keys('Shift+ArrowRight', '7');
          else await painter.click(x, y);
          [past, text, future] = [[...past, text], withMark(text, square, inText ? '7' : '#'), []];
        } else if (step === 'undo') {
          await w.keys(UNDO);
          if (past.length > 0) [future, text] = [[...future, text], past.pop()];
        } else if (step === 'redo') {
          await w.keys(REDO);
          if (future.length > 0) [past, text] = [[...past, text], future.pop()];
        } else if (step === 'save') {
          await w.keys(SAVE);
          await w.holds(name, text);
        } else {
          name = `random-${seed}-${square}.maze`;
          await w.keys(SAVE_AS);
          await w.saveInDialog(path.join(w.folder, name));
          await w.holds(name, text);
          await (inText ? w.tab(name).waitFor() : painterOn(name));
          // The history outlasts the tabs, which are opened again side by side.
          await w.clear();
          await w.inExplorer(name).dblclick();
          await w.editor(name).waitFor();
          await w.command('Maze: Paint Board');
          painter = await w.painter();
          [past, future] = [[], []];
          await painter.locator('.verdict').click();
          await w.keys(UNDO);
        }
        await becomes(name, text, `Wrong text after: ${taken.join(', ')}`);
      }
    });
  }
});
