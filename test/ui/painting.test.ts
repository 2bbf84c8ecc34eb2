import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { lines, maze } from '../support/games';
import { folderWith } from '../support/paths';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const ROOM = lines('3 9 0 3', '&@    ', '      ', '     5');

const textOf = async (editor) => (await editor.locator('.view-line').allInnerTexts()).join('\n');
const holds = (painter, label, value) =>
  eventually(async () => assert.equal(await painter.frame.getByLabel(label).inputValue(), value));
const tabs = (w, count) =>
  eventually(async () => assert.equal(await w.page.locator('.tabs-container .tab').count(), count));

describe('The painter', () => {
  const w = useWorkbench({ 'other.maze': ROOM });

  async function paint(name, text) {
    w.write(name, text);
    await w.open(name);
    await w.command('Maze: Paint Board');
    return w.painter();
  }

  it('keeps fields and board in step through undo, and saves what a field holds', async () => {
    const painter = await paint('fields.maze', ROOM);
    await painter.frame.getByLabel('Width').fill('3');
    await w.keys('Enter');
    await eventually(async () => !(await textOf(w.editor('fields.maze'))).includes('5'));
    await w.keys('ControlOrMeta+z');
    await holds(painter, 'Width', '6');
    await painter.frame.getByLabel('Width').fill('3');
    await w.keys('Enter', 'ControlOrMeta+z');
    await holds(painter, 'Width', '6');

    await painter.click(1, 1);
    await painter.frame.getByLabel('Lives').fill('7');
    await w.keys('ControlOrMeta+z');
    await holds(painter, 'Lives', '3');
    await painter.frame.getByLabel('Steps').fill('40');
    await w.keys('ControlOrMeta+s');
    await w.holds('fields.maze', lines('3 40 0 3', '&@    ', ' #    ', '     5'));
  });

  it("paints a copy of the default game's board, and keeps its tool and tile while hidden", async () => {
    await w.play('other.maze');
    await w.command('Maze: Play Default Board');
    await w.tab('Play default.maze').waitFor();
    await w.panel({ focused: true });
    await w.command('Maze: Paint Board');
    const painter = await w.painter();
    await w.holds('default.maze', maze.format.defaultBoard);
    await holds(painter, 'Width', '10');

    await painter.button('Line').click();
    await w.keys('5', '5');
    await w.tab('Play default.maze').click();
    await eventually(() => painter.frame.isDetached());
    await w.page
      .locator('.tabs-container .tab', { has: w.page.getByText('default.maze', { exact: true }) })
      .last()
      .click();
    const again = await w.painter();
    assert.equal(await again.button('Line').getAttribute('aria-pressed'), 'true');
    await again.drag([2, 0], [2, 1]);
    await w.keys('ControlOrMeta+s');
    await eventually(() => assert.match(w.read('default.maze'), /^#@2.*\n##2/m));
  });

  it('starts an empty file, and says why a stroke did nothing', async () => {
    const painter = await paint('empty.maze', '');
    await painter.locator('.errors h2').click();
    await w.keys('Shift');
    await painter.button('Start a Maze board').click();
    await painter.shows('.verdict', 'Shortest');
    await w.painter();
    await painter.click(1, 1);
    await painter.shows('.problem', 'The player cannot be painted over');
    await w.keys('ControlOrMeta+s');
    await w.holds('empty.maze', maze.painter.blank);
  });

  it('paints the exit that a dungeon lacks', async () => {
    const painter = await paint('closed.dungeon', lines('win 0', 'P...#B'));
    await painter.shows('.verdict', 'There is no exit');
    await painter.click(3, 0);
    await w.keys('4');
    await painter.click(2, 0);
    await w.keys('ControlOrMeta+s');
    await w.holds('closed.dungeon', lines('win 0', 'P.E##B'));
    await eventually(async () =>
      assert.doesNotMatch(await painter.locator('.verdict').innerText(), /no exit/),
    );
  });
});

describe('The painter with no folder open', () => {
  const w = useWorkbench(undefined);
  const text = () => textOf(w.editor('Untitled-1'));
  const becomes = (expected) => eventually(async () => assert.equal(await text(), expected));

  async function newBoard(game) {
    await w.command('Maze: New Board…');
    await w.pick(game);
    await w.lens('Play').waitFor();
    return text();
  }

  /** In a browser, VS Code asks before it reloads with typing that it has not backed up yet. This stays, and tries again. */
  async function reloadOnceBackedUp() {
    await eventually(async () => {
      const outcome = new Promise((resolve) => {
        w.page.once('load', () => resolve(true));
        w.page.once('dialog', (dialog) => resolve(dialog.dismiss().then(() => false)));
      });
      await w.command('Developer: Reload Window');
      return outcome;
    }, 60);
    await w.ready();
  }

  // A new board is random, so each stroke must change any board: floor over the outer wall, or a long line of mines.
  const BRUSHES = { Maze: 'Floor', 'Dungeons of Doom': 'Floor', 'Turtle Minefield': 'Mine' };
  for (const [game, brush] of Object.entries(BRUSHES)) {
    it(`paints, undoes and closes without losing an untitled board of ${game}`, async () => {
      const original = await newBoard(game);
      await w.command('Maze: Paint Board');
      const painter = await w.painter();
      await becomes(original);
      await painter.frame.getByText(brush).first().click();
      await painter.drag([0, 0], [10, 2]);
      await eventually(async () => (await text()) !== original);
      await painter.frame.getByLabel('Height').press('ArrowUp');
      const height = await painter.frame.getByLabel('Height').inputValue();
      await w.keys('ControlOrMeta+z', 'ControlOrMeta+z');
      await holds(painter, 'Height', String(height - 1));
      await becomes(original);
      await w.keys('ControlOrMeta+Shift+z', 'ControlOrMeta+Shift+z');
      await holds(painter, 'Height', height);
      const painted = await text();
      assert.notEqual(painted, original);

      await w.command('View: Close Editor');
      await tabs(w, 1);
      await becomes(painted);
    });
  }

  it('comes back after a reload, and closes when its board is discarded', async () => {
    await newBoard('Maze');
    await w.command('Maze: Paint Board');
    await (await w.painter()).frame.getByLabel('Lives').fill('77');
    await w.keys('Enter');
    await eventually(async () => assert.match(await text(), /^77\s/));
    await reloadOnceBackedUp();
    const painter = await w.painter();
    await holds(painter, 'Lives', '77');
    await painter.frame.getByLabel('Lives').fill('78');
    await w.keys('Enter');
    await eventually(async () => assert.match(await text(), /^78\s/));

    await w.page.locator('.tabs-container .tab.dirty').click({ button: 'middle' });
    await w.dialog('save the changes', "Don't Save");
    await tabs(w, 0);
  });

  it('saves an untitled board under a name, and goes on painting that file', async () => {
    await newBoard('Dungeons of Doom');
    await w.command('Maze: Paint Board');
    const painter = await w.painter();
    await painter.frame.getByLabel('Name').fill('Mine');
    await w.keys('ControlOrMeta+s');
    const file = path.join(folderWith(), 'kept.dungeon');
    await w.saveInDialog(file);
    await eventually(() => assert.match(fs.readFileSync(file, 'utf8'), /^name Mine\n/));

    await eventually(() => painter.frame.isDetached());
    await (await w.painter()).frame.getByLabel('Name').fill('Yours');
    await w.keys('ControlOrMeta+s');
    await eventually(() => assert.match(fs.readFileSync(file, 'utf8'), /^name Yours\n/));
    await tabs(w, 2);
  });

  it('keeps an untitled board that is reopened with Paint Board', async () => {
    const original = await newBoard('Maze');
    await w.command('View: Reopen Editor With...');
    await w.page.getByPlaceholder('Select editor for').fill('Paint Board');
    await w.pick('Paint Board');
    await holds(await w.painter(), 'Width', '25');
    await eventually(async () =>
      assert.equal(await textOf(w.page.locator('.editor-instance .monaco-editor').first()), original),
    );
  });
});
