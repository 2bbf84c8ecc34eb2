// The `key: value` lines that turn a map into a saved game. docs/dungeon.md defines them.

import { DIRECTIONS, type Grid, isOpen, neighbour, NOWHERE, pointOf, squareAt } from '../../core/grid/grid';
import { MAX_SEED, Random } from '../../core/random';
import type { Token } from '../../core/text/edits';
import type { Lines } from '../../core/text/lines';
import { wholeNumber } from '../../core/text/numbers';
import { list } from '../../core/text/phrases';
import { quote } from '../../core/text/printable';
import type { Problems } from '../../core/text/problem';
import type { BotAction, Memory } from './bot';
import { BOT_CHOICE, DEFAULT_CHOICES, type DungeonChoices, dungeonChoices, VARIANT_CHOICE } from './choices';
import { type Dungeon, LETTERS, LOOKED, LOOKED_GOLD, NEAR, NEAR_GOLD, type SavedGame } from './dungeon';
import { SAVE_LINE } from './header';
import { ALL_KEYS, CHOICE_KEYS, keysFor, type SaveKey, splitSaveLine } from './save-keys';
import { readFog, writeRuns } from './saved-fog';
import { SquareSet } from './square-set';
import { Tile } from './tiles';

/** The parts of a dungeon that the lines of a save give. */
type SavedParts = Pick<Dungeon, 'player' | 'bot' | 'saved'>;

type Values = ReadonlyMap<SaveKey, Token & { readonly line: number }>;

interface SaveFormat {
  /** The value of the `save:` line. */
  readonly version: string;
  /** The version of the rules by which such a save goes on. */
  readonly rules: number;
  /** Set if it may name a variant and a bot. */
  readonly hasChoices: boolean;
}

/** Every version that was ever written, oldest first. Each rule set needs at least one. */
const SAVE_FORMATS: readonly SaveFormat[] = [
  { version: '1', rules: 1, hasChoices: false },
  { version: '2', rules: 1, hasChoices: true },
];

/** While a save is written or read, a looter's memory is three more flags beside those of the player's fog. */
const MEMORY_FLAGS: Readonly<Record<keyof Memory, number>> = { open: 16, gold: 32, exits: 64 };

/** The keys whose values are the runs of a flag. */
const LAYERS: ReadonlyMap<SaveKey, number> = new Map([
  ['explored', NEAR],
  ['looked', LOOKED],
  ['explored-gold', NEAR_GOLD],
  ['looked-gold', LOOKED_GOLD],
  ['bot-open', MEMORY_FLAGS.open],
  ['bot-gold', MEMORY_FLAGS.gold],
  ['bot-exits', MEMORY_FLAGS.exits],
]);

/** Writes the oldest version that can hold the game, so that as many releases as possible can open it. */
export function writeSaveLines({ grid, player, bot }: Dungeon, saved: SavedGame): string[] {
  const place = (square: number): string => `${pointOf(grid, square).x} ${pointOf(grid, square).y}`;
  const keys = keysFor(saved.choices);
  const namesChoices = keys.some((key) => CHOICE_KEYS.includes(key));
  const format = SAVE_FORMATS.find(
    ({ rules, hasChoices }) => rules === saved.rules && (hasChoices || !namesChoices),
  );
  if (!format) throw new Error(`No save format has the rules of version ${saved.rules}.`);
  const values: Partial<Record<SaveKey, string | number>> = {
    save: format.version,
    variant: saved.choices.variant,
    'bot-type': saved.choices.bot,
    seed: saved.seed,
    gold: saved.gold,
    player: place(player),
    bot: place(bot),
    plan: [...saved.plan.map(wordFor), 'LOOK'].join(' '),
    random: saved.random.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join(' '),
    loot: saved.loot?.gold ?? 0,
  };
  const flags = saved.loot ? withMemory(saved.seen, saved.loot.memory) : saved.seen;
  for (const [key, flag] of LAYERS) if (keys.includes(key)) values[key] = writeRuns(flags, flag);
  return keys.map((key) => `${key}: ${values[key]}`);
}

function wordFor(action: BotAction): string {
  return typeof action === 'number' ? LETTERS[action] : action.toUpperCase();
}

