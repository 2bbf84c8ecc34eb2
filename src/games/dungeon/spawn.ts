import { DIRECTIONS, type Grid, isOpen, neighbour, NOWHERE } from '../../core/grid/grid';
import type { Random } from '../../core/random';
import type { Variant } from './choices';
import type { Dungeon } from './dungeon';
import type { Regions } from './regions';
import { Tile } from './tiles';

type Predicate = (square: number) => boolean;

/** Places whichever actors the map does not. The reader has made sure that there is room. */
export function spawn(
  dungeon: Dungeon,
  regions: Regions,
  random: Random,
  variant: Variant,
): { player: number; bot: number } {
  const player = dungeon.player === NOWHERE ? placePlayer(dungeon, regions, random, variant) : dungeon.player;
  const bot = dungeon.bot === NOWHERE ? placeBot(dungeon.grid, player, regions, random) : dungeon.bot;
  return { player, bot };
}

export function isStartTile(tile: number, { mayStartOnExit }: Variant): boolean {
  return tile === Tile.Floor || (mayStartOnExit && tile === Tile.Goal);
}

function placePlayer({ grid, bot }: Dungeon, regions: Regions, random: Random, variant: Variant): number {
  const free: Predicate = (square) => isStartTile(grid.tiles[square], variant) && square !== bot;
  const winning: Predicate = (square) => free(square) && regions.canBeWon(regions.of[square]);
  const roomy: Predicate = (square) => free(square) && regions.size(regions.of[square]) > 1;
  const best = regions.canBeWon(regions.best(variant)) ? winning : roomy;
  if (bot === NOWHERE) return choose(grid, random, [best, free]);
  const close = within(grid, bot, 2);
  const apart =
    (isWanted: Predicate): Predicate =>
    (square) =>
      isWanted(square) && !close.has(square);
  return choose(grid, random, [apart(best), best, free]);
}

function placeBot(grid: Grid, player: number, regions: Regions, random: Random): number {
  const beyond = (steps: number): Predicate => {
    const close = within(grid, player, steps);
    return (square) => regions.of[square] === regions.of[player] && !close.has(square);
  };
  return choose(grid, random, [
    beyond(2),
    beyond(1),
    beyond(0),
    (square) => isOpen(grid, square) && square !== player,
  ]);
}

function within(grid: Grid, centre: number, steps: number): Set<number> {
  const squares = new Set([centre]);
  for (let step = 0; step < steps; step++) {
    const next = [...squares].flatMap((square) =>
      DIRECTIONS.map((direction) => neighbour(grid, square, direction)),
    );
    for (const square of next) if (isOpen(grid, square)) squares.add(square);
  }
  return squares;
}

/** How many random squares are tried before all are counted. Guessing is quick, and usually gives the same square after a small edit of the map. */
const GUESSES = 64;

/** Returns a random square that meets the first preference that any square meets. */
function choose({ tiles }: Grid, random: Random, preferences: readonly Predicate[]): number {
  for (const isWanted of preferences) {
    for (let guess = 0; guess < GUESSES; guess++) {
      const square = random.below(tiles.length);
      if (isWanted(square)) return square;
    }
    let total = 0;
    for (let square = 0; square < tiles.length; square++)
      if (tiles[square] !== Tile.Wall && isWanted(square)) total++;
    if (total === 0) continue;
    let skip = random.below(total);
    for (let square = 0; ; square++)
      if (tiles[square] !== Tile.Wall && isWanted(square) && skip-- === 0) return square;
  }
  throw new Error('The map has no room for an actor.');
}
