// The most gold by other solvers: HiGHS on an integer program of the corridors, and CP-SAT on a circuit of the piles.

import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { DOWNLOADS, ROOT } from '../support/paths';

const OR_TOOLS = '9.6';

/** Returns `{ proved, gold, bound, ms }`. The gold and the bound are null if it found no route. */
export function cpSat(text, seconds) {
  const prefix = path.join(DOWNLOADS, `ortools-${OR_TOOLS}`);
  const python = path.join(prefix, process.platform === 'win32' ? 'python.exe' : 'bin/python');
  if (!fs.existsSync(python)) {
    console.log(`Installing OR-Tools ${OR_TOOLS} into ${prefix}, with micromamba`);
    const source = ['-c', 'conda-forge', `ortools-python=${OR_TOOLS}`];
    execFileSync('micromamba', ['create', '-q', '-y', '-p', prefix, ...source], { stdio: 'inherit' });
  }
  const script = path.join(ROOT, 'test/bench/peers/cp-sat.py');
  return JSON.parse(execFileSync(python, [script, String(seconds)], { input: text, encoding: 'utf8' }));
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
export function integerProgram(text) {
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
