import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Random } from '../../../src/core/random';
import { readAny } from '../../../src/games/files';
import { isForeign } from '../../../src/notations';
import { drawForeign, randomRows } from '../../support/foreign';
import { lines, property } from '../../support/games';
import { asks, imported as importBoard, rowsOf } from '../../support/importing';

const refuses = (text, message, options = {}) => assert.throws(() => importBoard(text, options), { message });

describe('Importing a maze', () => {
  it('reads back a generated maze that is drawn in any style', () => {
    property(300, fc.nat(), (seed) => {
      const random = Random.fromSeed(seed);
      const rows = randomRows(random);
      const text = drawForeign(rows, random);
      assert.deepEqual(rowsOf(text), rows, text);
      assert.ok(isForeign('maze.txt', { text, ...readAny('maze.txt', text) }), text);
    });
  });

  it('gives three lives and spare steps, and says what it took', () => {
    const { text, summary, missing } = importBoard(
      lines('3 12', '*a*********b', '*           ', '************'),
    );
    assert.equal(text, lines('3 26 0 3', '#&#########@', '#           ', '############'));
    assert.equal(
      summary,
      "The maze is on lines 2 to 4. Line 1 gives its size. The wall is '*'. The start is 'a' at (1, 0). The goal is 'b' at (11, 0).",
    );
    assert.deepEqual(missing, []);
  });

  for (const [what, source, expected] of [
    ['two gaps, from the left', ['####', '#   ', '  ##', '####'], ['####', '#  @', '& ##', '####']],
    ['a mark before a gap', ['# ###', '#S E#', '### #'], ['# ###', '#& @#', '### #']],
    [
      'the one gap that the start can reach',
      ['+++++', '+S   ', '+++++', '+ +++'],
      ['#####', '#&  @', '#####', '# ###'],
    ],
    ['the nearest of several goals', ['#######', '#G  SG#', '#######'], ['#######', '#   &@#', '#######']],
    [
      'short rows as floor, where floor is a space',
      ['#####', '#A', '#  B#', '#####'],
      ['#####', '#&   ', '#  @#', '#####'],
    ],
    [
      'short rows as wall, where it is not',
      ['#####', '#A#', '#..B#', '####'],
      ['#####', '#&###', '#  @#', '#####'],
    ],
    ['rows with an empty line after each', ['#,#,#\r\r', 'S,.,E\r\r', '#,#,#\r\r'], ['###', '& @', '###']],
    [
      'half a wall as a sign that each character is a square',
      ['┌───┐', '│S  │', '├── │', '│E  │', '└───┘'],
      ['#####', '#&  #', '### #', '#@  #', '#####'],
    ],
    ['a board of ours out of its fence', ['```', '3 4 0 2', '&@', '##', '```'], ['&@', '##']],
    ['a sheet with empty rows', ['1,1,1', ',,', 'S,0,E', '1,1,1', ',,'], ['###', '& @', '###']],
    ["a program's array", ['[1, 1, 1, 1],', '[2, 0, 0, 3],', '[1, 1, 1, 1]'], ['####', '&  @', '####']],
    [
      'several dots as gold, and the farthest as the goal',
      ['%%%%%%%', '%.P.G.%', '%%%%%%%'],
      ['#######', '#1&1 @#', '#######'],
    ],
    ['two lone marks as the ends', ['####', '#r.#', '#.c#', '####'], ['####', '#& #', '# @#', '####']],
    [
      'the lower of two codes as the start',
      ['1,1,1,1', '1,201,0,1', '1,0,200,1', '1,1,1,1'],
      ['####', '#@ #', '# &#', '####'],
    ],
    ['a size line with a key', ['3x4* o12', '*2**', '*  *', '**1*'], ['#@##', '#  #', '##&#']],
    [
      'lines within a frame as passages',
      ['#####', '#S-O#', '###|#', '#E-O#', '#####'],
      ['#####', '#&  #', '### #', '#@  #', '#####'],
    ],
    [
      'dots beside spaces as walls',
      ['u    .', '... ..', '.e   .', '......'],
      ['&    #', '### ##', '#@   #', '######'],
    ],
    [
      'a line of ends below the rows that the size counts',
      ['3 3', '1 0 1', '0 0 1', '1 0 1', '0 1 2 1'],
      ['#&#', '  #', '#@#'],
    ],
    [
      'posts with no wall across between them',
      ['+--+--+', '|S    |', '+  +  +', '|  | E|', '+--+--+'],
      ['#####', '#&  #', '# # #', '# #@#', '#####'],
    ],
    ['I and X as start and goal', ['#####', '#X.I#', '#####'], ['#####', '#@ &#', '#####']],
    [
      'an E in the border, right of the start, as the goal',
      ['###E#', '#...#', '#S###'],
      ['###@#', '#   #', '#&###'],
    ],
    [
      'the maze after an empty grid to work in',
      ['seen = [[0,0,0],', '[0,0,0],', '[0,0,0]]', 'maze = [[2,0,1],', '[1,0,1],', '[1,0,3]]'],
      ['& #', '# #', '# @'],
    ],
    [
      'a maze with an open bottom, before another with a title',
      ['#####', '#S..#', '#.#.#', '#..E.', '', 'Level 2', '#####', '#E.S#', '#####'],
      ['#####', '#&  #', '# # #', '#  @ '],
    ],
    ['our own rows without a header', ['######', '#@ &2#', '##  ##'], ['######', '#@ &2#', '##  ##']],
  ])
    it(`takes ${what}`, () => assert.deepEqual(rowsOf(lines(...source)), expected));

  for (const [what, source, cause] of [
    ['an E in the border before an S', ['#####', 'E...#', '###.S', '#####'], /'E' can stand for an entrance/],
    ['an E in the border before a gap', ['#E###', '#...#', '###.#'], /'E' can stand for an entrance/],
    ['an I beside an S', ['#####', '#s.i#', '#####'], /'i' can stand for an entrance/],
    ['a goal on the one point of the header', ['3 5', '1 3', '#####', '#A.B#', '#####'], /give its square/],
  ])
    it(`asks which way to go for ${what}`, () => {
      const [one, other] = asks(lines(...source), cause).candidates.map(({ options }) => options);
      assert.deepEqual([one.from, one.to], [other.to, other.from]);
    });

  it('imports a JSON object that holds a maze, but not the settings of a turtle with a mistake', () => {
    const grid = '[[1,1,1,1,1],[1,2,0,0,1],[1,0,0,3,1],[1,1,1,1,1]]';
    const files = [
      ['a.json', `{"maze": ${grid}}`],
      ['a.json', `{"board": ${grid}, "startTile": {}}`],
      ['a.turtle.json', `{"board": ${grid}}`],
    ];
    const results = files.map(([name, text]) => isForeign(name, { text, ...readAny(name, text) }));
    assert.deepEqual(results, [true, false, false]);
  });

  it("reads pyamaze's table as a spreadsheet saves it again", () => {
    const cells = [
      '1, 1)";1;0;0;0',
      '1, 2)";1;1;0;0',
      '1, 3)";0;1;0;1',
      '2, 1)";1;0;0;0',
      '2, 2)";1;1;0;0',
      '2, 3)";0;1;1;0',
    ];
    const text = lines('Cell;e;w;n;s;', ...cells.map((cell) => `"(${cell};`), ';;;;;');
    assert.deepEqual(rowsOf(text, { from: { x: 1, y: 1 }, to: { x: 1, y: 3 } }), [
      '#######',
      '#&    #',
      '##### #',
      '#@    #',
      '#######',
    ]);
  });

  it('reads a Moving AI map, whose letters are terrain and never ends', () => {
    const map = lines('type octile', 'height 2', 'width 4', 'map', '@TSW', '.G.O');
    assert.deepEqual(importBoard(map).missing, ['from', 'to']);
    assert.deepEqual(rowsOf(map, { from: { x: 0, y: 1 }, to: { x: 2, y: 1 } }), ['## #', '& @#']);
  });

  it("puts the user's choices before the file's", () => {
    const text = lines('00000', '0S1E0', '01110', '00000');
    assert.deepEqual(rowsOf(text, { walls: ['0'], to: { x: 2, y: 2 } }), [
      '#####',
      '#&  #',
      '# @ #',
      '#####',
    ]);
    assert.deepEqual(importBoard(text, { walls: ['0'], from: { x: 3, y: 1 } }).missing, ['to']);
    refuses(text, /start cannot be at \(0, 0\), which is a wall/, { walls: ['0'], from: { x: 0, y: 0 } });
    refuses(text, /goal cannot be at \(9, 0\), which is off the board of 5 × 4/, {
      walls: ['0'],
      to: { x: 9, y: 0 },
    });
    refuses(text, /No square is 'q'/, { walls: ['q'] });
  });

  it('refuses what is no maze, or has doubtful walls', () => {
    refuses(lines('0 1', '1 2', '2 5', '3 4', '4 5', '6 7'), /list of edges/);
    refuses(lines('9,5,1,3', '12,3,10,14', '13,4,6,7'), /bit masks/);
    asks(lines('0000000', '0111110', '0101010', '0111110', '0000000'), /'1' or '0' may be the wall/);
    asks(lines('+S**', '+**X', '+**+', '++++'), /'\+' lead from one end to the other/);
    refuses('Dear all,\nthe meeting is at ten.\n', /no maze here/);
    refuses('', /no maze here/);
    refuses(lines('3 4 0 2', '&@', '##'), /maze board already/, { walls: ['#'] });
  });

  it('leaves our own files alone, even with a mistake', () => {
    for (const [name, text] of [
      ['a.txt', lines('3 4 0 2', '#S&#', '#E@#')],
      ['a.maze', lines('####', '#&@#')],
      ['a.txt', lines('name Cave', 'win 1', '#####', '#S.E#')],
      ['a.txt', lines('Cave', '1', '#####', '#.?E#', '#####')],
      ['a.txt', lines('#####', '#..E#', '#####')],
      ['a.dungeon', lines('#####', '#S.E#')],
    ])
      assert.equal(isForeign(name, { text, ...readAny(name, text) }), false, text);
  });
});

