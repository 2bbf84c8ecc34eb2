// Draws mazes as other people's programs do, without the help of the code that is tested.
const times = (length, item) => Array.from({ length }, (_, index) => item(index));
const text = (lines) => `${lines.join('\n')}\n`;

/** `marks` has the wall, the floor, the start and the goal. Without the last two, the ends are floor. */
const squares = (rows, marks) =>
  rows.map((row) => [...row].map((square) => marks['# &@'.indexOf(square)] ?? marks[1]));
const parted = (rows, marks, glue = '') => squares(rows, marks).map((row) => row.join(glue));
const where = (rows, mark) => {
  const y = rows.findIndex((row) => row.includes(mark));
  return { x: rows[y].indexOf(mark), y };
};
const isWall = (rows, x, y) => rows[y]?.[x] === '#';
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const wallsRound = (rows, x, y) => SIDES.map(([dx, dy]) => isWall(rows, x + dx, y + dy));
const junction = (rows, x, y) =>
  ' ╵╶└╷│┌├╴┘─┴┐┤┬┼'[wallsRound(rows, x, y).reduce((arms, wall, side) => arms + (Number(wall) << side), 0)];
const cells = (rows, item) =>
  times(rows.length >> 1, (y) =>
    times(rows[0].length >> 1, (x) => item(x, y, wallsRound(rows, 2 * x + 1, 2 * y + 1))),
  );
const posts = (rows, post, flat, upright) =>
  squares(rows, '# SG').map((row, y) =>
    row
      .map((mark, x) => {
        if (x % 2 === 0) return y % 2 === 0 ? post(x, y) : mark === '#' ? upright : mark;
        return mark === '#' ? flat.repeat(3) : ` ${mark} `;
      })
      .join(''),
  );
const lines = (draw) => (rows) => text(draw(rows));

export const endsOf = (rows) => ({ from: where(rows, '&'), to: where(rows, '@') });

/** These have a line for each row of squares, so a test can tell what a damaged text shows. */
export const BY_ROWS = {
  characters: (rows) => parted(rows, '#.SE'),
  'spaces for floor': (rows) => parted(rows, '* AB'),
  digits: (rows) => parted(rows, '10SE'),
  'a player and a goal': (rows) => parted(rows, '# @G'),
  CSV: (rows) => parted(rows, '10SE', ','),
  'a sheet with 0 for wall': (rows) => parted(rows, '01SE', ';'),
  'spaced characters': (rows) => parted(rows, '#.SE', ' '),
  'double width': (rows) => parted(rows, ['██', '  ', 'S ', 'E ']),
  'brackets for walls': (rows) => parted(rows, ['[]', '  ', 'SS', 'EE']),
  emoji: (rows) => parted(rows, ['⬛️', '⬜️', '🐭', '🧀']),
  'emoji among spaces': (rows) => parted(rows, ['🧱', '  ', '🐭', '🧀']),
  'a .ber map': (rows) => parted(rows, '10PE'),
};

