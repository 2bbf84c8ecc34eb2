import assert from 'node:assert/strict';
import { DIMMED, Tile } from '../../../src/core/grid/grid';
import { runSync } from '../../../src/core/task';
import { randomCommands, randomDungeon, randoms } from '../../support/boards';
import { assertWins, boardOf, dungeon, lines, property, say, solve } from '../../support/games';

const start = (win, ...rows) => boardOf(dungeon, lines(`win ${win}`, ...rows)).start(1);
const actors = (play) => play.actors('everything').map(({ x, y }) => [x, y]);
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
    const play = start(1, 'PGGE#B');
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
    assert.equal(say(start(1, 'PEG#B'), 'MOVE E', 'MOVE E'), 'Success\nSuccess\n'));

  it('uses no turn for a blank line, HELP, SAVE or an invalid command', () => {
    const play = start(0, 'P.B.E');
    for (const line of ['', 'help', 'SAVE x', 'MOVE', 'MOVE X', 'look n'])
      assert.equal(play.perform(line).turn, undefined);
    assert.equal(say(play, 'Move Up'), "Invalid command 'Move Up'. Type HELP for the commands.\n");
    assert.equal(say(play, 'quit'), 'LOSE. You left the dungeon.\n');
  });

  it('loses when the two meet, whoever moved, so they never pass through each other', () => {
    assert.equal(say(start(0, 'PB.E'), 'MOVE E'), 'Success\nLOSE. The bot caught you.\n');
    assert.equal(
      say(start(0, 'PB.E'), 'GOLD', 'GOLD'),
      'Gold owned: 0\nGold owned: 0\nLOSE. The bot caught you.\n',
    );
  });

  it('loses on an exit that the bot holds, but gives the bot no turn after a win', () => {
    assert.match(say(start(0, 'PEB.'), 'GOLD', 'GOLD', 'MOVE E'), /LOSE\. The bot caught you\.\n$/);
    assert.match(say(start(0, 'PEB.'), 'GOLD', 'MOVE E'), /WIN\. You escaped with 0 gold\.\n$/);
  });

  it('is pinned for a seed', () => {
    const play = boardOf(dungeon, dungeon.defaultBoard).start(7);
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

  it('keeps to the spawn rules on thousands of maps', () => {
    property(3000, randoms, (random) => {
      const text = randomDungeon(random);
      const [, winLine, ...rows] = text.split('\n');
      const [player, bot] = actors(boardOf(dungeon, text).start(random.below(1e6)));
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

  it('has a bot that keeps out of walls, and acts only on what it saw, over thousands of games', () => {
    let chases = 0;
    property(3000, randoms, (random) => {
      const text = randomDungeon(random);
      const rows = text.split('\n').slice(2);
      const play = boardOf(dungeon, text).start(random.below(1e6));
      /** Where the rules say the bot must step next. Null is a random step. */
      let due = [];
      for (const command of randomCommands(dungeon, random, 40)) {
        const from = actors(play)[1];
        if (!play.perform(command).turn) continue;
        const [player, bot] = actors(play);
        if (play.ending?.won || String(player) === String(from)) return assert.deepEqual(bot, from);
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
    assert.ok(chases > 500);
  });

  it('saves and loads with the player on gold and the bot on an exit', () => {
    const play = start(2, 'PG.', '##E', '#.B');
    say(play, 'MOVE E', 'GOLD');
    assert.deepEqual(actors(play), [
      [1, 0],
      [2, 1],
    ]);
    const loaded = boardOf(dungeon, play.save()).start(5);
    assert.deepEqual(loaded.scene('nearby'), play.scene('nearby'));
    assert.equal(say(loaded, 'PICKUP'), 'Success. Gold owned: 1\n');
  });
});

describe("A dungeon's fog", () => {
  const row = (play, sight) =>
    [...play.scene(sight).tiles]
      .map((tile) => (tile === Tile.Hidden ? '?' : tile & DIMMED ? '-' : '+'))
      .join('');

  it('shows what is near, and dims what was', () => {
    const play = start(0, 'P......E#B');
    assert.equal(row(play, 'nearby'), '+++???????');
    say(play, 'MOVE E', 'MOVE E', 'MOVE E');
    assert.deepEqual([row(play, 'nearby'), play.actors('nearby').length], ['-+++++????', 1]);
    assert.deepEqual([row(play, 'everything'), play.actors('everything').length], ['++++++++++', 2]);
  });

  it('can show only what LOOK has, with the bot where LOOK saw it', () => {
    const play = start(0, 'P.B..E');
    assert.equal(row(play, 'looked'), '??????');
    say(play, 'GOLD', 'LOOK');
    assert.deepEqual([row(play, 'looked'), play.actors('looked')[1].x, actors(play)[1][0]], ['+++???', 2, 1]);
    play.perform('HELP');
    assert.equal(row(play, 'looked'), '+++???');
  });

  it('gives nothing away in a description or a click', () => {
    const play = start(0, 'P....GE#B');
    assert.equal(
      play.describe('nearby'),
      'Open: east 2 squares. Blocked: north, south and west. You know of no gold. You know of no exit. The bot is not in sight. You have 0 of 0 gold.',
    );
    assert.deepEqual(play.walkTo({ x: 4, y: 0 }, 'nearby'), []);
  });
});

describe('Solving a dungeon', () => {
  it('wins whenever a search of all games up to seven turns can, and is unsolvable only if the map is', () => {
    const canWin = (play, turns) =>
      play.ending?.won ??
      (turns > 0 &&
        ['MOVE N', 'MOVE E', 'MOVE S', 'MOVE W', 'PICKUP'].some((command) => {
          const { turn } = play.perform(command);
          const wins = canWin(play, turns - 1);
          turn.undo();
          return wins;
        }));
    let won = 0;
    property(2000, randoms, (random) => {
      const board = boardOf(dungeon, randomDungeon(random));
      const seed = random.below(1e6);
      const solution = solve(board, 'shortest', seed);
      const hopeless = runSync(board.start(seed).hopeless());
      assert.equal(solution.status === 'unsolvable', hopeless);
      if (solution.status === 'gave-up') assert.ok(!canWin(board.start(seed), 7), board.write());
      if (solution.status === 'found' && ++won) assertWins(board, solution, seed);
    });
    assert.ok(won > 700);
  });

  it('gives up on a bot that blocks the only corridor', () => {
    assert.equal(solve(boardOf(dungeon, lines('win 1', 'P.B.GE'))).status, 'gave-up');
  });

  it('collects all the gold for the goal of gold', () => {
    const board = boardOf(dungeon, dungeon.defaultBoard);
    const solution = solve(board, 'gold');
    assert.deepEqual([solution.status, solution.gold], ['optimal', 4]);
    assertWins(board, solution);
  });
});
