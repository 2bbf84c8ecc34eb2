// The parts of the gold solver, each alone. Together, the local search would hide a wrong proof by finding the best route first.

import assert from 'node:assert/strict';
import { shortestRoute } from '../../../src/core/grid/shortest';
import { Random } from '../../../src/core/random';
import { runSync } from '../../../src/core/task';
import { distancesIn } from '../../../src/games/maze/board';
import { usableArea } from '../../../src/games/maze/gold/area';
import { BestRoute } from '../../../src/games/maze/gold/best-route';
import { searchCorridors } from '../../../src/games/maze/gold/corridors';
import { proveRichest, proveShortest } from '../../../src/games/maze/gold/exact';
import { greedyRoute } from '../../../src/games/maze/gold/greedy';
import { Simplex } from '../../../src/games/maze/gold/linear/simplex';
import { Stops } from '../../../src/games/maze/gold/tours/stops';
import { Tour } from '../../../src/games/maze/gold/tours/tour';
import { randoms } from '../../support/boards';
import { afterPauses, assertWins, boardOf, lines, maze, property, solve } from '../../support/games';
import { loopyMaze, openMaze } from '../../support/mazes';
import { corridors, exhaustive, smallBoard } from '../../support/small-mazes';

function begin(text) {
  const position = boardOf(maze, text).maze;
  const { route } = runSync(shortestRoute(position.grid, position.player, position.destination));
  const area = runSync(usableArea(position, distancesIn(position)));
  return { held: position.gold, area, best: new BestRoute(position, route) };
}

/** Returns the gold and the steps. Tours are taken as they are offered, with no local search. */
function branchAndCutAlone(text) {
  const { held, area, best } = begin(text);
  const stops = new Stops(area);
  assert.ok(runSync(stops.measureAll(Infinity)));
  const asOffered = {
    *polish(order) {
      if (new Tour(stops, order).steps <= area.steps) best.consider(yield* stops.routeOf(order));
    },
  };
  runSync(proveRichest(stops, best, asOffered));
  assert.equal(best.bound, best.gold, text);
  if (best.gold > 0) runSync(proveShortest(stops, best, asOffered));
  return [held + best.gold, best.route.length];
}

function sweepAlone(text) {
  const { held, area, best } = begin(text);
  assert.ok(runSync(searchCorridors(area, best, Infinity)));
  return [held + best.gold, best.route.length];
}

const crowded = (random) =>
  openMaze({
    width: 9,
    height: 7,
    walls: 50,
    piles: 11,
    steps: random.between(10, 26),
    seed: random.below(1e6),
  });

/** Open ground with a pile on every square. */
function fullBoard(side, steps, pile) {
  const tiles = ['&', ...Array.from({ length: side * side - 2 }, pile), '@'].join('');
  return lines(`3 ${steps} 0 ${side}`, ...tiles.match(new RegExp(`.{${side}}`, 'g')));
}

describe('The gold solver', () => {
  for (const [kind, runs, make] of [
    ['open ground', 100, smallBoard],
    ['crowded ground', 25, crowded],
    ['corridors', 40, corridors],
  ]) {
    it(`has two exact searches that agree with exhaustive search on ${runs} boards of ${kind}`, () => {
      let winnable = 0;
      property(runs, randoms, (random) => {
        const text = make(random);
        const { gold, goldSteps } = exhaustive(text);
        if (gold === undefined) return;
        assert.deepEqual(branchAndCutAlone(text), [gold, goldSteps], text);
        if (make === corridors) assert.deepEqual(sweepAlone(text), [gold, goldSteps], text);
        winnable++;
      });
      assert.ok(winnable > runs / 2);
    });
  }

  it('gets the same gold and steps from both on boards too large to exhaust', () => {
    property(15, randoms, (random) => {
      const [loops, steps, seed] = [random.between(8, 25), random.between(160, 240), random.below(1e6)];
      const text = loopyMaze({ width: 25, height: 21, loops, piles: 24, steps, seed });
      assert.deepEqual(branchAndCutAlone(text), sweepAlone(text), text);
    });
  });

  it('stays exact when the simplex method gives wrong prices', () => {
    const exact = Object.getOwnPropertyDescriptor(Simplex.prototype, 'duals');
    const noise = Random.fromSeed(1);
    Object.defineProperty(Simplex.prototype, 'duals', {
      get() {
        const duals = exact.get.call(this).map((price) => price + noise.between(-10, 10) / 20);
        return noise.percent(10)
          ? duals.fill(noise.pick([NaN, Infinity, 1e300, -1]), noise.below(duals.length))
          : duals;
      },
    });
    try {
      property(25, randoms, (random) => {
        const text = openMaze({
          width: 9,
          height: 7,
          piles: 5,
          steps: random.between(10, 18),
          seed: random.below(1e6),
        });
        const { gold, goldSteps } = exhaustive(text);
        assert.deepEqual(branchAndCutAlone(text), [gold, goldSteps], text);
      });
    } finally {
      Object.defineProperty(Simplex.prototype, 'duals', exact);
    }
  });

  it('proves a board on which the relaxation has no solution once some legs are forced', () => {
    const text = runSync(
      maze.generator.generate({ width: 25, height: 17, style: 'rooms', difficulty: 'hard', seed: 11 }),
    );
    const solution = solve(boardOf(maze, text), 'gold', 1, afterPauses(200));
    assert.deepEqual([solution.status, solution.totals.gold], ['optimal', exhaustive(text).gold]);
  });

  it('proves a board on which the last step cannot be used', () => {
    const solution = solve(
      boardOf(
        maze,
        fullBoard(7, 31, () => 1),
      ),
      'gold',
    );
    assert.deepEqual([solution.status, solution.totals.gold], ['optimal', 29]);
  });

  it('wastes no steps where all the gold is in reach', () => {
    const { commands } = solve(boardOf(maze, lines('1 27 0 6', ...'@302&6')), 'gold');
    assert.deepEqual(commands, ['down', 'up', 'up', 'up', 'up', 'up']);
  });

  it('goes well beyond the greedy route on a board with too many piles for a table', () => {
    const random = Random.fromSeed(1);
    const text = fullBoard(60, 400, () => random.between(1, 9));
    const { area, best } = begin(text);
    runSync(greedyRoute(area, best));
    const board = boardOf(maze, text);
    const solution = solve(board, 'gold', 1, afterPauses(150));
    assertWins(board, solution);
    assert.equal(solution.status, 'found');
    assert.ok(solution.totals.gold > 1.15 * best.gold, `${solution.totals.gold} against ${best.gold}`);
    assert.ok(solution.bound <= 9 * 399);
  });
});
