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

export function turnRight({ x, y, heading, result }: Pose): Pose {
  return { x, y, heading: turned(heading, 1), result };
}

export function moveForward(field: Minefield, pose: Pose): Pose {
  const x = pose.x + DX[pose.heading];
  const y = pose.y - DY[pose.heading];
  return { x, y, heading: pose.heading, result: resultAt(field, x, y) };
}

export function resultAt(field: Minefield, x: number, y: number): Result {
  if (!isOnBoard(field, x, y)) return 'edge';
  if (x === field.exit.x && y === field.exit.y) return 'exit';
  return field.mines.has(x, y) ? 'mine' : 'danger';
}
