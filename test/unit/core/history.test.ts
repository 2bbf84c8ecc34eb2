import assert from 'node:assert/strict';
import { History } from '../../../src/core/history';
import { playerOf } from '../../../src/core/route';
import { boardOf, lines, maze, replayOn } from '../../support/games';

const corridor = (row) => boardOf(maze, lines('3 9 0 1', row));
const played = (...done) =>
  History.restore(maze, corridor('&    @'), { options: { seed: 1 }, done, ahead: [] });
const commandsAhead = (history) => history.progress.ahead.map(({ command }) => command);

describe('A history', () => {
  it('replays on an edited board up to the first different result, and keeps the rest for the next edit', () => {
    const blocked = replayOn(played('right', 'status', 'right', 'right'), corridor('& #  @'));
    assert.deepEqual(
      [playerOf(blocked.play).x, blocked.cutOffSteps, blocked.play.view().stats[0].value],
      [1, 2, '3'],
    );
    const restored = History.restore(maze, blocked.board, JSON.parse(JSON.stringify(blocked.progress)));
    const mended = replayOn(restored, corridor('&    @'));
    assert.deepEqual([mended.progress.done, mended.cutOffSteps], [['right', 'status', 'right', 'right'], 0]);
  });

  it('does not replay moves that were undone', () => {
    const history = played('right', 'right');
    history.undo();
    const edited = replayOn(history, corridor('&   5@'));
    assert.deepEqual([edited.turns, commandsAhead(edited)], [1, ['right']]);
  });

  it('forgets the moves ahead at a new move, but not at a command that only prints', () => {
    const history = played('right', 'right');
    history.undo();
    history.perform({ command: 'status' });
    assert.deepEqual([history.canRedo, commandsAhead(history)], [true, ['right']]);
    history.perform({ command: 'left' });
    assert.deepEqual([history.canRedo, commandsAhead(history)], [false, []]);
  });

  it('undoes a turn together with what was printed after it', () => {
    const history = played('right', 'right', 'status', '');
    assert.equal(history.undo().text, 'Moved to (2, 0).\n');
    assert.deepEqual([history.progress.done, commandsAhead(history)], [['right'], ['right', 'status']]);
  });

  it('can be played again by redo after a restart', () => {
    const history = played('right', 'right').restarted();
    assert.equal(playerOf(history.play).x, 0);
    history.redo();
    history.redo();
    assert.equal(playerOf(history.play).x, 2);
  });

  it('notes what a step was expected to print, if it printed something else', () => {
    const history = played();
    assert.equal(history.perform({ command: 'right', text: 'Moved to (1, 0).\n' }).expected, undefined);
    assert.equal(history.perform({ command: 'right', text: 'Other.\n' }).expected, 'Other.\n');
  });

  it('refuses a turn after the end, but still takes commands that only print', () => {
    const history = played(...Array(5).fill('right'));
    assert.equal(history.perform({ command: 'left' }), undefined);
    assert.equal(history.perform({ command: 'board' }).text, '.....&\n');
    assert.equal(history.turns, 5);
  });
});
