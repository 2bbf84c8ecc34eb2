// The variants and the bots that a game of the dungeon may have.
import type { Choice } from '../../core/game';
import type { Choices } from '../../core/play';
import { quote } from '../../core/text/printable';
import { UserError } from '../../core/user-error';

const VARIANT_VALUES = {
  classic: 'Stepping on an exit with enough gold wins. HELLO gives the gold still to collect.',
  coursework:
    'As the University of Bath sets it. QUIT on an exit with enough gold wins, and HELLO never goes down.',
};
export type VariantName = keyof typeof VARIANT_VALUES;

const BOT_VALUES = {
  chaser: 'It looks around, and chases a player that it sees.',
  random: 'It makes one random move each turn.',
  looter: 'It chases a player that it sees. Otherwise it collects gold, and may escape first.',
  none: 'There is no bot.',
};
export type BotType = keyof typeof BOT_VALUES;

export const VARIANT_CHOICE: Choice = {
  name: 'variant',
  label: 'Variant',
  icon: 'law',
  description: 'The rules by which a dungeon is played.',
  values: VARIANT_VALUES,
};

export const BOT_CHOICE: Choice = {
  name: 'bot',
  label: 'Bot',
  icon: 'robot',
  description: 'The opponent in a dungeon.',
  values: BOT_VALUES,
};

export type DungeonChoices = Readonly<{ variant: VariantName; bot: BotType }>;

export const DEFAULT_CHOICES: DungeonChoices = { variant: 'classic', bot: 'chaser' };

/** The points on which the variants differ. */
export interface Variant {
  /** Set if an exit wins only with QUIT. Otherwise stepping on it is enough. */
  readonly winsByQuit: boolean;
  /** Set if HELLO gives the gold still to collect. Otherwise it gives the map's `win`. */
  readonly helloCountsDown: boolean;
  readonly mayStartOnExit: boolean;
  readonly invalidUsesTurn: boolean;
}

export const VARIANTS: Readonly<Record<VariantName, Variant>> = {
  classic: { winsByQuit: false, helloCountsDown: true, mayStartOnExit: false, invalidUsesTurn: false },
  coursework: { winsByQuit: true, helloCountsDown: false, mayStartOnExit: true, invalidUsesTurn: true },
};

function isVariant(name: string): name is VariantName {
  return Object.hasOwn(VARIANT_VALUES, name);
}

function isBotType(name: string): name is BotType {
  return Object.hasOwn(BOT_VALUES, name);
}

/**
 * Fills in the defaults.
 * @throws UserError if there is no such variant or bot.
 */
export function dungeonChoices(given: Choices = {}): DungeonChoices {
  const { variant, bot }: Choices = { ...DEFAULT_CHOICES, ...given };
  if (!isVariant(variant)) throw new UserError(`The dungeon has no variant ${quote(variant)}.`);
  if (!isBotType(bot)) throw new UserError(`The dungeon has no bot ${quote(bot)}.`);
  return { variant, bot };
}
