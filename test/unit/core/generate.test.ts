import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { completeOptions, DIFFICULTIES } from '../../../src/core/generator';
import { runSync } from '../../../src/core/task';
import { GAMES } from '../../../src/games';
import { randoms } from '../../support/boards';
import {
  assertWins,
  boardOf,
  dungeon,
  maze,
  problemsIn,
  property,
  solve,
  turtle,
  written,
} from '../../support/games';

const generate = (game, options) =>
  runSync(game.generator.generate(completeOptions(game.generator, { seed: 1, ...options })));

/** How many open squares have each number of open neighbours. */
function junctions(rows) {
  const counts = [0, 0, 0, 0, 0];
  const open = (x, y) => rows[y][x] !== '#';
  rows.forEach((row, y) =>
    [...row].forEach(
      (_, x) => open(x, y) && counts[open(x - 1, y) + open(x + 1, y) + open(x, y - 1) + open(x, y + 1)]++,
    ),
  );
  return counts;
}

describe('Generated boards', () => {
  for (const game of GAMES.filter(({ generator }) => generator)) {
    for (const style of Object.keys(game.generator.styles)) {
      it(`of the ${game.id} in the style ${style} have no problems and can be won, down to the smallest`, () => {
        property(80, randoms, (random) => {
          const extra = () => random.below(random.pick([1, 3, 30]));
          const size = {
            width: game.generator.smallest.width + extra(),
            height: game.generator.smallest.height + extra(),
          };
          const text = generate(game, {
            ...size,
            style,
            seed: random.below(1e6),
            difficulty: random.pick(DIFFICULTIES),
          });
          assert.deepEqual(problemsIn(game, text), []);
          const board = boardOf(game, text);
          assert.deepEqual(board.size, size);
          if (game.format.write) assert.equal(written(board), text);
          const seed = random.below(1000);
          if (game.solver) assertWins(board, solve(board, 'shortest', seed), seed);
        });
      });
    }
  }

  it('are the same bytes for the same options, everywhere', () => {
    const digests = [maze, dungeon, turtle]
      .flatMap((game) => Object.keys(game.generator.styles).map((style) => [style, game]))
      .map(
        ([style, game]) =>
          `${game.id} ${style} ${createHash('sha256')
            .update(generate(game, { style, seed: 42, width: 30, height: 21 }))
            .digest('hex')
            .slice(0, 12)}`,
      );
    assert.deepEqual(digests, [
      'maze winding 6ab4b65ab0ed',
      'maze branching b4717a965e53',
      'maze loops 6de2840489a9',
      'maze rooms 4ebfb17430c9',
      'dungeon rooms d77fd14853c5',
      'dungeon halls 96f22d29091d',
      'turtle scattered d9667ee644d8',
    ]);
  });

  it('give a maze the spare steps that its difficulty promises', () => {
    for (const [difficulty, lives, percent] of [
      ['easy', 5, 100],
      ['medium', 3, 50],
      ['hard', 1, 10],
    ]) {
      const text = generate(maze, { difficulty });
      const shortest = solve(boardOf(maze, text)).commands.length;
      assert.equal(text.split('\n')[0], `${lives} ${shortest + Math.ceil((shortest * percent) / 100)} 0 17`);
    }
  });

  it('differ by maze style', () => {
    const [winding, branching, loops, rooms] = ['winding', 'branching', 'loops', 'rooms'].map((style) =>
      junctions(generate(maze, { style, width: 61, height: 61 }).split('\n').slice(1, -1)),
    );
    assert.ok(branching[1] > 2 * winding[1], 'more dead ends');
    assert.ok(loops[1] < winding[1] / 2, 'fewer dead ends');
    assert.ok(rooms[4] > 10 * (winding[4] + 1), 'open ground');
  });

  it('give every square of a dungeon a way round: it lies in an open 2×2', () => {
    property(100, randoms, (random) => {
      const rows = generate(dungeon, {
        seed: random.below(1e6),
        style: random.pick(['rooms', 'halls']),
        width: random.between(7, 60),
        height: random.between(7, 40),
      })
        .split('\n')
        .slice(2, -1);
      const block = (x, y) =>
        [rows[y][x], rows[y][x + 1], rows[y + 1][x], rows[y + 1][x + 1]].every((tile) => tile !== '#');
      rows.forEach((row, y) =>
        [...row].forEach((tile, x) =>
          assert.ok(tile === '#' || block(x, y) || block(x - 1, y) || block(x, y - 1) || block(x - 1, y - 1)),
        ),
      );
    });
  });

  it('give a minefield its density', () => {
    for (const [density, mines] of [
      [0, 0],
      [0.29, 29],
      [0.81, 81],
    ]) {
      const text = generate(turtle, { width: 10, height: 10, density });
      assert.deepEqual([JSON.parse(text).board.mines.length, problemsIn(turtle, text)], [mines, []]);
    }
  });

  it('are refused, with the cause, for impossible options', () => {
    assert.throws(() => generate(maze, { width: 4 }), /smallest board is 5 × 5/);
    assert.throws(() => generate(maze, { width: 6000, height: 6000 }), /25 million/);
    assert.throws(() => generate(maze, { style: 'toString' }), /no style 'toString'/);
    assert.throws(() => generate(maze, { density: 0.2 }), /takes no density/);
    assert.throws(() => generate(turtle, { width: 3, height: 3, density: 0.9 }), /no way across/);
    assert.throws(() => generate(turtle, { width: 4000, height: 4000 }), /32 MiB/);
  });
});
