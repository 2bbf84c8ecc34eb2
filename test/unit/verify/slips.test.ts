import assert from 'node:assert/strict';
import playMaze from '../../support/programs/maze.cjs';
import { runTest } from '../../../src/recordings/run-test';
import { verifierFor } from '../../../src/verify/verify';
import { fakeProgram } from '../../support/fake-program';
import { maze } from '../../support/games';

const verify = verifierFor(maze);
const replacing = (from, to) => ({ reword: (line) => line.replace(from, to) });
const lost = ({ rules }) => [...rules].filter(([, { status }]) => status !== 'passed').map(([id]) => id);

const numberPrompts = (text) => text.replace(/\[N\]/g, (_, offset) => `[${offset}]`);

/** Each slip: the rule that it costs, how the output is changed, and the stand-in's own faults. */
const SLIPS = {
  'a welcome line': ['no-banner', { finish: (text) => `Welcome!\n${text}` }],
  'a banner of several lines': ['no-banner', { finish: (text) => `=====\nMaze 2\n\n${text}` }],
  'a prompt': ['no-banner', { prompt: '> ' }],
  'a prompt with a number that changes': ['no-banner', { prompt: '[N] > ', finish: numberPrompts }],
  'a prompt on a line of its own': ['no-banner', { prompt: 'Your move:\n' }],
  'a banner and a prompt': ['no-banner', { prompt: '> ', finish: (text) => `Hello\n${text}` }],
  'no closing line on empty input': ['end-of-input', {}, 'silent-without-input'],
  'a crash at the end of input': ['end-of-input', {}, 'end-of-input'],
  'another closing line': ['end-of-input', replacing('You did not complete the game.', 'Bye')],
  'an empty line at the very end': ['end-of-input', { finish: (text) => `${text}\n` }],
  'a space after every line': ['end-of-input', replacing(/$/, ' ')],
  'a space after a move': ['move', replacing(/^Moved.*/, '$& ')],
  'no space between coordinates': ['move', replacing(/(\d), /, '$1,')],
  'a line of debugging': ['move', replacing(/^Moved to \((\d+).*/, 'x is $1\n$&')],
  'another status': ['status', replacing(/^(Number|Amount) of /, '')],
  'another save message': ['save', replacing(/^Successfully.* to '(.*)'\./, 'Saved $1')],
  'no second line at a loss': [
    'no-steps',
    { finish: (text) => text.replace('Better luck next time!\n', '') },
  ],
};

describe('A slip of wording', () => {
  for (const [name, [rule, habits, ...faults]] of Object.entries(SLIPS)) {
    it(`costs one rule, and hides no fault: ${name}`, async () => {
      const program = fakeProgram(playMaze, faults, habits);
      const alone = await verify(program);
      assert.deepEqual([alone.faults.map((fault) => fault.rule), lost(alone)], [[rule], [rule]]);
      assert.equal((await runTest(alone.faults[0].file.text, assert.fail, () => program)).status, 'failed');

      const both = await verify(fakeProgram(playMaze, [...faults, 'gold-total', 'line-of-spaces'], habits));
      assert.deepEqual(
        both.faults.map((fault) => fault.rule).sort(),
        [rule, 'line-of-spaces', 'gold-total'].sort(),
      );
    });
  }

  it('is reported beside a real fault in the same rule', async () => {
    const { faults } = await verify(fakeProgram(playMaze, ['wide-boards'], replacing('Moved to', 'Now at')));
    assert.deepEqual(
      faults.map(({ file }) => file.name),
      ['move.mazetest', 'move-2.mazetest'],
    );
  });

  it('does not call the closing line wrong where it is only missing', async () => {
    const { faults } = await verify(fakeProgram(playMaze, ['silent-without-input']));
    assert.match(
      faults[0].message,
      /^With no input at all, the output should be "You did not complete the game\.", but is missing\./,
    );
  });

  it('is not a command that the program lacks', async () => {
    const ignoresMoves = (has, args, commands, io) =>
      playMaze(
        has,
        args,
        commands.map((line) => (/^(left|right|up|down)$/i.test(line) ? '' : line)),
        io,
      );
    const result = await verify(fakeProgram(ignoresMoves));
    for (const rule of ['move', 'walk-on-trail', 'gold', 'zero-gold', 'wall', 'off-board', 'win'])
      assert.ok(lost(result).includes(rule), rule);
  });
});
