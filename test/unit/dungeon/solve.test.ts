import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { runSync } from '../../../src/core/task';
import { randomChoices, randomDungeon, randomRows, randoms } from '../../support/boards';
import {
  afterPauses,
  assertWins,
  boardOf,
  dungeon,
  lines,
  NO_DEADLINE,
  property,
  say,
  solve,
  start,
  verdictOf,
} from '../../support/games';
import { ROOT } from '../../support/paths';

const COMMANDS = ['MOVE N', 'MOVE E', 'MOVE S', 'MOVE W', 'PICKUP', 'GOLD', 'QUIT'];
const BOTS = ['chaser', 'random', 'looter', 'none'];
const mapOf = (win, ...rows) => boardOf(dungeon, lines('name Map', `win ${win}`, ...rows));
const summary = ({ status, commands, totals }) => [status, commands.length, totals?.gold];

/**
 * Types every command in every position of the real game, for so many turns. It shares no code with the solver, and
 * tells positions apart by their saves. Returns the fewest turns that win with each amount of gold.
 */
function allWins(first, turns) {
  const wins = new Map();
  const seen = new Set();
  let plays = [first];
  for (let turn = 1; turn <= turns; turn++) {
    const next = [];
    for (const play of plays) {
      for (const command of COMMANDS) {
        const taken = play.perform(command).turn;
        if (play.ending?.won && !wins.has(play.totals.gold)) wins.set(play.totals.gold, turn);
        // What the player has seen does not change the game.
        const key = play.ending ? undefined : play.save().replace(/^(explored|looked).*\n/gm, '');
        if (key && !seen.has(key)) {
          seen.add(key);
          next.push(play.clone());
        }
        taken.undo();
      }
    }
    plays = next;
  }
  return { wins, isComplete: plays.length === 0 };
}

function smallDungeon(random) {
  const [width, height] = random.pick([
    [3, 3],
    [4, 2],
    [5, 2],
    [7, 1],
    [9, 1],
  ]);
  const tiles = random.pick(['....G', '....#GE', '..G']);
  return mapOf(random.below(3), ...randomRows(random, width, height, tiles, 'EG..'));
}

