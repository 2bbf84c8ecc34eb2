import assert from 'node:assert/strict';
import { previewOf } from '../../../src/core/game';
import { straightLine } from '../../../src/core/grid/line-of-sight';
import { DIMMED, HIDDEN } from '../../../src/core/tiles';
import { sceneOf } from '../../../src/core/view';
import { randomCommands, randomDungeon, randoms } from '../../support/boards';
import { boardOf, dungeon, lines, property, say, start } from '../../support/games';

const playOn = (win, ...rows) => start(boardOf(dungeon, lines(`win ${win}`, ...rows)), 1);
const actors = (play) => play.view().actors.map(({ x, y }) => [x, y]);
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** Walking distances from a square, by "x,y", keeping to the squares that `allowed` accepts. */
function walk(rows, [x0, y0], allowed = () => true) {
  const distances = new Map([[`${x0},${y0}`, 0]]);
  for (const [key, distance] of distances) {
    const [fromX, fromY] = key.split(',').map(Number);
    for (const [x, y] of STEPS.map(([dx, dy]) => [fromX + dx, fromY + dy])) {
      if ((rows[y]?.[x] ?? '#') !== '#' && allowed(x, y) && !distances.has(`${x},${y}`))
        distances.set(`${x},${y}`, distance + 1);
    }
  }
  return distances;
}

describe('Playing a dungeon', () => {
  it('answers each command, in any case', () => {
    const play = playOn(1, 'PGGE#B');
    assert.equal(
      say(
        play,
        'hello',
        'PICKUP',
        'move n',
        ' Move  E ',
        'gold',
        'look',
        'pickup',
        'MOVE E',
        'PICKUP',
        'HELLO',
        'MOVE E',
      ),
      lines(
        'Gold to win: 1',
        'Fail. Gold owned: 0',
        'Fail',
        'Success',
        'Gold owned: 0',
        '#####',
        '#####',
        '#.PGE',
        '#####',
        '#####',
        'Success. Gold owned: 1',
        'Success',
        'Success. Gold owned: 2',
        'Gold to win: 0',
        'Success',
        'WIN. You escaped with 2 gold.',
      ),
    );
  });

  it('takes an exit for floor while gold is short', () =>
    assert.equal(say(playOn(1, 'PEG#B'), 'MOVE E', 'MOVE E'), 'Success\nSuccess\n'));

  it('uses no turn for a blank line, HELP, SAVE or an invalid command', () => {
    const play = playOn(0, 'P.B.E');
    for (const line of ['', 'help', 'SAVE x', 'MOVE', 'MOVE X', 'look n'])
      assert.equal(play.perform(line).turn, undefined);
    assert.equal(say(play, 'Move Up'), "Invalid command 'Move Up'. Type HELP for the commands.\n");
    assert.equal(say(play, 'quit'), 'LOSE. You left the dungeon.\n');
  });

  it('loses when the two meet, whoever moved, so they never pass through each other', () => {
    assert.equal(say(playOn(0, 'PB.E'), 'MOVE E'), 'Success\nLOSE. The bot caught you.\n');
    assert.equal(
      say(playOn(0, 'PB.E'), 'GOLD', 'GOLD'),
      'Gold owned: 0\nGold owned: 0\nLOSE. The bot caught you.\n',
    );
  });

  it('loses on an exit that the bot holds, but gives the bot no turn after a win', () => {
    assert.match(say(playOn(0, 'PEB.'), 'GOLD', 'GOLD', 'MOVE E'), /LOSE\. The bot caught you\.\n$/);
    assert.match(say(playOn(0, 'PEB.'), 'GOLD', 'MOVE E'), /WIN\. You escaped with 0 gold\.\n$/);
  });

  it('is pinned for a seed', () => {
    const play = start(boardOf(dungeon, dungeon.format.defaultBoard), 7);
    const trail = Array.from({ length: 9 }, () => [actors(play).join(' '), say(play, 'GOLD')][0]);
    assert.deepEqual(trail, [
      '9,3 19,1',
      '9,3 19,1',
      '9,3 19,2',
      '9,3 19,2',
      '9,3 19,1',
      '9,3 19,1',
      '9,3 19,2',
      '9,3 19,2',
      '9,3 19,1',
    ]);
  });

  it('looks its rules up by version, and refuses a version that it does not have', () => {
    const board = boardOf(dungeon, dungeon.format.defaultBoard);
    assert.deepEqual(actors(dungeon.start(board, { seed: 7, rules: 1 })).join(' '), '9,3 19,1');
    assert.throws(() => dungeon.start(board, { seed: 7, rules: 99 }), /version 99 .* Update Maze Workbench/);
  });

  it('shows only the actors that the map fixes before play', () => {
    const preview = (row) =>
      previewOf(dungeon, boardOf(dungeon, lines('win 0', row))).actors.map(({ x }) => x);
    assert.deepEqual(['...E', '.P.E', 'B.PE'].map(preview), [[], [1], [2, 0]]);
  });

  it('keeps to the spawn rules on hundreds of maps', () => {
    property(600, randoms, (random) => {
      const text = randomDungeon(random);
      const [, winLine, ...rows] = text.split('\n');
      const [player, bot] = actors(start(boardOf(dungeon, text), random.below(1e6)));
      const tileAt = (key) => (([x, y]) => rows[y][x])(String(key).split(','));
      const winnable = (from) =>
        ((tiles) =>
          tiles.includes('E') && tiles.filter((tile) => tile === 'G').length >= Number(winLine.slice(4)))(
          [...walk(rows, from).keys()].map(tileAt),
        );
      const floors = rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === '.' ? [[x, y]] : [])));
      const hasBot = rows.join().includes('B');

      assert.notDeepEqual(player, bot);
      assert.equal(tileAt(player), rows.join().includes('P') ? 'P' : '.');
      if (tileAt(player) === '.' && !winnable(player)) assert.ok(!floors.some(winnable));
      assert.match(tileAt(bot), hasBot ? /B/ : /[.GE]/);
      const distances = walk(rows, player);
      if (!hasBot && distances.size > 1)
        assert.ok(distances.get(String(bot)) >= Math.min(3, Math.max(...distances.values())));
    });
  });

  it('has a bot that keeps out of walls, and acts only on what it saw, over hundreds of games', () => {
    let chases = 0;
    property(600, randoms, (random) => {
      const text = randomDungeon(random);
      const rows = text.split('\n').slice(2);
      const play = start(boardOf(dungeon, text), random.below(1e6));
      /** Where the rules say the bot must step next. Null is a random step. */
      let due = [];
      for (const command of randomCommands(dungeon, random, 40)) {
        const from = actors(play)[1];
        if (!play.perform(command).turn) continue;
        const [player, bot] = actors(play);
        if (play.ending?.won || command === 'QUIT' || String(player) === String(from))
          return assert.deepEqual(bot, from);
        assert.notEqual(rows[bot[1]]?.[bot[0]] ?? '#', '#');
        if (due.length > 0) {
          assert.equal(Math.abs(bot[0] - from[0]) + Math.abs(bot[1] - from[1]), 1);
          assert.deepEqual(bot, due.shift() ?? bot);
        } else {
          assert.deepEqual(bot, from, 'a LOOK takes the whole turn');
          const inView = (x, y) => Math.abs(x - bot[0]) <= 2 && Math.abs(y - bot[1]) <= 2;
          const toPlayer = inView(...player) ? walk(rows, player, inView) : new Map();
          for (let at = bot; toPlayer.get(String(at)) > 0; due.push(at)) {
            at = STEPS.map(([dx, dy]) => [at[0] + dx, at[1] + dy]).find(
              (next) => toPlayer.get(String(next)) === toPlayer.get(String(at)) - 1,
            );
          }
          if (due.length > 0) chases++;
          else if (walk(rows, bot).size > 1) due = [null];
        }
        if (play.ending) return;
      }
    });
    assert.ok(chases > 100);
  });

  it('saves and loads with the player on gold and the bot on an exit', () => {
    const play = playOn(2, 'PG.', '##E', '#.B');
    say(play, 'MOVE E', 'GOLD');
    assert.deepEqual(actors(play), [
      [1, 0],
      [2, 1],
    ]);
    const loaded = start(boardOf(dungeon, play.save()), 5);
    assert.deepEqual(
      sceneOf(loaded.view({ sight: 'nearby' }), dungeon.tiles),
      sceneOf(play.view({ sight: 'nearby' }), dungeon.tiles),
    );
    assert.equal(say(loaded, 'PICKUP'), 'Success. Gold owned: 1\n');
  });
});

