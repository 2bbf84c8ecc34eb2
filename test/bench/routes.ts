// Shortest routes against published path finders. Each starts from a grid in memory in the form that it takes.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { createGrid } from '../../src/core/grid/grid';
import { shortestRoute } from '../../src/core/grid/shortest';
import { Random } from '../../src/core/random';
import { runSync } from '../../src/core/task';
import { winding } from '../../src/games/maze/carve';
import { Tile } from '../../src/games/maze/tiles';
import { inTurns, ms, peer, peerPath, report, time } from './measure';

const SIDE = 1001;
const [FROM, TO] = [1, SIDE - 2];
const SEEDS = [1, 2, 3];
/** A peer that needs longer on one board cannot be the fastest. */
const PEER_LIMIT_MS = 30_000;

const ours = (grid) => runSync(shortestRoute(grid, FROM * SIDE + FROM, TO * SIDE + TO)).route?.length;

const BOARDS = {
  'maze without loops': {
    target: 15,
    make: (random) => runSync(winding({ width: SIDE, height: SIDE }, random)),
  },
  'open ground, 25% walls': {
    target: 8,
    make(random) {
      for (;;) {
        const grid = createGrid({ width: SIDE, height: SIDE }, Tile.Floor);
        grid.tiles.forEach((_, square) => random.percent(25) && (grid.tiles[square] = Tile.Wall));
        grid.tiles[FROM * SIDE + FROM] = grid.tiles[TO * SIDE + TO] = Tile.Floor;
        if (ours(grid)) return grid;
      }
    },
  },
};

/** Each takes rows of 0 for floor and 1 for wall, and returns the work to be timed. */
const PEERS = {
  pathfinding(rows) {
    const { AStarFinder, Grid } = peer('pathfinding');
    return () => new AStarFinder().findPath(FROM, FROM, TO, TO, new Grid(rows)).length - 1;
  },
  easystarjs(rows) {
    const { js: EasyStar } = peer('easystarjs');
    return () => {
      const finder = new EasyStar();
      let length;
      finder.setGrid(rows);
      finder.setAcceptableTiles([0]);
      finder.enableSync();
      finder.findPath(FROM, FROM, TO, TO, (route) => (length = route.length - 1));
      finder.calculate();
      return length;
    };
  },
  'ngraph.path'(rows) {
    const [graphs, { nba }] = [peer('ngraph.graph'), peer('ngraph.path')];
    const heuristic = (a, b) =>
      Math.abs((a.id % SIDE) - (b.id % SIDE)) + Math.abs(Math.floor(a.id / SIDE) - Math.floor(b.id / SIDE));
    return () => {
      const graph = (graphs.default ?? graphs)();
      rows.forEach((row, y) =>
        row.forEach((wall, x) => {
          if (!wall && row[x + 1] === 0) graph.addLink(y * SIDE + x, y * SIDE + x + 1);
          if (!wall && rows[y + 1]?.[x] === 0) graph.addLink(y * SIDE + x, (y + 1) * SIDE + x);
        }),
      );
      return nba(graph, { heuristic }).find(FROM * SIDE + FROM, TO * SIDE + TO).length - 1;
    };
  },
  'l1-path-finder'(rows) {
    const [planner, array] = [
      peer('l1-path-finder'),
      peer('ndarray')(Uint8Array.from(rows.flat()), [SIDE, SIDE]),
    ];
    return () => planner(array).search(FROM, FROM, TO, TO, []);
  },
  async 'fast-astar'(rows) {
    const { Astar, Grid } = await import(pathToFileURL(peerPath('fast-astar')).href);
    const walls = rows.flatMap((row, y) => row.flatMap((wall, x) => (wall ? [[x, y]] : [])));
    return async () => {
      const grid = new Grid({ col: SIDE, row: SIDE });
      grid.setObstacles(walls);
      // Its default, WebAssembly, moves diagonally in spite of `rightAngle`. This is the quicker of the other two.
      return (
        ((await new Astar(grid, { prefer: 'master' }).search([FROM, FROM], [TO, TO], { rightAngle: true }))
          ?.length ?? NaN) - 1
      );
    };
  },
};

/**
 * Runs in a process of its own, so that a peer can be stopped, and no peer's garbage slows another.
 * In a `heat` the peer runs alone, and in a `final` it takes turns with ours.
 */
export async function timeFinder(board, seed, name, round) {
  const grid = BOARDS[board].make(Random.fromSeed(Number(seed)));
  const rows = Array.from({ length: SIDE }, (_, y) =>
    Array.from(grid.tiles.subarray(y * SIDE, (y + 1) * SIDE), (tile) => Number(tile === Tile.Wall)),
  );
  const work = await PEERS[name](rows);
  const measured =
    round === 'final'
      ? await inTurns(() => ours(grid), work)
      : { ...(await time(work, 9)), shortest: ours(grid) };
  console.log(JSON.stringify(measured));
}

function inProcess(...args) {
  const { status, stdout, error } = spawnSync(
    process.execPath,
    ['--max-old-space-size=4096', __filename, 'finder', ...args],
    { encoding: 'utf8', timeout: PEER_LIMIT_MS },
  );
  return status === 0
    ? JSON.parse(stdout.trim().split('\n').at(-1))
    : { failure: error ? 'did not finish in 30 s' : 'crashed' };
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A peer's mean time, or Infinity if it fails or finds a longer route. */
function heat(board, name) {
  const times = [];
  for (const seed of SEEDS) {
    const { failure, result, shortest, ms: taken } = inProcess(board, seed, name, 'heat');
    if (!failure)
      assert.ok(shortest > 0 && !(result > 0 && result < shortest), `${name} found a shorter route`);
    if (failure || result !== shortest) {
      console.log(`         ${name} ${failure ?? `found ${result} steps, not ${shortest}`}`);
      return Infinity;
    }
    times.push(taken);
  }
  console.log(`         ${name} ${ms(mean(times))}`);
  return mean(times);
}

export function routes() {
  peer('pathfinding');
  for (const [board, { target }] of Object.entries(BOARDS)) {
    const heats = Object.keys(PEERS).map((name) => ({ name, taken: heat(board, name) }));
    const [{ name, taken }] = heats.sort((a, b) => a.taken - b.taken);
    assert.ok(taken < Infinity, 'No peer found the routes.');
    const finals = SEEDS.map((seed) => inProcess(board, seed, name, 'final'));
    const [own, theirs] = [0, 1].map((side) => mean(finals.map((times) => times[side])));
    report(
      `Shortest route, ${board}`,
      theirs / own,
      '×',
      { least: target },
      `${ms(own)} against ${ms(theirs)} for ${name}`,
    );
  }
}
