// Finds every way to read what a solver printed.
import { descend, distancesFrom, UNREACHED } from '../../core/grid/distances';
import { DX, DY, type Point } from '../../core/grid/grid';
import { runSync } from '../../core/task';
import { type Answer, endsOf, unclear } from './answer';
import { colouredLines } from './colours';
import { readCoordinates } from './coordinates';
import { readDirections } from './directions';
import { readDrawing } from './drawn-route';
import { findDrawings } from './find-drawings';
import type { MazeFile } from './maze-file';
import { readLengths } from './sentences';

/** A list with such an ellipsis in it was shortened for printing. */
const CUT_SHORT = /[,)\]>]\s*(?:\.\.\.|…)/;

export interface Output {
  readonly answers: readonly Answer[];
  /** The lines that are no part of a drawing, trimmed, with those of standard error last. */
  readonly lines: readonly string[];
  /** Each square's distance from the goal. */
  readonly distances: Int32Array;
  /** A shortest route, from the start. Absent if there is no way. */
  readonly best?: readonly Point[];
}

export function readOutput(file: MazeFile, printed: string, errors: string = ''): Output {
  const { maze } = file;
  const distances = runSync(distancesFrom(maze.grid, [maze.destination]));
  const best = distances[maze.player] === UNREACHED ? undefined : shortest(file, distances);
  const all = colouredLines(printed);
  const drawings = findDrawings(maze, all);
  const trimmed = (lines: typeof all): string[] => lines.map(({ text }) => text.trim()).filter(Boolean);
  const lines = trimmed(all.filter((_, line) => !drawings.some(({ top, end }) => line >= top && line < end)));
  const text = lines.join('\n');
  const listed = [...readCoordinates(maze, text), ...readDirections(file, text)];
  const isCutShort = CUT_SHORT.test(text);
  const answers = [
    ...drawings.flatMap((drawing) => readDrawing(file, drawing)),
    ...listed.map((answer) =>
      isCutShort && answer.kind !== 'arrives'
        ? { ...answer, ...unclear('It prints only a part of its list.') }
        : answer,
    ),
    ...readLengths(file, lines, best && best.length - 1),
  ];
  return { answers, lines: [...lines, ...trimmed(colouredLines(errors))], distances, best };
}

function shortest({ maze }: MazeFile, distances: Int32Array): Point[] {
  const route = endsOf(maze).slice(0, 1);
  for (const way of descend(maze.grid, distances, maze.player)) {
    const { x, y } = route[route.length - 1];
    route.push({ x: x + DX[way], y: y + DY[way] });
  }
  return route;
}
