import assert from 'node:assert/strict';
import playMaze from '../../support/programs/maze.cjs';
import playTurtle from '../../support/programs/turtle.cjs';
import { runTest } from '../../../src/recordings/run-test';
import { describeVerification } from '../../../src/verify/report';
import { buildSuite } from '../../../src/verify/suite';
import { verifierFor } from '../../../src/verify/verify';
import { fakeProgram } from '../../support/fake-program';
import { maze, turtle } from '../../support/games';

const programWith = (play, ...faults) => fakeProgram(play, faults);
const verifiers = new Map([maze, turtle].map((game) => [game, verifierFor(game)]));
const check = (game, program) => verifiers.get(game)(program);
const lostBy = ({ rules }) => [...rules].filter(([, { status }]) => status !== 'passed').map(([id]) => id);
const causesOf = ({ rules }) => [...new Set([...rules.values()].map(({ cause }) => cause))];
const HANG = { printed: '', files: new Map(), abnormalEnd: { kind: 'hang', message: 'It was stopped.' } };
/** Changes each run of a program. */
const altered = (program, alter) => ({
  ...program,
  run: async (call) => alter(await program.run(call), call),
});
const faultsOf = async (game, program) => (await check(game, program)).faults.map(({ rule }) => rule);

describe('Rules that share a fault', () => {
  it('have one report, which names them all', async () => {
    const { faults } = await check(turtle, programWith(playTurtle, 'edge-north', 'edge-east'));
    assert.equal(faults.length, 1);
    assert.match(faults[0].message, / The same happens for 'edge-east'\.$/);
  });
});

