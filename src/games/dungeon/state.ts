import { copyGrid, type Grid, NOWHERE } from '../../core/grid/grid';
import type { Options, Turn } from '../../core/play';
import { Random } from '../../core/random';
import { runSync } from '../../core/task';
import type { Effect } from '../../core/view';
import type { DungeonBoard } from './board';
import { dungeonChoices, type Variant, VARIANTS } from './choices';
import { type Dungeon, LOOKED, LOOKED_GOLD, NEAR, NEAR_GOLD } from './dungeon';
import { squaresInSight } from './look';
import { ruleSet, type RuleSet } from './rule-sets';
import { type Action, type Position, takeTurn, type World } from './rules';
import { type Start, startFrom } from './setup';
import { Tile } from './tiles';

/** A dungeon that is being played: the position, the coins that are left, and what the player has seen. */
export interface DungeonState extends World {
  readonly seed: number;
  readonly start: Start;
  /** The flags `NEAR`, `LOOKED`, `NEAR_GOLD` and `LOOKED_GOLD`, for each square. */
  readonly seen: Uint8Array;
  position: Position;
  /** Where the last turn showed the bot, if that turn was a LOOK. */
  justLooked?: { readonly bot: number };
}

/** Starts a game. A save goes on with its own seed, rules and choices, whatever the options say. */
export function startState(board: DungeonBoard, options: Options): DungeonState {
  const { dungeon } = board;
  const { saved } = dungeon;
  const { seed, rules: version, choices: given } = saved ?? options;
  const rules = ruleSet(version);
  const choices = dungeonChoices(given);
  const variant = VARIANTS[choices.variant];
  const kept = options.setup && !saved ? startFrom(options.setup, dungeon, variant) : undefined;
  const start = kept ?? spawnActors(board, rules, seed, variant);
  const { player, bot, random } = start;
  const seen = saved?.seen.slice() ?? new Uint8Array(dungeon.grid.tiles.length);
  for (const square of visibleFrom(dungeon.grid, player)) seen[square] = (seen[square] | NEAR) & ~NEAR_GOLD;
  return {
    grid: copyGrid(dungeon.grid),
    win: dungeon.win,
    rules,
    choices,
    seed,
    start,
    seen,
    position: {
      player,
      gold: saved?.gold ?? 0,
      bot: {
        square: choices.bot === 'none' ? NOWHERE : bot,
        plan: saved?.plan ?? [],
        random,
        loot: saved?.loot,
      },
      quit: false,
      taken: [],
    },
  };
}

/** The start is the same for every bot. A game without one leaves its square empty. */
function spawnActors(
  { dungeon, regions }: DungeonBoard,
  rules: RuleSet,
  seed: number,
  variant: Variant,
): Start {
  if (dungeon.saved) return { player: dungeon.player, bot: dungeon.bot, random: dungeon.saved.random };
  const random = Random.fromSeed(seed);
  const { player, bot } = rules.spawn(dungeon, runSync(regions()), random, variant);
  return { player, bot, random: random.state };
}

export function copyState(state: DungeonState): DungeonState {
  return { ...state, grid: copyGrid(state.grid), seen: state.seen.slice() };
}

/** Takes a turn, removes the coins that were picked up from the grid, and notes what the player has now seen. */
export function act(state: DungeonState, action: Action): Turn {
  const { grid, seen, position: before, justLooked } = state;
  const after = takeTurn(state, before, action);
  const { taken } = after;
  const moved = after.player !== before.player;
  let effect: Effect | undefined;
  if (after.gold > before.gold) effect = { kind: 'gain', amount: after.gold - before.gold };
  else if (typeof action === 'number' && !moved) effect = { kind: 'bump', direction: action };
  for (const square of taken) grid.tiles[square] = Tile.Floor;
  state.position = taken.length === 0 ? after : { ...after, taken: [] };
  state.justLooked = action === 'look' ? { bot: before.bot.square } : undefined;

  const visible = visibleFrom(grid, after.player);
  const looted = taken.filter((square) => square !== after.player);
  const touched = visible.concat(looted);
  const flagsBefore = touched.map((square) => seen[square]);
  updateFog(seen, visible, looted, action === 'look');
  return {
    changed: moved ? visibleFrom(grid, before.player).concat(touched) : touched,
    effect,
    undo() {
      state.position = before;
      state.justLooked = justLooked;
      for (const square of taken) grid.tiles[square] = Tile.Coin;
      for (const [index, square] of touched.entries()) seen[square] = flagsBefore[index];
    },
  };
}

/** The player remembers gold that the bot took unseen. LOOK comes before the bot's turn, and what is nearby is seen after it. */
function updateFog(
  seen: Uint8Array,
  visible: readonly number[],
  looted: readonly number[],
  hasLooked: boolean,
): void {
  if (hasLooked) for (const square of visible) seen[square] = (seen[square] | LOOKED) & ~LOOKED_GOLD;
  for (const square of looted)
    seen[square] |= (seen[square] & NEAR ? NEAR_GOLD : 0) | (seen[square] & LOOKED ? LOOKED_GOLD : 0);
  for (const square of visible) seen[square] = (seen[square] | NEAR) & ~NEAR_GOLD;
}

/** Returns the game as a saved map that goes on from here. The map shares the state's memory. */
export function toDungeon(
  { win, grid, position, seed, rules, choices, seen }: DungeonState,
  name: string,
): Dungeon {
  const { square, ...bot } = position.bot;
  const saved = { seed, rules: rules.version, choices, gold: position.gold, ...bot, seen };
  return { name, win, grid, player: position.player, bot: square, saved };
}

function visibleFrom(grid: Grid, centre: number): number[] {
  return squaresInSight(grid, centre).filter((square) => square !== NOWHERE);
}
