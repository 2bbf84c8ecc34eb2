import assert from 'node:assert/strict';
import * as path from 'node:path';
import { minefield } from '../support/boards';
import { lines } from '../support/games';
import { folderWith } from '../support/paths';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const HALL = lines('3 20 0 1', '&  5  @');

describe("A game's tab", () => {
  const w = useWorkbench({
    'hidden.maze': HALL,
    'closed.maze': HALL,
    'front.maze': HALL,
    'week1/same.maze': HALL,
    'week2/same.maze': HALL,
    'keys.maze': lines('3 900 0 1', `&${' '.repeat(40)}5@`),
    'levels/level2.maze': lines('3 9 0 2', '& @', '7  '),
    'levels/level2.save.maze': HALL,
    'levels/level10.maze': HALL,
    'board.txt': HALL,
    'field.turtle.json': minefield(['.E.', 'S*.']),
    'field.moves': lines('r,m'),
  });
  const titles = () =>
    w.page
      .locator('.tabs-container .tab .label-name')
      .allInnerTexts()
      .then((all) => all.filter((title) => title.startsWith('Play ')).sort());

  it('follows a rename and ends its game on closing, though it has been hidden since a reload', async () => {
    for (const name of ['hidden.maze', 'closed.maze', 'front.maze']) {
      const panel = await w.play(name);
      await w.keys('d');
      await panel.shows('.stats', 'Steps 19');
      await w.tab(name).click();
    }
    await w.reload();
    await w.panel();
    await w.rename('hidden.maze', 'moved.maze');
    await w.tab('moved.maze').waitFor();
    await w.tab('Play moved.maze').waitFor();
    await w.tab('Play hidden.maze').waitFor({ state: 'detached' });
    await (await w.play('moved.maze')).shows('.stats', 'Steps 19');
    await eventually(async () =>
      assert.deepEqual(await titles(), ['Play closed.maze', 'Play front.maze', 'Play moved.maze']),
    );

    await w.tab('Play closed.maze').click({ button: 'middle' });
    await w.tab('Play closed.maze').waitFor({ state: 'detached' });
    await w.tab('closed.maze').click();
    await (await w.play('closed.maze')).shows('.stats', 'Steps 20');
  });

  it('names the folder while two boards have one name', async () => {
    for (const folder of ['week1', 'week2']) {
      await w.open(`${folder}/same.maze`);
      await w.command('Maze: Play Board');
      await w.panel({ focused: true });
      await w.tab('same.maze').click();
    }
    await eventually(async () =>
      assert.deepEqual(await titles(), ['Play same.maze (week1)', 'Play same.maze (week2)']),
    );
    await w.tab('Play same.maze (week1)').click({ button: 'middle' });
    await eventually(async () => assert.deepEqual(await titles(), ['Play same.maze']));
  });

  it('takes the keyboard after a link above the text, which all fits beside it', async () => {
    await w.open('keys.maze');
    await w.playByLens('Most Gold');
    const panel = await w.panel({ focused: true });
    await panel.shows('.log', 'Moved to (1, 0).');
    await w.keys(',', 'h');
    await panel.shows('.remark', 'Hint: Move Right');
    assert.equal(await w.page.locator('.tab.dirty').count(), 0);

    const editor = await w.editor('keys.maze').boundingBox();
    const link = await w.lens('Most Gold').boundingBox();
    assert.ok(link.x + link.width <= editor.x + editor.width);
    const verdict = await eventually(async () => {
      const { text, line, fits } = await w.verdictBeside('keys.maze');
      assert.match(text, /^Shortest .* best gold 5 of 5$/);
      assert.deepEqual([line, fits], [1, true]);
      return text;
    });
    await w.verdict(verdict).waitFor();
    await w.screenshot('links and verdict');
  });

  it("keeps the player's own run when a line of moves is played", async () => {
    await w.play('field.turtle.json');
    await w.keys('m', 'r');
    await w.tab('field.turtle.json').click();
    await w.open('field.moves');
    const panel = await eventually(async () => {
      await w.lens('Play').and(w.page.locator('a')).click({ timeout: 5000 });
      return w.panel({ focused: true });
    });
    await panel.shows('.ending', 'BOOM');
    await panel.button('Back to My Game').click();
    await panel.shows('.stats', 'Facing East at (0, 1)');
  });

  it('measures a win, and goes on to the next level of the folder', async () => {
    const panel = await w.play('levels/level2.maze');
    await w.keys('d', 'd');
    await panel.shows('.ending', '2 steps, best 2; 0 gold, best 7 Your best: 2 steps; 0 gold');
    await panel.button('Play Next Board').click();
    await w.tab('Play level10.maze').waitFor();
    await w.tab('level10.maze').waitFor();
  });

  it('gives a .txt board its verdict and its buttons once it is played', async () => {
    const paint = w.page.locator('.editor-actions').getByRole('button', { name: 'Paint Board' });
    await w.play('board.txt');
    await w.verdict('Shortest 6 of 20 steps · best gold 5 of 5').waitFor();
    await w.tab('board.txt').click();
    await paint.waitFor();
  });
});

describe('An untitled board', () => {
  const w = useWorkbench(undefined);

  async function playNew(game, move) {
    await w.command('Maze: New Board…');
    await w.pick(game);
    await w.verdict(/^Shortest/).waitFor();
    await w.page.locator('.editor-actions').getByRole('button', { name: 'Play Board' }).click();
    const panel = await w.panel({ focused: true });
    await w.keys(move);
    return panel;
  }

  it('keeps its game through a reload, and when it is saved under a name', async () => {
    const first = await playNew('Turtle Minefield', 'r');
    await first.shows('.stats', 'Moves 1');
    const stats = await first.locator('.stats').innerText();
    await w.reload();
    const panel = await w.panel();
    assert.equal(await panel.locator('.stats').innerText(), stats);
    await w.page.locator('.editor-instance .monaco-editor').first().click();
    const file = path.join(folderWith(), 'mine.turtle.json');
    await w.keys('ControlOrMeta+s');
    await w.saveInDialog(file);
    await w.tab('Play mine.turtle.json').waitFor();
    await panel.type('r');
    await panel.shows('.stats', 'Moves 2');
    assert.ok(await panel.locator('.problem').isHidden());
  });

  it('leaves its game behind when it is discarded, and the next untitled board gets a game of its own', async () => {
    const panel = await playNew('Maze', 'w');
    await panel.shows('.stats', 'Lives 2');
    await w.page.locator('.tabs-container .tab.dirty').click({ button: 'middle' });
    await w.dialog('save the changes', "Don't Save");
    await panel.shows('.problem', 'It was closed without being saved');
    await playNew('Maze', 'i');
    await w.page.locator('.tabs-container .tab', { hasText: '(closed)' }).waitFor();
    await eventually(async () => (await w.panel({ focused: true })).shows('.stats', 'Lives 3'));
  });
});
