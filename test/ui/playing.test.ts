import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { lines } from '../support/games';
import { FIXTURES } from '../support/paths';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const example = (name) => fs.readFileSync(path.join(FIXTURES, 'examples/maze', name), 'utf8');
const HALL = lines('3 20 0 3', '&      @', ' ###### ', '        ');

describe('Playing a maze', () => {
  const w = useWorkbench({
    'easy.maze': example('easy.maze'),
    'hall.maze': HALL,
    'rename-me.maze': HALL,
    'long.maze': lines('1 2000 0 2', `&${' '.repeat(1000)}@`, ' '.repeat(1002)),
    'large.maze': lines('3 9 0 301', '&  @', ...Array(300).fill('#'.repeat(100))),
    'board.txt': HALL,
    'notes.md': '# Notes',
  });

  it('opens the easy board, plays by keys and palette, saves, reloads mid-game and wins', async () => {
    await w.open('easy.maze');
    await w.page.locator('.editor-actions').getByRole('button', { name: 'Play Board' }).click();
    let panel = await w.panel({ focused: true });
    await w.keys('ArrowRight');
    await panel.shows('.stats', 'Lives 3 Steps 3 Gold 2');
    await w.command('Maze: Save Game');
    assert.equal(await w.answer('Save Game'), 'easy.save.maze');
    await w.holds('easy.save.maze', example('save.saved'));
    await w.command('Maze: Move Left');
    await panel.shows('.stats', 'Steps 2');

    await w.reload();
    panel = await w.panel();
    await panel.shows('.stats', 'Lives 3 Steps 2 Gold 2');
    await w.command('Maze: Play Board');
    await w.panel({ focused: true });
    await panel.locator('.board').press('a');
    await panel.shows('.stats', 'Steps 1');
    await w.command('Maze: Show Board');
    await w.command('Maze: Move Left');
    await panel.shows('.ending', 'Congratulations! You completed the maze!');
    assert.equal(await panel.printed(), example('win.out'));
    assert.equal(w.read('easy.maze'), example('easy.maze'));
  });

  it('loses, refuses to save then, and offers undo and restart', async () => {
    const panel = await w.play('easy.maze');
    await w.keys('w', 'w', 'w', 'w');
    await panel.shows('.ending', 'Oh no! You have no lives left.');
    await panel.shows('.stats', 'Lives 0 Steps 1');
    await w.keys('ControlOrMeta+s');
    await panel.shows('.log', 'A finished game cannot be saved');
    await w.keys('ControlOrMeta+z');
    await panel.shows('.stats', 'Lives 1');
    await panel.type('up');
    await panel.button('Restart').click();
    await panel.shows('.stats', 'Lives 3 Steps 4');
  });

  it('undoes a move with Ctrl+Z and never the text, and follows typing without taking focus', async () => {
    const panel = await w.play('hall.maze');
    await w.keys('d', 'd', 'd');
    await panel.shows('.stats', 'Steps 17');
    await w.goTo('hall.maze', 2, 3);
    await w.keys('Shift+ArrowRight', '#');
    await panel.shows('.remark', '2 later commands');
    await w.keys('x');
    await panel.shows('.problem', "Line 2: 'x' is not a tile");
    await w.keys(
      'Backspace',
      'Shift+ArrowLeft',
      '7',
      'Shift+ArrowLeft',
      'Space',
      'ArrowRight',
      'ArrowRight',
      'Shift+ArrowRight',
      '9',
    );
    await panel.shows('.stats', 'Steps 17');

    await w.command('Maze: Play Board');
    await w.panel({ focused: true });
    await w.keys('ControlOrMeta+z');
    await panel.shows('.stats', 'Steps 18');
    await w.keys('ControlOrMeta+y', 'd', 'd');
    await panel.shows('.stats', 'Steps 15 Gold 9');
  });

  it("leaves the game alone for keys typed in the console's field", async () => {
    const panel = await w.play('hall.maze');
    await w.keys('d', 'Enter', ...'wasd', 'ControlOrMeta+z', 'ControlOrMeta+a', ...'Status', 'Enter');
    await panel.shows('.log', 'Number of step(s) remaining: 19');
  });

  it('loses and reorders none of a thousand fast keys, follows the player, and never scrolls the page', async () => {
    const panel = await w.play('long.maze');
    const heard = await panel.eavesdrop();
    await Promise.all(
      Array.from({ length: 1000 }, (_, index) =>
        w.page.keyboard.down(['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowUp'][index % 4]),
      ),
    );
    await panel.shows('.stats', 'Lives 1 Steps 1000');
    const updates = await heard();
    assert.deepEqual(
      updates.flatMap(({ log = [] }) => log.map(({ text }) => text)),
      Array.from(
        { length: 1000 },
        (_, index) => `Moved to (${(index >> 1) + 1}, ${((index + 1) >> 1) % 2}).\n`,
      ),
    );
    assert.ok(
      updates.every(({ scene, squares = [] }) => !scene && squares.length <= 2),
      'only changed squares are sent',
    );
    const box = await panel.locator('.board').boundingBox();
    await eventually(async () => (([x]) => x > box.x && x < box.x + box.width)(await panel.square(500, 0)));
    assert.ok(await panel.locator('.overview').isVisible());
    assert.equal(await panel.frame.evaluate('scrollX + scrollY'), 0);
  });

  it('goes by the position of WASD on another keyboard layout', async () => {
    const panel = await w.play('hall.maze');
    await panel.locator('.board').dispatchEvent('keydown', { key: 'в', code: 'KeyD' });
    await panel.locator('.board').dispatchEvent('keydown', { key: 'q', code: 'KeyA' });
    await panel.shows('.log', 'Moved to (1, 0). left Moved to (0, 0).');
  });

  it('walks to a clicked square in a clear line, but not on the click that focuses the panel', async () => {
    const panel = await w.play('hall.maze');
    await w.goTo('hall.maze', 1, 1);
    await panel.click(0, 2);
    await w.panel({ focused: true });
    await panel.click(3, 2);
    await panel.click(3, 0);
    await panel.shows('.log', 'Moved to (3, 0).');
    await panel.shows('.stats', 'Lives 3 Steps 17');
  });

  it('can be played by ear', async () => {
    const panel = await w.play('hall.maze');
    assert.equal(await panel.locator('.board').getAttribute('role'), 'application');
    const spoken = (text) =>
      eventually(async () => assert.match(await panel.locator('.spoken[role=status]').textContent(), text));
    await w.keys('s');
    await spoken(/^Moved to \(0, 1\)/);
    await w.keys('i');
    await spoken(/Open: up 1 square and down 1 square.*The destination is 7 right and 1 up.*19 steps/);
  });

  it("survives being hidden, the text's tab closing, and a rename, also across a reload", async () => {
    await w.play('rename-me.maze');
    await w.keys('d', '+');
    await (await w.panel()).shows('.stats', 'Steps 19');
    await w.open('notes.md');
    await w.tab('rename-me.maze').click({ button: 'middle' });
    await w.rename('rename-me.maze', 'renamed.maze');
    await w.tab('Play renamed.maze').waitFor();
    await w.reload();
    await w.tab('Play renamed.maze').click();
    await (await w.panel()).shows('.stats', 'Steps 19');

    await w.open('notes.md');
    await w.command('Maze: Move Right');
    await (await w.panel()).shows('.stats', 'Steps 18');
  });

  it('keeps a large board through a reload, though its file has been spoilt', async () => {
    const panel = await w.play('large.maze');
    await w.keys('ArrowRight');
    await panel.shows('.stats', 'Steps 8');
    w.write('large.maze', 'spoilt');
    await panel.shows('.problem', 'This line is not a header');

    await w.reload();
    const restored = await w.panel();
    await restored.shows('.problem', 'This line is not a header');
    await restored.type('right');
    await restored.shows('.stats', 'Steps 7');
  });

  it("plays a .txt board from the explorer's menu", async () => {
    await w.pickFromMenu(w.inExplorer('board.txt'), 'Play Board');
    await w.tab('Play board.txt').waitFor();
    await (await w.panel()).shows('.stats', 'Steps 20');
  });

  it('offers in the palette only the commands that apply', async () => {
    const titles = ['Move Left', 'Undo Move', 'Pick Up Gold', 'Turn Right'];
    await w.open('notes.md');
    assert.deepEqual(await w.offered(...titles), []);
    await w.open('easy.maze');
    await eventually(async () => assert.deepEqual(await w.offered(...titles), ['Move Left', 'Undo Move']));
  });
});

describe('With no folder open', () => {
  const w = useWorkbench(undefined);

  it('plays the default board, and keeps the game through a reload', async () => {
    await w.command('Maze: Play Default Board');
    const panel = await w.panel({ focused: true });
    await w.keys('ArrowRight');
    await panel.shows('.stats', 'Gold 4');
    await w.reload();
    await (await w.panel()).shows('.stats', 'Steps 19 Gold 4');
  });

  it('has a walkthrough, and makes a board from New File', async () => {
    await w.command('Welcome: Open Walkthrough...');
    await w.pick('Get Started with Maze Workbench');
    await w.page.getByRole('button', { name: 'Play the Default Board' }).waitFor();
    // The walkthrough takes the focus when its page has loaded, which closes any list.
    await eventually(async () => {
      await w.command('Create: New File...');
      await w.row('Maze, Dungeon or Minefield…').click({ timeout: 3000 });
      await w.row('Dungeons of Doom').waitFor({ timeout: 5000 });
    }, 60);
    await w.pick('Dungeons of Doom');
    await w.verdict(/^Can be won/).waitFor();
  });
});