describe('Solving a dungeon', () => {
  it('proves only what a search of all games confirms, for each goal, variant and bot', () => {
    const TURNS = 8;
    const checked = { shortest: 0, richest: 0, lostToBot: 0 };
    property(40, randoms, (random) => {
      const [board, seed, choices] = [
        smallDungeon(random),
        random.below(1e6),
        randomChoices(dungeon, random),
      ];
      const { wins, isComplete } = allWins(start(board, seed, choices), TURNS);
      const [shortest, richest] = ['shortest', 'gold'].map((goal) =>
        solve(board, goal, seed, afterPauses(20), choices),
      );
      const fewest = Math.min(...wins.values());
      if (shortest.reason) {
        assert.equal(wins.size, 0);
        if (isComplete) assert.equal(shortest.status, 'unsolvable');
        if (/Every route/.test(shortest.reason)) checked.lostToBot++;
        return;
      }
      assertWins(board, shortest, seed, choices);
      assertWins(board, richest, seed, choices);
      assert.equal(shortest.status, 'optimal');
      if (wins.size === 0) assert.ok(shortest.commands.length > TURNS);
      else assert.equal(shortest.commands.length, fewest);
      if (wins.size > 0) checked.shortest++;
      assert.ok(richest.bound >= Math.max(richest.totals.gold, ...wins.keys()));
      if (richest.status !== 'optimal') return;
      assert.equal(richest.totals.gold, richest.bound);
      if (wins.has(richest.totals.gold)) checked.richest++;
    });
    assert.ok(
      checked.shortest > 20 && checked.richest > 10 && checked.lostToBot > 1,
      JSON.stringify(checked),
    );
  });

  it('gets the most gold that any game has, in the fewest turns, where exits cut the map into rooms', () => {
    let shutOut = 0;
    property(30, randoms, (random) => {
      const rows = randomRows(random, random.between(4, 6), 2, '.#EEG', 'EGG..');
      const [board, choices] = [mapOf(random.below(4), ...rows), { bot: 'none' }];
      const { wins, isComplete } = allWins(start(board, 1, choices), 60);
      const solution = solve(board, 'gold', 1, NO_DEADLINE, choices);
      assert.ok(isComplete);
      if (wins.size === 0) return assert.equal(solution.status, 'unsolvable');
      const most = Math.max(...wins.keys());
      assert.deepEqual(summary(solution), ['optimal', wins.get(most), most]);
      const byQuit = solve(board, 'gold', 1, NO_DEADLINE, { ...choices, variant: 'coursework' });
      if (byQuit.totals.gold > most) shutOut++;
    });
    assert.ok(shutOut > 4);
  });

  it('wins from the middle of a game, and calls it lost only if the panel may', () => {
    let won = 0;
    property(60, randoms, (random) => {
      const play = start(boardOf(dungeon, randomDungeon(random)), 1, randomChoices(dungeon, random));
      say(play, ...Array.from({ length: random.below(12) }, () => random.pick(COMMANDS.slice(0, -1))));
      if (play.ending) return;
      const { solver } = dungeon;
      const { reason, commands } = runSync(solver.solve(play, random.pick(solver.goals), afterPauses(30)));
      assert.equal(runSync(solver.isLost(play)), /No exit|It needs/.test(reason));
      if (reason) return;
      assert.match(say(play, ...commands), /WIN/);
      won++;
    });
    assert.ok(won > 15);
  });

  it('proves the shortest route on the samples, for each variant and bot', () => {
    for (const name of ['08-cellar', '09-cloister', '10-catacombs']) {
      const board = boardOf(
        dungeon,
        fs.readFileSync(path.join(ROOT, `media/samples/${name}.dungeon`), 'utf8'),
      );
      for (const [index, bot] of BOTS.entries()) {
        const choices = { variant: index % 2 ? 'classic' : 'coursework', bot };
        const solution = solve(board, 'shortest', 1, NO_DEADLINE, choices);
        assert.equal(solution.status, 'optimal', `${name} ${bot}`);
        assertWins(board, solution, 1, choices);
      }
    }
  });

  it('passes a near coin for one that is on the way', () =>
    assert.deepEqual(summary(solve(mapOf(1, 'G.P...G.E#B'))), ['optimal', 7, 1]));

  it('finds a win that depends on the roll of the dice', () => {
    const board = mapOf(2, '#E.#', '#.G#', '#E##', '#.G#');
    const solution = solve(board, 'shortest', 34);
    assert.deepEqual(summary(solution), ['optimal', 18, 2]);
    assertWins(board, solution, 34);
  });

  it('leaves a coin that would end the game early, unless only QUIT ends it', () => {
    const rows = ['#P.G.G.G..#', '#.G.G.G...#', '#......B..#', '#####E#####', '#####G#####'];
    const goldIn = (variant) => solve(mapOf(1, ...rows), 'gold', 1, NO_DEADLINE, { variant, bot: 'none' });
    assert.deepEqual([goldIn('classic').totals.gold, goldIn('coursework').totals.gold], [6, 7]);
    const { status, totals } = solve(mapOf(1, ...rows), 'gold');
    assert.deepEqual([status, totals.gold], ['optimal', 6]);
  });

  it('proves that a looter gets a coin first', () => {
    const board = mapOf(1, 'PGE......GB');
    const { status, totals } = solve(board, 'gold', 1, NO_DEADLINE, { variant: 'coursework', bot: 'looter' });
    assert.deepEqual([status, totals.gold], ['optimal', 1]);
  });

  it('keeps the richest win that it has seen when time runs out', () => {
    const board = mapOf(1, `P${'G.'.repeat(8)}E#B`);
    const results = Array.from({ length: 40 }, (_, pauses) => solve(board, 'gold', 1, afterPauses(pauses)));
    const wins = results.filter(({ reason }) => !reason);
    assert.deepEqual([...new Set(wins.map(({ totals }) => totals.gold))], [1, 2, 3, 4, 5, 6, 7, 8]);
    for (const solution of wins) {
      assertWins(board, solution);
      assert.equal(solution.bound, 8);
      assert.equal(solution.status, solution.totals.gold === 8 ? 'optimal' : 'found');
    }
  });

  it('proves that a bot blocks the only corridor', () => {
    const { status, reason } = solve(mapOf(1, 'P.B.GE'));
    assert.deepEqual([status, reason], ['unsolvable', 'Every route loses to the bot in this game.']);
  });

  it('does not blame the bot when time runs out, at whichever pause', () => {
    const board = mapOf(1, `P${'.'.repeat(12)}B${'.'.repeat(40)}GE`);
    const reasons = [0, 1, 2, 4, 8, 16, 24].map(
      (pauses) => solve(board, 'shortest', 1, afterPauses(pauses)).reason,
    );
    assert.deepEqual(new Set(reasons), new Set(['No route was found within the time limit.']));
    assert.deepEqual(verdictOf(board, afterPauses(0)), {
      winnable: 'unknown',
      text: 'Unknown · the search ran out of time',
    });
  });
});

describe("A dungeon's verdict", () => {
  const verdict = (text, choices) =>
    Object.values(verdictOf(boardOf(dungeon, text), NO_DEADLINE, choices)).join(': ');

  it('says "can be won" only with a way past the bot', () => {
    assert.equal(
      verdict(dungeon.format.defaultBoard),
      'yes: Can be won · needs 3 gold, 4 in reach · 2 exits',
    );
    for (const gap of ['.', '.'.repeat(4)])
      assert.equal(
        verdict(lines('win 1', `P${gap}B${gap}GE`)),
        'unknown: Unknown · no way past the bot was found',
      );
  });

  it('says that a save is lost, since it has only one seed', () => {
    const play = start(mapOf(0, 'PB.E'));
    assert.equal(verdict(play.save()), 'no: Cannot be won · every route loses to the bot');
    say(play, 'MOVE E');
    assert.equal(verdict(play.save()), 'no: Cannot be won · the bot has caught the player');
  });

  it("follows the choices, and names them, but a save's own come first", () => {
    const [text, choices] = [lines('win 1', 'P.B.GE'), { variant: 'coursework', bot: 'none' }];
    const expected = 'yes: Can be won · needs 1 gold, 1 in reach · 1 exit · coursework · no bot';
    assert.equal(verdict(text, choices), expected);
    assert.equal(verdict(start(boardOf(dungeon, text), 1, choices).save(), { bot: 'looter' }), expected);
  });
});
