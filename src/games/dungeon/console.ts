import { commandWords } from '../../core/console';
import type { Direction } from '../../core/grid/grid';
import type { Ending, Outcome } from '../../core/play';
import { joinLines } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import type { Effect } from '../../core/view';
import { saveRequest, SILENCE } from '../shared/replies';
import { type DungeonChoices, VARIANTS } from './choices';
import { THREATS } from './describe';
import { ALPHABET, MOVES } from './dungeon';
import { look } from './look';
import { type Action, endOf, lootOf } from './rules';
import { act, type DungeonState } from './state';

export const MAP_PROMPT = 'Enter a map file, or leave blank for the default map:\n';
export const LEFT = 'LOSE. You left the dungeon.';

function helpFor({ variant, bot }: DungeonChoices): string {
  const { winsByQuit, helloCountsDown, invalidUsesTurn } = VARIANTS[variant];
  return joinLines([
    `Collect enough gold and ${winsByQuit ? 'QUIT on' : 'reach'} an exit${THREATS[bot]}.`,
    `HELLO         Print the gold ${helloCountsDown ? 'still to collect' : 'needed to win'}.`,
    'GOLD          Print the gold you own.',
    'LOOK          Print the 5x5 squares around you.',
    'PICKUP        Pick up the gold on your square.',
    'MOVE N|S|E|W  Move one square. North is up.',
    'SAVE <file>   Save the game. Uses no turn.',
    'HELP          Print this help. Uses no turn.',
    `QUIT          ${winsByQuit ? 'Win on an exit with enough gold. Otherwise, lose.' : 'Give up.'}`,
    ...(invalidUsesTurn ? ['Any other command uses a turn.'] : []),
  ]);
}

export function perform(state: DungeonState, line: string): Outcome {
  const words = commandWords(line);
  const command = words.join(' ').toUpperCase();
  const variant = VARIANTS[state.choices.variant];
  const turn = (action: Action, reply: (effect?: Effect) => string): Outcome => {
    const taken = act(state, action);
    const ending = endingOf(state);
    const text = reply(taken.effect);
    if (ending) return { text: `${text}${ending.headline}\n`, turn: taken };
    return { text, turn: { ...taken, onlyReports: action === 'look' || action === 'wait' } };
  };

  if (MOVES.includes(command))
    return turn(MOVES.indexOf(command) as Direction, (bump) => (bump ? 'Fail\n' : 'Success\n'));
  switch (command) {
    case '':
      return SILENCE;
    case 'HELP':
      return { text: helpFor(state.choices) };
    case 'HELLO': {
      const held = variant.helloCountsDown ? state.position.gold : 0;
      return turn('wait', () => `Gold to win: ${Math.max(0, state.win - held)}\n`);
    }
    case 'GOLD':
      return turn('wait', () => `Gold owned: ${state.position.gold}\n`);
    case 'PICKUP':
      return turn('pickup', (gain) => `${gain ? 'Success' : 'Fail'}. Gold owned: ${state.position.gold}\n`);
    case 'QUIT':
      return turn('quit', () => '');
    case 'LOOK': {
      const { player, bot } = state.position;
      const view = ALPHABET.write(look(state.grid, player, player, bot.square));
      return turn('look', () => view);
    }
    default: {
      const text = `Invalid command '${line}'. Type HELP for the commands.\n`;
      const refuse = (): Outcome => (variant.invalidUsesTurn ? turn('wait', () => text) : { text });
      return saveRequest(words) ?? { ...refuse(), isUnknown: true };
    }
  }
}

export function openingText(name: string, state: DungeonState): string {
  const ending = endingOf(state);
  return joinLines(ending ? [printable(name), ending.headline] : [printable(name)]);
}

export function endingOf(state: DungeonState): Ending | undefined {
  const end = endOf(state, state.position);
  if (end === 'won') return { won: true, headline: `WIN. You escaped with ${state.position.gold} gold.` };
  if (end === 'outrun')
    return { won: false, headline: `LOSE. The bot escaped with ${lootOf(state.position)} gold.` };
  return end && { won: false, headline: end === 'caught' ? 'LOSE. The bot caught you.' : LEFT };
}
