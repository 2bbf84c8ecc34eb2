import assert from 'node:assert/strict';
import { playerOf } from '../../../src/core/route';
import { Session } from '../../../src/session/session';
import { revisionFor } from '../../support/controller';
import { dungeon, lines } from '../../support/games';

const LEVEL = lines('3 9 0 1', '&   @');

function sessionAfter(command) {
  const session = Session.begin('board.txt', revisionFor(LEVEL), 1);
  session.history.perform({ command });
  return { session, follow: (text) => session.follow({ revision: revisionFor(text) }) };
}

describe("A panel's session", () => {
  it("keeps the last good board while the text has an error, in its own game's words", () => {
    const { session, follow } = sessionAfter('right');
    assert.equal(follow(lines('3 9 0', '#####', '&###@', '#####')), 'unchanged');
    assert.match(session.problem, /^Line 1: This line is not a header/);
    assert.equal(follow(LEVEL.replaceAll('\n', '\r\n')), 'unchanged');
    assert.deepEqual([session.problem, session.history.turns], [undefined, 1]);
  });

  it('starts afresh when the text becomes another game', () => {
    const { session, follow } = sessionAfter('right');
    follow(dungeon.format.defaultBoard);
    assert.deepEqual([session.game.id, session.history.turns], ['dungeon', 0]);
  });

  it('goes on from a save into the board, and gets each game back by undo and redo of that edit', () => {
    const { session, follow } = sessionAfter('right');
    const saved = session.history.play.save();
    const place = () => [playerOf(session.history.play).x, session.history.turns];
    session.expectSave(saved);
    follow(saved);
    assert.deepEqual(place(), [1, 0]);
    session.history.perform({ command: 'right' });
    follow(LEVEL);
    assert.deepEqual(place(), [1, 1]);
    follow(saved);
    assert.deepEqual(place(), [2, 1]);
  });
});
