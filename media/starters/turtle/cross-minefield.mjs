// Leads the turtle to the exit by breadth-first search. m moves forward, and r turns right.
// Print only commands and marks. Print anything else with console.error.
// Something to try: search toward the exit first, and see how many fewer tiles are marked.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const HEADINGS = ['North', 'East', 'South', 'West'];
const DX = [0, 1, 0, -1];
const DY = [1, 0, -1, 0]; // (0, 0) is the bottom left.
const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** Gives a command, and returns the lines of its reply. An empty line ends each reply. */
async function send(command) {
  console.log(command);
  const reply = [];
  for (let line; (line = (await input.next()).value);) reply.push(line);
  return reply;
}

const { board, startTile, exitTile, direction } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const mines = new Set(board.mines.map(({ x, y }) => `${x} ${y}`));

function search() {
  const seen = new Set();
  const queue = [{ ...startTile, heading: HEADINGS.indexOf(direction), route: '' }];
  for (const { x, y, heading, route } of queue) {
    const onBoard = x >= 0 && y >= 0 && x < board.width && y < board.height;
    if (!onBoard || mines.has(`${x} ${y}`) || seen.has(`${x} ${y} ${heading}`)) continue;
    seen.add(`${x} ${y} ${heading}`);
    console.log(`mark ${x} ${y}`); // Tints the tile. It gets no reply.
    if (x === exitTile.x && y === exitTile.y) return route;
    queue.push({ x: x + DX[heading], y: y + DY[heading], heading, route: `${route}m` });
    queue.push({ x, y, heading: (heading + 1) % 4, route: `${route}r` });
  }
  return '';
}

const route = search();
console.error(route ? `Found a route of ${route.length} moves.` : 'There is no route.');
for (const move of route) await send(move);
process.stdin.destroy();
