// The `key: value` lines that turn a map into a saved game. docs/dungeon.md defines them.

import { type Direction, type Grid, isOpen, neighbour, pointOf, squareAt } from '../../core/grid/grid';
import { MAX_SEED } from '../../core/random';
import type { Token } from '../../core/text/edits';
import type { Lines } from '../../core/text/lines';
import { wholeNumber } from '../../core/text/numbers';
import { list } from '../../core/text/phrases';
import { quote } from '../../core/text/printable';
import type { Problems } from '../../core/text/problem';
import { type Dungeon, LETTERS, LOOKED, NEAR, type SavedGame } from './dungeon';
import { SAVE_LINE } from './header';
import { readFog, writeRuns } from './saved-fog';

const KEYS = ['save', 'seed', 'gold', 'player', 'bot', 'plan', 'random', 'explored', 'looked'] as const;
type Key = (typeof KEYS)[number];

/** The parts of a dungeon that the lines of a save give. */
type SavedParts = Pick<Dungeon, 'player' | 'bot' | 'saved'>;

interface SaveFormat {
  /** The value of the `save:` line. */
  readonly version: string;
  /** The version of the rules by which such a save goes on. */
  readonly rules: number;
  readonly read: typeof readVersion1;
}

/** Every version that was ever written, oldest first. Each rule set needs at least one. */
const SAVE_FORMATS: readonly SaveFormat[] = [{ version: '1', rules: 1, read: readVersion1 }];

export function writeSaveLines({ grid, player, bot }: Dungeon, saved: SavedGame): string[] {
  const place = (square: number): string => `${pointOf(grid, square).x} ${pointOf(grid, square).y}`;
  const format = SAVE_FORMATS.findLast(({ rules }) => rules === saved.rules);
  if (!format) throw new Error(`No save format has the rules of version ${saved.rules}.`);
  const values: Record<Key, string | number> = {
    save: format.version,
    seed: saved.seed,
    gold: saved.gold,
    player: place(player),
    bot: place(bot),
    plan: [...saved.plan.map((direction) => LETTERS[direction]), 'LOOK'].join(' '),
    random: saved.random.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join(' '),
    explored: writeRuns(saved.seen, NEAR),
    looked: writeRuns(saved.seen, LOOKED),
  };
  return KEYS.map((key) => `${key}: ${values[key]}`);
}

/** Gathers a save's lines from `first` on. Returns the line where the rows begin and, for a save, a function that reads it once the grid is known. */
export function findSaveLines(
  lines: Lines,
  first: number,
  problems: Problems,
): { read?: (grid: Grid) => SavedParts | undefined; next: number } {
  if (!SAVE_LINE.test(lines.at(first))) return { next: first };
  const values = new Map<Key, Token>();
  const strays: number[] = [];
  let next = first;
  for (; next < lines.count && strays.length < KEYS.length; next = lines.skipBlank(next + 1)) {
    const match = /^\s*([a-z-]+)\s*:\s*/i.exec(lines.at(next));
    if (!match) break;
    const key = KEYS.find((known) => known === match[1].toLowerCase());
    if (!key || values.has(key)) strays.push(next);
    else
      values.set(key, {
        start: lines.start(next) + match[0].length,
        end: lines.end(next),
        text: lines.at(next).slice(match[0].length).trim(),
      });
  }
  const version = values.get('save')?.text ?? '';
  const format = SAVE_FORMATS.find((known) => known.version === version);
  if (!format) {
    const versions = list(SAVE_FORMATS.map((known) => known.version));
    problems.error(
      'save-version',
      `This save has version ${quote(version)}, and this Maze Workbench reads version ${versions}. Update Maze Workbench to open it.`,
      lines.span(first),
    );
    return { next };
  }
  for (const line of strays)
    problems.error('bad-save', 'This line is unknown in a save, or repeated. Remove it.', lines.span(line));
  const missing = KEYS.filter((key) => !values.has(key));
  if (missing.length === 0)
    return { read: (grid) => format.read(values, format.rules, grid, problems), next };
  problems.error(
    'bad-save',
    `This save lacks ${list(missing.map((key) => `'${key}:'`))}. Save the game again, or remove all its 'key: value' lines to keep the map.`,
    lines.span(first),
  );
  return { next };
}

function readVersion1(
  values: ReadonlyMap<Key, Token>,
  rules: number,
  grid: Grid,
  problems: Problems,
): SavedParts | undefined {
  function read<T>(key: Key, expected: string, parse: (words: string[]) => T | undefined): T | undefined {
    const entry = values.get(key);
    const value = entry && parse(entry.text.split(/\s+/));
    if (entry && value === undefined)
      problems.error('bad-save', `'${key}:' must be ${expected}, not ${quote(entry.text)}.`, entry);
    return value;
  }
  const readNumber = (key: Key, expected: string, most: number): number | undefined =>
    read(key, expected, (words) => {
      const value = wholeNumber(words.join(' '));
      return value !== undefined && value <= most ? value : undefined;
    });
  const place = (words: string[]): number | undefined => {
    const square = squareAt(grid, wholeNumber(words[0]) ?? -1, wholeNumber(words[1] ?? '') ?? -1);
    return words.length === 2 && isOpen(grid, square) ? square : undefined;
  };

  const seed = readNumber('seed', `a whole number up to ${MAX_SEED}`, MAX_SEED);
  const gold = readNumber('gold', 'a whole number from 0', Number.MAX_SAFE_INTEGER - grid.tiles.length);
  const player = read('player', 'the x and y of a square that is not a wall', place);
  const bot = read('bot', 'the x and y of a square that is not a wall', place);
  const plan =
    bot === undefined
      ? undefined
      : read('plan', "moves from N, E, S and W that meet no wall, then 'LOOK'", (words) =>
          readPlan(words, grid, bot),
        );
  const random = read('random', 'four hexadecimal numbers of eight digits, not all 0', (words) => {
    const state = words.map((word) => (/^[\da-f]{8}$/i.test(word) ? parseInt(word, 16) | 0 : NaN));
    return state.length === 4 && !state.includes(NaN) && state.some((word) => word !== 0) ? state : undefined;
  });
  const explored = read('explored', 'whole numbers', readRuns);
  const looked = read('looked', 'whole numbers', readRuns);

  if (seed === undefined || gold === undefined || !random) return undefined;
  if (player === undefined || bot === undefined || !plan) return undefined;
  if (!explored || !looked) return undefined;
  const seen = readFog(explored, looked, grid, pointOf(grid, player));
  return { player, bot, saved: { seed, rules, gold, plan, random, seen } };
}

function readPlan(words: string[], grid: Grid, bot: number): Direction[] | undefined {
  if (words.pop()?.toUpperCase() !== 'LOOK') return undefined;
  const plan: Direction[] = [];
  for (const word of words) {
    const direction = [...LETTERS].indexOf(word.toUpperCase());
    if (direction === -1) return undefined;
    bot = neighbour(grid, bot, direction as Direction);
    if (!isOpen(grid, bot)) return undefined;
    plan.push(direction as Direction);
  }
  return plan;
}

function readRuns(words: readonly string[]): number[] | undefined {
  const runs = words.map(wholeNumber);
  return runs.every((length) => length !== undefined) ? runs : undefined;
}
