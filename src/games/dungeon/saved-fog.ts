// A save's fog, as the lengths of the runs of squares without and with a flag, in turn.
// The runs do not say how wide the map was, so after the map is resized that width is inferred.
import {
  createGrid,
  type Grid,
  NOWHERE,
  type Point,
  resizeGrid,
  type Size,
  squareAt,
} from '../../core/grid/grid';
import { MAX_SQUARES } from '../../core/limits';
import { NEAR } from './dungeon';
import { SIGHT_RADIUS, squaresInSight } from './look';

type Runs = readonly number[];

export function writeRuns(seen: Uint8Array, flag: number): string {
  const runs = [0];
  for (const flags of seen) {
    if (((flags & flag) !== 0) === (runs.length % 2 === 1)) runs.push(0);
    runs[runs.length - 1]++;
  }
  return runs.join(' ');
}

/**
 * Returns the flags of each square of a map, given the runs of each flag.
 * A square keeps its x and y, even if the map has another size by now.
 */
export function readFog(layers: ReadonlyMap<number, Runs>, size: Size, player: Point): Uint8Array {
  const saved = createGrid(sizeWhenSaved(layers.get(NEAR) ?? [], size, player), 0);
  for (const [flag, runs] of layers) setFlag(saved.tiles, runs, flag);
  return resizeGrid(saved, size, 0).tiles;
}

function setFlag(seen: Uint8Array, runs: Runs, flag: number): void {
  let square = 0;
  for (const [index, length] of runs.entries()) {
    const end = Math.min(seen.length, square + length);
    if (index % 2 === 1) for (; square < end; square++) seen[square] |= flag;
    square = end;
  }
}

/**
 * The runs add up to the old area, and all that the player could see was explored. Of the sizes that
 * agree with both, the likeliest leaves no slivers, keeps a side of the present size, and is closest to it.
 */
function sizeWhenSaved(explored: Runs, size: Size, player: Point): Size {
  const area = explored.reduce((sum, length) => sum + length, 0);
  if (area === size.width * size.height || area > MAX_SQUARES) return size;
  const tiles = new Uint8Array(area);
  setFlag(tiles, explored, NEAR);
  const candidates = sizesWithArea(area)
    .filter((old) => isExploredAround({ ...old, tiles }, player))
    .map((old) => ({
      old,
      slivers: Number(hasSliver(explored, old.width)),
      sidesChanged: Number(old.width !== size.width) + Number(old.height !== size.height),
      distance: Math.abs(old.width - size.width) + Math.abs(old.height - size.height),
    }));
  candidates.sort(
    (a, b) => a.slivers - b.slivers || a.sidesChanged - b.sidesChanged || a.distance - b.distance,
  );
  return candidates.at(0)?.old ?? size;
}

function sizesWithArea(area: number): Size[] {
  const sizes: Size[] = [];
  for (let side = 1; side * side <= area; side++) {
    if (area % side === 0)
      sizes.push({ width: side, height: area / side }, { width: area / side, height: side });
  }
  return sizes;
}

function isExploredAround(fog: Grid, { x, y }: Point): boolean {
  const centre = squareAt(fog, x, y);
  if (centre === NOWHERE) return false;
  return squaresInSight(fog, centre).every((square) => square === NOWHERE || fog.tiles[square] === NEAR);
}

/** Says whether rows of this width would cut an explored run into a piece that is narrower than a player can see. */
function hasSliver(explored: Runs, width: number): boolean {
  const narrowest = Math.min(width, SIGHT_RADIUS + 1);
  let end = 0;
  return explored.some((length, index) => {
    const start = end;
    end += length;
    if (index % 2 === 0) return false;
    const inFirstRow = width - (start % width);
    const inLastRow = end % width || width;
    return Math.min(inFirstRow, inLastRow) < narrowest;
  });
}
