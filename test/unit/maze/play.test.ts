import assert from 'node:assert/strict';
import { runSync } from '../../../src/core/task';
import { boardOf, lines, maze, say, start } from '../../support/games';

const playOn = (...rows) => start(boardOf(maze, lines(...rows)), 0);

describe('Playing a maze', () => {
  it('announces a pile of 0', () =>
    assert.equal(say(playOn('3 9 0 1', '&0@'), 'right'), 'Moved to (1, 0).\nPlus 0 gold.\n'));

  it('takes each edge for a wall, and never wraps round', () => {
    const bump = 'Invalid move. One life lost.\n';
    assert.equal(say(playOn('9 9 0 2', ' &', '@ '), 'right', 'up'), bump + bump);
    assert.equal(say(playOn('9 9 0 2', ' @', '& '), 'left', 'down'), bump + bump);
  });

  it('ignores case and space, but echoes an unknown line as typed', () => {
    assert.equal(say(playOn('3 9 0 1', '& @'), '', ' \t', '  RiGhT\t'), 'Moved to (1, 0).\n');
    assert.match(
      say(playOn('3 9 0 1', '& @'), ' Go  On '),
      /^Error: Could not find command ' Go {2}On '\.\n/,
    );
    assert.equal(playOn('3 9 0 1', '& @').perform(' SAVE   My.Txt ').saveAs, 'My.Txt');
  });

  it('ends on loading with no lives or no steps', () => {
    assert.equal(playOn('0 1 0 1', '&@').opening, 'Oh no! You have no lives left.\nBetter luck next time!\n');
    assert.equal(playOn('0 0 0 1', '&@').ending.headline, 'Oh no! You have no lives and no steps left.');
  });

  it('describes the position at no cost', () => {
    const play = start(boardOf(maze, maze.format.defaultBoard), 0);
    assert.equal(
      play.view().describe(),
      'You are at (7, 0). Open: right 1 square and left 2 squares. Blocked: up and down. The destination is 6 left. You have 3 lives, 20 steps and 0 gold.',
    );
    assert.equal(play.save(), maze.format.defaultBoard);
  });

  it('knows when the steps left are too few', () => {
    const play = playOn('3 3 0 1', ' & @');
    assert.equal(runSync(maze.solver.isLost(play)), false);
    const { turn } = play.perform('left');
    assert.equal(runSync(maze.solver.isLost(play)), true);
    turn.undo();
    assert.equal(runSync(maze.solver.isLost(play)), false);
  });
});
