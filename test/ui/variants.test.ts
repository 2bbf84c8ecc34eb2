import assert from 'node:assert/strict';
import { dungeon, lines } from '../support/games';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

describe("The dungeon's variants and bots", () => {
  const w = useWorkbench({
    'hall.dungeon': lines('name Hall', 'win 1', 'PG.BE'),
    'pillars.dungeon': dungeon.format.defaultBoard,
    'a.maze': lines('3 9 0 1', '& @'),
  });
  const picker = (panel, name) => panel.locator(`select[aria-label="${name}"]`);
  const picked = (panel, ...values) =>
    eventually(async () =>
      assert.deepEqual(
        await Promise.all(['Variant', 'Bot'].map((name) => picker(panel, name).inputValue())),
        values,
      ),
    );
  afterEach(() => w.configure({}));

  it('are picked in the panel, survive a reload and a save, and the QUIT button wins', async () => {
    let panel = await w.play('hall.dungeon');
    await picked(panel, 'classic', 'chaser');
    await picker(panel, 'Variant').selectOption('coursework');
    await panel.shows('.advice', 'then quit on an exit');
    await picker(panel, 'Bot').selectOption('none');
    await panel.shows('.advice', /quit on an exit\.(?! Avoid)/);
    await w.keys('d', 'Space', 'd', 'd', 'd');
    await panel.shows('.advice', 'Quit to win.');
    await w.screenshot('variants-on-exit');
    assert.deepEqual(await panel.accessibilityFindings(), []);
    await w.command('Maze: Save Game');
    await w.answer('Save Game');
    await eventually(() =>
      assert.match(w.read('hall.save.dungeon'), /^variant: coursework\nbot-type: none$/m),
    );

    const state = () =>
      Promise.all([panel.locator('.stats').innerText(), panel.locator('.seed').inputValue()]);
    const before = await state();
    await w.reload();
    panel = await w.panel();
    assert.deepEqual(await state(), before);
    await picked(panel, 'coursework', 'none');
    await panel.button('Quit Dungeon').click();
    await panel.shows('.ending', 'WIN. You escaped with 1 gold.');
    await panel.shows('.ending', '6 steps, best 6');
    await w.screenshot('variants-won');

    await w.clear();
    panel = await w.play('hall.save.dungeon');
    await picked(panel, 'coursework', 'none');
    assert.ok(await picker(panel, 'Bot').isDisabled());
  });

  it('give the keyboard back to the board after a pick by mouse, and keep it after one by key', async () => {
    const panel = await w.play('hall.dungeon');
    await picker(panel, 'Bot').focus();
    for (const bot of ['random', 'looter']) {
      await w.keys('ArrowDown');
      await picked(panel, 'classic', bot);
    }
    await picker(panel, 'Bot').dispatchEvent('pointerdown');
    await picker(panel, 'Bot').selectOption('none');
    await panel.shows('.advice', /reach an exit\.(?! Avoid)/);
    await w.keys('ArrowRight');
    await panel.shows('.log', 'Success');
  });

  it('come from the settings, for the verdict and for a game that has not begun', async () => {
    const panel = await w.play('pillars.dungeon');
    await w.configure({
      'maze.dungeon.variant': 'coursework',
      'maze.dungeon.bot': 'looter',
      'maze.dungeon.sight': 'everything',
    });
    await picked(panel, 'coursework', 'looter');
    await w.verdict('Can be won · needs 3 gold, 4 in reach · 2 exits · coursework · looter bot').waitFor();
    await panel.shows('.stats', "Bot's gold 0");
    await w.screenshot('variants-looter');
  });

  it('are not offered in a maze', async () => {
    const panel = await w.play('a.maze');
    assert.deepEqual(
      [await panel.locator('select').count(), await panel.button('Quit Dungeon').count()],
      [0, 0],
    );
  });
});
