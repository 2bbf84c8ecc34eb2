import assert from 'node:assert/strict';
import playMaze from '../../support/programs/maze.cjs';
import playTurtle from '../../support/programs/turtle.cjs';
import { runTest } from '../../../src/recordings/run-test';
import { withRecordedRules } from '../../../src/verify/recorded-rules';
import { withReference } from '../../../src/verify/reference';
import { buildSuite } from '../../../src/verify/suite';
import { verifierFor } from '../../../src/verify/verify';
import { fakeProgram } from '../../support/fake-program';
import { lines, maze, turtle } from '../../support/games';

const SUITES = new Map([maze, turtle].map((game) => [game, buildSuite(game, game.exercise, 1)]));
const check = (suite, program) => verifierFor(suite.game, { suite })(program);
const lostBy = ({ rules }) => [...rules].filter(([, { status }]) => status !== 'passed').map(([id]) => id);

describe("A teacher's own solution", () => {
  // This year a wall costs no step, a move is told in two lines, and the gold in other words.
  const reword = (line) =>
    line
      .replace(/^Moved to (.*)\.$/, 'You walk on.\nNow at $1.')
      .replace(/^Plus (\d+) gold/, 'Found $1 coins');
  const thisYear = (faults = [], more = (line) => line) =>
    fakeProgram(playMaze, ['invalid-move-cost', ...faults], { reword: (line) => more(reword(line)) });
  let suite;
  before(async () => (suite = await withReference(SUITES.get(maze), thisYear(), {})));

  it('passes a program that does the same', async () => {
    assert.equal((await check(suite, thisYear())).status, 'passed');
  });

  it("finds last year's rule, and does not state it as the right one", async () => {
    const { faults } = await check(suite, fakeProgram(playMaze, [], { reword }));
    assert.equal(faults[0].rule, 'invalid-move-cost');
    assert.match(faults[0].statement, /as the exercise's own solution does/);
  });

  for (const fault of ['gold-total', 'zero-gold', 'trail', 'save-progress', 'letter-case', 'win']) {
    it(`charges a fault in '${fault}' to that rule, with a test that shows it`, async () => {
      const { faults } = await check(suite, thisYear([fault]));
      assert.deepEqual(
        faults.map(({ rule }) => rule),
        [fault],
      );
      const statusOf = async (program) =>
        (
          await runTest(
            faults[0].file.text,
            () => '',
            () => program,
          )
        ).status;
      assert.deepEqual([await statusOf(thisYear()), await statusOf(thisYear([fault]))], ['passed', 'failed']);
    });
  }

  it("charges a slip in the teacher's wording once", async () => {
    const slipped = thisYear([], (line) => line.replace('Now at', 'Now on'));
    assert.deepEqual(lostBy(await check(suite, slipped)), ['move']);
  });

  it("judges a turtle by the teacher's sentences", async () => {
    const saying = (words) => fakeProgram(playTurtle, [], { reword: (line) => line.replace('BOOM', words) });
    const own = await withReference(SUITES.get(turtle), saying('Kaboom'), {});
    assert.equal((await check(own, saying('Kaboom'))).status, 'passed');
    const { faults } = await check(own, saying('Bang'));
    assert.equal(faults.length, 1);
    assert.equal(
      (
        await runTest(
          faults[0].file.text,
          () => '',
          () => saying('Bang'),
        )
      ).status,
      'failed',
    );
  });

  it('is refused, with the case, if it crashes or does not repeat itself', async () => {
    await assert.rejects(
      withReference(SUITES.get(maze), fakeProgram(playMaze, ['off-board']), {}),
      /cannot be used\. Index out of bounds\nIts input was '\w+'.*, on this board:\n\d/,
    );
    let runs = 0;
    const counting = fakeProgram(playMaze, [], { finish: (text) => `${text}${runs++}\n` });
    await assert.rejects(withReference(SUITES.get(maze), counting, {}), /does not repeat itself/);
  });
});

describe("A teacher's recorded games", () => {
  const game = (moved) =>
    lines(
      'mazetest 1',
      'game: maze',
      'board: a.maze',
      '> right',
      `| ${moved}`,
      'end:',
      '| You did not complete the game.',
    );
  const file = (path, text) => ({ path, text, readBeside: () => '1 5 0 1\n& @\n' });
  const withTests = (...files) => withRecordedRules(SUITES.get(maze), files);

  it('are rules of their own', async () => {
    const suite = await withTests(
      file('t/First Step.mazetest', game('Moved to (1, 0).')),
      file('t/leap.mazetest', game('Moved to (2, 0).')),
    );
    const verification = await check(suite, fakeProgram(playMaze));
    assert.equal(verification.rules.get('test-first-step').status, 'passed');
    assert.deepEqual(lostBy(verification), ['test-leap']);
    assert.match(verification.faults[0].file.text, /^\| & @$[^]*Moved to \(2, 0\)/m);
  });

  it('cost nothing more for a slip of wording', async () => {
    const suite = await withTests(file('step.mazetest', game('Moved to (1, 0).')));
    assert.deepEqual(lostBy(await check(suite, fakeProgram(playMaze, ['move']))), ['move']);
  });

  it('do not pass where a fault in another rule makes a number wrong', async () => {
    const text = lines(
      ...['mazetest 1', 'game: maze', 'board:', '| 1 5 1 1', '| &2 @'],
      ...['> right', '| Moved to (1, 0).', '| Plus 2 gold.', '> status'],
      ...['| Number of live(s): 1', '| Number of step(s) remaining: 4', '| Amount of gold: 3'],
      ...['end:', '| You did not complete the game.'],
    );
    const suite = await withTests(file('two.mazetest', text));
    assert.deepEqual(lostBy(await check(suite, fakeProgram(playMaze))), []);
    const wrong = await check(suite, fakeProgram(playMaze, ['gold-total']));
    assert.deepEqual(lostBy(wrong), ['gold-total', 'test-two']);
  });

  it('are refused with the file and the cause', async () => {
    const good = file('a/x.mazetest', game('Moved to (1, 0).'));
    await assert.rejects(
      withTests(good, { ...good, path: 'b/x.mazetest' }),
      /b\/x\.mazetest: Another test is the rule 'test-x'/,
    );
    await assert.rejects(
      withTests(file('y.mazetest', 'mazetest 1\ngame: chess\n')),
      /y\.mazetest: .*Name the game/,
    );
    await assert.rejects(withRecordedRules(SUITES.get(turtle), [good]), /It is a game of Maze/);
    await assert.rejects(
      withReference(await withTests(good), fakeProgram(playMaze, ['move']), {}),
      /fails a recorded game/,
    );
  });
});
