import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { lines } from '../support/games';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const LEVEL = lines('3 20 0 1', '@&5     ');
const AFTER_RIGHT = lines('3 19 5 1', '@.&     ');

describe('Saving from the panel', () => {
  const boards = ['own.maze', 'own.txt', 'locked.maze', 'a.maze'].map((name) => [name, LEVEL]);
  const w = useWorkbench(
    { ...Object.fromEntries(boards), 'other.md': 'mine', 'open.md': 'mine' },
    { settings: { 'files.trimTrailingWhitespace': true } },
  );

  async function saveAfterOneMove(board, name) {
    const panel = await w.play(board);
    await w.keys('d', 'ControlOrMeta+s');
    await w.answer('Save Game', name);
    return panel;
  }

  it('writes back into the board as one undoable edit, and plays on without replaying', async () => {
    const panel = await saveAfterOneMove('own.maze', 'own.maze');
    await w.dialog('Save the game into own.maze itself?', 'Save into Board');
    await panel.shows('.log', "Successfully saved the current game configuration to 'own.maze'.");
    assert.equal(w.read('own.maze'), AFTER_RIGHT);
    await panel.type('right');
    await panel.shows('.log', 'Moved to (3, 0).');

    await w.goTo('own.maze', 1, 1);
    await w.keys('ControlOrMeta+z');
    await panel.shows('.log', /^ ?right Moved to \(2, 0\)\. Plus 5 gold\. ?$/);
    await w.keys('ControlOrMeta+s');
    await w.holds('own.maze', LEVEL);

    await w.command('Maze: Save Game');
    await w.holds('own.maze', AFTER_RIGHT);
  });

  it("keeps a .txt board's trailing floor from being trimmed", async () => {
    const panel = await saveAfterOneMove('own.txt', 'own.txt');
    await w.dialog('itself?', 'Save into Board');
    await panel.shows('.log', 'Successfully saved');
    assert.equal(w.read('own.txt'), AFTER_RIGHT);
  });

  it('says why a read-only board cannot be saved into, and loses nothing', async () => {
    fs.chmodSync(path.join(w.folder, 'locked.maze'), 0o444);
    const panel = await saveAfterOneMove('locked.maze', 'locked.maze');
    await w.dialog('itself?', 'Save into Board');
    await w.notification('The file is read-only').waitFor();
    await panel.shows('.stats', 'Steps 19 Gold 5');
    assert.deepEqual([w.read('locked.maze'), await w.page.locator('.tab.dirty').count()], [LEVEL, 0]);
  });

  it('asks before replacing another file, and says so when cancelled', async () => {
    const panel = await saveAfterOneMove('a.maze', 'other.md');
    await w.dialog('Replace other.md?', 'Cancel');
    await panel.shows('.log', 'Not saved: you cancelled.');
    assert.equal(w.read('other.md'), 'mine');
    await panel.type('save other.md');
    await w.dialog('Replace other.md?', 'Replace');
    await w.holds('other.md', AFTER_RIGHT);
  });

  it('saves over a file with unsaved changes through its editor, so that its next save works', async () => {
    await w.open('open.md');
    await w.keys('x');
    const panel = await saveAfterOneMove('a.maze', 'open.md');
    await w.dialog('has unsaved changes', 'Replace');
    await panel.shows('.log', 'Successfully saved');
    await w.holds('open.md', AFTER_RIGHT);
    await w.tab('open.md').click();
    await w.goTo('open.md', 1, 1);
    await w.keys('ControlOrMeta+z', 'ControlOrMeta+s');
    await w.holds('open.md', 'xmine');
  });

  it('leaves the workspace only by the dialog', async () => {
    const outside = `${w.folder}-outside.maze`;
    const panel = await saveAfterOneMove('a.maze', outside);
    await w.quickInput.getByText('That is outside the workspace').first().waitFor();
    await w.quickInput.getByRole('button', { name: 'Pick a Place…' }).click();
    await w.quickInput.getByRole('button', { name: 'OK' }).waitFor();
    await eventually(async () =>
      (await w.quickInput.locator('.quick-input-box input').inputValue()).endsWith('a.save.maze'),
    );
    // The dialog ignores Enter while it is listing a folder.
    await eventually(async () => {
      if (await w.quickInput.isVisible())
        await w.quickInput.locator('.quick-input-box input').fill(outside, { timeout: 1000 });
      await eventually(async () => (await w.quickInput.isHidden()) || (await w.keys('Enter'), false), 2);
    });
    await panel.shows('.log', 'Successfully saved');
    assert.equal(fs.readFileSync(outside, 'utf8'), AFTER_RIGHT);
    fs.rmSync(outside);
  });
});
