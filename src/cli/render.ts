import { deadlineIn } from '../ambient';
import type { Goal } from '../engine/game';
import { finish } from '../engine/task';
import { pictureOf } from '../picture/export';
import { loadBoard } from './boards';
import { EXIT } from './exit';
import { deliver } from './output';

export interface RenderOptions {
  readonly route?: Goal;
  readonly seed: number;
  readonly timeLimit: number;
  readonly out?: string;
}

export function render(file: string, { route, seed, timeLimit, out }: RenderOptions): number {
  const loaded = loadBoard(file);
  if (!loaded) return EXIT.failure;
  deliver(finish(pictureOf(loaded.board, route, seed, deadlineIn(timeLimit))), out);
  return EXIT.success;
}
