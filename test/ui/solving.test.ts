import assert from 'node:assert/strict';
import { lines, maze } from '../support/games';
import { unprovableMaze } from '../support/mazes';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

describe('Solving in the editor', () => {
  const w = useWorkbench(
    {
      'default.maze': maze.format.defaultBoard,
      'short.maze': lines('3 2 0 1', '&   @'),
      'tight.maze': lines('3 3 0 1', ' & @'),
      'hard.maze': unprovableMaze(),
    },
    { settings: { 'maze.solver.timeLimit': 600 } },
  );

  it('changes the verdict as a wall is typed', async () => {
    await w.open('default.maze');
    await w.verdict('Shortest 10 of 20 steps · best gold 7 of 7').waitFor();
    await w.goTo('default.maze', 2, 7);
    await w.keys('Shift+ArrowRight', '#');
    await w.verdict('Cannot be won · the destination is walled off').waitFor();
    await eventually(async () =>
      assert.match((await w.verdictBeside('default.maze')).text, /^Cannot be won/),
    );
    await w.editor('default.maze').locator('.squiggly-warning').first().waitFor();
  });

  it('mends a board with a quick fix', async () => {
    await w.open('short.maze');
    await w.verdict('Cannot be won · needs 4 steps, has 2').waitFor();
    await w.goTo('short.maze', 1, 3);
    await w.keys('ControlOrMeta+.');
    await w.page.locator('.action-widget').getByText('Set the steps to 4').waitFor();
    await w.keys('Enter');
    await w.verdict('Shortest 4 of 4 steps · no gold').waitFor();
  });

  it('leads to a win by hints', async () => {
    const panel = await w.play('default.maze');
    for (let left = 10; left > 0; left--) {
      await w.keys('h');
      await panel.shows('.remark', new RegExp(` ${left} steps? to go`));
      await w.keys(`Arrow${/Move (\w+)/.exec(await panel.locator('.remark').innerText())[1]}`);
    }
    await panel.shows('.ending', 'Congratulations');
  });

  it('draws and plays the solution, which can be undone', async () => {
    await w.open('default.maze');
    const panel = await w.playByLens('Show Solution');
    await panel.shows('.ending', 'Congratulations');
    await panel.shows('.line', 'Shortest route: 10 steps');
    await panel.button('Restart').click();
    const heard = await panel.eavesdrop();
    await w.command('Maze: Show Route for Most Gold');
    await panel.shows('.stats', 'Steps 8 Gold 7');
    assert.deepEqual((await heard()).findLast(({ type }) => type === 'route').corners.slice(0, 2), [
      { x: 7, y: 0 },
      { x: 8, y: 0 },
    ]);
    await panel.button('Undo').click();
    await panel.shows('.stats', 'Steps 9');
  });

  it('says when the game can no longer be won, unless that is turned off', async () => {
    const panel = await w.play('tight.maze');
    await w.keys('a');
    await panel.shows('.line', 'This game can no longer be won.');
    await w.keys('h');
    await panel.shows('.remark', '1 step is missing');
    await w.keys('ControlOrMeta+z');
    await panel.shows('.line', /^Arrows/);
    await w.keys('a');
    await panel.shows('.line', 'no longer');
    await w.configure({ 'maze.panel.warnWhenUnwinnable': false });
    await panel.shows('.line', /^Arrows/);
  });

  it('shows the progress of a long search, and cancels it', async () => {
    const panel = await w.play('hard.maze');
    await w.verdict(/^Shortest \d+ of 2000 steps · counting gold…$/).waitFor();
    await w.command('Maze: Show Route for Most Gold');
    await panel.shows('.line', /Searching for \d+ s · \d+ gold so far/);
    await panel.button('Cancel').click();
    await eventually(() => panel.button('Cancel').isHidden());
    await w.keys('i');
    await panel.shows('.log', '2000 steps');
  });
});
