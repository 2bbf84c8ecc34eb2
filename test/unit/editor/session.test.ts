import assert from 'node:assert/strict';
import fc from 'fast-check';
import version1 from '../../fixtures/stored/version-1.panel.json';
import { runSync } from '../../../src/core/task';
import { readAny } from '../../../src/games';
import { isFromPainter, isFromPanel } from '../../../src/protocol';
import { isFromLaterVersion, isStoredGame, resume } from '../../../src/session/record';
import { Session } from '../../../src/session/session';
import { dungeon, lines, maze, property } from '../../support/games';

const LEVEL = lines('3 9 0 1', '&   @');

const follow = (session, text) => runSync(session.follow({ text, read: () => readAny('board.txt', text) }));

function sessionAfter(...commands) {
  const session = runSync(Session.begin(maze, 'board.txt', LEVEL, 1));
  for (const command of commands) session.playthrough.perform(command);
  return session;
}

describe("A panel's session", () => {
  it("keeps the last good board while the text has an error, in its own game's words", () => {
    const session = sessionAfter('right');
    assert.equal(follow(session, lines('3 9 0', '#####', '&###@', '#####')), false);
    assert.match(session.problem, /^Line 1: This line is not a header/);
    assert.equal(follow(session, LEVEL.replaceAll('\n', '\r\n')), false);
    assert.deepEqual([session.problem, session.playthrough.turns], [undefined, 1]);
  });

  it('starts afresh when the text becomes another game', () => {
    const session = sessionAfter('right');
    follow(session, dungeon.defaultBoard);
    assert.deepEqual([session.game, session.playthrough.turns], [dungeon, 0]);
  });

  it('goes on from a save into the board, and gets each game back by undo and redo of that edit', () => {
    const session = sessionAfter('right');
    const saved = session.playthrough.play.save();
    const place = () => [session.playthrough.play.player.x, session.playthrough.turns];
    session.expectSave(saved);
    follow(session, saved);
    assert.deepEqual(place(), [1, 0]);
    session.playthrough.perform('right');
    follow(session, LEVEL);
    assert.deepEqual(place(), [1, 1]);
    follow(session, saved);
    assert.deepEqual(place(), [2, 1]);
  });
});

describe('Stored state', () => {
  it('of version 1 opens whole', () => {
    assert.ok(isStoredGame(version1));
    const session = runSync(resume(version1));
    assert.deepEqual(
      [session.snapshot, session.shelf],
      [{ text: version1.text, progress: version1.progress }, version1.shelf],
    );
    assert.equal(session.playthrough.play.sketch(), lines('name Cave', 'win 1', '.P.E', '####', '.B..'));
  });

  it('is recognised as damaged whichever part is wrong', () => {
    for (const key of Object.keys(version1).filter((name) => name !== 'seedRules'))
      assert.equal(isStoredGame({ ...version1, [key]: [7] }), false, key);
    for (const key of Object.keys(version1.progress))
      assert.equal(isStoredGame({ ...version1, progress: { ...version1.progress, [key]: [7] } }), false, key);
    assert.throws(() => runSync(resume({ ...version1, text: 'nonsense' })), /no rows/);
    assert.throws(() => runSync(resume({ ...version1, seedRules: 2 })), /other rules/);
  });

  it('may name a file for a text, but only one in its own folder', () => {
    const naming = (file) => isStoredGame({ ...version1, text: { file } });
    assert.deepEqual(['0a-1b', '../elsewhere', 7].map(naming), [true, false, false]);
  });

  it('is recognised as from a later version', () =>
    assert.deepEqual([version1, { version: 2 }, null].map(isFromLaterVersion), [false, true, false]));
});

describe('Messages from a page', () => {
  it('are refused unless they are well formed', () => {
    property(1000, fc.anything(), (message) => !isFromPanel(message) && !isFromPainter(message));
    for (const message of [
      { type: 'command' },
      { type: 'command', line: 'a\nb' },
      { type: 'action', action: 'constructor' },
      { type: 'walk', x: 0.5, y: 1 },
    ])
      assert.equal(isFromPanel(message), false);
    assert.equal(
      isFromPainter({
        type: 'change',
        number: 1,
        size: { width: 1, height: 1 },
        change: { kind: 'paint', tile: 1 },
      }),
      false,
    );
    assert.ok(isFromPanel({ type: 'walk', x: 0, y: 1 }));
  });
});
