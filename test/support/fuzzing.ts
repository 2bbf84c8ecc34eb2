import assert from 'node:assert/strict';
import { newOptions } from '../../src/core/game';
import { runSync } from '../../src/core/task';
import { applyEdits } from '../../src/core/text/edits';
import { isError } from '../../src/core/text/problem';
import { UserError } from '../../src/core/user-error';
import { GAMES } from '../../src/games';
import { asBoard, readAny } from '../../src/games/files';
import { readImported } from '../../src/notations';
import { imported as importText } from './importing';
import { readRecording } from '../../src/recordings/read';
import { record } from '../../src/recordings/reference';
import { writeRecording } from '../../src/recordings/write';
import { mutate, randomBoard, randomChoices, randomCommands } from './boards';
import { drawForeign, randomRows } from './foreign';
import { boardOf, read, say, start, turtle } from './games';

/** A valid file of any format: a board, a save, a recorded game, a moves file or another program's maze. */
function specimen(random) {
  const game = random.pick(GAMES);
  const text = randomBoard(game, random);
  const commands = randomCommands(game, random, 4);
  const choices = randomChoices(game, random);
  const play = start(boardOf(game, text), 1, choices);
  say(play, ...commands);
  const script = {
    game,
    options: newOptions(game, 1, choices),
    start: { kind: 'text', text },
    commands,
    sequences: false,
  };
  return random.pick([
    text,
    text,
    play.ending ? text : play.save(),
    writeRecording(record(script, { name: 'board', text })),
    'm,r,m\nmrr\n',
    drawForeign(randomRows(random), random),
    '5 4\n1,1 3,3\n4 2\n0 1 N\nR M L\n',
  ]);
}

function checkProblems(text, problems, usable) {
  assert.equal(problems.some(isError), !usable);
  assert.ok(problems.length <= 100);
  const rows = text.split(/\r\n?|\n/);
  for (const { from, to, message, fixes } of problems) {
    assert.ok(
      to.line < rows.length && from.line <= to.line && to.column <= rows[to.line].length,
      'the range is inside the text',
    );
    assert.doesNotMatch(message, /undefined|NaN/);
    for (const fix of fixes.slice(0, 1)) assert.notEqual(applyEdits(text, fix.edits()), text);
  }
}

/** Gives a text to one game's reader. Whatever is accepted must play, and must read back as it is written. */
export function fuzzReader(game, text, random) {
  const { board, problems, isTidied } = read(game, text, 'fuzz');
  checkProblems(text, problems, board);
  if (!board || board.size.width * board.size.height > 10_000) return;
  const { review, write, explain } = game.format;
  if (review && !isTidied) checkProblems(text, runSync(review(board)), true);
  if (write) assert.equal(write(boardOf(game, write(board))), write(board));
  if (explain) runSync(explain(board, random.below(text.length)));
  say(start(board), ...randomCommands(game, random, 6));
}

/** An import gives a board without errors, or one clear message. */
function fuzzImporter(text) {
  try {
    const imported = importText(text);
    assert.ok(readImported('fuzz', imported).board);
    assert.doesNotMatch(imported.summary, /undefined|NaN/);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

/** Gives one damaged file to every reader. */
export function fuzzOnce(random) {
  const text = mutate(specimen(random), random);
  try {
    for (const game of GAMES) fuzzReader(game, text, random);
    const any = asBoard(readAny('fuzz.txt', text));
    checkProblems(text, any.problems, any.board);
    fuzzImporter(text);
    const test = readRecording(text);
    checkProblems(text, test.problems, test.source);
    const moves = turtle.movesFormat.check(text);
    checkProblems(text, moves, moves.length === 0);
  } catch (error) {
    error.message += `\nfor ${JSON.stringify(text)}`;
    throw error;
  }
}
