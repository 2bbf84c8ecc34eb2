import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { newOptions } from '../../../src/core/game';
import { applyEdits } from '../../../src/core/text/edits';
import { GAMES } from '../../../src/games';
import { acceptEdits } from '../../../src/recordings/accept';
import { diffLines } from '../../../src/recordings/explain';
import { inParallel, invocationOf } from '../../../src/recordings/invocation';
import { readRecording } from '../../../src/recordings/read';
import { record } from '../../../src/recordings/reference';
import { runTest } from '../../../src/recordings/run-test';
import { writeRecording } from '../../../src/recordings/write';
import { randomBoard, randomChoices, randomCommands, randoms } from '../../support/boards';
import { dungeon, lines, maze, places, property } from '../../support/games';
import { FIXTURES } from '../../support/paths';

const HEAD = ['mazetest 1', 'game: maze', 'board: DEFAULT'];
const run = (text) => runTest(text, () => lines('1 2 0 1', '&@'));

describe('A recorded game', () => {
  it('reads back as it was written, also after an editor trims its lines', () => {
    property(500, randoms, (random) => {
      const game = random.pick(GAMES);
      const text = randomBoard(game, random).replace(/\n?$/, '\n');
      const commands = [
        random.pick(['', '  ', 'a |', '|', ' > # x', 'save A.txt', 'save .']),
        ...randomCommands(game, random, 8),
      ];
      const script = {
        game,
        options: newOptions(game, game.ruleVersions ? random.below(99) : 0, randomChoices(game, random)),
        start: { kind: 'text', text },
        commands,
        sequences: false,
        readOnly: undefined,
      };
      const recording = record(script, { name: 'board', text });
      assert.deepEqual(
        readRecording(writeRecording(recording).replace(/ +$/gm, '').replaceAll('\n', '\r\n')).source
          .recording,
        recording,
      );
    });
  });

  it('of each version still passes', async () => {
    const folder = path.join(FIXTURES, 'stored');
    const tests = fs.readdirSync(folder).filter((name) => name.endsWith('.mazetest'));
    assert.equal(tests.length, 4);
    const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8');
    for (const name of tests)
      assert.deepEqual(await runTest(read(name), read), { status: 'passed', message: '', line: 0 });
  });

  it('has the rules that it names, or else the oldest, when a game has several', () => {
    const rulesOf = (...header) =>
      readRecording(lines('mazetest 1', 'game: dungeon', 'seed: 1', ...header, 'board: DEFAULT')).source
        ?.recording.options.rules;
    const { ruleVersions } = dungeon;
    Object.assign(dungeon, { ruleVersions: [1, 2] });
    try {
      assert.deepEqual(
        [rulesOf(), rulesOf('rules: 1'), rulesOf('rules: 2'), rulesOf('rules: 3')],
        [1, 1, 2, undefined],
      );
    } finally {
      Object.assign(dungeon, { ruleVersions });
    }
  });

  const rejects = (name, rows, ...problems) =>
    it(`is rejected for ${name}`, () =>
      assert.deepEqual(places(readRecording(lines(...rows)).problems), problems));
  rejects('a missing first line', HEAD.slice(1), '1:1 error bad-test');
  rejects('a later version', ['mazetest 3', 'new: thing'], '1:1 error test-version');
  rejects(
    'later rules',
    ['mazetest 1', 'game: dungeon', 'seed: 1', 'rules: 2', 'board: DEFAULT'],
    '4:1 error test-version',
  );
  rejects(
    'a random game without a seed',
    ['mazetest 1', 'game: dungeon', 'board: DEFAULT'],
    '1:1 error bad-test',
  );
  const DUNGEON = ['game: dungeon', 'seed: 1', 'board: DEFAULT'];
  rejects('a choice in version 1', ['mazetest 1', ...DUNGEON, 'bot: none'], '5:1 error bad-test');
  rejects('an unknown bot', ['mazetest 2', ...DUNGEON, 'bot: ghost'], '5:1 error bad-test');
  rejects('a choice of another game', ['mazetest 2', ...HEAD.slice(1), 'bot: none'], '4:1 error bad-test');
  rejects('naming a program', [...HEAD, 'program: rm'], '4:1 error bad-test');
  rejects('an absolute path', ['mazetest 1', 'game: maze', 'board: /boards/a.maze'], '3:1 error bad-test');
  rejects('text without a command', [...HEAD, '| Hello'], '4:1 error bad-test');
  rejects('a command after the end', [...HEAD, 'end:', '> up'], '5:1 error bad-test');
  rejects(
    'an error in its board, at that line',
    ['mazetest 1', 'game: maze', 'board:', '| 1 1 0 1', '| &x@'],
    '5:1 error stray-character',
  );

  it('fails at the first line that differs, with the board at that moment and spaces made visible', async () => {
    const { status, line, message, board, difference } = await run(
      lines(
        ...HEAD,
        '> left',
        '| Moved to (6, 0).',
        '> board',
        '| #@ ## &.4#',
        '| ##  # ## #',
        '| ###  3#',
        '| #######  #',
      ),
    );
    assert.deepEqual(
      [status, line, message],
      ['failed', 8, `After 'board' (command 2), the output should be "###··3#", but is "###··3#···".`],
    );
    assert.equal(board, maze.format.defaultBoard.replace('20', '19').replace(' &', '&.'));
    assert.deepEqual(diffLines(difference).slice(2, 4), ['- ###··3#', '+ ###··3#···']);
  });

  it('accepts new output, and keeps its comments and line endings', async () => {
    const before = [
      'mazetest 1',
      '# Why',
      'game: maze',
      'board: a.maze',
      '> save x',
      '| Wrong',
      '# Inside',
      '| Also wrong',
      '',
      '# Next',
      '> status',
      '| 1',
    ].join('\r\n');
    const after = applyEdits(before, await acceptEdits(before, () => lines('1 2 0 1', '&@')));
    assert.equal((await run(after)).status, 'passed');
    assert.deepEqual(after.match(/#.*\r\n/g), ['# Why\r\n', '# Inside\r\n', '# Next\r\n']);
    assert.doesNotMatch(after, /[^\r]\n/);
  });

  it('accepts new output where its last line has no line break', async () => {
    for (const text of [
      HEAD.join('\n'),
      [...HEAD, '> left'].join('\n'),
      [...HEAD, '> left', '| Moved to (6, 0).'].join('\n'),
    ]) {
      assert.equal((await run(applyEdits(text, await acceptEdits(text, assert.fail)))).status, 'passed');
    }
  });
});

describe('Calling a program', () => {
  const script = (game, ...commands) => ({
    game,
    options: newOptions(game, 7),
    start: { kind: 'default' },
    commands,
    sequences: false,
  });

  it('gives it the seed of a random game, and every word after save as a file name', () => {
    const { args, input } = invocationOf(script(dungeon, ' SAVE a  ../b', 'saves c'), undefined);
    assert.deepEqual(args, ['DEFAULT', '--seed', '7']);
    assert.equal(
      input.map((piece) => (piece.name ? `<${piece.name}>` : piece)).join(''),
      ' SAVE <a>  <../b>\nsaves <c>\n',
    );
  });

  it('waits for the runs under way before it passes an error on, and starts no more', async () => {
    const finished = [];
    const work = async (item) => {
      if (item === 'fails') throw new Error('Failed.');
      await new Promise(setImmediate);
      finished.push(item);
    };
    await assert.rejects(inParallel(['slow', 'fails', 'later'], 2, work), /Failed/);
    assert.deepEqual(finished, ['slow']);
  });
});
