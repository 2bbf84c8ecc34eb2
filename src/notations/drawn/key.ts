// What the text round a maze says about its marks, as in `# = wall`, `WALL = 0` or `10x10* o12`.
import { END_WORD, endNamed } from '../end-words';
import type { Drawing } from '../layouts/drawing';

export interface Key {
  readonly walls?: readonly string[];
  readonly floors?: readonly string[];
  readonly from?: string;
  readonly to?: string;
  /** Set if every mark is terrain. */
  readonly hasNoEnds?: boolean;
}

const WALL_WORD = 'wall|obstacle|blocked|block|barrier';
const FLOOR_WORD = 'path|floor|open|free|empty|passage|road|walkable|corridor';
const MEANING = `(${WALL_WORD}|${FLOOR_WORD}|${END_WORD})`;
const MARK = `['"\`]?(-?\\d{1,3}|[^\\s'"\`])['"\`]?`;
const VERB = " *(?:[=:]|-+>?|→) *|(?:'?s)? +(?:is|are|for|means?|marks?|represents?|denotes?|indicates?) +";
const MARK_FIRST = new RegExp(
  `(?<![^\\s,;(])${MARK}(?:${VERB})(?:an? |the )?${MEANING}s?\\b(?![\\w(.[]\\w| *[=([])`,
  'gi',
);
const WORD_FIRST = new RegExp(`\\b${MEANING}(?:["']? *[=:] *| is |s are )${MARK}(?![\\w.(]|[, ] *\\d)`, 'gi');
/** The marks follow the size, in the order wall, floor, route, start and goal. */
const SIZE_AND_KEY = /^\d+x\d+([^\dx])(.)(.)(.)(.)$/m;

export function readKey(text: string, drawing: Drawing): Key {
  const packed = SIZE_AND_KEY.exec(text);
  if (packed) return { walls: [packed[1]], floors: [packed[2], packed[3]], from: packed[4], to: packed[5] };
  const entries = [
    ...Array.from(text.matchAll(MARK_FIRST), ([, mark, word]) => ({ mark, word })),
    // A variable such as `path = 0` says nothing about the marks, but a constant does.
    ...Array.from(text.matchAll(WORD_FIRST))
      .filter(([all, word]) => !/=\s*\d/.test(all) || word !== word.toLowerCase() || word === 'wall')
      .map(([, word, mark]) => ({ mark, word })),
  ].filter(({ mark }) => drawing.count(mark) > 0);
  const marksFor = (words: string): string[] => [
    ...new Set(
      entries.filter(({ word }) => words.split('|').includes(word.toLowerCase())).map(({ mark }) => mark),
    ),
  ];
  const [walls, floors] = [marksFor(WALL_WORD), marksFor(FLOOR_WORD)];
  const [from, to] = ['from', 'to'].map(
    (end) => entries.find(({ mark, word }) => endNamed(word) === end && drawing.count(mark) === 1)?.mark,
  );
  return walls.some((wall) => floors.includes(wall)) ? { from, to } : { walls, floors, from, to };
}
