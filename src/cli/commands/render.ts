import { resolve } from 'node:path';
import { deadlineIn } from '../../clock';
import type { Goal } from '../../core/game';
import { runSync } from '../../core/task';
import { formatByName } from '../../games';
import { pictureOf } from '../../render/picture';
import { loadBoard } from '../boards';
import { EXIT, UsageError } from '../exit';
import { writeOutput } from '../output';

export interface RenderOptions {
  readonly route?: Goal;
  readonly seed: number;
  readonly timeLimit: number;
  readonly out?: string;
}

export function render(file: string, { route, seed, timeLimit, out }: RenderOptions): number {
  if (out !== undefined && (formatByName(out) ?? resolve(out) === resolve(file)))
    throw new UsageError(`'${out}' is a board's name. Name an .svg file for the picture.`);
  const loaded = loadBoard(file);
  if (!loaded) return EXIT.failure;
  writeOutput(runSync(pictureOf(loaded.board, route, seed, deadlineIn(timeLimit))), out);
  return EXIT.success;
}
