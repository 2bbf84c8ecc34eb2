import { COMPASS, type Direction } from '../../../core/grid/grid';
import { MOVES } from '../dungeon';

export function moveCommand(direction: Direction, isSpelled: boolean): string {
  return isSpelled ? `MOVE ${COMPASS[direction].toUpperCase()}` : MOVES[direction];
}
