import assert from 'node:assert/strict';
import { dungeon, lines } from '../support/games';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const THEMES = { 'Dark 2026': 'dark', 'Light Modern': 'light', 'Default High Contrast': 'high-contrast' };
const HALL = dungeon.format.defaultBoard;

/** The green in the middle of a square, from 0 to 255. */
function shadeOf(panel, x, y) {
  return panel.locator('.board').evaluate(
    (board, [column, row]) => {
      const [left, top, size] = board.dataset.view.split(',').map(Number);
      return board.getContext('2d').getImageData(left + (column + 0.5) * size, top + (row + 0.5) * size, 1, 1)
        .data[1];
    },
    [x, y],
  );
}

describe("The panel's page", () => {
  const w = useWorkbench({
    'levels/first.maze': lines('3 9 0 2', '#& @#', '#5  #'),
    'levels/second.maze': lines('3 9 0 1', `&@${'#'.repeat(150)}`),
    'hall.dungeon': HALL,
    'door.dungeon': lines('name Door', 'win 1', 'PEG#B'),
    'blocked.dungeon': lines('name Blocked', 'win 1', 'P.B.GE'),
    'held.maze': lines('3 9 4 1', '&5@'),
  });
  const squareSize = async (panel) =>
    Number((await panel.locator('.board').getAttribute('data-view')).split(',')[2]);
  const seedField = (panel) => panel.frame.getByRole('textbox', { name: 'Seed' });

  async function playHall(name = 'hall.dungeon') {
    const panel = await w.play(name);
    await seedField(panel).fill('7');
    await w.keys('Enter');
    // Seed 7 starts the player here.
    await eventually(async () => (await panel.shareOf('var(--ink-player)', 9, 3)) > 0.2);
    return panel;
  }

  for (const [theme, kind] of Object.entries(THEMES)) {
    it(`shows fog, long lines and a win clearly in the ${kind} theme`, async () => {
      await w.configure({ 'workbench.colorTheme': theme });
      let panel = await playHall();
      await panel.locator(`body[data-vscode-theme-kind="vscode-${kind}"]`).waitFor();
      await w.keys('a', 'a', 'a', 'l');
      await panel.shows('.log', 'LOOK');
      await panel.type('help');
      await panel.type('walk a very long way to the north, and then some way to the east');
      await panel.shows('.log', 'Type HELP for the commands.');
      assert.equal(await panel.locator('.log').evaluate((log) => log.scrollWidth - log.clientWidth), 0);
      const [explored, fog] = [await shadeOf(panel, 9, 3), await shadeOf(panel, 3, 3)];
      assert.ok(Math.abs(explored - fog) > 24, `explored floor is ${explored}, and fog is ${fog}`);
      await w.screenshot(`fog ${kind}`);
      await seedField(panel).fill('-1');
      await w.keys('Enter');
      await panel.shows('.refusal', 'A seed is a whole number from 0 to 4294967295.');
      assert.deepEqual(await panel.accessibilityFindings(), []);
      await w.screenshot(`refused seed ${kind}`);
      await w.clear();

      panel = await w.play('levels/first.maze');
      await w.keys('d', 'a', 'd', 'd');
      await panel.shows('.results', '4 steps, best 2; 0 gold, best 5 Your best: 4 steps; 0 gold');
      await eventually(async () => {
        assert.ok((await panel.shareOf('var(--ink-goal)', 3, 0)) > 0.08, 'the destination shows');
        assert.ok((await panel.shareOf('var(--ink-player)', 3, 0)) > 0.08, 'the player shows');
      });
      assert.deepEqual(await panel.accessibilityFindings(), []);
      await w.screenshot(`win ${kind}`);
    });
  }

  it('shows the most gold, goes back to the game, and opens the next board, whose rows scroll', async () => {
    let panel = await w.play('levels/first.maze');
    await w.keys('d', 'd');
    await panel.shows('.ending', 'Congratulations');
    await panel.button('Most Gold').click();
    await panel.shows('.stats', 'Steps 5 Gold 5');
    await w.screenshot('most gold');
    await panel.button('Back to My Game').click();
    await panel.shows('.stats', 'Steps 7 Gold 0');
    assert.equal(await panel.button('Play Next Board').getAttribute('title'), 'second.maze');
    await panel.button('Play Next Board').click();
    await w.page.locator('.tabs-container .tab.active', { hasText: /^Play second/ }).waitFor();
    panel = await w.panel({ focused: true });
    await panel.type('board');
    await panel.shows('.log', '&@###');
    assert.ok(await panel.locator('.log').evaluate((log) => log.scrollWidth > log.clientWidth));
  });

  it('zooms to the player under fog, and still zooms by hand', async () => {
    const panel = await playHall();
    const { width, height } = await panel.locator('.board').boundingBox();
    const size = await squareSize(panel);
    assert.ok(5 * size > Math.min(width, height) / 2);
    await w.keys('-');
    await eventually(async () => (await squareSize(panel)) < size);
    await w.keys('0');
    await eventually(async () => (await squareSize(panel)) === size);
    await seedField(panel).fill('seven');
    await w.keys('Enter', 'Escape');
    assert.deepEqual(
      [await seedField(panel).inputValue(), await panel.locator('.refusal').isVisible()],
      ['7', false],
    );
  });

  it('says what a dungeon asks and why its exit did nothing, and saves from its fields', async () => {
    const panel = await w.play('door.dungeon');
    await panel.shows('.advice', 'Pick up 1 gold, then reach an exit.');
    await w.keys('d');
    await panel.shows('.advice', 'This exit stays shut until you pick up 1 gold.');
    await panel.shows('.line', /^Arrows/);
    await panel.locator('.console input').press('ControlOrMeta+s');
    await w.answer('Save Game');
    await eventually(() => assert.match(w.read('door.save.dungeon'), /^player: 1 0$/m));
    await panel.type('move e');
    await panel.type('pickup');
    await panel.shows('.advice', 'You have enough gold.');
    await seedField(panel).press('ControlOrMeta+s');
    await eventually(() => assert.match(w.read('door.save.dungeon'), /^gold: 1$/m));
  });

  it('keeps a game in place when a row and gold are typed into its map', async () => {
    w.write('edited.dungeon', HALL);
    const panel = await playHall('edited.dungeon');
    await w.keys('l', 's');
    await panel.shows('.log', 'Success');
    const heard = await panel.eavesdrop();
    await w.goTo('edited.dungeon', 13, 1);
    await w.page.keyboard.type('#'.repeat(21));
    await w.goTo('edited.dungeon', 6, 9);
    await w.keys('Delete', 'G');
    await panel.shows('.log', '.GP..');
    const { scene } = (await heard()).findLast((message) => message.scene);
    assert.deepEqual([scene.height, scene.actors[0].x, scene.actors[0].y], [11, 9, 4]);
  });

  it('keeps the fog of a save that is widened', async () => {
    const play = dungeon.start(dungeon.format.read(HALL, 'hall').board, { seed: 7 });
    w.write('wide.dungeon', play.save().replace(/#\n$/, '####\n'));
    const panel = await w.play('wide.dungeon');
    assert.equal(await seedField(panel).count(), 0);
    const isFog = async (x) => (await panel.shareOf('var(--ink-fog)', x, 2)) > 0.9;
    await eventually(async () =>
      assert.deepEqual(await Promise.all([6, 7, 11, 12].map(isFog)), [true, false, false, true]),
    );
  });

  it('has verdicts that allow for the bot and for the gold held', async () => {
    await w.open('blocked.dungeon');
    await w.verdict('Unknown · no way past the bot was found').waitFor();
    await w.open('held.maze');
    await w.verdict('Shortest 2 of 9 steps · best gold 9 of 9').waitFor();
  });
});
