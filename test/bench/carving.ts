import assert from 'node:assert/strict';
import { countTiles } from '../../src/core/grid/grid';
import { Random } from '../../src/core/random';
import { runSync } from '../../src/core/task';
import { branching, loops, rooms, winding } from '../../src/games/maze/carve';
import { Tile } from '../../src/games/maze/tiles';
import { inTurns, ms, peer, report, time } from './measure';

const carve = (carver, side) => () => runSync(carver({ width: side, height: side }, Random.fromSeed(1)));

export async function carving() {
  const { Map: maps } = peer('rot-js');
  const tiles = new Uint8Array(1001 * 1001);
  let fastest;
  for (const name of ['EllerMaze', 'DividedMaze', 'IceyMaze']) {
    const work = () => new maps[name](1001, 1001).create((x, y, wall) => (tiles[y * 1001 + x] = wall));
    const measured = await time(work);
    console.log(`         ${name} ${ms(measured.ms)}`);
    if (!fastest || measured.ms < fastest.ms) fastest = { name, work, ms: measured.ms };
  }

  // A maze without loops has its cells, and one door fewer.
  assert.equal(countTiles(carve(winding, 1001)(), Tile.Floor), 2 * 500 * 500 - 1);
  for (const [style, carver] of Object.entries({ winding, branching, loops, rooms })) {
    const [own, theirs] = await inTurns(carve(carver, 1001), fastest.work);
    const [small, large] = await inTurns(carve(carver, 1001), carve(carver, 4001), 7);
    report(
      `Carving 1001×1001, ${style}`,
      theirs / own,
      '×',
      { least: 2 },
      `${ms(own)} against ${ms(theirs)} for ${fastest.name}`,
    );
    report(
      `Carving time per square, 4001 against 1001, ${style}`,
      large / 4001 ** 2 / (small / 1001 ** 2),
      '×',
      { most: 1.5 },
      ms(large),
    );
  }
}
