import assert from 'node:assert/strict';
import fc from 'fast-check';
import { runSync } from '../../../src/core/task';
import { findMistake } from '../../../src/watch/best';
import { Referee } from '../../../src/watch/referee';
import { Comparison } from '../../../src/watch/comparison';
import { tableLines } from '../../../src/watch/table';
import { boardOf, lines, maze, NO_DEADLINE, property } from '../../support/games';

const YARD = lines('2 6 0 2', '&  @', '5 # ');

function played(text, moves, game = maze) {
  const referee = new Referee({ game, board: boardOf(maze, text), options: { seed: 1 } });
  for (const move of moves) referee.take(move);
  return referee;
}

function reviewOf(text, moves, game = maze) {
  const review = new Comparison(played(text, moves.split(' '), game));
  runSync(
    review.search(
      () => NO_DEADLINE,
      () => undefined,
    ),
  );
  return [review.summary, ...review.mistakes.map((mistake) => mistake.text)];
}

describe('The review of a run', () => {
  it('names the move that gave up each best', () => {
    assert.deepEqual(reviewOf(YARD, 'right right right'), [
      '3 steps, best 3; 0 gold, best 5',
      "After move 1, 'right', a win with 5 gold was out of reach.",
    ]);
    assert.deepEqual(reviewOf(YARD, 'status down right up right right'), [
      '5 steps, best 3; 5 gold, best 5',
      "After move 1, 'down', a win with 3 steps was out of reach.",
    ]);
  });

  it('names a move once if it gave up both bests', () => {
    assert.equal(
      reviewOf(lines('3 4 0 2', '& @', '4  '), 'left')[1],
      "After move 1, 'left', a win with 2 steps or 4 gold was out of reach.",
    );
  });

  it('names the move that gave up the win, once, and none in a game that is merely unfinished', () => {
    assert.deepEqual(reviewOf(lines('2 3 0 1', '&  @'), 'right left right'), [
      '3 steps, best 3',
      "After move 2, 'left', a win was out of reach.",
    ]);
    assert.deepEqual(reviewOf(lines('2 3 0 1', '&  @'), 'right'), ['1 step, best 3']);
    assert.deepEqual(reviewOf(lines('2 3 0 1', '& #@'), 'right left right'), ['3 steps']);
  });

  it('blames no move for a best that is not proved', () => {
    const unsure = (from) => ({
      ...maze,
      solver: {
        ...maze.solver,
        *solve(play, goal, deadline) {
          const solution = yield* maze.solver.solve(play, goal, deadline);
          return play.state.steps <= from ? { ...solution, status: 'found' } : solution;
        },
      },
    });
    assert.deepEqual(reviewOf(YARD, 'right right right', unsure(6)), [
      '3 steps, best found 3; 0 gold, best found 5',
    ]);
    assert.deepEqual(reviewOf(YARD, 'right right right', unsure(5)), ['3 steps, best 3; 0 gold, best 5']);
  });

  it('finds the same move as trying every way to go on', () => {
    const MOVES = ['up', 'right', 'down', 'left'];
    const [shortest, richest] = maze.solver.goals;
    const canReach = (play, isGood) => {
      if (play.ending) return play.ending.won && isGood(play.state);
      return MOVES.some((move) => {
        const { turn } = play.perform(move);
        const found = canReach(play, isGood);
        turn.undo();
        return found;
      });
    };
    const aims = [
      [{ goal: shortest }, () => true],
      [{ goal: shortest, score: 3 }, ({ steps }) => steps === 3],
      [{ goal: richest, score: 5 }, ({ gold }) => gold === 5],
    ];
    property(60, fc.array(fc.constantFrom(...MOVES), { maxLength: 6 }), (moves) => {
      const run = played(YARD, moves);
      for (const [aim, isGood] of aims) {
        const first = run.moves.findIndex(
          (_, index) => !canReach(played(YARD, moves.slice(0, index + 1)).play, isGood),
        );
        assert.equal(runSync(findMistake(run, aim, NO_DEADLINE)), first === -1 ? undefined : first + 1);
      }
    });
  });
});

describe('The table of runs', () => {
  it('has totals, stars what is not proved, and explains each run that was not won', () => {
    const best = (score, isProved = true) => ({ score, isProved });
    const rows = [
      { file: 'a.maze', result: 'won', steps: 12, gold: 4, bestSteps: best(10), bestGold: best(11, false) },
      { file: 'b.maze', result: 'lost', message: 'Oh no!', steps: 3, gold: 0 },
    ];
    assert.deepEqual(tableLines(rows), [
      'Board   Result      Steps  Best   Gold  Best',
      'a.maze  won            12    10      4    11*',
      'b.maze  lost            3     -      0     -',
      'Total   1 of 2 won     12    10      4    11*',
      '',
      '* The best that was found. It is not proved.',
      'b.maze: Oh no!',
    ]);
  });
});