for (const [game, play] of [
  [maze, playMaze],
  [turtle, playTurtle],
]) {
  describe(`Verifying a ${game.id} program`, () => {
    it('passes a correct one on every rule, in under 50 runs', async () => {
      const { status, runs, rules } = await check(game, programWith(play));
      assert.deepEqual(
        [status, runs, [...rules.values()].filter((rule) => rule.status !== 'passed')],
        ['passed', 46, []],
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
          (await runTest(faults[0].file.text, assert.fail, program && (() => program))).status;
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
    const { rules } = await check(maze, programWith(playMaze, 'step-cost'));
    assert.equal(rules.get('win').status, 'passed');
    assert.deepEqual(rules.get('last-step-wins'), {
      status: 'not-checked',
      cause: 'program',
      reason: "It relies on 'step-cost', which differs.",
    });
  });

  it('finds in random games what no named case shows, and shrinks it within its cap', async () => {
    const { faults, runs } = await check(maze, programWith(playMaze, 'wide-boards'));
    assert.deepEqual(
      faults.map(({ rule }) => rule),
      ['move'],
    );
    const [board, input] = faults[0].evidence.map(({ lines }) => lines);
    assert.ok(input.length <= 2 && board.join('\n').length < 120 && runs <= 200, faults[0].file.text);
    assert.match(
      faults[0].message,
      /^After '\w+' \(command \d\), the output should be "Moved to \(1\d, \d+\)\.", but is "Moved to \(\d, \d+\)\."\.$/,
    );
  });

  it('has packs that use every rule that they stand for', () => {
    const { packs } = buildSuite(maze, maze.exercise, 1);
    for (const [index, { standsFor }] of maze.exercise.packs.entries())
      assert.deepEqual(
        standsFor.filter((rule) => !packs[index].rulesUsed.flat().includes(rule)),
        [],
      );
  });

  it('tries input after a failed load, and a word that only starts with save', async () =>
    assert.deepEqual(await faultsOf(maze, programWith(playMaze, 'plays-on-unloaded', 'save-prefix')), [
      'missing-file',
      'unknown-command',
    ]));

  it('notes a crash that comes after the right output', async () => {
    const throwsUnloaded = (has, args, commands, io) => {
      playMaze(has, args, commands, io);
      if (args[0] === 'missing.txt') throw new Error('The board is null.');
    };
    const { status, notes } = await check(maze, programWith(throwsUnloaded));
    assert.equal(status, 'passed');
    assert.match(notes.join('|'), /^In a case of 'missing-file'[^|]*The board is null\.$/);
  });

  it('says that a reply is missing, although later ones follow', async () => {
    const skipsUp = fakeProgram(playMaze, [], {
      finish: (text) => text.replaceAll('Moved to (3, 1).\n', ''),
    });
    const { faults } = await check(maze, skipsUp);
    assert.match(faults[0].message, /^After 'up' .* should be "Moved to \(3, 1\)\.", but is missing\.$/);
  });

  it('explains a save that fails on an absolute path', async () => {
    const { faults } = await check(maze, programWith(playMaze, 'save-in-folder'));
    assert.deepEqual(
      faults.map(({ rule }) => rule),
      ['save'],
    );
    assert.match(faults[0].message, /absolute path/);
  });

  it('checks one rule again, and shows the fault that blocks it', async () => {
    const only = async (rule, ...faults) => {
      const result = await verifierFor(maze, { rules: [rule] })(programWith(playMaze, ...faults));
      return [result.status, [...result.rules.keys()], result.faults.map((fault) => fault.rule)];
    };
    assert.deepEqual(await only('gold-total', 'gold-total', 'help', 'trail'), [
      'differs',
      ['gold-total'],
      ['gold-total'],
    ]);
    assert.deepEqual(await only('help', 'gold-total', 'no-banner'), ['passed', ['help'], []]);
    assert.deepEqual(await only('last-step-wins', 'step-cost'), [
      'differs',
      ['last-step-wins'],
      ['step-cost'],
    ]);
    assert.deepEqual(await only('move', 'wide-boards'), ['differs', ['move'], ['move']]);
    assert.throws(() => verifierFor(maze, { rules: ['mvoe'] }), /There is no rule 'mvoe'/);
  });

  it('reports no difference that does not come again, and says so', async () => {
    for (const every of [2, 3, 7]) {
      let runs = 0;
      const finish = (text) => (++runs % every === 0 ? text.replace(/\.$/m, '!') : text);
      const result = await check(maze, fakeProgram(playMaze, [], { finish }));
      assert.deepEqual([result.status, result.faults], ['needs-review', []]);
      assert.match(
        describeVerification(result, []).join('\n'),
        /^Needs review: .*does not repeat itself[^]*Expected \(-\) and actual[^]*passed, and \d+ needs? review\.$/m,
      );
    }
  });

  it('holds one slow run against nobody', async () => {
    const correct = programWith(playMaze);
    let runs = 0;
    const stopped = { printed: '', files: new Map(), abnormalEnd: { kind: 'hang', message: 'Too slow.' } };
    const { status, notes } = await check(maze, {
      ...correct,
      run: async (call) => (++runs === 3 ? stopped : correct.run(call)),
    });
    assert.equal(status, 'passed');
    assert.match(notes[0], /ended in time when it was run again/);
  });

  it('says once that nothing matches, with what was printed', async () => {
    for (const [game, printed, expected] of [
      [maze, '', /does not seem to play this game\. It printed nothing at all/],
      [maze, 'Hello, world\n', /It starts with 'Hello, world'/],
    ]) {
      const { status, faults, rules, runs } = await check(
        game,
        fakeProgram(() => {}, [], { finish: () => printed }),
      );
      assert.deepEqual([status, faults.length, runs <= 5], ['differs', 1, true]);
      assert.match(faults[0].message, expected);
      assert.ok([...rules.values()].every((rule) => rule.status !== 'passed'));
    }
  });

  it('blames extra output on the command that caused it', async () => {
    const [{ message }] = (await check(maze, programWith(playMaze, 'line-of-spaces'))).faults;
    assert.equal(
      message,
      `After a line of spaces (command 1), the output should have nothing more, but has "Error: Could not find command '   '.".`,
    );
  });
});

describe('One fault costs one rule', () => {
  const withIo = (change) =>
    fakeProgram((has, args, commands, io) => playMaze(has, args, commands, { ...io, ...change(io) }));
  const without = (pattern) => withIo((io) => ({ print: (line) => pattern.test(line) || io.print(line) }));
  const lacking = (verb) =>
    fakeProgram((has, args, commands, io) =>
      playMaze(
        has,
        args,
        commands.map((line) => (line.toLowerCase() === verb ? '' : line)),
        io,
      ),
    );
  const crashesOnUnknown = (...faults) =>
    fakeProgram(playMaze, faults, {
      reword: (line) => (line.startsWith('To find') ? assert.fail('It threw.') : line),
    });
  const coloured = (play, pattern) =>
    fakeProgram(play, [], { reword: (line) => line.replace(pattern, '\x1b[32m$&\x1b[0m') });
  const correct = programWith(playMaze);

  for (const [name, rule, program, game = maze] of [
    [
      'a save that drops the trail',
      'save-progress',
      withIo((io) => ({ write: (file, text) => io.write(file, text.replaceAll('.', ' ')) })),
    ],
    ['a silent save', 'save', without(/^Successfully/)],
    ['colour on every line', 'no-banner', coloured(playMaze, /.+/)],
    ['colour on the numbers and the player', 'no-banner', coloured(playMaze, /\d+|&/g)],
    [
      'x and y swapped',
      'move',
      fakeProgram(playMaze, [], { reword: (line) => line.replace(/\((\d+), (\d+)\)/, '($2, $1)') }),
    ],
    [
      'another mark for the trail',
      'trail',
      fakeProgram(playMaze, [], {
        reword: (line) => (/[a-z]/.test(line) ? line : line.replaceAll('.', '*')),
      }),
    ],
    ['a crash halfway through an error', 'unknown-command', crashesOnUnknown()],
    ['no help', 'help', lacking('help')],
    ['no board', 'board', lacking('board')],
    ['no status', 'status', lacking('status')],
    [
      'a hang at an edge',
      'off-board',
      altered(programWith(playMaze, 'off-board'), (run) =>
        run.crash ? { ...HANG, printed: run.printed } : run,
      ),
    ],
    [
      'a turtle in colour, with a fault',
      'every-mine',
      fakeProgram(playTurtle, ['every-mine'], { reword: (line) => `\x1b[1m${line}` }),
      turtle,
    ],
  ])
    it(name, async () => assert.deepEqual(lostBy(await check(game, program)), [rule]));

  it('but a second fault behind the first is not passed', async () =>
    assert.deepEqual(lostBy(await check(maze, crashesOnUnknown('word-count'))), [
      'unknown-command',
      'word-count',
    ]));

  it('and a slow first run costs none', async () => {
    let runs = 0;
    const result = await check(
      maze,
      altered(correct, (run) => (++runs <= 2 ? HANG : run)),
    );
    assert.equal(result.status, 'passed');
  });
});

describe('What is not shown to be the fault of the program', () => {
  const correct = programWith(playMaze);

  it('is a turtle that does not understand our files', async () => {
    for (const printed of ['', 'Sequence 1: Success!\n', 'Still in danger!\n']) {
      const result = await check(
        turtle,
        fakeProgram(() => {}, [], { finish: () => printed }),
      );
      assert.deepEqual([result.status, causesOf(result)], ['could-not-start', ['verifier']]);
      assert.match(result.message, /--settings-template/);
    }
  });

  it('is a failure to start outside its own code, but not a crash in it, or a hang', async () => {
    const crash = (text) => ({ printed: '', files: new Map(), crash: text });
    for (const [run, cause, message] of [
      [crash('Could not find or load main class Maze'), 'verifier', /main class/],
      [{ ...HANG, abnormalEnd: { kind: 'could-not-start', message: 'No java.' } }, 'machine', /No java/],
      [crash('NullPointerException (Maze.java, line 3)'), 'program', /line 3/],
      [HANG, 'program', /^The program hangs/],
    ]) {
      const result = await check(
        maze,
        altered(correct, () => run),
      );
      assert.deepEqual([result.status, causesOf(result), result.faults], ['could-not-start', [cause], []]);
      assert.match(result.message, message);
    }
  });

  it('is a reply that had not come when the program fell silent', async () => {
    const result = await check(
      maze,
      altered(correct, (run, { args }) =>
        args.length === 0 ? { ...run, printed: '', endedOnSilence: true } : run,
      ),
    );
    assert.deepEqual([result.status, lostBy(result)], ['needs-review', ['too-few-arguments']]);
  });

  it('is a read-only file that cannot be made, or that keeps the program from starting', async () => {
    const needsPrivilege = altered(correct, (run, { readOnly }) =>
      readOnly ? { ...run, printed: '' } : run,
    );
    for (const program of [{ ...correct, respectsReadOnly: false }, needsPrivilege]) {
      const result = await check(maze, program);
      assert.deepEqual([result.status, lostBy(result)], ['needs-review', ['save-read-only']]);
    }
  });
});
