// The maze's console. People compare their own programs with this text, byte for byte.

import { commandWords } from '../../core/console';
import { type Direction, formatPoint, pointOf } from '../../core/grid/grid';
import type { Outcome } from '../../core/play';
import { saveRequest, SILENCE, unknownCommand } from '../shared/replies';
import { type Maze, MOVES } from './maze';
import { type End, endOf, type MazeState, move } from './rules';
import { writeRows } from './write';

export const UNFINISHED = 'You did not complete the game.\n';

const USAGE = 'Usage: MazeGame [<game configuration file>|DEFAULT]\n';

const HELP = `Usage: You can type one of the following commands.
help         Print this help message.
board        Print the current board.
status       Print the current status.
left         Move the player 1 square to the left.
right        Move the player 1 square to the right.
up           Move the player 1 square up.
down         Move the player 1 square down.
save <file>  Save the current game configuration to the given file.
`;

export const HEADLINES: Readonly<Record<End, string>> = {
  won: 'Congratulations! You completed the maze!',
  'no-lives': 'Oh no! You have no lives left.',
  'no-steps': 'Oh no! You have no steps left.',
  'no-lives-no-steps': 'Oh no! You have no lives and no steps left.',
};

/** Returns what is printed when the arguments give no board to play. */
export function refuseArguments(names: readonly string[]): string {
  if (names.length === 1) return `Error: Could not load the game configuration from '${names[0]}'.\n`;
  return `Error: Too ${names.length === 0 ? 'few' : 'many'} arguments given. Expected 1 argument, found ${names.length}.\n${USAGE}`;
}

export function perform(state: MazeState, line: string): Outcome {
  // Nearly every line is a bare move, and needs no parsing.
  const bare = MOVES.indexOf(line);
  if (bare !== -1) return performMove(state, bare as Direction);

  const words = commandWords(line);
  if (words.length === 0) return SILENCE;
  if (words.length > 1) return saveRequest(words) ?? unknownCommand(line);
  const word = words[0].toLowerCase();
  if (MOVES.includes(word)) return perform(state, word);
  if (word === 'help') return { text: HELP };
  if (word === 'board') return { text: writeRows(state) };
  if (word === 'status') return { text: statusText(state) };
  return unknownCommand(line);
}

export function endText(state: Maze): string {
  const end = endOf(state);
  if (!end) return '';
  return `${HEADLINES[end]}\n${end === 'won' ? `Your final status is:\n${statusText(state)}` : 'Better luck next time!\n'}`;
}

function performMove(state: MazeState, direction: Direction): Outcome {
  const turn = move(state, direction);
  const { effect } = turn;
  let text =
    effect?.kind === 'bump'
      ? 'Invalid move. One life lost.\n'
      : `Moved to ${formatPoint(pointOf(state.grid, state.player))}.\n`;
  if (effect?.kind === 'gain') text += `Plus ${effect.amount} gold.\n`;
  return { text: text + endText(state), turn };
}

function statusText({ lives, steps, gold }: Maze): string {
  return `Number of live(s): ${lives}\nNumber of step(s) remaining: ${steps}\nAmount of gold: ${gold}\n`;
}
