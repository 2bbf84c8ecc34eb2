import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { lines } from '../support/games';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const LEVEL = lines('3 20 0 1', '@&5     ');
const AFTER_RIGHT = lines('3 19 5 1', '@.&     ');

describe('Saving from the panel', () => {
  const boards = ['own.maze', 'typed.maze', 'own.txt', 'locked.maze', 'a.maze'].map((name) => [name, LEVEL]);
  const w = useWorkbench(
    {
      ...Object.fromEntries(boards),
      'cave.dungeon': lines('win 1', 'P.GE#B'),
      'other.md': 'mine',
      'open.md': 'mine',
    },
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
    await w.dialog('itself?', 'Save into Board');
    await w.holds('own.maze', AFTER_RIGHT);
    assert.deepEqual(
      fs.readdirSync(w.folder).filter((name) => name.includes('original')),
      ['own.original.maze'],
    );
    assert.equal(w.read('own.original.maze'), LEVEL);
  });

  it('saves into the board again without asking, but not over typing', async () => {
    const panel = await saveAfterOneMove('typed.maze', 'typed.maze');
    await w.dialog('A copy of the level is kept', 'Save into Board');
    await panel.shows('.log', 'The level is kept as typed.original.maze.');
    await panel.type('right');
    await w.command('Maze: Save Game');
    await w.holds('typed.maze', lines('3 18 5 1', '@..&    '));
    await w.goTo('typed.maze', 2, 7);
    await w.keys('Shift+ArrowRight', '9');
    await w.command('Maze: Save Game');
    await w.dialog('itself?', 'Cancel');
    await panel.shows('.log', 'Not saved');
    assert.equal(w.read('typed.maze'), lines('3 18 5 1', '@..&    '));
  });

  it('asks before it replaces a save that was continued elsewhere, whose panel then starts from the new save', async () => {
    await saveAfterOneMove('a.maze', 'first');
    await w.holds('first.maze', AFTER_RIGHT);
    await w.tab('a.maze').click();
    const second = await w.play('first.maze');
    await w.keys('d', 'ControlOrMeta+s');
    await w.answer('Save Game', 'first.maze');
    await w.dialog('itself?', 'Save into Board');
    await second.shows('.log', 'Successfully saved');
    await second.type('up');
    await second.type('save first.maze');
    await w.holds('first.maze', lines('2 17 5 1', '@..&    '));
    await second.type('up');
    await second.shows('.stats', 'Lives 1 Steps 16');

    await w.tab('Play a.maze').click();
    await eventually(async () => (await w.panel()).shows('.stats', 'Steps 19'));
    await (await w.panel()).type('right');
    await w.command('Maze: Save Game');
    await w.dialog('It has changed since this game was saved to it', 'Replace');
    await w.holds('first.maze', lines('3 18 5 1', '@..&    '));
    await w.tab('Play first.maze').click();
    await (await w.panel()).shows('.stats', 'Lives 3 Steps 18');
  });

  it('asks for a name again after New Game, and offers one that is free', async () => {
    await w.play('cave.dungeon');
    await w.keys('d', 'ControlOrMeta+s');
    assert.equal(await w.answer('Save Game'), 'cave.save.dungeon');
    const first = await eventually(() => w.read('cave.save.dungeon'));
    await w.command('Maze: New Game');
    await w.command('Maze: Save Game');
    assert.equal(await w.answer('Save Game', 'cave.maze'), 'cave-2.save.dungeon');
    await w.quickInput.getByText('End the name in .dungeon').first().waitFor();
    assert.equal(w.read('cave.save.dungeon'), first);
  });

  it("keeps its question open after the palette, although the page gets the editor's focus back", async () => {
    await w.configure({ 'workbench.quickOpen.closeOnFocusLost': true });
    await w.play('cave.dungeon');
    await w.command('Maze: Save Game');
    await w.answer('Save Game', 'kept');
    await eventually(() => assert.match(w.read('kept.dungeon'), /^save: /m));
    await w.configure({});
  });

  it('knows the open board under another name', async () => {
    fs.linkSync(path.join(w.folder, 'a.maze'), path.join(w.folder, 'alias.maze'));
    await saveAfterOneMove('a.maze', 'alias.maze');
    await w.dialog('Save the game into a.maze itself?', 'Cancel');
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
    await w.saveInDialog(outside);
    await panel.shows('.log', 'Successfully saved');
    assert.equal(fs.readFileSync(outside, 'utf8'), AFTER_RIGHT);
    fs.rmSync(outside);
  });
});
