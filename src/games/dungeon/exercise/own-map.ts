// Establishes which map a program plays, if it takes none of the verifier's.
//
// Its files suggest maps. One of them counts only once LOOK has shown each of its squares in its place.

import { DIRECTIONS, neighbour, pointOf } from '../../../core/grid/grid';
import { amountOf, rowsOf, STYLES, type TestMap } from './maps';
import type { Player } from './player';
import { numbersIn } from './replies';
import type { Runner } from './runner';
import { firstStep, step } from './steering';

/** A row runs from wall to wall. In source code, its tiles may each have quotes and a comma. */
const ROW = /#[#.GEPB'", \t]*#/;
/** A map is given up after this many games running that confirm no more of it. */
const MAX_IDLE_GAMES = 12;
const MAX_STEPS = 200;

/** Returns the maps that are drawn in these texts. Their gold to win is not yet known. */
export function mapsIn(texts: Iterable<string>): TestMap[] {
  const drawn = [...texts].flatMap(rectanglesIn).map((rows) => ({
    width: rows[0].length,
    height: rows.length,
    win: 0,
    symbols: [...rows.join('').replace(/[PB]/g, '.')],
  }));
  const playable = drawn.filter((map) => amountOf(map, 'G') > 0 && amountOf(map, 'E') > 0);
  // An array in a source may be a list of columns.
  const all = [...playable, ...playable.map(transposed)];
  return [...new Map(all.map((map) => [rowsOf(map).join(), map])).values()];
}

/** Returns each run of rows that have the same length. */
function rectanglesIn(text: string): string[][] {
  const blocks: string[][] = [];
  for (const line of text.split('\n')) {
    const row = ROW.exec(line)?.[0].replace(/['", \t]/g, '') ?? '';
    const block = blocks.at(-1);
    if (block?.[0].length === row.length) block.push(row);
    else blocks.push([row]);
  }
  return blocks.filter((rows) => rows.length >= 3 && rows[0].length >= 3);
}

function transposed(map: TestMap): TestMap {
  const size = { width: map.height, height: map.width };
  const symbols = map.symbols.map((_, square) => {
    const { x, y } = pointOf(size, square);
    return map.symbols[x * map.width + y];
  });
  return { ...map, ...size, symbols };
}

/** Walks all over the map of the runner's recipe. Returns it with the gold that HELLO asks for, if it is the program's. */
export async function confirmMap(runner: Runner, map: TestMap): Promise<TestMap | undefined> {
  if (!(await runner.findMoveForm())) return undefined;
  const unseen = new Set(
    [...map.symbols.keys()].flatMap((square) => (map.symbols[square] === '#' ? [] : around(map, square))),
  );
  let wins = Array.from({ length: amountOf(map, 'G') }, (_, index) => index + 1);

  for (let idle = 0; idle < MAX_IDLE_GAMES && wins.length > 0; idle++) {
    await runner.play(STYLES.rooms, async (player) => {
      // Another number in the reply, such as the bot's place, does not stay the same from game to game.
      const said = numbersIn(await player.ask('HELLO'));
      wins = wins.filter((win) => said.includes(win));
      try {
        await explore(player, unseen);
      } finally {
        const fits = !player.suspected.has('move') && !player.suspected.has('map-stays');
        for (const square of fits ? player.confirmed : []) if (unseen.delete(square)) idle = 0;
      }
    });
    if (unseen.size === 0 && wins.length === 1) return { ...map, win: wins[0] };
  }
  return undefined;
}

async function explore(player: Player, unseen: ReadonlySet<number>): Promise<void> {
  const { map, confirmed, disturbed } = player;
  const isNew = (square: number): boolean =>
    unseen.has(square) && !confirmed.has(square) && !disturbed.has(square);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const direction = firstStep(player, (square) => around(map, square).some(isNew), '.GE');
    if (direction === undefined) return;
    await step(player, direction);
  }
}

/** Returns a square and its neighbours. */
function around(map: TestMap, square: number): number[] {
  return [square, ...DIRECTIONS.map((direction) => neighbour(map, square, direction))];
}