/** Each takes rows of '#', ' ', '&' and '@', and gives a file. */
export const FORMS = {
  ...Object.fromEntries(Object.entries(BY_ROWS).map(([name, draw]) => [name, lines(draw)])),
  'CRLF and no last line end': (rows) => parted(rows, '# SE').join('\r\n'),
  'a blank line after each row': (rows) => `${parted(rows, '10SE', ',').join('\r\r\n')}\r\r\n`,
  'a fence and an indent': (rows) =>
    text(['My maze:', '```', ...parted(rows, '# SE').map((row) => `  ${row}`), '```']),
  'a Python list': (rows) => `maze = [[${parted(rows, '10', ', ').join('],\n        [')}]]\n`,
  'Python strings': (rows) =>
    `import sys\nMAZE = [\n    "${parted(rows, '# SE').join('",\n    "')}",\n]\nprint("done")\n`,
  'a long Python string': (rows) => `maze = """${parted(rows, '# SE').join('\n')}"""\n`,
  'Java characters': (rows) =>
    `class A {\n  char[][] m = {\n    {${parted(rows, ["'*'", "' '", "'S'", "'E'"], ', ').join('},\n    {')}}};\n}\n`,
  'a C array with its size': (rows) =>
    `int maze[${rows.length}][${rows[0].length}] = {\n  {${parted(rows, '10', ',').join('},\n  {')}}\n};\n`,
  'a flat C array': (rows) => `int maze[] = {${parted(rows, '10', ',').join(',\n  ')}};\n`,
  'JavaScript strings': (rows) => `const level =\n  '${parted(rows, '#.SE').join("\\n' +\n  '")}';\n`,
  JSON: (rows) => JSON.stringify(squares(rows, [1, 0])),
  'indented JSON with its size': (rows) =>
    JSON.stringify(
      { width: rows[0].length, height: rows.length, grid: squares(rows, [1, 0, 2, 3]) },
      null,
      2,
    ),
  'JSON cells': (rows) => {
    const [start, goal] = Object.values(endsOf(rows)).map(({ x, y }) => ({ row: y >> 1, col: x >> 1 }));
    const maze = cells(rows, (col, row, [north, east, south, west]) => ({
      row,
      col,
      north,
      east,
      south,
      west,
    }));
    return JSON.stringify({ rows: maze.length, cols: maze[0].length, start, goal, maze }, null, 2);
  },
  "NumPy's print": (rows) => `[[${parted(rows, ['1.', '0.'], ' ').join(']\n [')}]]\n`,
  "NumPy's savetxt": lines((rows) => parted(rows, ['1.000e+00', '0.000e+00'], ' ')),
  'a data frame': lines((rows) => [
    `,${times(rows[0].length, String)}`,
    ...parted(rows, '10', ',').map((row, y) => `${y},${row}`),
  ]),
  'a sheet with its letters': lines((rows) => [
    `,${times(rows[0].length, (x) => String.fromCharCode(65 + x))}`,
    ...parted(rows, '10', ',').map((row, y) => `${y + 1},${row}`),
  ]),
  'a size line': lines((rows) => [`${rows[0].length} ${rows.length}`, ...parted(rows, '#.SF')]),
  'a size line with a key': lines((rows) => [
    `${rows.length}x${rows[0].length}* o12`,
    ...parted(rows, '* 12'),
  ]),
  'named ends': lines((rows) => {
    const { from, to } = endsOf(rows);
    return [`start: x=${from.x}, y=${from.y}`, `goal: x=${to.x}, y=${to.y}`, ...parted(rows, 'H ')];
  }),
  'a Moving AI map': lines((rows) => [
    'type octile',
    `height ${rows.length}`,
    `width ${rows[0].length}`,
    'map',
    ...parted(rows, '@.'),
  ]),
  posts: lines((rows) => posts(rows, () => '+', '-', '|')),
  'box-drawing posts': lines((rows) => posts(rows, (x, y) => junction(rows, x, y), '─', '│')),
  'half-height lines': lines((rows) =>
    times((rows.length + 1) >> 1, (y) =>
      times(rows[0].length, (x) =>
        x % 2 === 0 ? junction(rows, x, 2 * y) : isWall(rows, x, 2 * y) ? '─' : ' ',
      ).join(''),
    ),
  ),
  'half blocks': lines((rows) =>
    times((rows.length + 1) >> 1, (y) =>
      times(
        rows[0].length,
        (x) => ' ▀▄█'[Number(isWall(rows, x, 2 * y)) + 2 * Number(isWall(rows, x, 2 * y + 1))],
      ).join(''),
    ),
  ),
  underscores: lines((rows) => [
    ' _'.repeat(rows[0].length >> 1),
    ...cells(rows, (x, y, [, east, south]) => (south ? '_' : ' ') + (east ? '|' : ' ')).map(
      (row) => `|${row.join('')}`,
    ),
  ]),
  'tall cells of underscores': lines((rows) => [
    ' __'.repeat(rows[0].length >> 1),
    ...cells(rows, (x, y, walls) => walls).flatMap((row) =>
      ['  ', '__'].map(
        (floor) => `|${row.map(([, east, south]) => (south ? floor : '  ') + (east ? '|' : ' ')).join('')}`,
      ),
    ),
  ]),
  pyamaze: lines((rows) => {
    const line = (x, y, [north, east, south, west]) =>
      [`"(${y + 1}, ${x + 1})"`, ...[east, west, north, south].map((isWall) => Number(!isWall))].join();
    const table = cells(rows, line);
    return ['  cell  ,E,W,N,S', ...table[0].flatMap((_, x) => table.map((row) => row[x]))];
  }),
  micromouse: lines((rows) => {
    const all = cells(rows, (x, y, walls) => [x, (rows.length >> 1) - 1 - y, ...walls.map(Number)]).flat();
    return all.sort((a, b) => a[0] - b[0] || a[1] - b[1]).map((cell) => cell.join(' '));
  }),
};
