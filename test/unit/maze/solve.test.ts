import assert from 'node:assert/strict';
import { shortestRoute } from '../../../src/core/grid/shortest';
import { runSync } from '../../../src/core/task';
import { distancesIn } from '../../../src/games/maze/board';
import { usableArea } from '../../../src/games/maze/gold/area';
import { BestRoute } from '../../../src/games/maze/gold/best-route';
import { searchTours } from '../../../src/games/maze/gold/tour';
import { randomRows, randoms } from '../../support/boards';
import {
  afterPauses,
  assertWins,
  boardOf,
  lines,
  maze,
  property,
  solve,
  verdictOf,
} from '../../support/games';
import { loopyMaze } from '../../support/mazes';

/** Tries every walk, by breadth-first search over a square and the piles taken. It shares no code with the solvers. */
function exhaustive(text) {
  const [header, ...rows] = text.split('\n');
  const [, steps, held] = header.split(' ').map(Number);
  const bits = new Map();
  const y0 = rows.findIndex((row) => row.includes('&'));
  const seen = new Set();
  const result = { shortest: undefined, gold: undefined };
  let ring = [[rows[y0].indexOf('&'), y0, 0, held]];
  for (let step = 1; step <= steps && ring.length > 0; step++) {
    ring = ring.flatMap(([fromX, fromY, taken, gold]) =>
      [
        [fromX + 1, fromY],
        [fromX - 1, fromY],
        [fromX, fromY + 1],
        [fromX, fromY - 1],
      ].flatMap(([x, y]) => {
        const tile = rows[y]?.[x] ?? '#';
        if (tile === '@')
          Object.assign(result, {
            shortest: result.shortest ?? step,
            gold: Math.max(result.gold ?? 0, gold),
          });
        if (tile === '#' || tile === '@') return [];
        if (tile > '0' && !bits.has(y * 64 + x)) bits.set(y * 64 + x, 1 << bits.size);
        const bit = bits.get(y * 64 + x) ?? 0;
        const key = (taken | bit) * 4096 + y * 64 + x;
        return seen.has(key) || !seen.add(key)
          ? []
          : [[x, y, taken | bit, gold + (bit && !(taken & bit) ? Number(tile) : 0)]];
      }),
    );
  }
  return result;
}

function smallBoard(random) {
  const [width, height] = [random.between(4, 9), random.between(3, 7)];
  const piles = Array.from({ length: random.below(8) }, () => random.between(1, 9)).join('');
  return lines(
    `1 ${random.between(1, 32)} ${random.below(3)} ${height}`,
    ...randomRows(random, width, height, random.pick([' ', '    #', '  #']), `&@${piles}`),
  );
}

const corridors = (random) =>
  loopyMaze({
    width: 15,
    height: 11,
    loops: random.below(12),
    piles: 8,
    steps: random.between(20, 110),
    seed: random.below(1e6),
  });

function toursOnly(text) {
  const position = boardOf(maze, text).maze;
  const best = new BestRoute(
    position,
    runSync(shortestRoute(position.grid, position.player, position.destination)).route,
  );
  runSync(searchTours(runSync(usableArea(position, distancesIn(position))), best));
  return position.gold + best.gold;
}

describe('Solving a maze', () => {
  for (const [kind, runs, make] of [
    ['open ground', 200, smallBoard],
    ['corridors', 60, corridors],
  ]) {
    it(`agrees with exhaustive search on ${runs} boards of ${kind}`, () => {
      let winnable = 0;
      property(runs, randoms, (random) => {
        const text = make(random);
        const board = boardOf(maze, text);
        const truth = exhaustive(text);
        const [shortest, richest] = [solve(board), solve(board, 'gold')];
        if (truth.shortest === undefined)
          return assert.deepEqual([shortest.status, richest.status], ['unsolvable', 'unsolvable']);
        assert.deepEqual(
          [shortest.status, shortest.commands.length, richest.status, richest.totals.gold],
          ['optimal', truth.shortest, 'optimal', truth.gold],
          text,
        );
        assert.equal(toursOnly(text), truth.gold, text);
        assertWins(board, shortest);
        assertWins(board, richest);
        winnable++;
      });
      assert.ok(winnable > runs / 2);
    });
  }

  it('gets the same gold from both exact searches on boards too large to exhaust', () => {
    property(25, randoms, (random) => {
      const text = loopyMaze({
        width: 25,
        height: 21,
        loops: random.between(8, 25),
        piles: 15,
        steps: random.between(160, 240),
        seed: random.below(1e6),
      });
      const solution = solve(boardOf(maze, text), 'gold');
      assert.deepEqual([solution.status, solution.totals.gold], ['optimal', toursOnly(text)]);
    });
  });

  it('proves the most gold for hundreds of piles in a maze without loops', () => {
    const board = boardOf(
      maze,
      loopyMaze({ width: 81, height: 81, loops: 0, piles: 400, steps: 4000, seed: 1 }),
    );
    const solution = solve(board, 'gold');
    assert.equal(solution.status, 'optimal');
    assertWins(board, solution);
  });

  it('says why there is no route', () => {
    const reason = (...rows) => solve(boardOf(maze, lines(...rows))).reason;
    assert.match(reason('1 9 0 1', '&#@'), /walled off/);
    assert.match(reason('1 1 0 1', '&  @'), /2 steps are missing/);
    assert.match(reason('0 9 0 1', '&@'), /no lives/);
  });

  it('gives its best route as found, never as optimal, when time runs out', () => {
    const board = boardOf(
      maze,
      loopyMaze({ width: 41, height: 41, loops: 360, piles: 90, steps: 300, seed: 1 }),
    );
    for (const pauses of [0, 5, 3000]) {
      const solution = solve(board, 'gold', 1, afterPauses(pauses));
      assert.equal(solution.status, 'found');
      assertWins(board, solution);
    }
    assert.match(verdictOf(board, afterPauses(5)).text, /best gold at least \d+ of/);
  });

  it('gives up, and does not call it unsolvable, if not even one route was found in time', () => {
    const board = boardOf(
      maze,
      loopyMaze({ width: 601, height: 601, loops: 0, piles: 0, steps: 1e6, seed: 2 }),
    );
    assert.equal(solve(board, 'shortest', 1, afterPauses(0)).status, 'gave-up');
  });

  it('states the verdict', () => {
    const verdict = (text) => verdictOf(boardOf(maze, text)).text;
    assert.equal(verdict(maze.format.defaultBoard), 'Shortest 10 of 20 steps · best gold 7 of 7');
    assert.equal(verdict(lines('1 2 4 1', '&5@')), 'Shortest 2 of 2 steps · best gold 9 of 9');
    assert.equal(verdict(lines('1 1 0 1', '& @')), 'Cannot be won · needs 2 steps, has 1');
  });
});
