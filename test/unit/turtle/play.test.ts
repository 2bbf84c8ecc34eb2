import assert from 'node:assert/strict';
import { Tile } from '../../../src/core/grid/grid';
import { runSync } from '../../../src/core/task';
import { runSequences } from '../../../src/games/turtle/moves';
import { readSettings } from '../../../src/games/turtle/read';
import { SENTENCES } from '../../../src/games/turtle/rules';
import { minefield, randomCommands, randomMinefield, randoms } from '../../support/boards';
import { assertWins, boardOf, lines, property, say, solve, turtle } from '../../support/games';

const start = (rows, direction) => boardOf(turtle, minefield(rows, direction)).start(0);

function results(text, moves) {
  const found = [];
  runSequences(runSync(readSettings(text)).source.field, moves, (result) => found.push(result));
  return found;
}

describe('The turtle', () => {
  for (const [direction, outside] of Object.entries({
    North: '(1, 3)',
    East: '(3, 1)',
    South: '(1, -1)',
    West: '(-1, 1)',
  })) {
    it(`runs off the ${direction} edge`, () => {
      const rows = ['..E', '.S.', '...'];
      assert.deepEqual(results(minefield(rows, direction), 'm\nm,m\nm,m,r,r,m'), ['danger', 'edge', 'edge']);
      assert.ok(
        say(start(rows, direction), 'm', 'm').endsWith(
          lines(`Moved to ${outside}.`, 'Uh oh, you took a wrong turn.'),
        ),
      );
    });
  }

  it('prints each move, and the result at the end', () => {
    assert.equal(
      say(start(['.E', 'S*']), 'm', 'R', 'm'),
      lines('Moved to (0, 1).', 'Facing East.', 'Moved to (1, 1).', 'The turtle found the exit and is safe!'),
    );
    assert.equal(
      say(start(['.E', 'S*']), 'r,m,m'),
      lines('Facing East.', 'Moved to (1, 0).', 'BOOM! The turtle exploded.'),
    );
  });

  it('is drawn with the origin at the bottom left', () => {
    const play = start(['.E', 'S*'], 'East');
    assert.deepEqual(play.scene(), {
      width: 2,
      height: 2,
      tiles: Uint8Array.of(Tile.Floor, Tile.Goal, Tile.Floor, Tile.Mine),
      actors: [{ tile: Tile.Turtle, x: 0, y: 1, heading: 1 }],
      axes: true,
    });
    assert.equal(say(play, 'board'), lines('1 .E', '0 >*', '  01'));
  });

  it('gets the same result from a sequence as move by move', () => {
    property(1000, randoms, (random) => {
      const text = randomMinefield(random);
      const moves = ['m', ...randomCommands(turtle, random, 12).filter((command) => command.length === 1)];
      const play = boardOf(turtle, text).start(0);
      say(play, ...moves);
      assert.equal(
        SENTENCES[results(text, moves.join(random.pick([',', ' ', ''])))[0]],
        play.ending?.headline ?? 'Still in danger!',
      );
    });
  });

  it('runs on a board a billion wide, which the solver declines', () => {
    const text = JSON.stringify({
      board: { width: 1e9, height: 1e9, mines: [{ x: 999_999_999, y: 999_999_999 }] },
      startTile: { x: 999_999_998, y: 999_999_999 },
      exitTile: { x: 0, y: 0 },
      direction: 'E',
    });
    assert.deepEqual(results(text, 'm\nr,m'), ['mine', 'danger']);
    assert.equal(solve(boardOf(turtle, text)).status, 'gave-up');
  });

  it('is solved in as few moves and turns as exhaustive search needs, on thousands of boards', () => {
    property(2000, randoms, (random) => {
      const board = boardOf(turtle, randomMinefield(random));
      const seen = new Set();
      let shortest;
      for (let ring = ['']; ring.length > 0 && !shortest;) {
        ring = ring
          .flatMap((moves) => [`${moves}m`, `${moves}r`])
          .filter((moves) => {
            const play = board.start(0);
            play.perform(moves);
            if (play.ending?.won) shortest = moves.length;
            const pose = play.perform('status').text;
            return !play.ending && !seen.has(pose) && seen.add(pose);
          });
      }
      const solution = solve(board);
      assert.deepEqual(
        [solution.status, solution.commands.length],
        shortest ? ['optimal', shortest] : ['unsolvable', 0],
      );
      if (shortest) assertWins(board, solution);
    });
  });
});
