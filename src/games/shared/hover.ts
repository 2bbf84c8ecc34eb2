import { UNREACHED } from '../../core/grid/distances';
import { count } from '../../core/text/phrases';

export function describeDistance(distance: number): string {
  return distance === UNREACHED
    ? 'The player cannot reach it.'
    : `${count(distance, 'step')} from the player.`;
}
