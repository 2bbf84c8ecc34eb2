import { copyGrid, type Grid, NOWHERE } from '../../core/grid/grid';
import type { Options, Turn } from '../../core/play';
import { Random } from '../../core/random';
import type { Effect } from '../../core/view';
import { type Dungeon, LOOKED, NEAR } from './dungeon';
import { squaresInSight } from './look';
import type { Regions } from './regions';
import { ruleSet, type RuleSet } from './rule-sets';
import { type Action, type Position, takeTurn, type World } from './rules';
import { type Start, startFrom } from './setup';
import { Tile } from './tiles';

/** A dungeon that is being played: the position, the coins that are left, and what the player has seen. */
export interface DungeonState extends World {
  readonly seed: number;
  readonly start: Start;
  /** The flags `NEAR` and `LOOKED`, for each square. */
  readonly seen: Uint8Array;
  position: Position;
  /** Where the last turn showed the bot, if that turn was a LOOK. */
  justLooked?: { readonly bot: number };
}

/** Starts a game. A save goes on with its own seed and rules, whatever the options say. */
export function startState(dungeon: Dungeon, regions: Regions, options: Options): DungeonState {
  const { saved } = dungeon;
  const { seed, rules: version } = saved ?? options;
  const rules = ruleSet(version);
  const kept = options.setup && !saved ? startFrom(options.setup, dungeon) : undefined;
  const start = kept ?? spawnActors(dungeon, regions, rules, seed);
  const { player, bot, random } = start;
  const state: DungeonState = {
    grid: copyGrid(dungeon.grid),
    win: dungeon.win,
    rules,
    seed,
    start,
    seen: saved?.seen.slice() ?? new Uint8Array(dungeon.grid.tiles.length),
    position: {
      player,
      gold: saved?.gold ?? 0,
      bot: { square: bot, plan: saved?.plan ?? [], random },
      quit: false,
    },
  };
  reveal(state, visibleFrom(state.grid, player), NEAR);
  return state;
}

function spawnActors(dungeon: Dungeon, regions: Regions, rules: RuleSet, seed: number): Start {
  const random = dungeon.saved ? new Random(dungeon.saved.random) : Random.fromSeed(seed);
  const { player, bot } = rules.spawn(dungeon, regions, random);
  return { player, bot, random: random.state };
}

export function copyState(state: DungeonState): DungeonState {
  return { ...state, grid: copyGrid(state.grid), seen: state.seen.slice() };
}

/** Takes a turn, removes any coin that was picked up, and notes what the player has now seen. */
export function act(state: DungeonState, action: Action): Turn {
  const { grid, position: before, justLooked } = state;
  const after = takeTurn(state, before, action);
  const underfoot = grid.tiles[before.player];
  const moved = after.player !== before.player;
  let effect: Effect | undefined;
  if (after.gold > before.gold) {
    grid.tiles[before.player] = Tile.Floor;
    effect = { kind: 'gain', amount: after.gold - before.gold };
  } else if (typeof action === 'number' && !moved) {
    effect = { kind: 'bump', direction: action };
  }
  state.position = after;
  state.justLooked = action === 'look' ? { bot: before.bot.square } : undefined;
  const visible = visibleFrom(grid, after.player);
  const flag = action === 'look' ? LOOKED : NEAR;
  const revealed = reveal(state, visible, flag);
  return {
    changed: moved ? visibleFrom(grid, before.player).concat(visible) : visible,
    effect,
    undo() {
      state.position = before;
      state.justLooked = justLooked;
      grid.tiles[before.player] = underfoot;
      for (const square of revealed) state.seen[square] &= ~flag;
    },
  };
}

/** Returns the game as a saved map that goes on from here. The map shares the state's memory. */
export function toDungeon({ win, grid, position, seed, rules, seen }: DungeonState, name: string): Dungeon {
  const { player, gold, bot } = position;
  const saved = { seed, rules: rules.version, gold, plan: bot.plan, random: bot.random, seen };
  return { name, win, grid, player, bot: bot.square, saved };
}

function visibleFrom(grid: Grid, centre: number): number[] {
  return squaresInSight(grid, centre).filter((square) => square !== NOWHERE);
}

/** Sets a flag on some squares, and returns those that did not have it. */
function reveal({ seen }: DungeonState, squares: readonly number[], flag: number): number[] {
  const fresh = squares.filter((square) => !(seen[square] & flag));
  for (const square of fresh) seen[square] |= flag;
  return fresh;
}