describe('Importing an Escape Mines file', () => {
  const settings = (...source) => JSON.parse(importBoard(lines(...source)).text);

  it('counts y from the bottom, turns left with three right turns, and says which axes it took', () => {
    const source = ['5 4', '1,1 1,3', '4 2', '0 1 N', 'R M L', 'M,M'];
    assert.deepEqual(settings(...source), {
      board: {
        width: 5,
        height: 4,
        mines: [
          { x: 1, y: 2 },
          { x: 1, y: 0 },
        ],
      },
      startTile: { x: 0, y: 2 },
      exitTile: { x: 4, y: 1 },
      direction: 'North',
    });
    const { moves, summary } = importBoard(lines(...source));
    assert.equal(moves, 'r,m,r,r,r\nm,m\n');
    assert.match(summary, /column and row, from 0 at the top left/);
  });

  it('takes the row first if only that fits', () => {
    assert.deepEqual(settings('5 4', '', '2 4', '1 0 E').exitTile, { x: 4, y: 1 });
    assert.match(importBoard(lines('5 4', '', '2 4', '1 0 E')).summary, /row and column/);
  });

  it('names a mistake', () => {
    refuses(lines('5 4', '9,9', '4 2', '0 1 N'), /off the board of 5 × 4/);
    refuses(lines('5 4', '1 1', '4 2', '0 1 N'), /Line 2: Write each mine/);
    refuses(lines('5 4', '4,2', '4 2', '0 1 N'), /different squares/);
    refuses(lines('5 4', '1,1', '4 2', '0 1 N', 'M Q'), /Line 5: 'Q' is not a move/);
  });
});