function withMemory(seen: Uint8Array, memory: Memory): Uint8Array {
  const flags = seen.slice();
  for (const part of ['open', 'gold', 'exits'] as const)
    for (const square of memory[part]) flags[square] |= MEMORY_FLAGS[part];
  return flags;
}

/** Takes a looter's memory out of the flags. It forgets what an edit of the map has made untrue, so it never walks into a wall. */
function takeMemory(flags: Uint8Array, grid: Grid): Memory {
  const take = (flag: number, isPossible: (square: number) => boolean): SquareSet => {
    const squares: number[] = [];
    for (let square = 0; square < flags.length; square++) {
      if (flags[square] & flag && isPossible(square)) squares.push(square);
      flags[square] &= ~flag;
    }
    return SquareSet.EMPTY.with(squares);
  };
  return {
    open: take(MEMORY_FLAGS.open, (square) => isOpen(grid, square)),
    gold: take(MEMORY_FLAGS.gold, (square) => isOpen(grid, square) && grid.tiles[square] !== Tile.Goal),
    exits: take(MEMORY_FLAGS.exits, (square) => grid.tiles[square] === Tile.Goal),
  };
}

/** Gathers a save's lines from `first` on. Returns the line where the rows begin and, for a save, a function that reads it once the grid is known. */
export function findSaveLines(
  lines: Lines,
  first: number,
  problems: Problems,
): { read?: (grid: Grid) => SavedParts | undefined; next: number } {
  if (!SAVE_LINE.test(lines.at(first))) return { next: first };
  const values = new Map<SaveKey, Token & { line: number }>();
  const strays: number[] = [];
  let next = first;
  for (; next < lines.count && strays.length < ALL_KEYS.length; next = lines.skipBlank(next + 1)) {
    const split = splitSaveLine(lines.at(next));
    if (!split) break;
    const { key, valueAt } = split;
    if (!key || values.has(key)) strays.push(next);
    else
      values.set(key, {
        start: lines.start(next) + valueAt,
        end: lines.end(next),
        text: lines.at(next).slice(valueAt).trim(),
        line: next,
      });
  }
  const version = values.get('save')?.text ?? '';
  const format = SAVE_FORMATS.find((known) => known.version === version);
  if (!format) {
    const versions = list(SAVE_FORMATS.map((known) => known.version));
    problems.error(
      'save-version',
      `This save has version ${quote(version)}, and this Maze Workbench reads versions ${versions}. Update Maze Workbench to open it.`,
      lines.span(first),
    );
    return { next };
  }
  const choices = format.hasChoices ? readChoices(values, problems) : DEFAULT_CHOICES;
  if (!choices) return { next };
  const keys = keysFor(choices);
  for (const [key, { line }] of values) {
    if (keys.includes(key) || (format.hasChoices && CHOICE_KEYS.includes(key))) continue;
    const message = format.hasChoices
      ? `A save with 'bot-type: ${choices.bot}' has no '${key}:'. Remove this line.`
      : `A save of version ${version} has no '${key}:'. Remove this line, or write 'save: 2'.`;
    problems.error('bad-save', message, lines.span(line));
    values.delete(key);
  }
  for (const line of strays)
    problems.error('bad-save', 'This line is unknown in a save, or repeated. Remove it.', lines.span(line));
  const missing = keys.filter((key) => !values.has(key));
  if (missing.length === 0)
    return { read: (grid) => readValues(values, format.rules, choices, grid, problems), next };
  problems.error(
    'bad-save',
    `This save lacks ${list(missing.map((key) => `'${key}:'`))}. Save the game again, or remove all its 'key: value' lines to keep the map.`,
    lines.span(first),
  );
  return { next };
}

function readChoices(values: Values, problems: Problems): DungeonChoices | undefined {
  const [variant, bot] = (
    [
      ['variant', VARIANT_CHOICE],
      ['bot-type', BOT_CHOICE],
    ] as const
  ).map(([key, choice]) => {
    const known = Object.keys(choice.values);
    const entry = values.get(key);
    if (!entry) return known[0];
    const value = known.find((name) => name === entry.text.toLowerCase());
    if (!value)
      problems.error('bad-save', `'${key}:' must be ${list(known, 'or')}, not ${quote(entry.text)}.`, entry);
    return value;
  });
  return variant && bot ? dungeonChoices({ variant, bot }) : undefined;
}

