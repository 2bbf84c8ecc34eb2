// The most gold, against the same problem as an integer program.

import assert from 'node:assert/strict';
import { assertWins, boardOf, maze, solve } from '../support/games';
import { loopyMaze } from '../support/mazes';
import { ms, peer, report, time } from './measure';

const BOARDS = [
  { width: 57, height: 19, loops: 0, piles: 66 },
  { width: 41, height: 21, loops: 10, piles: 40 },
  { width: 31, height: 31, loops: 25, piles: 20 },
];
const SEEDS = [1, 2, 3];

/** The board with the fewest steps that are enough for two thirds of its gold. */
function withTwoThirds(shape) {
  const text = (steps) => loopyMaze({ ...shape, steps });
  const total = text(0)
    .split('\n')
    .slice(1)
    .join('')
    .match(/\d/g)
    .reduce((sum, digit) => sum + Number(digit), 0);
  let low = 0;
  for (let high = 4096; low < high;) {
    const middle = (low + high) >> 1;
    if (solve(boardOf(maze, text(middle)), 'gold').totals?.gold >= (2 * total) / 3) high = middle;
    else low = middle + 1;
  }
  return text(low);
}

/** Empty dead ends are dropped and corridors become single edges, so that the peer gets as small a problem as is fair. */
function corridorGraph(rows) {
  const nodes = new Map();
  rows.forEach((row, y) =>
    [...row].forEach((tile, x) => tile !== '#' && nodes.set(`${x}_${y}`, { tile, x, y })),
  );
  let edges = [...nodes].flatMap(([from, { x, y }]) =>
    [`${x + 1}_${y}`, `${x}_${y + 1}`]
      .filter((to) => nodes.has(to))
      .map((to) => ({ ends: [from, to], length: 1 })),
  );
  for (let before; before !== nodes.size;) {
    before = nodes.size;
    for (const [node, { tile }] of nodes) {
      const own = edges.filter(({ ends }) => ends.includes(node));
      if (tile !== ' ' || own.length > 2) continue;
      const ends = own.map((edge) => edge.ends.find((end) => end !== node));
      nodes.delete(node);
      edges = edges.filter((edge) => !own.includes(edge));
      if (ends.length === 2 && ends[0] !== ends[1])
        edges.push({ ends, length: own[0].length + own[1].length });
    }
  }
  return { nodes, edges };
}

/** Each corridor is walked 0, 1 or 2 times, degrees are even but at the ends, and a flow from the start feeds each pile taken. */
function integerProgram(text) {
  const [header, ...rows] = text.split('\n');
  const { nodes, edges } = corridorGraph(rows);
  const piles = [...nodes].filter(([, { tile }]) => /\d/.test(tile));
  const constraints = [
    `${edges.map(({ length }, edge) => `${length} x${edge}`).join(' + ')} <= ${header.split(' ')[1]}`,
  ];
  edges.forEach((_, edge) => constraints.push(`f${edge}_0 + f${edge}_1 - ${piles.length} x${edge} <= 0`));
  for (const [node, { tile }] of nodes) {
    const own = edges.flatMap(({ ends }, edge) => (ends.includes(node) ? [[edge, ends.indexOf(node)]] : []));
    const degree = own.map(([edge]) => `x${edge}`).join(' + ');
    const inflow = own.map(([edge, side]) => `f${edge}_${side} - f${edge}_${1 - side}`).join(' + ');
    constraints.push(tile === '@' ? `${degree} = 1` : `${degree} - 2 k${node} = ${tile === '&' ? 1 : 0}`);
    if (/\d/.test(tile)) constraints.push(`${inflow} - y${node} = 0`, `k${node} - y${node} >= 0`);
    else if (tile !== '&') constraints.push(`${inflow} = 0`);
  }
  return [
    'Maximize',
    piles.map(([node, { tile }]) => `${tile} y${node}`).join(' + '),
    'Subject To',
    ...constraints,
    'Bounds',
    ...edges.map((_, edge) => `x${edge} <= 2`),
    'Binary',
    ...piles.map(([node]) => `y${node}`),
    'General',
    ...edges.map((_, edge) => `x${edge}`),
    ...[...nodes].filter(([, { tile }]) => tile !== '@').map(([node]) => `k${node}`),
    'End',
  ].join('\n');
}

export async function gold() {
  const loader = peer('highs');
  const highs = await (loader.default ?? loader)();
  for (const shape of BOARDS) {
    const total = { ours: 0, theirs: 0 };
    for (const seed of SEEDS) {
      const text = withTwoThirds({ ...shape, seed });
      const [board, program] = [boardOf(maze, text), integerProgram(text)];
      const ours = await time(() => solve(board, 'gold'));
      const theirs = await time(() => highs.solve(program), 3);
      assertWins(board, ours.result);
      assert.deepEqual(
        [ours.result.status, theirs.result.Status, ours.result.totals.gold],
        ['optimal', 'Optimal', Math.round(theirs.result.ObjectiveValue)],
      );
      console.log(
        `         seed ${seed}: ${ours.result.totals.gold} gold, ${ms(ours.ms)} against ${ms(theirs.ms)}`,
      );
      total.ours += ours.ms / SEEDS.length;
      total.theirs += theirs.ms / SEEDS.length;
    }
    report(
      `Most gold, ${shape.width}×${shape.height} with ${shape.loops} loops and ${shape.piles} piles`,
      total.theirs / total.ours,
      '×',
      { least: 20 },
      `${ms(total.ours)} against ${ms(total.theirs)} for highs`,
    );
  }
}
