import assert from 'node:assert/strict';
import { findEditor } from '../../src/tooling/editor';
import { lines } from '../support/games';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const HALL = lines('3 20 0 1', '&      @');

describe('Other keyboards', () => {
  const w = useWorkbench(
    { 'a.maze': HALL, 'b.maze': HALL, 'cave.dungeon': lines('win 1', 'PG..E#B') },
    { mac: true },
  );
  /** Returns the key for shortcuts, and its name in tooltips. Only a desktop editor on another system has no Mac keys. */
  const modifier = async () => {
    const isMac = await w.page.locator('.monaco-workbench.mac').isVisible();
    assert.equal(isMac, (await findEditor()).kind === 'code-server' || process.platform === 'darwin');
    return isMac ? ['Meta', 'Cmd'] : ['Control', 'Ctrl'];
  };

  it("play, undo, redo and save with a Mac's keys, which the tooltips name", async () => {
    const [key, name] = await modifier();
    const panel = await w.play('a.maze');
    await w.keys('d', 'd', `${key}+z`, `${key}+z`, `${key}+Shift+z`, `${key}+s`);
    await w.answer('Save Game');
    await w.holds('a.save.maze', lines('3 19 0 1', '.&     @'));
    assert.equal(await panel.button('Undo Move').getAttribute('title'), `Undo Move (${name}+Z)`);
  });

  it("select all, undo and redo in the pages' fields", async () => {
    const [key] = await modifier();
    const panel = await w.play('a.maze');
    const field = panel.locator('.console input');
    await w.keys('d', 'Enter', ...'abc', `${key}+a`, 'x');
    const holds = (text) => eventually(async () => assert.equal(await field.inputValue(), text));
    await holds('x');
    await w.keys(`${key}+z`);
    await holds('abc');
    await w.keys(`${key}+Shift+z`);
    await holds('x');
    await panel.shows('.stats', 'Steps 19');

    await w.open('b.maze');
    await w.command('Maze: Paint Board');
    await (await w.painter()).frame.getByLabel('Steps').click();
    await w.keys(`${key}+a`, '9', `${key}+s`);
    await w.holds('b.maze', lines('3 9 0 1', '&      @'));
  });

  it('go by position for every letter on a Russian layout', async () => {
    const panel = await w.play('cave.dungeon');
    const press = (key, code, more = {}) =>
      panel.locator('.board').dispatchEvent('keydown', { key, code, ...more });
    await press('р', 'KeyH');
    await panel.shows('.remark', 'Hint: Move Right');
    await press('в', 'KeyD');
    await press('з', 'KeyP');
    await press('ш', 'KeyI');
    await panel.shows('.log', 'You have 1 of 1 gold.');
    await press('б', 'Comma');
    await panel.shows('.log', 'Undid PICKUP.');
    await press('ы', 'KeyS', { ctrlKey: true });
    assert.equal(await w.answer('Save Game'), 'cave.save.dungeon');
  });
});
