// Short ways to read and play boards in tests.

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { BoardEdit } from '../../src/core/follow-edit';
import { goalWithId } from '../../src/core/solver';
import { runSync } from '../../src/core/task';
import { applyEdits } from '../../src/core/text/edits';
import { gameWithId } from '../../src/games';

export const [maze, dungeon, turtle] = ['maze', 'dungeon', 'turtle'].map(gameWithId);

export const NO_DEADLINE = { passed: false };

export const lines = (...rows) => `${rows.join('\n')}\n`;

/** The game of each board that was read here, so that the helpers below need only the board. */
const gameOf = new WeakMap();

export function read(game, text, name = 'test') {
  const reading = game.format.read(text, name);
  if (reading.board) gameOf.set(reading.board, game);
  return reading;
}

export function boardOf(game, text) {
  const { board, problems } = read(game, text);
  assert.ok(board, `${problems[0]?.message}\n${text}`);
  return board;
}

export const start = (board, seed = 1, choices = undefined) =>
  gameOf.get(board).start(board, { seed, choices });

/** A game on an edited version of its board. */
export const replayOn = (history, board) =>
  new BoardEdit(history.game, history.board, board).follow(history).history;

export const written = (board) => gameOf.get(board).format.write(board);

export const verdictOf = (board, deadline = NO_DEADLINE, choices = undefined) =>
  runSync(gameOf.get(board).solver.verdict(board, deadline, choices));

function allProblems(game, text) {
  const { board, problems } = read(game, text);
  return [...problems, ...(board && game.format.review ? runSync(game.format.review(board)) : [])];
}

export function places(problems) {
  return problems.map(
    ({ severity, code, from }) => `${from.line + 1}:${from.column + 1} ${severity} ${code}`,
  );
}

/** Each problem as "line:column severity code". */
export function problemsIn(game, text) {
  return places(allProblems(game, text));
}

/** The text after the first fix of the first problem. */
export function fixed(game, text) {
  return applyEdits(text, allProblems(game, text)[0].fixes[0].edits());
}

/** What the commands print, up to the end of the game. */
export function say(play, ...commands) {
  return commands.map((command) => (play.ending ? '' : play.perform(command).text)).join('');
}

export function solve(board, goal = 'shortest', seed = 1, deadline = NO_DEADLINE, choices = undefined) {
  const { solver } = gameOf.get(board);
  return runSync(solver.solve(start(board, seed, choices), goalWithId(solver, goal), deadline));
}

/** Plays a solution through the real rules. It must win with its last command, and hold the totals that it claims. */
export function assertWins(board, { commands, totals = {} }, seed = 1, choices = undefined) {
  const play = start(board, seed, choices);
  for (const command of commands) {
    assert.equal(play.ending, undefined, 'the game ended early');
    assert.ok(play.perform(command).turn);
  }
  assert.equal(play.ending?.won, true);
  for (const [name, amount] of Object.entries(totals))
    assert.equal(parseInt(play.view().stats.find(({ label }) => label.toLowerCase() === name).value), amount);
}

/** A deadline that passes after it has been asked so many times, which needs no clock. */
export function afterPauses(pauses) {
  return {
    get passed() {
      return pauses-- <= 0;
    },
  };
}

/** Set PROPERTY_SCALE to 20, say, for a longer run with that many times the cases. */
const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);

export function property(runs, ...arbitrariesThenCheck) {
  fc.assert(fc.property(...arbitrariesThenCheck), { seed: 20_261_225, numRuns: runs * SCALE });
}
