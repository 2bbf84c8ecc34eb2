// Ordinary slips in a good board, and what can be said of them without the reader.
import { lines } from './games';

const splice = (row, at, removed, text = '') => row.slice(0, at) + text + row.slice(at + removed);

/** Says whether a maze's rows have one player, one destination and a way between them. */
function hasWay(rows) {
  const squares = [...rows.join('\n')];
  const count = (mark) => squares.filter((square) => square === mark).length;
  if (count('&') !== 1 || count('@') !== 1) return false;
  const stride = rows[0].length + 1;
  const seen = new Set([squares.indexOf('&')]);
  for (const at of seen)
    for (const next of [at - 1, at + 1, at - stride, at + stride])
      if (/[^#\n]/.test(squares[next] ?? '#')) seen.add(next);
  return seen.has(squares.indexOf('@'));
}

/** Each gives the text with the slip, and `isPlain` if only one repair fits, unless that cannot be told. `header` has no row count. */
export const MAZE_SLIPS = {
  'a doubled mark'(header, rows, random) {
    const y = random.below(rows.length);
    const x = random.below(rows[y].length);
    const row = splice(rows[y], x, 0, rows[y][x]);
    const undone = [...row].flatMap((mark, at) => (row[at + 1] === mark ? [splice(row, at, 1)] : []));
    const fitting = [...new Set(undone)].filter((repair) => hasWay(rows.with(y, repair)));
    return { text: lines(`${header} ${rows.length}`, ...rows.with(y, row)), isPlain: fitting.length === 1 };
  },
  'a tile typed by accident'(header, rows, random) {
    const y = random.below(rows.length);
    const row = splice(rows[y], random.below(rows[y].length), 0, random.pick(' #'));
    return { text: lines(`${header} ${rows.length}`, ...rows.with(y, row)) };
  },
  'a dropped mark'(header, rows, random) {
    const y = random.below(rows.length);
    const row = splice(rows[y], random.below(rows[y].length), 1);
    const isBorder =
      (y === 0 || y === rows.length - 1) && [rows[0], rows.at(-1)].every((edge) => /^#+$/.test(edge));
    return { text: lines(`${header} ${rows.length}`, ...rows.with(y, row)), isPlain: isBorder };
  },
  'a wrong count'(header, rows, random) {
    const by = random.pick([-2, -1, 1, 1, 2, 10]);
    const repeats = rows.some((row, y) => row === rows[y - 1] || row.trim() === '');
    const end = random.pick(['', '\n']);
    return {
      text: lines(`${header} ${rows.length + by}`, ...rows) + end,
      isPlain: by !== -1 || !repeats,
      end,
    };
  },
  'a stray line'(header, rows, random) {
    const y = random.below(rows.length);
    const stray = random.pick(['todo: more gold', 'x', '// level two', rows[y], ' ', '#']);
    const repeats = rows.some((row, at) => row === rows[at - 1] || row.trim() === '');
    return {
      text: lines(`${header} ${rows.length}`, ...rows.toSpliced(y, 0, stray)),
      isPlain: stray !== rows[y] || !repeats || undefined,
    };
  },
};

/** A dungeon's rows may be uneven, so only these slips are problems in one. */
export const DUNGEON_SLIPS = {
  'a stray character'(header, rows, random) {
    const y = random.between(1, rows.length - 1);
    return {
      text: lines(header, ...rows.with(y, splice(rows[y], random.below(rows[y].length), 0, 'x'))),
      isPlain: true,
    };
  },
  'a stray line'(header, rows, random) {
    const stray = random.pick(['todo: more gold', 'x', '  ']);
    return {
      text: lines(header, ...rows.toSpliced(random.between(1, rows.length - 1), 0, stray)),
      isPlain: true,
    };
  },
};
