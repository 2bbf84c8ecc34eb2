import type { Redrawing } from '../painter';
import { copyArea, stamp } from './area';
import { createGrid, type Grid, type Point, type Size } from './grid';

/** Returns a grid of another size, made by adding or removing columns at `gap.x` and rows at `gap.y`. */
export function splice(grid: Grid, size: Size, gap: Point, padding: number): Redrawing {
  const spliced = createGrid(size, padding);
  const columns = keptRuns(grid.width, size.width, gap.x);
  const rows = keptRuns(grid.height, size.height, gap.y);
  for (const across of columns) {
    for (const down of rows) {
      const block = copyArea(grid, {
        x: across.start,
        y: down.start,
        width: across.count,
        height: down.count,
      });
      stamp(spliced, block, { x: across.start + across.shift, y: down.start + down.shift });
    }
  }
  const follow = (point: Point): Point | undefined => {
    const [x, y] = [followLine(columns, point.x), followLine(rows, point.y)];
    return x === undefined || y === undefined ? undefined : { x, y };
  };
  const hasMoved = [...columns, ...rows].some(({ shift }) => shift !== 0);
  return { ...grid, ...spliced, gap, follow: hasMoved ? follow : undefined };
}

/** Neighbouring rows or columns that stay together, and how far they move. */
interface Run {
  readonly start: number;
  readonly count: number;
  readonly shift: number;
}

function keptRuns(before: number, after: number, gap: number): Run[] {
  const behind = Math.min(before, after) - gap;
  return [
    { start: 0, count: gap, shift: 0 },
    { start: before - behind, count: behind, shift: after - before },
  ].filter(({ count }) => count > 0);
}

function followLine(runs: readonly Run[], line: number): number | undefined {
  const run = runs.find(({ start, count }) => line >= start && line < start + count);
  return run && line + run.shift;
}