describe("A dungeon's fog", () => {
  const row = (play, sight) =>
    [...sceneOf(play.view({ sight }), dungeon.tiles).tiles]
      .map((tile) => (tile === HIDDEN ? '?' : tile & DIMMED ? '-' : '+'))
      .join('');

  it('shows what is near, and dims what was', () => {
    const play = playOn(0, 'P......E#B');
    assert.equal(row(play, 'nearby'), '+++???????');
    say(play, 'MOVE E', 'MOVE E', 'MOVE E');
    assert.deepEqual([row(play, 'nearby'), play.view({ sight: 'nearby' }).actors.length], ['-+++++????', 1]);
    assert.deepEqual([row(play, 'everything'), play.view().actors.length], ['++++++++++', 2]);
  });

  it('can show only what LOOK has, with the bot where LOOK saw it', () => {
    const play = playOn(0, 'P.B..E');
    assert.equal(row(play, 'looked'), '??????');
    say(play, 'GOLD', 'LOOK');
    assert.deepEqual(
      [row(play, 'looked'), play.view({ sight: 'looked' }).actors[1].x, actors(play)[1][0]],
      ['+++???', 2, 1],
    );
    play.perform('HELP');
    assert.equal(row(play, 'looked'), '+++???');
  });

  it('gives nothing away in a description or a click', () => {
    const play = playOn(0, 'P....GE#B');
    assert.equal(
      play.view({ sight: 'nearby' }).describe(),
      'Open: east 2 squares. Blocked: north, south and west. You know of no gold. You know of no exit. The bot is not in sight. You have 0 of 0 gold.',
    );
    assert.equal(straightLine(play.view({ sight: 'nearby' }), { x: 4, y: 0 }), undefined);
    assert.deepEqual(straightLine(play.view(), { x: 4, y: 0 }), { direction: 1, steps: 4 });
  });
});
