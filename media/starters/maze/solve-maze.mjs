// Finds a shortest way through a maze by breadth-first search, and walks it.
// Print only commands and marks. Print anything else with console.error.
// Something to try: use the spare steps to collect gold.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const MOVES = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** Gives a command, and returns the lines of its reply. An empty line ends each reply. */
async function send(command) {
  console.log(command);
  const reply = [];
  for (let line; (line = (await input.next()).value);) reply.push(line);
  return reply;
}

// The first line has the lives, steps, gold and rows. & is you, @ the destination, # a wall and a digit gold.
const rows = readFileSync(process.argv[2], 'utf8').split('\n').slice(1);
const startRow = rows.findIndex((row) => row.includes('&'));

function search(start) {
  const seen = new Set([`${start.x} ${start.y}`]);
  const queue = [start];
  for (const here of queue) {
    console.log(`mark ${here.x} ${here.y} ${here.steps}`); // Tints the square and labels it. It gets no reply.
    if (rows[here.y][here.x] === '@') return here;
    for (const [move, [dx, dy]] of Object.entries(MOVES)) {
      const [x, y] = [here.x + dx, here.y + dy];
      if ((rows[y]?.[x] ?? '#') === '#' || seen.has(`${x} ${y}`)) continue;
      seen.add(`${x} ${y}`);
      queue.push({ x, y, steps: here.steps + 1, move, from: here });
    }
  }
}

const route = [];
const end = search({ x: rows[startRow].indexOf('&'), y: startRow, steps: 0 });
for (let square = end; square?.from; square = square.from) route.push(square.move);
console.error(end ? `Found a route of ${route.length} steps.` : 'There is no route.');
for (const move of route.reverse()) await send(move);
process.stdin.destroy();
