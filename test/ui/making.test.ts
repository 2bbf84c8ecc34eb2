import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { minefield } from '../support/boards';
import { boardOf, lines, maze, solve } from '../support/games';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const ROOM = ['&     ', '      ', '      ', '     @'];
const room = (header, ...rows) => lines(header, ...rows).replaceAll('\n', '\r\n');

describe('Making boards', () => {
  const w = useWorkbench({
    'broken.maze': lines('3 9 0 1', '&x@'),
    'field.turtle.json': `// Mine\n${minefield(['..E', 'S..'])}`,
    'named.dungeon': lines('name <b>Bold</b> & "quoted"', 'win 0', 'P.E#B'),
  });

  let boards = 0;
  async function paint(name = `room-${++boards}.maze`) {
    if (name.startsWith('room')) w.write(name, room('3,9,0,4', ...ROOM));
    await w.open(name);
    await w.command('Maze: Paint Board');
    const painter = await w.painter();
    const saves = (text) =>
      eventually(async () => {
        if (await w.page.locator('.tab.dirty').count()) await w.command('File: Save All Files');
        assert.equal(w.read(name), text);
      });
    return { painter, name, saves };
  }

  it('generates a board, paints a wall across its route, undoes that, and wins', async () => {
    await w.command('Maze: New Board…');
    for (const choice of ['Choose size, style and difficulty…', 'Maze', 'Small', 'Winding', 'Easy'])
      await w.pick(choice);
    await w.verdict(/^Shortest/).waitFor();
    const name = fs.readdirSync(w.folder).find((file) => file.startsWith('winding-'));
    const { painter } = await paint(name);
    await painter.shows('.verdict', 'Shortest');
    const heard = await painter.eavesdrop();
    const route = (length) =>
      eventually(async () =>
        length((await heard()).findLast(({ type }) => type === 'route')?.corners.length),
      );
    await painter.button('Show Route').click();
    await route((corners) => corners > 1);
    assert.equal(await w.page.locator('.tab.dirty').count(), 0);

    await painter.drag([2, 1], [1, 2]);
    await painter.shows('.verdict', 'Cannot be won');
    await w.verdict(/^Cannot be won/).waitFor();
    await route((corners) => corners === 0);
    await w.keys('ControlOrMeta+z');
    await painter.shows('.verdict', 'Shortest');
    await eventually(async () => (await w.page.locator('.tab.dirty').count()) === 0);

    await painter.button('Play Board').click();
    const panel = await w.panel({ focused: true });
    await w.keys(
      ...solve(boardOf(maze, w.read(name))).commands.map(
        (command) => `Arrow${command[0].toUpperCase()}${command.slice(1)}`,
      ),
    );
    await panel.shows('.ending', 'Congratulations');
  });

  it('has lines, rectangles, fill, a player that moves, fields and resizing', async () => {
    const { painter, saves } = await paint();
    await painter.button('Rectangle').click();
    await painter.drag([1, 0], [4, 2]);
    await w.keys('5', '5', 'f');
    await painter.click(2, 1);
    await w.keys('6', 'l');
    await painter.drag([0, 3], [2, 3]);
    await w.keys('3');
    await painter.click(0, 2);
    await painter.frame.getByLabel('Steps').fill('40');
    await w.keys('Enter');
    await painter.shows('.verdict', 'of 40 steps');
    await painter.frame.getByLabel('Height').fill('5');
    await w.keys('Enter');
    await saves(room('3,40,0,5', ' #### ', ' #22# ', '&#### ', '...  @', '      '));

    await painter.frame.getByLabel('Width').fill('2');
    await w.keys('Enter');
    await painter.shows('.problem', 'would remove the destination');
    await eventually(async () => assert.equal(await painter.frame.getByLabel('Width').inputValue(), '6'));
  });

  it('is usable from the keyboard alone, with one undo step for each stroke', async () => {
    const { painter, saves } = await paint();
    await eventually(() =>
      painter.frame.evaluate("document.hasFocus() && document.activeElement.matches('.board')"),
    );
    await w.keys(
      'ArrowDown',
      'Space',
      'l',
      'ArrowRight',
      'ArrowRight',
      'Space',
      'ArrowRight',
      'ArrowRight',
      'Space',
      'b',
      'ArrowDown',
    );
    await w.page.keyboard.down('Shift');
    await w.keys('ArrowLeft', 'ArrowLeft');
    await w.page.keyboard.up('Shift');
    await painter.shows('.place', '(2, 2) Wall');
    await saves(room('3,9,0,4', '&     ', '# ### ', '  ### ', '     @'));
    await painter.locator('.board').press('ControlOrMeta+z');
    await saves(room('3,9,0,4', '&     ', '# ### ', '      ', '     @'));
  });

  it('keeps text and picture in step under fast strokes, in both directions', async () => {
    const { painter, name, saves } = await paint();
    const squares = await Promise.all(
      [1, 2].flatMap((y) => [0, 1, 2, 3, 4, 5].map((x) => painter.square(x, y))),
    );
    for (const square of squares) await w.page.mouse.click(...square);
    await saves(room('3,9,0,4', '&     ', '######', '######', '     @'));
    await w.goTo(name, 4, 6);
    await w.keys('Shift+ArrowRight', '7');
    await painter.shows('.place', '(5, 2) Gold 7');
  });

  it("does not undo the document from a field's own Ctrl+Z", async () => {
    const { painter, saves } = await paint();
    await painter.click(1, 1);
    await painter.frame.getByLabel('Lives').click();
    await w.keys('5', 'ControlOrMeta+z');
    await painter.click(2, 1);
    await saves(room('3,9,0,4', '&     ', ' ##   ', '      ', '     @'));
  });

  it('paints a minefield with the origin at the bottom left, and keeps its comment', async () => {
    const { painter, name } = await paint('field.turtle.json');
    await painter.click(1, 1);
    await painter.frame.getByLabel('Heading').selectOption('East');
    await painter.shows('.verdict', 'Shortest 7 moves');
    await w.command('File: Save All Files');
    await eventually(() =>
      assert.match(w.read(name), /^\/\/ Mine\n[^]*"mines": \[\n {6}\{ "x": 1, "y": 0 \}\n {4}\][^]*"East"/),
    );
  });

  it("shows a file's errors, with a way to the text", async () => {
    const { painter } = await paint('broken.maze');
    await painter.shows('.errors', "'x' is not a tile");
    await painter.button('Line 2').click();
    await w.page.locator('.monaco-editor.focused').waitFor();
    await w.keys('ArrowRight', 'Delete');
    await painter.shows('.verdict', 'Shortest 1 of 9');
  });

  it("exports a picture that is well-formed, with the map's name as text", async () => {
    await w.open('named.dungeon');
    await w.command('Maze: Export Picture…');
    await w.pick('With the shortest route');
    assert.equal(await w.answer('Export Picture'), 'named.svg');
    const svg = await eventually(() => w.read('named.svg'));
    const blank = await w.page.context().newPage();
    const parsed = await blank.evaluate((text) => {
      const picture = new DOMParser().parseFromString(text, 'image/svg+xml');
      return [
        picture.querySelector('title').textContent,
        picture.querySelectorAll('parsererror, b').length,
        picture.querySelectorAll('#route').length,
      ];
    }, svg);
    await blank.close();
    assert.deepEqual(parsed, ['<b>Bold</b> & "quoted"', 0, 1]);
  });

  it('comes back from being hidden with its route and its button in agreement', async () => {
    const { painter, name } = await paint();
    await painter.button('Show Route').click();
    await w.open('broken.maze');
    await w.page.locator('.tabs-container .tab', { hasText: name }).last().click();
    const again = await w.painter();
    const heard = await again.eavesdrop();
    await again.click(1, 1);
    const { corners } = await eventually(
      async () => (await heard()).find(({ type }) => type === 'route') ?? false,
    );
    assert.equal(await again.button('Show Route').getAttribute('aria-pressed'), String(corners.length > 0));
  });

  it('opens a copy of a sample', async () => {
    await w.command('Maze: Open Sample Board…');
    await w.pick('02-detour.maze');
    await (await w.panel()).shows('.stats', 'Steps 26');
    assert.match(w.read('02-detour.maze'), /^3 26/);
  });
});
