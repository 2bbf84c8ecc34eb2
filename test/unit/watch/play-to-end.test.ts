import assert from 'node:assert/strict';
import { dungeon, lines, maze, turtle } from '../../support/games';
import { runOn, scripted } from '../../support/live-program';

const CORRIDOR = lines('2 9 0 1', '&3 @');
const ROOM = lines('name Room', 'win 1', '######', '#.PGE#', '######');
const FIELD = JSON.stringify({
  board: { width: 2, height: 3, mines: [] },
  startTile: { x: 0, y: 0 },
  exitTile: { x: 1, y: 1 },
  direction: 'North',
});
const ALONE = { seed: 1, choices: { bot: 'none' } };
const messageOf = async (...script) => (await runOn(maze, CORRIDOR, scripted(...script))).message;

describe("A program's run", () => {
  it('ends each reply with an empty line, and gives none to a mark or a blank line', async () => {
    const program = scripted(['mark 1 0\n\nright\n', 'left\n', 'up\nup\n']);
    assert.equal((await runOn(maze, CORRIDOR, program)).result, 'lost');
    const lost = 'Invalid move. One life lost.';
    const ending = ['Oh no! You have no lives left.', 'Better luck next time!'];
    assert.equal(
      program.sent,
      lines('Moved to (1, 0).', 'Plus 3 gold.', '', 'Moved to (0, 0).', '', lost, '', lost, ...ending, ''),
    );
    assert.equal(program.isRunning, false);
  });

  it('reads lines however they are cut up or ended', async () => {
    const printed = '\ufeffRIGHT\r\n  mark 2 0 a b\r\nright\nright';
    for (let cut = 0; cut <= printed.length; cut++) {
      const { result, referee } = await runOn(
        maze,
        CORRIDOR,
        scripted([printed.slice(0, cut), printed.slice(cut)]),
      );
      assert.deepEqual([result, referee.tints], ['won', [{ square: 2, label: 'a b' }]]);
    }
  });

  it('gives the board in its canonical form, but no map of a dungeon', async () => {
    const [solver, explorer] = [scripted([]), scripted(['LOOK\n'])];
    await runOn(maze, 'A title\r\n2,9,0,1\r\n&3 @\r\n', solver);
    await runOn(dungeon, ROOM, explorer, ALONE);
    assert.deepEqual(solver.board, { name: 'board.maze', text: CORRIDOR });
    assert.equal(explorer.board, undefined);
    assert.equal(explorer.sent, lines('#####', '#####', '#.PGE', '#####', '#####', ''));
  });

  it('places marks in the coordinates that the program knows, and drops those off the board', async () => {
    const squares = async (game, text, printed, options?) =>
      (await runOn(game, text, scripted([printed]), options)).referee.tints.map(({ square }) => square);
    assert.deepEqual(await squares(maze, CORRIDOR, 'mark 3 0\nmark 4 0\nmark -1 0\nmark 0 1\n'), [3]);
    assert.deepEqual(await squares(turtle, FIELD, 'mark 0 0\nmark 1 2\nmark 0 3\n'), [4, 1]);
    assert.deepEqual(await squares(dungeon, ROOM, 'mark 0 0\nmark -1 -1\nmark 0 -2\n', ALONE), [8, 1]);
  });

  it('plays a line of several moves one at a time, with one reply', async () => {
    const program = scripted(['m,r,m,m,m\n']);
    const { result, referee } = await runOn(turtle, FIELD, program);
    assert.deepEqual([result, referee.moves], ['won', ['m', 'r', 'm']]);
    assert.match(program.sent, /^(.+\n){4}\n$/);
  });

  it('takes only marks after the ending, and does not start a program for a game that is over', async () => {
    const late = await runOn(
      maze,
      CORRIDOR,
      scripted(['right\nright\nright\nDone!\nleft\n'], { onHangUp: 'mark 1 0\n' }),
    );
    assert.deepEqual([late.result, late.referee.moves.length, late.referee.tints.length], ['won', 3, 1]);
    assert.equal((await runOn(maze, lines('0 9 0 1', '&@'), { start: assert.fail })).result, 'lost');
  });

  it('refuses to save', async () => {
    const program = scripted(['save a.maze\n']);
    const { referee } = await runOn(maze, CORRIDOR, program);
    assert.match(program.sent, /^Error: Could not save .*\n\n$/);
    assert.deepEqual(referee.events, []);
  });

  it('stops at a line that is no command, in every game, and takes no turn for it', async () => {
    const coursework = { seed: 1, choices: { variant: 'coursework' } };
    for (const [game, text, options] of [
      [maze, CORRIDOR],
      [turtle, FIELD],
      [dungeon, ROOM, ALONE],
      [dungeon, dungeon.format.defaultBoard, coursework],
    ]) {
      const printed = `Thinking\x1b[0m\n${game.controls[0].command}\n`;
      const { result, message, referee } = await runOn(game, text, scripted([printed]), options);
      assert.equal(result, 'error');
      assert.match(message, /printed 'Thinking<U\+001B>\[0m', which is not a command.*standard error/);
      assert.equal(referee.play.save(), game.start(referee.start.board, referee.start.options).save());
    }
    assert.match(await messageOf(['mark (1, 2)\n']), /'mark \(1, 2\)', which is not a mark/);
  });

  it('tells a program that ended early from one that crashed', async () => {
    const ended = await runOn(maze, CORRIDOR, scripted(['right\n']));
    assert.deepEqual(
      [ended.result, ended.message],
      ['unfinished', 'The program ended after 1 command, before the game did.'],
    );
    const crashed = await runOn(maze, CORRIDOR, scripted(['right\n'], { end: { crash: 'It crashed.' } }));
    assert.deepEqual([crashed.result, crashed.message], ['error', 'It crashed.']);
    assert.equal(await messageOf(['righ'], { end: { abnormalEnd: { message: 'Too much.' } } }), 'Too much.');
  });

  it('tells a program that did not win of the walls that it walked into', async () => {
    assert.equal(
      await messageOf(['right\nup\nup\n']),
      "Oh no! You have no lives left. The program walked into the edge of the board 2 times, first with move 2, 'up'.",
    );
    const walled = await runOn(maze, lines('1 9 0 2', '&#@', '   '), scripted(['right\n']));
    assert.match(walled.message, /left\. The program walked into a wall with move 1, 'right'\.$/);
    const stuck = await runOn(dungeon, ROOM, scripted(['LOOK\nMOVE N\n'.repeat(50_001)]), ALONE);
    assert.match(
      stuck.message,
      /was stopped\. The program walked into a wall 50000 times, first with move 2, 'MOVE N'\.$/,
    );
    assert.doesNotMatch(await messageOf(['up\nright\nright\nright\n']), /walked/);
  });

  it('says why a program ran out of time', async () => {
    const end = 'never';
    assert.match(await messageOf([], { end }), /after 10 seconds\. It printed no command\..*endless loop/);
    assert.match(await messageOf(['right'], { end }), /'right', but did not end the line/);
    assert.match(await messageOf([], { end, onHangUp: 'right\n' }), /'right' came only once.*Flush/);
    assert.match(await messageOf(['right\n'], { end, onHangUp: '' }), /waiting for input/);
    assert.match(
      await messageOf(['status\n', { timeIsUp: true }], { end }),
      /1 command, and was still printing/,
    );
  });

  it('takes 100,000 marks at no cost to the game, and rests in between', async () => {
    const program = scripted([`${'mark 1 0\n'.repeat(100_000)}right\nright\nright\n`]);
    const { result, referee } = await runOn(maze, CORRIDOR, program);
    assert.deepEqual([result, referee.tints.length, referee.commandCount], ['won', 100_000, 3]);
    assert.ok(program.rests >= 50);
  });
});
