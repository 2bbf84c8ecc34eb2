import assert from 'node:assert/strict';
import { MOST_GOLD } from '../../../src/games/shared/goals';
import { describeSolution } from '../../../src/session/answers';
import { randoms } from '../../support/boards';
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
import { corridors, exhaustive, smallBoard } from '../../support/small-mazes';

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
          [
            shortest.status,
            shortest.commands.length,
            richest.status,
            richest.totals.gold,
            richest.bound,
            richest.commands.length,
          ],
          ['optimal', truth.shortest, 'optimal', truth.gold, truth.gold, truth.goldSteps],
          text,
        );
        assertWins(board, shortest);
        assertWins(board, richest);
        winnable++;
      });
      assert.ok(winnable > runs / 2);
    });
  }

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

  it('gives its best route as found, with a bound that holds, when time runs out', () => {
    const board = boardOf(
      maze,
      loopyMaze({ width: 41, height: 41, loops: 360, piles: 90, steps: 300, seed: 1 }),
    );
    const { status, totals } = solve(board, 'gold');
    assert.equal(status, 'optimal');
    const bounds = [0, 5, 300].map((pauses) => {
      const solution = solve(board, 'gold', 1, afterPauses(pauses));
      assert.equal(solution.status, 'found');
      assert.ok(solution.totals.gold < solution.bound && totals.gold <= solution.bound);
      assertWins(board, solution);
      assert.ok(
        describeSolution(solution, MOST_GOLD).endsWith(`gold (the best is at most ${solution.bound})`),
      );
      return solution.bound;
    });
    assert.ok(bounds[2] < 1.05 * totals.gold, `${bounds} for ${totals.gold}`);
    const [, least, most] = /best gold (\d+) to (\d+) of \d+$/.exec(verdictOf(board, afterPauses(300)).text);
    assert.ok(Number(least) <= totals.gold && totals.gold <= Number(most));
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
