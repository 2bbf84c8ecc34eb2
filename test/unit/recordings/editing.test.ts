import assert from 'node:assert/strict';
import { newOptions } from '../../../src/core/game';
import { History } from '../../../src/core/history';
import { applyEdits } from '../../../src/core/text/edits';
import { boardPathEdits, boardPathOf } from '../../../src/recordings/board-path';
import { contrast } from '../../../src/recordings/explain';
import { describeDepartures, recordPlayed } from '../../../src/recordings/played';
import { runTest } from '../../../src/recordings/run-test';
import { writeRecording } from '../../../src/recordings/write';
import { dungeon, lines, maze, read, replayOn } from '../../support/games';

function played(game, text, seed, commands) {
  const history = new History(game, read(game, text).board, newOptions(game, seed));
  for (const command of commands) history.perform({ command });
  return history;
}

describe("A test's board path", () => {
  const test = (path) => `mazetest 1\r\n# board: old\r\ngame: maze\r\n  Board:  ${path} \r\nnonsense\r\n`;

  it('is changed by the smallest edit, in the style that it had, although the test has an error', () => {
    for (const [before, path, after] of [
      ['a.maze', 'b.maze', 'b.maze'],
      ['..\\in\\a.maze', '../out/a.maze', '..\\out\\a.maze'],
      ['./a.maze', 'b.maze', './b.maze'],
      ['a.maze', 'DEFAULT', './DEFAULT'],
    ])
      assert.equal(applyEdits(test(before), boardPathEdits(test(before), path)), test(after));
    const start = test('in/a.maze').indexOf('a.maze');
    assert.deepEqual(boardPathEdits(test('in/a.maze'), 'in/b.maze'), [{ start, end: start + 1, text: 'b' }]);
  });

  it('is absent for the default board and for a board in the test', () => {
    assert.deepEqual(['DEFAULT', '', 'in\\a.maze'].map(test).map(boardPathOf), [
      undefined,
      undefined,
      'in/a.maze',
    ]);
  });
});

describe('Recording a game that was played', () => {
  it('holds the start that an edited dungeon kept, and otherwise names the file', async () => {
    const text = lines('name Cave', 'win 0', '..........', '..........', '.........E');
    const edited = `${text}..........\n..........\n`;
    let embedded = 0;
    for (let seed = 1; seed <= 10; seed++) {
      const before = played(dungeon, text, seed, ['look', 'move n', 'look']);
      assert.equal(recordPlayed(before, { name: 'a.dungeon', text }, 'a.dungeon').start.kind, 'file');
      const history = replayOn(before, read(dungeon, edited).board);
      const recording = recordPlayed(history, { name: 'a.dungeon', text: edited }, 'a.dungeon');
      assert.deepEqual(
        recording.replies.slice(1, -1).map(({ text }) => text),
        history.played.map(({ text }) => text),
      );
      assert.equal((await runTest(writeRecording(recording), () => edited)).status, 'passed');
      if (recording.start.kind === 'text') embedded++;
    }
    assert.ok(embedded > 0);
  });

  it('names the commands that go otherwise in the test', () => {
    const text = lines('3 9 0 1', '&@');
    const history = played(maze, text, 0, [
      'save a',
      'save in/b',
      'save locked',
      'save /c',
      'right',
      'status',
    ]);
    const shown = Object.entries({ a: true, 'in/b': true, locked: false, '/c': false }).map(
      ([name, saved]) => ({
        command: `save ${name}`,
        text: maze.messages.saveReply(name, saved),
      }),
    );
    const sentences = describeDepartures(
      history,
      recordPlayed(history, { name: 'a.maze', text }, undefined),
      shown,
    );
    assert.deepEqual(
      sentences.map((sentence) => sentence.split(', ')[1]),
      ["'save in/b' fails", "'save locked' succeeds", "'status' prints nothing"],
    );
  });
});

describe("A failure's label", () => {
  const label = (expected, actual) => contrast({ step: 1, part: 'text', line: 0, expected, actual });

  it('shows where long lines differ', () => {
    const row = (tile) => ['#'.repeat(100) + tile + '#'.repeat(100)];
    assert.match(label(row('1'), row('2')), /^Got "…#{20}2#{11}…", not "…#{20}1#{11}…"$/);
  });

  it('tells a missing line from an empty one, and is absent if no line differs', () => {
    assert.equal(label([''], []), 'Got nothing, not ""');
    assert.equal(label([], []), undefined);
  });
});
