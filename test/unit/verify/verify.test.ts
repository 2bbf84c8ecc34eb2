import assert from 'node:assert/strict';
import playMaze from '../../support/programs/maze.cjs';
import playTurtle from '../../support/programs/turtle.cjs';
import { plainName } from '../../../src/core/program';
import { runTest } from '../../../src/recordings/run';
import { faultAsTest } from '../../../src/verify/report';
import { buildSuite } from '../../../src/verify/suite';
import { verify } from '../../../src/verify/verify';
import { maze, turtle } from '../../support/games';

/** The faulty programs, called in this process so that every rule can be tried. cli/programs.test.ts starts them for real. */
function programWith(play, ...faults) {
  return {
    respectsReadOnly: true,
    parallel: 2,
    async run({ args: pieces, input, readOnly }) {
      const nameOf = (piece) => piece.name ?? piece;
      const given = Object.fromEntries(pieces.map((piece) => [piece.name, piece.text]));
      const args = pieces.map(nameOf);
      const commands = input.map(nameOf).join('').split('\n').slice(0, -1);
      const run = { printed: '', files: new Map() };
      const write = (name, text) =>
        name === readOnly ? 'EACCES' : plainName(name) ? void run.files.set(name, text) : 'ENOENT';
      try {
        play((fault) => faults.includes(fault), args, commands, {
          print: (line) => (run.printed += `${line}\n`),
          read: (name) => given[name] ?? run.files.get(name),
          write,
        });
      } catch (error) {
        run.crash = error.message;
      }
      return run;
    },
  };
}

const check = (game, program) => verify(buildSuite(game, game.exercise, 1), program, () => {});
const faultsOf = async (game, program) => (await check(game, program)).faults.map(({ rule }) => rule);

for (const [game, play] of [
  [maze, playMaze],
  [turtle, playTurtle],
]) {
  describe(`Verifying a ${game.id} program`, () => {
    it('passes a correct one on every rule, in 150 runs', async () => {
      const { status, runs, rules } = await check(game, programWith(play));
      assert.deepEqual(
        [status, runs, [...rules.values()].filter((rule) => rule.status !== 'passed')],
        ['passed', 150, []],
      );
    });

    for (const { id } of game.exercise.rules) {
      it(`reports a fault in '${id}' once, as a test that only the faulty program fails`, async () => {
        const { faults } = await check(game, programWith(play, id));
        assert.deepEqual(
          faults.map(({ rule }) => rule),
          [id],
        );
        const run = async (program) =>
          (await runTest(faultAsTest(faults[0]), assert.fail, program && (() => program))).status;
        assert.deepEqual(
          [await run(), await run(programWith(play)), await run(programWith(play, id))],
          ['passed', 'passed', 'failed'],
        );
      });
    }
  });
}

describe('Verifying', () => {
  it('finds separate faults in one go, even when the closing line is wrong too', async () => {
    const faults = ['end-of-input', 'line-of-spaces', 'zero-gold', 'save-name-case'];
    assert.deepEqual(await faultsOf(maze, programWith(playMaze, ...faults)), faults);
  });

  it('takes one mistake behind two edges for one fault, and marks both rules', async () => {
    const { faults, rules } = await check(turtle, programWith(playTurtle, 'edge-north', 'edge-east'));
    assert.deepEqual(
      [faults.length, rules.get('edge-north').status, rules.get('edge-east').status],
      [1, 'differs', 'differs'],
    );
  });

  it('takes one crash for one fault, however many rules it breaks', async () => {
    const crashing = (hasFault, args, commands, io) => {
      if (args[0] === 'board.maze' || args[0] === 'DEFAULT') throw new Error('It crashed: no such element');
      playMaze(hasFault, args, commands, io);
    };
    const { faults, rules } = await check(maze, programWith(crashing));
    assert.deepEqual([faults.length, rules.get('help').status], [1, 'differs']);
  });

  it('takes one missing check for blank lines for one fault', async () =>
    assert.deepEqual(await faultsOf(maze, programWith(playMaze, 'empty-line', 'line-of-spaces')), [
      'empty-line',
    ]));

  it('does not pass a rule that it could not judge', async () => {
    const { rules } = await check(maze, programWith(playMaze, 'move'));
    assert.deepEqual(rules.get('win'), {
      status: 'not-checked',
      reason: "It relies on 'move', which differs.",
    });
  });

  it('finds in random games what no named case shows, and shrinks it within its cap', async () => {
    const { faults, runs } = await check(maze, programWith(playMaze, 'wide-boards'));
    assert.deepEqual(
      faults.map(({ rule }) => rule),
      ['move'],
    );
    assert.ok(
      faults[0].recording.commands.length <= 2 && faults[0].recording.start.text.length < 120 && runs <= 300,
      faultAsTest(faults[0]),
    );
    assert.match(
      faults[0].message,
      /^After '\w+' \(command \d\), the output should be "Moved to \(1\d, \d+\)\.", but is "Moved to \(\d, \d+\)\."\.$/,
    );
  });

  it('blames extra output on the command that caused it', async () => {
    const [{ message }] = (await check(maze, programWith(playMaze, 'line-of-spaces'))).faults;
    assert.equal(
      message,
      `After a line of spaces (command 1), the output should have nothing more, but has "Error: Could not find command '   '.".`,
    );
  });
});
