// Reads a route that is given as letters, words or arrows.
import { type Direction, DX, DY, type Point, turned } from '../../core/grid/grid';
import { sidesOf } from '../../notations/gaps';
import type { PlainMaze } from '../../notations/notation';
import {
  type Answer,
  cellOf,
  distance,
  endsOf,
  follow,
  joinUp,
  type Trace,
  type Stride,
  stridesOf,
  unclear,
} from './answer';
import type { MazeFile } from './maze-file';

export const DIRECTION_WORD = /\b(?:up|right|down|left|north|east|south|west)\b/gi;

/** An arrow such as `->` only parts the steps, so it is matched here and then dropped. */
const TOKEN = /[-=]+>|<-+|\p{L}+|\d+|[\n<>^↑→↓←⬆➡⬇⬅]/gu;
const MAX_LISTS = 50;
const MAX_COUNT = 5000;
/** A shorter list that is no route may be a word, such as "NEWS", or a key to the directions. */
const MIN_SURE_STEPS = 5;
const OTHER_AXES = 'The directions lead to the goal only if they are mirrored or turned.';

/** Each vocabulary has its signs for north, east, south and west, once or several times over. */
const VOCABULARIES: readonly { name: string; signs: readonly string[] }[] = [
  { name: 'words', signs: ['up', 'right', 'down', 'left', 'north', 'east', 'south', 'west'] },
  { name: 'the letters U, D, L and R', signs: [...'urdl'] },
  { name: 'the letters N, E, S and W', signs: [...'nesw'] },
  { name: 'arrows', signs: [...'^>v<↑→↓←⬆➡⬇⬅'] },
];

/** A direction, with the numbers that stand just before and after it. */
interface Step {
  readonly way: Direction;
  readonly before?: number;
  readonly after?: number;
}

const ORDERS: readonly { name: string; arrange: (ways: readonly Direction[]) => readonly Direction[] }[] = [
  { name: '', arrange: (ways) => ways },
  { name: ', last step first', arrange: (ways) => ways.toReversed() },
  { name: ', from the goal', arrange: (ways) => ways.map((way) => turned(way, 2)).reverse() },
];

/** North and south changed over, east and west, both, and rows with columns. */
const MIRRORS: readonly (readonly Direction[])[] = [
  [2, 1, 0, 3],
  [0, 3, 2, 1],
  [2, 3, 0, 1],
  [3, 2, 1, 0],
  [1, 0, 3, 2],
];

export function readDirections(file: MazeFile, text: string): Answer[] {
  const tokens = (text.toLowerCase().match(TOKEN) ?? []).filter((token) => !/^[-=]|^<-/.test(token));
  const isRelative = /\b(forward|straight|turn)\b/i.test(text);
  return VOCABULARIES.flatMap(({ name, signs }) => {
    const lists = listsIn(tokens, signs);
    const longest = lists.reduce((a, b) => (b.length >= a.length ? b : a), []);
    const form = `given as ${name}`;
    const others = lists.slice(-MAX_LISTS).filter((list) => list !== longest);
    // Steps that stand among other words may be a log of the search, so they count only if they arrive.
    const scattered = lists.length > 1 && name === 'words' ? [lists.flat()] : [];
    return [
      ...[...others, ...scattered].flatMap((list) =>
        readList(file, list, form).filter(({ kind }) => kind === 'arrives'),
      ),
      ...readList(file, longest, form).filter(
        ({ kind }) => kind === 'arrives' || (!isRelative && longest.length > 2),
      ),
    ];
  });
}

function readList({ maze, hasCells }: MazeFile, list: readonly Step[], name: string): Answer[] {
  if (list.length === 0) return [];
  const counted = (['before', 'after'] as const).filter((side) =>
    list.some((step) => step[side] !== undefined),
  );
  const spellings = [
    { form: name, ways: list.map(({ way }) => way) },
    ...counted
      .filter((side) => list.reduce((sum, step) => sum + (step[side] ?? 1), 0) <= maze.grid.tiles.length)
      .map((side) => ({
        form: `${name}, with a count ${side} each`,
        ways: list.flatMap((step) => new Array<Direction>(step[side] ?? 1).fill(step.way)),
      })),
  ];
  const usualStride = hasCells ? 2 : 1;
  return spellings.flatMap(({ form, ways }) =>
    stridesOf(maze.grid).flatMap((stride) =>
      ORDERS.map((order): Answer => {
        let traced = walk(maze, order.arrange(ways), stride);
        const arrivesAs = (mirror: readonly Direction[]): boolean =>
          walk(
            maze,
            ways.map((way) => mirror[way]),
            stride,
          ).kind === 'arrives';
        if (traced.kind !== 'arrives' && order === ORDERS[0] && MIRRORS.some(arrivesAs))
          traced = unclear(OTHER_AXES);
        const isUsual = order === ORDERS[0] && stride === usualStride;
        const isStrained = traced.kind === 'arrives' && (order !== ORDERS[0] || stride > usualStride);
        const plain = isStrained ? walk(maze, ways, Math.min(stride, usualStride) as Stride) : undefined;
        const isSure =
          traced.kind === 'arrives'
            ? ways.length > 1
            : (isUsual || traced.doubt === OTHER_AXES) && ways.length >= MIN_SURE_STEPS;
        return {
          ...traced,
          way: 'directions',
          form: form + (stride === 2 ? ', in cells' : '') + order.name,
          isSure,
          rival: plain?.kind === 'arrives' ? undefined : plain,
        };
      }),
    ),
  );
}

function walk(maze: PlainMaze, ways: readonly Direction[], stride: Stride): Trace {
  const { grid, destination } = maze;
  const [start, goal] = endsOf(maze);
  let at: Point = stride === 2 ? cellOf(grid, start) : start;
  const points = [start, at];
  for (const way of ways) points.push((at = { x: at.x + DX[way] * stride, y: at.y + DY[way] * stride }));
  // A solver of cells does not step into the gap behind the last one.
  if (stride === 2 && sidesOf(grid, destination).length > 0 && distance(at, goal) === 1) points.push(goal);
  return follow(maze, joinUp(points, stride));
}

/** Returns the runs of steps that no other word interrupts. */
function listsIn(tokens: readonly string[], signs: readonly string[]): Step[][] {
  const numberAt = (index: number): number | undefined =>
    /^\d/.test(tokens[index] ?? '') ? Math.min(MAX_COUNT, Number(tokens[index])) : undefined;
  const lists: Step[][] = [[]];
  tokens.forEach((token, index) => {
    const parts = signs[0].length === 1 ? [...token] : [token];
    const list = lists[lists.length - 1];
    if (parts.every((part) => signs.includes(part))) {
      parts.forEach((part, at) =>
        list.push({
          way: (signs.indexOf(part) % 4) as Direction,
          before: at === 0 ? numberAt(index - 1) : undefined,
          after: at === parts.length - 1 ? numberAt(index + (tokens[index + 1] === 'x' ? 2 : 1)) : undefined,
        }),
      );
    } else if (token !== 'x' && /^\p{L}/u.test(token) && list.length > 0) lists.push([]);
  });
  return lists.filter((list) => list.length > 0);
}
