import { resolve } from 'node:path';
import { deadlineIn } from '../ambient';
import type { Goal } from '../engine/game';
import { finish } from '../engine/task';
import { formatByName } from '../games';
import { pictureOf } from '../picture/export';
import { loadBoard } from './boards';
import { EXIT, WrongUsage } from './exit';
import { deliver } from './output';

export interface RenderOptions {
  readonly route?: Goal;
  readonly seed: number;
  readonly timeLimit: number;
  readonly out?: string;
}

export function render(file: string, { route, seed, timeLimit, out }: RenderOptions): number {
  if (out !== undefined && (formatByName(out) ?? resolve(out) === resolve(file)))
    throw new WrongUsage(`'${out}' is a board's name. Name an .svg file for the picture.`);
  const loaded = loadBoard(file);
  if (!loaded) return EXIT.failure;
  deliver(finish(pictureOf(loaded.board, route, seed, deadlineIn(timeLimit))), out);
  return EXIT.success;
}
