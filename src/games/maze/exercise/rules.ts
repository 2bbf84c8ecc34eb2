// The maze exercise, rule by rule.

import { rule, type Rule, type TestCase } from '../../../core/exercise';
import { joinLines } from '../../../core/text/lines';

/** Makes a test case on a maze. `numbers` are the lives, steps and gold. */
export function game(numbers: string, rows: readonly string[], ...commands: string[]): TestCase {
  return { start: { kind: 'text', text: joinLines([`${numbers} ${rows.length}`, ...rows]) }, commands };
}

function withArguments(...names: string[]): TestCase {
  return { start: { kind: 'arguments', names }, commands: [] };
}

const HALL = ['#######', '#    @#', '#  &  #', '#     #', '#######'];
const CELL = ['###@', '#&##', '####'];
const GOLD = ['#######', '#&309@#', '#######'];
const CORNER = ['&#@'];

export const RULES: readonly Rule[] = [
  rule(
    'no-banner',
    'The game starts without a banner, and has no prompt.',
    game('2 5 0', HALL),
    game('2 5 0', HALL, 'help'),
  ),
  rule(
    'end-of-input',
    "When the input ends before the game, the program prints 'You did not complete the game.' and stops.",
    game('3 9 0', HALL),
  ),
  rule(
    'too-few-arguments',
    'With no argument, the program prints the error and the usage line.',
    withArguments(),
  ),
  rule(
    'too-many-arguments',
    'With several arguments, the program prints their number and the usage line.',
    withArguments('a.txt', 'b.txt'),
    withArguments('a.txt', 'b.txt', 'c.txt'),
  ),
  rule(
    'missing-file',
    'A file that is not there gets an error that names it, and the program stops.',
    withArguments('missing.txt'),
    { ...withArguments('missing.txt'), commands: ['help', 'left'] },
  ),
  rule('help', "'help' prints the nine lines of help.", game('3 9 0', HALL, 'help')),
  rule('status', "'status' prints the lives, the steps and the gold.", game('3 9 5', HALL, 'status')),
  rule(
    'large-numbers',
    'The numbers in the header may have several digits.',
    game('12 345 6789', HALL, 'status'),
    game('3 9 0', ['#&@#', ...new Array<string>(11).fill('####')], 'status'),
  ),
  rule(
    'board',
    "'board' prints the rows, without the header.",
    game('3 9 0', HALL, 'board'),
    game('3 9 0', GOLD, 'board'),
  ),
  rule(
    'edge-spaces',
    'Spaces at the start and the end of a row are floor, and are printed.',
    game('3 9 0', ['  &#', '#@  ', '    ', '####'], 'board'),
  ),
  rule(
    'default-board',
    'The argument DEFAULT means the built-in board.',
    { start: { kind: 'default' }, commands: ['status'] },
    { start: { kind: 'default' }, commands: ['board'] },
  ),
  rule(
    'unknown-command',
    'An unknown command gets two lines of error, and the game goes on.',
    game('3 9 0', HALL, 'jump', 'fly'),
    game('3 9 0', HALL, 'saved game.txt'),
  ),
  rule(
    'word-count',
    'A command with the wrong number of words is unknown.',
    ...['help me', 'up 2', 'status now', 'board x', 'save', 'save a.txt b.txt'].map((line) =>
      game('3 9 0', HALL, line),
    ),
  ),
  rule(
    'echo-as-typed',
    'The error for an unknown command repeats it in the letter case in which it was typed.',
    game('3 9 0', HALL, 'JuMp'),
  ),
  rule(
    'empty-line',
    'An empty line does nothing.',
    game('3 9 0', HALL, '', ''),
    game('3 9 0', HALL, '', 'status'),
  ),
  rule(
    'line-of-spaces',
    'A line of only spaces does nothing.',
    game('3 9 0', HALL, '   '),
    game('3 9 0', HALL, '   ', 'status'),
  ),
  rule(
    'move',
    "A move prints 'Moved to (x, y).', with the column and the row counted from 0 at the top left.",
    game('3 9 0', HALL, 'left'),
    game('3 9 0', HALL, 'right'),
    game('3 9 0', HALL, 'up'),
    game('3 9 0', HALL, 'down'),
    game('3 9 0', ['#####', '#& @#', '#  ##', '#####'], 'right', 'down'),
  ),
  rule(
    'letter-case',
    'Commands work in any letter case.',
    game('3 9 0', HALL, 'LEFT', 'dOwN', 'RIGHT'),
    game('3 9 0', HALL, 'Up'),
    game('3 9 0', HALL, 'HELP', 'Status', 'bOARD'),
  ),
  rule('step-cost', 'A move costs one step, and nothing else.', game('3 9 0', HALL, 'left', 'up', 'status')),
  rule(
    'free-commands',
    'Only moves cost steps.',
    ...['help', 'board', 'status', 'jump'].map((command) => game('3 9 0', HALL, command, 'status')),
  ),
  rule('trail', "The square left behind becomes '.'.", game('3 9 0', HALL, 'left', 'board')),
  rule(
    'walk-on-trail',
    "A '.' can be walked on like floor.",
    game('3 9 0', HALL, 'left', 'right'),
    game('3 9 0', ['#&.@#'], 'right'),
  ),
  rule(
    'gold',
    "A move onto a digit also prints 'Plus N gold.'",
    game('3 9 0', GOLD, 'right'),
    game('3 9 0', ['#&9@#'], 'right'),
  ),
  rule('zero-gold', "A move onto '0' prints 'Plus 0 gold.'", game('3 9 0', ['#&0@#'], 'right')),
  rule(
    'gold-total',
    'Gold that is picked up adds to the gold held.',
    game('3 9 5', ['#&34@#'], 'right', 'right', 'status'),
  ),
  rule(
    'gold-once',
    'Gold that is picked up is gone.',
    game('3 9 0', GOLD, 'right', 'left', 'right'),
    game('3 9 0', ['#&3 @#'], 'right', 'right', 'board'),
  ),
  rule(
    'wall',
    "A move into a wall prints 'Invalid move. One life lost.'",
    ...['left', 'right', 'up', 'down'].map((move) => game('5 9 0', CELL, move)),
  ),
  rule(
    'off-board',
    'A move off the board is like a move into a wall.',
    game('5 9 0', CORNER, 'left'),
    game('5 9 0', CORNER, 'up'),
    game('5 9 0', CORNER, 'down'),
    game('5 9 0', ['@#&'], 'right'),
  ),
  rule(
    'invalid-move-cost',
    'An invalid move costs one life and one step, and the player stays.',
    game('3 9 0', CELL, 'left', 'status'),
    game('3 9 0', HALL, 'down', 'down', 'left'),
    game('3 9 0', CORNER, 'up', 'status'),
  ),
  rule(
    'win',
    'Reaching the destination prints the congratulations and the status.',
    game('3 9 2', ['#&@#'], 'right'),
  ),
  rule(
    'last-step-wins',
    'Reaching the destination with the last step wins.',
    game('3 1 0', ['#&@#'], 'right'),
  ),
  rule(
    'no-steps',
    'The game is lost when the steps run out.',
    game('3 2 0', HALL, 'left', 'up'),
    game('3 1 0', CELL, 'left'),
  ),
  rule('no-lives', 'The game is lost when the lives run out.', game('1 9 0', CELL, 'left')),
  rule(
    'no-lives-no-steps',
    'When lives and steps run out together, one message says both.',
    game('1 1 0', CELL, 'left'),
  ),
  rule(
    'stop-at-end',
    'After the game ends, further input is ignored.',
    game('3 9 0', ['#&@ #'], 'right', 'status'),
    game('3 1 0', HALL, 'left', 'status'),
    game('1 9 0', CELL, 'left', 'status'),
  ),
  rule(
    'save',
    "'save' writes the header and the rows to the file, and says so.",
    game('3 9 5', HALL, 'save game.txt'),
  ),
  rule(
    'save-progress',
    'A save holds the present numbers and the present board.',
    game('3 9 0', GOLD, 'right', 'up', 'save game.txt'),
    game('3 9 0', HALL, 'left', 'save game.txt'),
  ),
  rule('save-name-case', "A save's name keeps its letter case.", game('3 9 0', HALL, 'save MyGame.TXT')),
  rule(
    'save-replaces',
    'Saving to a file again replaces what it held.',
    game('3 9 0', HALL, 'save game.txt', 'save game.txt'),
  ),
  rule(
    'save-error',
    'Saving to a folder, or into a missing folder, prints the error.',
    game('3 9 0', HALL, 'save .'),
    game('3 9 0', HALL, 'save missing/game.txt'),
  ),
  rule('save-read-only', 'Saving to a read-only file prints the error.', {
    ...game('3 9 0', HALL, 'save locked.txt'),
    readOnly: 'locked.txt',
  }),
  rule(
    'play-after-save',
    'Play goes on after a save, whether or not it worked.',
    game('3 9 0', HALL, 'save game.txt', 'left'),
    game('3 9 0', HALL, 'save .', 'left'),
  ),
];
