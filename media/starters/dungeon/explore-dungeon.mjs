// Explores a dungeon, collects enough gold and heads for an exit.
// It gets no map, so it draws its own from LOOK. Its start is (0, 0), and so it is for marks.
// Print only commands and marks. Print anything else with console.error.
// Something to try: the bot still catches it at times. Teach it to flee.
import { createInterface } from 'node:readline';

const MOVES = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const tiles = new Map([['0 0', '.']]);
const key = ({ x, y }) => `${x} ${y}`;
const step = ({ x, y }, move) => ({ x: x + MOVES[move][0], y: y + MOVES[move][1] });

/** Gives a command, and returns the lines of its reply. An empty line ends each reply. */
async function send(command) {
  console.log(command);
  const reply = [];
  for (let line; (line = (await input.next()).value);) reply.push(line);
  if (/^(WIN|LOSE)/.test(reply.at(-1))) process.exit();
  return reply;
}

/** Returns the moves to the nearest such tile, keeping clear of the bot. ? is a square not seen yet. */
function routeTo(wanted, start, bot) {
  const seen = new Set([key(start)]);
  const queue = [[start, []]];
  for (const [here, route] of queue) {
    if ((tiles.get(key(here)) ?? '?') === wanted) {
      console.log(`mark ${key(here)} ${wanted}`); // Tints the square and labels it. It gets no reply.
      return route;
    }
    for (const move of Object.keys(MOVES)) {
      const there = step(here, move);
      const nearBot = bot && Math.abs(there.x - bot.x) + Math.abs(there.y - bot.y) < 2;
      if (!tiles.has(key(here)) || tiles.get(key(there)) === '#' || nearBot || seen.has(key(there))) continue;
      seen.add(key(there));
      queue.push([there, [...route, move]]);
    }
  }
}

let needed = Number((await send('HELLO'))[0].split(' ').at(-1));
let at = { x: 0, y: 0 };
for (;;) {
  let bot;
  for (const [row, line] of (await send('LOOK')).entries()) {
    for (const [column, tile] of [...line].entries()) {
      const square = { x: at.x + column - 2, y: at.y + row - 2 };
      if (tile === 'B') bot = square;
      else if (tile !== 'P') tiles.set(key(square), tile);
    }
  }
  const route = routeTo(needed > 0 ? 'G' : 'E', at, bot) ?? routeTo('?', at, bot)?.slice(0, -1) ?? [];
  for (const move of route.slice(0, 4)) {
    await send(`MOVE ${move}`);
    at = step(at, move);
    if (tiles.get(key(at)) === 'G') {
      tiles.set(key(at), '.');
      if ((await send('PICKUP'))[0].startsWith('Success')) needed--;
    }
    if (tiles.get(key(at)) === 'E' && needed <= 0) await send('QUIT'); // The coursework variant is won this way.
  }
}
