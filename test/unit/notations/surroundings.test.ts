import assert from 'node:assert/strict';
import { readMaze } from '../../../src/games/maze/read';
import { lines } from '../../support/games';
import { asks, imported, rowsOf } from '../../support/importing';

const MAZE = ['#########', '#&  #   #', '### # # #', '#   # # #', '# ### # #', '#     #@#', '#########'];
const ENDS = { from: { x: 1, y: 1 }, to: { x: 7, y: 5 } };

/** Draws the maze with other marks for wall, floor, start and goal. */
const drawn = (marks, glue = '') =>
  MAZE.map((row) => [...row].map((square) => marks['# &@'.indexOf(square)]).join(glue));
const columns = (name) => [...MAZE[0]].map((_, x) => name(x + 1));
const framed = (rows, top, side, bottom = top) => [
  top,
  ...rows.slice(1, -1).map((row) => side + row.slice(1, -1) + side),
  bottom,
];
const PLAIN = drawn('# SE');
const FLAT = { width: 9, height: 7, data: [...drawn('1000').join('')].map(Number) };

describe('What stands round a maze', () => {
  for (const [what, rows] of [
    ['a frame of stars', framed(PLAIN, '*********', '*')],
    ['a frame of lines round walls of X', framed(drawn('X.SE'), '╔═══════╗', '║', '╚═══════╝')],
    ['a comment of short words', ['# by me', ...PLAIN]],
    ['a comment of numbers', ['# v1.2.3', ...PLAIN, '# 12/31']],
    ['an underline as long as a row', ['Maze no 1', '---------', ...PLAIN]],
    ['a block comment', ['/*', ...PLAIN.map((row) => ` * ${row}`), ' */']],
    ['a quotation', PLAIN.map((row) => `> ${row}`)],
    ['lettered rows', PLAIN.map((row, y) => `${'ABCDEFG'[y]} ${row}`)],
    ['numbered titles', ['#1', ...PLAIN, '#2', ...PLAIN]],
    [
      'a row that is commented out',
      ['m = [', ...PLAIN.map((row) => `"${row}",`).toSpliced(3, 0, '// "#########",'), ']'],
    ],
    ['hexadecimal values', drawn(['0x01', '0x00', '0x02', '0x03'], ', ')],
    ['a wide square of two signs', drawn(['##', '  ', 'S ', 'E ']).with(3, '##()    ##  ##  ##')],
    ['full-width letters', drawn('＃\u3000ＳＧ')],
  ])
    it(`is understood for ${what}`, () => assert.deepEqual(rowsOf(lines(...rows)), MAZE));

  for (const [what, rows] of [
    [
      "R's write.csv",
      [`"",${columns((x) => `"V${x}"`)}`, ...drawn('1000', ',').map((row, y) => `"${y + 1}",${row}`)],
    ],
    [
      "R's print",
      [
        `     ${columns((x) => `[,${x}]`).join(' ')}`,
        ...drawn('1000', '    ').map((row, y) => `[${y + 1},]    ${row}`),
      ],
    ],
    ['columns with a name', [columns((x) => `col_${x}`).join(), ...drawn('1000', ',')]],
    ['a flat array with its size', [JSON.stringify(FLAT)]],
    ['a flat array with a line for each value', [JSON.stringify(FLAT, undefined, 2)]],
    ["a data frame's footer", [...drawn('1000', ' '), '', '[7 rows x 9 columns]']],
  ])
    it(`is read and written for ${what}`, () => {
      const text = lines(...rows);
      assert.deepEqual(rowsOf(text, ENDS), MAZE);
      const small = ['#######', '#&    #', '##### #', '#@    #', '#######'];
      const { maze } = readMaze(lines('3 20 0 5', ...small), '').board;
      const { source } = imported(text).reading.write(maze);
      assert.deepEqual(rowsOf(source, { from: ENDS.from, to: { x: 1, y: 3 } }), small);
      assert.doesNotMatch(source, /9/);
    });
});

describe('A mark with no usual meaning', () => {
  it('is the wall if an end would otherwise be shut in', () => {
    const text = lines('10000002000', '02020222020', '02020000000', '02022202220', '00000000023');
    assert.equal(rowsOf(text)[0], '&      #   ');
  });

  it('is not the start if there are two of S', () => {
    assert.deepEqual(
      imported(lines('#######', '#S...S#', '#.###.#', '#..q.G#', '#.....#', '#######')).missing,
      ['from'],
    );
  });

  it('is asked about if it is a stroke, or if it covers nearly every square', () => {
    asks(lines('__7', '|_*', '*_7'), /'\|' may be wall or floor/);
    const row = '1'.repeat(20);
    asks(lines(...Array(9).fill(row), '11111110001111111111', row), /nearly every square is '1'/);
  });
});

describe('A file that is no maze', () => {
  for (const [what, text, message] of [
    ['moves', lines('mmmmrmmmmm', 'mrm', 'mmmmm', 'mm'), /turtle's moves/],
    ['settings', JSON.stringify({ name: 'app', version: '1.0.0' }, undefined, 2), /JSON holds no maze/],
    ['records', JSON.stringify([{ id: 1 }, { id: 2 }, { id: 3 }], undefined, 2), /JSON holds no maze/],
    ['points', JSON.stringify(['(0,0)', '(0,1)', '(1,1)']), /JSON holds no maze/],
  ])
    it(`is refused if it holds ${what}`, () => assert.throws(() => imported(text), message));

  it('gives no candidates if no mark is common', () => {
    assert.deepEqual(asks(lines('a,b,c', '1,2,3', '4,5,6', '7,8,9'), /No mark is clearly/).candidates, []);
  });

  it('is not framed by the ends of ragged rows', () => {
    asks(lines('ffffbfffff', 'fbf', 'fffff', 'ff'), /No mark is clearly/);
  });
});
