import assert from 'node:assert/strict';
import { HIDDEN } from '../../src/core/tiles';
import { Tile } from '../../src/games/dungeon/tiles';
import { minefield } from '../support/boards';
import { lines } from '../support/games';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

describe('The dungeon and the turtle', () => {
  const w = useWorkbench({
    'cave.dungeon': lines('name Cave', 'win 1', 'PG...E#B'),
    'trap.dungeon': lines('name Trap', 'win 0', 'P.B.E'),
    'field.turtle.json': minefield(['.E.', 'S*.']),
    'field.moves': lines('m,r,m', 'r,m,m,r'),
    'live.turtle.json': minefield(['.E.', 'S*.']),
    'live.moves': lines('m,r,m', 'r,m,m,r'),
  });

  it('wins a dungeon, with a save on the way', async () => {
    const panel = await w.play('cave.dungeon');
    await w.keys('d', 'Space', 'l');
    await panel.shows('.log', '#.P..');
    assert.match(await panel.locator('.stats').innerText(), /Gold\s+1 of 1\s+Seed/);
    assert.match(await panel.locator('.seed').inputValue(), /^\d+$/);
    await w.command('Maze: Save Game');
    assert.equal(await w.answer('Save Game'), 'cave.save.dungeon');
    await eventually(() => assert.match(w.read('cave.save.dungeon'), /^gold: 1\nplayer: 1 0$/m));

    await w.command('Maze: Show Gold to Win');
    await panel.shows('.log', 'Gold to win: 0');
    for (let step = 0; step < 4; step++) await panel.type('move e');
    await panel.shows('.ending', 'WIN. You escaped with 1 gold.');
  });

  it('loses a dungeon, and offers the same game or a new one', async () => {
    const panel = await w.play('trap.dungeon');
    const seed = () => panel.locator('.seed').inputValue();
    const first = await seed();
    await w.keys('d', 'd');
    await panel.shows('.ending', 'LOSE. The bot caught you.');
    await panel.button('Same Game Again').click();
    await panel.shows('.log', /^Trap ?$/);
    assert.equal(await seed(), first);
    await w.keys('d', 'd');
    await panel.locator('.ending').getByRole('button', { name: 'New Game' }).click();
    await eventually(async () => (await seed()) !== first);
  });

  it('sends the page no hidden square, whichever sight is set', async () => {
    const panel = await w.play('cave.dungeon');
    const heard = await panel.eavesdrop();
    const shown = (tiles, actors) =>
      eventually(async () => {
        const scene = (await heard()).findLast((message) => message.scene)?.scene;
        assert.deepEqual(
          [scene?.tiles.filter((tile) => tile !== HIDDEN).length, scene?.actors.length],
          [tiles, actors],
        );
      });
    await w.keys('d');
    await w.command('Maze: Restart');
    await shown(3, 1);
    assert.ok(
      (await heard()).every(({ tiles = [], actors = [] }) => !tiles.includes(Tile.Goal) && actors.length < 2),
    );
    await w.configure({ 'maze.dungeon.sight': 'looked' });
    await shown(0, 1);
    await w.configure({ 'maze.dungeon.sight': 'everything' });
    await shown(8, 2);
    await w.configure({});
  });

  it('loses and wins as the turtle, and appends the run', async () => {
    const panel = await w.play('field.turtle.json');
    await w.keys('r', 'm');
    await panel.shows('.ending', 'BOOM! The turtle exploded.');
    await panel.button('Restart').click();
    await w.command('Maze: Move Forward');
    await w.command('Maze: Turn Right');
    await panel.shows('.stats', 'Facing East at (0, 1)');
    await panel.button('Move Forward').click();
    await panel.shows('.ending', 'The turtle found the exit and is safe!');
    await panel.button('Append Run to Moves File').click();
    await w.holds('field.moves', lines('m,r,m', 'r,m,m,r', 'm,r,m'));
  });

  it("shows each line's result as it is typed and as the settings change, and dims late moves", async () => {
    await w.open('live.moves');
    const spans = (read) => w.editor('live.moves').locator('.view-line span span').evaluateAll(read);
    const results = (...expected) =>
      eventually(async () =>
        assert.deepEqual(
          (await spans((all) => all.map((span) => getComputedStyle(span, '::after').content)))
            .filter((text) => text !== 'none')
            .map((text) => text.slice(1, 9)),
          expected,
        ),
      );
    await results('The turt', 'BOOM! Th');
    const dimmed = () =>
      spans((all) =>
        all.filter((span) => getComputedStyle(span).opacity < 1).map((span) => span.textContent),
      );
    await eventually(async () => assert.equal((await dimmed()).join(''), 'm,r'));
    await w.keys('ControlOrMeta+End', 'm');
    await results('The turt', 'BOOM! Th', 'Still in');
    w.write('live.turtle.json', minefield(['SE.', '.*.']));
    await results('Uh oh, y', 'The turt', 'Uh oh, y');
  });

  it('plays a line at one click, with pause and single steps both ways', async () => {
    w.write('long.turtle.json', minefield(['.E.', 'S*.']));
    w.write('long.moves', `${'r,'.repeat(400)}m\n`);
    await w.open('long.moves');
    const panel = await w.playByLens('Play');
    await panel.shows('.log', 'Facing East.');
    await panel.button('Pause').click();
    await panel.button('Resume').waitFor();
    const moves = Number(await panel.locator('.stat b').last().innerText());
    await panel.button('Step Forward').click();
    await panel.shows('.stats', new RegExp(`Moves ${moves + 1} ?$`));
    await panel.button('Step Back').click();
    await panel.button('Step Back').click();
    await panel.shows('.stats', new RegExp(`Moves ${moves - 1} ?$`));
    await panel.button('Resume').click();
    await panel.shows('.stats', 'North at (0, 1) Moves 401');
  });
});
