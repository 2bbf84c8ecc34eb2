import assert from 'node:assert/strict';
import { newOptions } from '../../src/core/game';
import { dungeon } from '../../src/games/dungeon';
import { turtle } from '../../src/games/turtle';
import { minefield } from '../support/boards';
import { lines } from '../support/games';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const HALL = lines('3 20 0 1', '&  5  @');

function saveAfter(game, text, ...commands) {
  const play = game.start(game.format.read(text, 'level').board, newOptions(game, 1, {}));
  for (const command of commands) play.perform(command);
  return play.save();
}

describe('Going on from a game', () => {
  const w = useWorkbench({
    'set/1.turtle.json': minefield(['..E', 'S..']),
    'set/3 from a terminal.txt': lines('3 19 0 1', '.& 5  @'),
    'set/4 notes.txt': 'No board',
    'set/5.txt': HALL,
    'beach/1.turtle.json': minefield(['..E', 'S..']),
    'saves/hall.dungeon': saveAfter(dungeon, dungeon.format.defaultBoard, 'LOOK'),
    'saves/orphan.dungeon': saveAfter(dungeon, lines('win 2', 'PGGE#B'), 'MOVE E', 'PICKUP'),
    'cave.dungeon': lines('win 1', 'PG.E#B'),
    'a.dungeon': lines('win 1', 'P.GE#B'),
    'nameless.dungeon': lines('win 0', 'P..E#B'),
    'top.turtle.json': minefield(['.E.', 'S*.']),
    'top.moves': lines('m'),
  });

  it('takes the next .txt board, and passes over saves of any name', async () => {
    const panel = await w.play('set/1.turtle.json');
    await panel.type('m');
    await w.keys('ControlOrMeta+s');
    await w.answer('Save Game', '2');
    await panel.shows('.log', 'Successfully saved');
    await w.command('Maze: Play Next Board');
    await w.tab('Play 5.txt').waitFor();
  });

  it("passes over a turtle's save from a terminal, and not over the level that it came from", async () => {
    const level = minefield(['.*E', '...', 'S..']);
    w.write('beach/3.turtle.json', level);
    const panel = await w.play('beach/1.turtle.json');
    await panel.type('m');
    for (const name of ['2', '4']) w.write(`beach/${name}.turtle.json`, saveAfter(turtle, level, 'm'));
    w.write('beach/5.turtle.json', minefield(['..E', 'S*.', '...']));
    for (const name of ['3', '5']) {
      await w.command('Maze: Play Next Board');
      await w.tab(`Play ${name}.turtle.json`).waitFor();
    }
  });

  it('starts a new game on the built-in map from a save of that map', async () => {
    const panel = await w.play('saves/hall.dungeon');
    await panel.button('New Game').click();
    await w.tab('Play default.dungeon').waitFor();
    await eventually(() => panel.frame.isDetached());
    await (await w.panel()).shows('.stats', 'Gold 0 of 3');
  });

  it('says what a new game needs when the map of a save is gone, and keeps the game', async () => {
    const panel = await w.play('saves/orphan.dungeon');
    await panel.button('New Game').click();
    await w.notification('A new game needs the map that orphan.dungeon was saved from').waitFor();
    await panel.shows('.stats', 'Gold 1 of 2');
  });

  it('completes a typed name, calls that file a save, and starts a new game on its map', async () => {
    const first = await w.play('cave.dungeon');
    await w.keys('d', 'p');
    await first.type('SAVE cw');
    await first.shows('.log', 'The file is cw.dungeon.');
    await w.clear();

    const continued = await w.play('cw.dungeon');
    await continued.shows('.stats', 'Gold 1 of 1');
    await continued.type('SAVE cw');
    await w.dialog('A copy of the earlier save is kept', 'Cancel');
    await continued.button('New Game').click();
    await w.tab('Play cave.dungeon').waitFor();
    await eventually(() => continued.frame.isDetached());
    await (await w.panel()).shows('.stats', 'Gold 0 of 1');
  });

  it('runs Save Game As… when just that is typed in the palette', async () => {
    await w.play('set/5.txt');
    await w.palette('>Save Game As', () => w.row('Maze: Save Game As…').isVisible());
    await w.keys('Enter');
    assert.equal(await w.answer('Save Game'), '5.save.maze');
    await w.holds('set/5.save.maze', HALL);
  });

  it("heads a renamed board's panel with its new name", async () => {
    const panel = await w.play('nameless.dungeon');
    await w.keys('d');
    await panel.shows('.log', 'Success');
    await w.tab('nameless.dungeon').click();
    await w.rename('nameless.dungeon', 'named.dungeon');
    await w.tab('Play named.dungeon').waitFor();
    await panel.shows('h1', 'named.dungeon');
    await panel.shows('.log', /^(?!.*nameless).*Success/);
  });

  it('shows the folders of settings from the top of the workspace', async () => {
    await w.open('top.moves');
    await w.command('Maze: Pick Settings for Moves…');
    const folder = async (name) => (await w.row(name).innerText()).replace(name, '').trim();
    assert.deepEqual([await folder('top.turtle.json'), await folder('1.turtle.json')], ['', 'beach']);
  });
});
