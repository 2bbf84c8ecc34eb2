import { type Direction, DX, DY, turned } from '../../core/grid/grid';
import { isOnBoard, type Minefield } from './field';

export type Result = 'danger' | 'mine' | 'exit' | 'edge';

export const SENTENCES: Readonly<Record<Result, string>> = {
  danger: 'Still in danger!',
  mine: 'BOOM! The turtle exploded.',
  exit: 'The turtle found the exit and is safe!',
  edge: 'Uh oh, you took a wrong turn.',
};

export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly heading: Direction;
  /** Anything but `danger` ends the sequence. */
  readonly result: Result;
}

export function startPose({ start, heading }: Minefield): Pose {
  return { x: start.x, y: start.y, heading, result: 'danger' };
}

/** Returns the pose after one move, which is 'm' or 'r'. Moves after the end of a sequence change nothing. */
export function nextPose(field: Minefield, pose: Pose, move: string): Pose {
  const { heading, result } = pose;
  if (result !== 'danger') return pose;
  if (move === 'r') return { x: pose.x, y: pose.y, heading: turned(heading, 1), result };
  const x = pose.x + DX[heading];
  const y = pose.y - DY[heading];
  return { x, y, heading, result: resultAt(field, x, y) };
}

function resultAt(field: Minefield, x: number, y: number): Result {
  if (!isOnBoard(field, x, y)) return 'edge';
  if (x === field.exit.x && y === field.exit.y) return 'exit';
  return field.mines.has(x, y) ? 'mine' : 'danger';
}
