// How a dungeon in play follows an edit that moves its squares.
import type { Editing } from '../../core/game';
import { copyGrid, type Grid, isOpen, nearest, neighbour, NOWHERE, pointOf } from '../../core/grid/grid';
import { carryChanges, type Reshape } from '../../core/grid/reshape';
import type { DungeonBoard } from './board';
import type { Bot, BotAction } from './bot';
import { gridWithActors } from './dungeon';
import type { DungeonPlay } from './play';
import { followSetup } from './setup';
import { SquareSet } from './square-set';
import { toDungeon } from './state';
import { writeDungeon } from './write';

export const editing: Editing<DungeonBoard, DungeonPlay> = {
  rowsOf: ({ rows }) => rows,
  gridOf: ({ dungeon }) => gridWithActors(dungeon),
  numbersPlaces: ({ dungeon }) => dungeon.saved !== undefined,
  followSetup: (setup, from, to, reshape) => followSetup(setup, from.dungeon.grid, to.dungeon.grid, reshape),
  carry,
};

function carry(
  { state }: DungeonPlay,
  from: DungeonBoard,
  to: DungeonBoard,
  reshape: Reshape,
): string | undefined {
  const grid = copyGrid(to.dungeon.grid);
  carryChanges(from.dungeon.grid, state.grid, grid, reshape);
  const place = (old: number, taken: number): number =>
    nearest(
      grid,
      reshape.pointAt(pointOf(state.grid, old)),
      (square) => isOpen(grid, square) && square !== taken,
    );
  const { position } = state;
  const hasBot = position.bot.square !== NOWHERE;
  const player = place(position.player, hasBot ? reshape.squareAt(position.bot.square) : NOWHERE);
  const square = hasBot ? place(position.bot.square, player) : NOWHERE;
  if (player === NOWHERE || (hasBot && square === NOWHERE)) return undefined;

  const seen = new Uint8Array(grid.tiles.length);
  for (let old = 0; old < state.seen.length; old++) {
    const now = state.seen[old] === 0 ? NOWHERE : reshape.squareAt(old);
    if (now !== NOWHERE) seen[now] = state.seen[old];
  }
  const plan = canWalk(grid, square, position.bot.plan) ? position.bot.plan : [];
  const bot = { ...position.bot, square, plan, loot: followLoot(position.bot, reshape) };
  const carried = { ...state, grid, win: to.dungeon.win, seen, position: { ...position, player, bot } };
  return writeDungeon(toDungeon(carried, to.name));
}

function canWalk(grid: Grid, square: number, plan: readonly BotAction[]): boolean {
  for (const action of plan) {
    if (typeof action === 'number') square = neighbour(grid, square, action);
    if (!isOpen(grid, square)) return false;
  }
  return true;
}

function followLoot({ loot }: Bot, reshape: Reshape): Bot['loot'] {
  if (!loot) return undefined;
  const follow = (squares: SquareSet): SquareSet =>
    SquareSet.EMPTY.with([...squares].map((old) => reshape.squareAt(old)).filter((now) => now !== NOWHERE));
  const { open, gold, exits } = loot.memory;
  return { ...loot, memory: { open: follow(open), gold: follow(gold), exits: follow(exits) } };
}
