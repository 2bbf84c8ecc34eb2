// The keys of a save, and which of them a game has. docs/dungeon.md defines them.
import { type BotType, DEFAULT_CHOICES, type DungeonChoices } from './choices';

/** Every key in the order of writing, with its meaning for a hover. */
export const SAVE_KEYS = {
  save: "The version of the save's format.",
  variant: 'The rules by which this game goes on.',
  'bot-type': 'The opponent in this game.',
  seed: 'The seed that the game began with.',
  gold: 'The gold that the player holds.',
  player: "The player's x and y, from 0 at the top left.",
  bot: "The bot's x and y, from 0 at the top left.",
  plan: 'What the bot will do before it looks again.',
  random: "The state of the bot's dice.",
  explored: 'The squares that the player has been near, as run lengths.',
  looked: 'The squares that LOOK has shown, as run lengths.',
  loot: 'The gold that the bot holds.',
  'bot-open': 'The open squares that the bot has seen, as run lengths.',
  'bot-gold': 'Where the bot remembers gold, as run lengths.',
  'bot-exits': 'The exits that the bot has seen, as run lengths.',
  'explored-gold': 'The gold that the bot has taken since the player was near it, as run lengths.',
  'looked-gold': 'The gold that the bot has taken since LOOK showed it, as run lengths.',
};
export type SaveKey = keyof typeof SAVE_KEYS;

export const ALL_KEYS = Object.keys(SAVE_KEYS) as readonly SaveKey[];

const COMMON_KEYS: readonly SaveKey[] = ['save', 'seed', 'gold', 'player', 'explored', 'looked'];

const BOT_KEYS: Readonly<Record<BotType, readonly SaveKey[]>> = {
  chaser: ['bot', 'plan', 'random'],
  random: ['bot', 'random'],
  looter: [
    'bot',
    'plan',
    'random',
    'loot',
    'bot-open',
    'bot-gold',
    'bot-exits',
    'explored-gold',
    'looked-gold',
  ],
  none: [],
};

export const CHOICE_KEYS: readonly SaveKey[] = ['variant', 'bot-type'];

/** Returns the keys that a save of such a game has, in order. It names only choices that are not the defaults. */
export function keysFor({ variant, bot }: DungeonChoices): SaveKey[] {
  const keys = [...COMMON_KEYS, ...BOT_KEYS[bot]];
  if (variant !== DEFAULT_CHOICES.variant) keys.push('variant');
  if (bot !== DEFAULT_CHOICES.bot) keys.push('bot-type');
  return ALL_KEYS.filter((key) => keys.includes(key));
}

/** Returns the key that a line starts with, if it is known, and where its value starts. A line without `key:` gives undefined. */
export function splitSaveLine(line: string): { key: SaveKey | undefined; valueAt: number } | undefined {
  const match = /^\s*([a-z-]+)\s*:\s*/i.exec(line);
  if (!match) return undefined;
  return { key: ALL_KEYS.find((known) => known === match[1].toLowerCase()), valueAt: match[0].length };
}
