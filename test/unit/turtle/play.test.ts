import assert from 'node:assert/strict';
import { sceneOf } from '../../../src/core/view';
import { runSequences } from '../../../src/games/turtle/moves';
import { SENTENCES } from '../../../src/games/turtle/rules';
import { Tile } from '../../../src/games/turtle/tiles';
import { minefield, randomCommands, randomMinefield, randoms } from '../../support/boards';
import {
  assertWins,
  boardOf,
  lines,
  property,
  say,
  solve,
  start,
  turtle,
  verdictOf,
} from '../../support/games';

const playOn = (rows, direction) => start(boardOf(turtle, minefield(rows, direction)), 0);

const results = (text, moves) => [...runSequences(boardOf(turtle, text).field, moves)];

describe('The turtle', () => {
  for (const [direction, outside] of Object.entries({
    North: '(1, 3)',
    East: '(3, 1)',
    South: '(1, -1)',
    West: '(-1, 1)',
  })) {
    it('counts each move of a line as a step', () => {
      assert.equal(start(boardOf(turtle, turtle.format.defaultBoard)).perform('r,r,r').turn.steps, 3);
    });

    it(`runs off the ${direction} edge`, () => {
      const rows = ['..E', '.S.', '...'];
      assert.deepEqual(results(minefield(rows, direction), 'm\nm,m\nm,m,r,r,m'), ['danger', 'edge', 'edge']);
      assert.ok(
        say(playOn(rows, direction), 'm', 'm').endsWith(
          lines(`Moved to ${outside}.`, 'Uh oh, you took a wrong turn.'),
        ),
      );
    });
  }

  it('prints each move, and the result at the end', () => {
    assert.equal(
      say(playOn(['.E', 'S*']), 'm', 'R', 'm'),
      lines('Moved to (0, 1).', 'Facing East.', 'Moved to (1, 1).', 'The turtle found the exit and is safe!'),
    );
    assert.equal(
      say(playOn(['.E', 'S*']), 'r,m,m'),
      lines('Facing East.', 'Moved to (1, 0).', 'BOOM! The turtle exploded.'),
    );
  });

  it('is drawn with the origin at the bottom left', () => {
    const play = playOn(['.E', 'S*'], 'East');
    assert.deepEqual(sceneOf(play.view(), turtle.tiles), {
      width: 2,
      height: 2,
      tiles: Uint8Array.of(Tile.Floor, Tile.Goal, Tile.Floor, Tile.Mine),
      actors: [{ tile: Tile.Turtle, x: 0, y: 1, heading: 1 }],
      axes: true,
      sightRadius: undefined,
      tileSet: turtle.tiles,
    });
    assert.equal(say(play, 'board'), lines('1 .E', '0 >*', '  01'));
  });

  it('gets the same result from a sequence as move by move', () => {
    property(300, randoms, (random) => {
      const text = randomMinefield(random);
      const moves = ['m', ...randomCommands(turtle, random, 12).filter((command) => command.length === 1)];
      const play = start(boardOf(turtle, text), 0);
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
    assert.equal(verdictOf(boardOf(turtle, text)).winnable, 'unknown');
  });

  it('is solved in as few moves and turns as exhaustive search needs, on hundreds of boards', () => {
    property(500, randoms, (random) => {
      const board = boardOf(turtle, randomMinefield(random));
      const seen = new Set();
      let shortest;
      for (let ring = ['']; ring.length > 0 && !shortest;) {
        ring = ring
          .flatMap((moves) => [`${moves}m`, `${moves}r`])
          .filter((moves) => {
            const play = start(board, 0);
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
