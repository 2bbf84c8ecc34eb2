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
    await w.keys('ArrowRight');
    await painter.shows('.place', '(1, 0)');
    await painter.click(1, 1);
    await painter.shows('.problem', 'The player cannot be painted over');
    await w.keys('ControlOrMeta+s');
    await w.holds('empty.maze', maze.painter.blank);
  });

  it('leaves the keyboard in the text, if it has gone there since Start', async () => {
    const painter = await paint('started.maze', '');
    await painter.button('Start a Maze board').click();
    await w.editor('started.maze').click({ position: { x: 300, y: 400 } });
    await painter.shows('.verdict', 'Shortest');
    await w.keys('ControlOrMeta+Home', '1');
    await holds(painter, 'Lives', `1${maze.painter.blank[0]}`);
    await w.keys('2');
    await holds(painter, 'Lives', `12${maze.painter.blank[0]}`);
  });

  it('shares two columns with the game, whichever is opened first', async () => {
    const columns = () => w.page.locator('.editor-group-container').count();
    await (await paint('beside.maze', ROOM)).button('Play Board').click();
    await w.panel({ focused: true });
    await w.painter();
    assert.equal(await columns(), 2);
    await w.clear();

    await w.play('other.maze');
    await w.command('Maze: Paint Board');
    await w.painter();
    await w.panel();
    assert.equal(await columns(), 2);
  });

  it('starts an empty untitled text as a file of the game that is picked', async () => {
    await w.command('File: New Untitled Text File');
    await w.tab('Untitled-1').waitFor();
    await w.command('Maze: Paint Board');
    await w.pick('Maze');
    await w.answer('Save the Board to Paint It');
    await w.painter();
    await w.holds('board.maze', maze.painter.blank);
  });

  it('moves, flips and inserts with the mouse, each as one step of undo', async () => {
    const text = lines('3 9 0 3', '&#    ', '12    ', '     @');
    const painter = await paint('mouse.maze', text);
    const choose = async (x, y, name) => {
      await w.page.mouse.click(...(await painter.square(x, y)), { button: 'right' });
      await painter.frame.getByRole('menuitem', { name, exact: true }).click();
    };
    await painter.button('Select').click();
    await painter.drag([0, 0], [1, 1]);
    await painter.shows('.place', '2 × 2 at (0, 0)');
    await painter.drag([1, 1], [3, 1]);
    await choose(2, 0, 'Flip Horizontally');
    await w.page.mouse.click(...(await painter.square(2, 0)), { button: 'right' });
    await painter.frame.getByRole('menuitem', { name: 'Delete 2 Rows', exact: true }).waitFor();
    await w.keys('Escape');
    await choose(0, 2, 'Insert Row Above');
    await holds(painter, 'Height', '4');
    await choose(3, 0, 'Delete Column');
    await painter.shows('.problem', 'would remove the player');
    await w.keys('ControlOrMeta+s');
    await w.holds('mouse.maze', lines('3 9 0 4', '  #&  ', '  21  ', '      ', '     @'));
    await w.keys('ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+s');
    await w.holds('mouse.maze', lines('3 9 0 3', '  &#  ', '  12  ', '     @'));
    await w.keys('ControlOrMeta+z', 'ControlOrMeta+s');
    await w.holds('mouse.maze', text);
  });

  it('selects, moves and rotates with the keyboard, and says what it did', async () => {
    const painter = await paint('keys.maze', lines('3 9 0 3', '&12   ', '      ', '     @'));
    await painter.locator('.board').focus();
    await w.keys('s', 'Shift+ArrowRight', 'Shift+ArrowRight');
    await painter.shows('div.spoken', 'Selected 3 × 1 at (0, 0)');
    await w.keys('Space', 'ArrowRight', 'Space', 't', 'v');
    await painter.shows('div.spoken', 'Flipped vertically. Selected 1 × 3 at (1, 0)');
    await w.keys('Escape', 'Shift+F10');
    assert.deepEqual(await painter.accessibilityFindings(), []);
    await w.keys('ArrowUp', 'Enter');
    await painter.shows('div.spoken', 'Deleted 1 column.');
    await w.keys('ControlOrMeta+s');
    await w.holds('keys.maze', lines('3 9 0 3', ' 2   ', ' 1   ', ' &  @'));
  });

  it('copies plain text, and pastes from the text editor and from another game', async () => {
    await w.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const cave = await paint('from.dungeon', lines('win 0', '#.GB', 'P..E'));
    await cave.button('Select').click();
    await cave.drag([0, 0], [3, 0]);
    await w.keys('ControlOrMeta+c');
    await eventually(async () =>
      assert.equal(await w.page.evaluate('navigator.clipboard.readText()'), '#.GB'),
    );
    await w.clear();

    const painter = await paint('to.maze', ROOM);
    await painter.button('Select').click();
    await painter.click(1, 1);
    await w.keys('ControlOrMeta+v');
    await painter.shows('.problem', 'bot became floor');
    await w.goTo('to.maze', 4, 6);
    await w.keys('Shift+End', 'ControlOrMeta+c');
    await painter.click(0, 2);
    await w.keys('ControlOrMeta+v', 'ControlOrMeta+s');
    await w.holds('to.maze', lines('3 9 0 3', '&@    ', ' # 1  ', '5    5'));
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
  const text = () => textOf(w.page.locator('.editor-instance .monaco-editor').first());

  async function newBoard(game) {
    await w.command('Maze: New Board…');
    await w.pick(game);
    await w.page.locator('.editor-actions').getByRole('button', { name: 'Paint Board' }).waitFor();
    return text();
  }

  for (const [game, offered, extension] of [
    ['Dungeons of Doom', /rooms-\d+\.dungeon$/, '.dungeon'],
    ['Turtle Minefield', /scattered-\d+\.turtle\.json$/, '.turtle.json'],
  ]) {
    it(`saves an untitled board of ${game} first, and then paints that file`, async () => {
      const original = await newBoard(game);
      await w.command('Maze: Paint Board');
      await eventually(async () =>
        assert.match(await w.quickInput.locator('.quick-input-box input').inputValue(), offered),
      );
      const file = path.join(folderWith(), 'kept');
      await w.saveInDialog(file);
      const painter = await w.painter();
      const saved = fs.readFileSync(file + extension, 'utf8');
      await tabs(w, 2);
      assert.equal(await text(), original);
      await painter.frame.getByLabel('Height').press('ArrowUp');
      await w.keys('ControlOrMeta+s');
      await eventually(() => assert.notEqual(fs.readFileSync(file + extension, 'utf8'), saved));
      await w.keys('ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+s');
      await eventually(() => assert.equal(fs.readFileSync(file + extension, 'utf8'), saved));
    });
  }

  it('keeps an untitled board that is reopened with Paint Board, also if it is then not saved', async () => {
    const original = await newBoard('Maze');
    await w.command('View: Reopen Editor With...');
    await w.page.getByPlaceholder('Select editor for').fill('Paint Board');
    await w.pick('Paint Board');
    await w.quickInput.getByText('Save the Board to Paint It').waitFor();
    await w.keys('Escape');
    await tabs(w, 1);
    await eventually(async () => assert.equal(await text(), original));
  });
});
