// What both searches share: the actions worth trying, and the way back from a position to the start.
import { DIRECTIONS, isOpen, neighbour } from '../../../core/grid/grid';
import { VARIANTS } from '../choices';
import { MOVES } from '../dungeon';
import type { Action, Position, World } from '../rules';
import { hasCoin, Tile } from '../tiles';

/** A search pauses after it has expanded this many positions. */
export const POSITIONS_PER_PAUSE = 128;

/** A position, and the actions that led to it from the start of a search. */
export interface Route {
  readonly position: Position;
  readonly turns: number;
  readonly action?: Action;
  readonly previous?: Route;
}

/** A search has `none` if it tried all that it meant to. It has `too-many` if it stopped at its limit of positions. */
export type Finding = Route | 'none' | 'too-many';

/** Lists one action for each thing that a turn can do. HELLO, GOLD and a bump into a wall all do what LOOK does. */
export function actionsFrom({ grid, win, choices }: World, { player, gold, taken }: Position): Action[] {
  const actions: Action[] = DIRECTIONS.filter((way) => isOpen(grid, neighbour(grid, player, way)));
  if (hasCoin(grid, taken, player)) actions.push('pickup');
  if (gold >= win && grid.tiles[player] === Tile.Goal && VARIANTS[choices.variant].winsByQuit)
    actions.push('quit');
  actions.push('look');
  return actions;
}

export function commandsOf(route: Route): string[] {
  const commands: string[] = [];
  for (let at: Route | undefined = route; at?.action !== undefined; at = at.previous)
    commands.push(typeof at.action === 'number' ? MOVES[at.action] : at.action.toUpperCase());
  return commands.reverse();
}

/** Returns the part of a route that ends with its last pickup, or its start if it has none. */
export function lastPickupOf(route: Route): Route {
  while (route.previous && route.action !== 'pickup') route = route.previous;
  return route;
}

/** Returns a text that two positions share if the same coins are gone, and the player holds as many of them. */
export function coinsKey({ gold, taken }: Position): string {
  return `${gold}:${taken.toSorted((a, b) => a - b).join()}`;
}
