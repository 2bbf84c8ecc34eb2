import { saveRequest, SILENCE, wordsOf } from '../../core/console';
import type { Outcome } from '../../core/game';
import type { Direction } from '../../core/grid/grid';
import { ALPHABET, MOVES } from './dungeon';
import type { Action, DungeonState } from './rules';
import { look } from './view';

export const MAP_PROMPT = 'Enter a map file, or leave blank for the default map:\n';
export const LEFT = 'LOSE. You left the dungeon.';

const HELP = `Collect enough gold and reach an exit before the bot catches you.
HELLO         Print the gold still to collect.
GOLD          Print the gold you own.
LOOK          Print the 5x5 squares around you.
PICKUP        Pick up the gold on your square.
MOVE N|S|E|W  Move one square. North is up.
SAVE <file>   Save the game. Uses no turn.
HELP          Print this help. Uses no turn.
QUIT          Give up.
`;

export function perform(state: DungeonState, line: string): Outcome {
  const words = wordsOf(line);
  const command = words.join(' ').toUpperCase();
  const turn = (action: Action, reply: (failed: boolean) => string): Outcome => {
    const taken = state.take(action);
    const failed = action === 'pickup' ? !taken.effect : taken.effect !== undefined;
    const last = headline(state);
    return { text: reply(failed) + (last ? `${last}\n` : ''), turn: taken };
  };

  if (MOVES.includes(command))
    return turn(MOVES.indexOf(command) as Direction, (failed) => (failed ? 'Fail\n' : 'Success\n'));
  switch (command) {
    case '':
      return SILENCE;
    case 'HELP':
      return { text: HELP };
    case 'HELLO':
      return turn('wait', () => `Gold to win: ${Math.max(0, state.win - state.gold)}\n`);
    case 'GOLD':
      return turn('wait', () => `Gold owned: ${state.gold}\n`);
    case 'PICKUP':
      return turn('pickup', (failed) => `${failed ? 'Fail' : 'Success'}. Gold owned: ${state.gold}\n`);
    case 'QUIT':
      return turn('quit', () => '');
    case 'LOOK': {
      const view = ALPHABET.write(look(state.grid, state.player, state.player, state.bot.square));
      return turn('look', () => view);
    }
    default:
      return saveRequest(words) ?? { text: `Invalid command '${line}'. Type HELP for the commands.\n` };
  }
}

/** The last line of a game that has ended. */
export function headline({ end, gold }: DungeonState): string | undefined {
  if (end === 'won') return `WIN. You escaped with ${gold} gold.`;
  return end && (end === 'caught' ? 'LOSE. The bot caught you.' : LEFT);
}
