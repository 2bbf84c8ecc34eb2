import assert from 'node:assert/strict';
import { countTiles, Tile } from '../../src/engine/grid';
import { Random } from '../../src/engine/random';
import { finish } from '../../src/engine/task';
import { branching, loops, rooms, winding } from '../../src/games/maze/carve';
import { ms, peer, report, time } from './measure';

const carve = (carver, side) => time(() => finish(carver({ width: side, height: side }, Random.fromSeed(1))));

export async function carving() {
  const { Map: maps } = peer('rot-js');
  let fastest = { name: '', ms: Infinity };
  for (const name of ['EllerMaze', 'DividedMaze', 'IceyMaze']) {
    const tiles = new Uint8Array(1001 * 1001);
    const measured = await time(() =>
      new maps[name](1001, 1001).create((x, y, wall) => (tiles[y * 1001 + x] = wall)),
    );
    console.log(`         ${name} ${ms(measured.ms)}`);
    if (measured.ms < fastest.ms) fastest = { name, ms: measured.ms };
  }

  // A maze without loops has its cells, and one door fewer.
  assert.equal(countTiles((await carve(winding, 1001)).result, Tile.Floor), 2 * 500 * 500 - 1);
  for (const [style, carver] of Object.entries({ winding, branching, loops, rooms })) {
    const [small, large] = [(await carve(carver, 1001)).ms, (await carve(carver, 4001)).ms];
    report(
      `Carving 1001×1001, ${style}`,
      fastest.ms / small,
      '×',
      { least: 2 },
      `${ms(small)} against ${ms(fastest.ms)} for ${fastest.name}`,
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