/** `values` has exactly the keys that a game with these choices needs. */
function readValues(
  values: Values,
  rules: number,
  choices: DungeonChoices,
  grid: Grid,
  problems: Problems,
): SavedParts | undefined {
  const faulty: SaveKey[] = [];
  function read<T>(key: SaveKey, expected: string, parse: (words: string[]) => T | undefined): T | undefined {
    const entry = values.get(key);
    const value = entry && parse(entry.text.split(/\s+/));
    if (entry && value === undefined) {
      problems.error('bad-save', `'${key}:' must be ${expected}, not ${quote(entry.text)}.`, entry);
      faulty.push(key);
    }
    return value;
  }
  const readNumber = (key: SaveKey, expected: string, most: number): number | undefined =>
    read(key, expected, (words) => {
      const value = wholeNumber(words.join(' '));
      return value !== undefined && value <= most ? value : undefined;
    });
  const place = (words: string[]): number | undefined => {
    const square = squareAt(grid, wholeNumber(words[0]) ?? -1, wholeNumber(words[1] ?? '') ?? -1);
    return words.length === 2 && isOpen(grid, square) ? square : undefined;
  };

  const seed = readNumber('seed', `a whole number up to ${MAX_SEED}`, MAX_SEED);
  const mostGold = Number.MAX_SAFE_INTEGER - grid.tiles.length;
  const gold = readNumber('gold', 'a whole number from 0', mostGold);
  const looted = readNumber('loot', 'a whole number from 0', mostGold);
  const player = read('player', 'the x and y of a square that is not a wall', place);
  const bot = read('bot', 'the x and y of a square that is not a wall', place) ?? NOWHERE;
  const others: BotAction[] = choices.bot === 'looter' ? ['pickup', 'quit'] : [];
  const planWords = `moves from N, E, S and W that meet no wall, ${others.length > 0 ? "'PICKUP' or 'QUIT', " : ''}then 'LOOK'`;
  const plan =
    bot === NOWHERE ? undefined : read('plan', planWords, (words) => readPlan(words, grid, bot, others));
  const random = read('random', 'four hexadecimal numbers of eight digits, not all 0', (words) => {
    const state = words.map((word) => (/^[\da-f]{8}$/i.test(word) ? parseInt(word, 16) | 0 : NaN));
    return state.length === 4 && !state.includes(NaN) && state.some((word) => word !== 0) ? state : undefined;
  });
  const layers = new Map(
    [...LAYERS].map(([key, flag]) => [flag, read(key, 'whole numbers', readRuns) ?? []]),
  );

  if (faulty.length > 0 || seed === undefined || gold === undefined || player === undefined) return undefined;
  const seen = readFog(layers, grid, pointOf(grid, player));
  const loot =
    looted === undefined ? undefined : { gold: looted, memory: takeMemory(seen, grid), hasEscaped: false };
  // A game without a bot rolls no dice, so any state will do.
  const dice = random ?? Random.fromSeed(seed).state;
  return { player, bot, saved: { seed, rules, choices, gold, plan: plan ?? [], random: dice, loot, seen } };
}

/** `others` are the actions besides moves that this bot has. */
function readPlan(
  words: string[],
  grid: Grid,
  bot: number,
  others: readonly BotAction[],
): BotAction[] | undefined {
  if (words.pop()?.toUpperCase() !== 'LOOK') return undefined;
  const actions = [...DIRECTIONS, ...others];
  const plan: BotAction[] = [];
  for (const word of words) {
    const action = actions.find((known) => wordFor(known) === word.toUpperCase());
    if (typeof action === 'number') bot = neighbour(grid, bot, action);
    if (action === undefined || !isOpen(grid, bot)) return undefined;
    plan.push(action);
  }
  return plan;
}

function readRuns(words: readonly string[]): number[] | undefined {
  const runs = words.map(wholeNumber);
  return runs.every((length) => length !== undefined) ? runs : undefined;
}
