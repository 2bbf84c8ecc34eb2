// Reads what a solver says in words: the length of its route, or that there is none.
import { quote } from '../../core/text/printable';
import { type Answer, stridesOf } from './answer';
import type { MazeFile } from './maze-file';

const MAX_LINES = 40;
/** In longer output, a number that is no route's length more likely counts something else. */
const MAX_BARE_LINES = 5;
const MAX_LINE_LENGTH = 200;

const ROUTE = String.raw`(?:path|solution|route|way)s?`;
const NO_WAY = new RegExp(
  [
    String.raw`\bno (?:\w+ ){0,2}${ROUTE}\b`,
    String.raw`\b${ROUTE} (?:\w+ ){0,4}?\w*(?:not|n't) (?:be )?(?:found|exist|possible)`,
    String.raw`\b(?:unsolvable|unreachable|impossible)\b`,
    String.raw`(?:not|n't|unable to|failed to) (?:be )?(?:solv|reach|(?:find|have) (?:\w+ ){0,2}${ROUTE})`,
  ].join('|'),
  'i',
);
/** A line with these words is about one branch of the search, or explains the program. */
const ASIDE = /backtrack|dead.?end|\b(?:if|here|forward|file)\b/i;
const NOTHING = /\b(?:no|not|none|null|nil|false|fail\w*|inf\w*|trapped|stuck)\b|(?:^|[\s:=])-1\b|\[\]/i;
const LENGTH = /\b(?:steps?|length|distance|moves|cost)\b/i;
const OTHER_COUNT = /explor|visit|expand|search|time|second|\bms\b|linear|manhattan|euclid|\bstep \d/i;

/** Returns the line that says plainly that there is no way. */
export function noWayLine(lines: readonly string[]): string | undefined {
  return lines.findLast((line) => line.length < MAX_LINE_LENGTH && NO_WAY.test(line) && !ASIDE.test(line));
}

/** Says whether a line could be a way to say that there is no route. That is enough only where there is none. */
export function hintsAtNoWay(lines: readonly string[]): boolean {
  return lines.some((line) => line.length < MAX_LINE_LENGTH && NOTHING.test(line));
}

/** Reads each number near the end as a length: of the steps, of the squares, or of the squares between the ends. */
export function readLengths({ maze, hasCells }: MazeFile, lines: readonly string[], best?: number): Answer[] {
  const short = lines.slice(-MAX_LINES).filter((line) => line.length < MAX_LINE_LENGTH);
  return short.flatMap((line) => {
    const numbers = line.match(/(?<![\d.-])\d+(?!\d|\.\d*[1-9])/g) ?? [];
    if (OTHER_COUNT.test(line)) return [];
    const isSure = numbers.length === 1 && (LENGTH.test(line) || (lines.length === 1 && line === numbers[0]));
    const label = quote(line.replace(/\d+/g, 'N').replace(/s\b/g, ''));
    return numbers.flatMap((number, index) => {
      if (Number(number) > maze.grid.tiles.length || (best === undefined && Number(number) <= 1)) return [];
      return stridesOf(maze.grid).flatMap((stride) =>
        // A solver of cells does not count the steps into the gaps of the border.
        (stride === 1 ? [0, -1, 1] : [0, -2, 2, 1, -1]).map((extra): Answer => {
          const steps = Number(number) * stride + extra;
          const isUsual = stride === 1 || hasCells || (steps === best && extra <= 0);
          const isPossible = best !== undefined && steps >= best && (steps - best) % 2 === 0;
          return {
            way: 'length',
            form: `given as a length in ${label}, as number ${index + 1} × ${stride} + ${extra}`,
            isSure: isSure && isUsual && (steps === best || lines.length <= MAX_BARE_LINES),
            kind: isPossible ? 'arrives' : 'length',
            route: [],
            steps,
            rival:
              stride === 2 && !hasCells ? { kind: 'length', route: [], steps: Number(number) } : undefined,
          };
        }),
      );
    });
  });
}
