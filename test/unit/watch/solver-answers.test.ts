import assert from 'node:assert/strict';
import { routeEvidence } from '../../../src/watch/solver/evidence';
import { mazeFileOf } from '../../../src/watch/solver/maze-file';
import { readOutput } from '../../../src/watch/solver/output';
import { judgeAnswer, judgeOutput } from '../../../src/watch/solver/verdict';
import { lines } from '../../support/games';
import { imported } from '../../support/importing';

const ROWS = ['#########', '#S    # #', '# ### # #', '#   #   #', '# # ### #', '# #    E#', '#########'];
const DETOUR = [
  '###########',
  '#S  #     #',
  '# # # ### #',
  '# #   #   #',
  '# ##### ###',
  '#        E#',
  '###########',
];
const SEALED = ['#######', '#S  # #', '# # # #', '# # #E#', '#######'];
const WAYS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };
const BEST = 'DDRRDDRRRR';
const THROUGH_WALL = 'DDDDRRRRRR';

const fileOf = (rows) => mazeFileOf(lines(...rows), imported(lines(...rows)));
const judge = (printed, rows = ROWS, end = {}) => judgeAnswer(fileOf(rows), printed, end);

function squares(moves) {
  let [x, y] = [1, 1];
  return [[x, y], ...[...moves].map((move) => [(x += WAYS[move][0]), (y += WAYS[move][1])])];
}

function draw(moves, mark = () => '*', rows = ROWS) {
  const cells = rows.map((row) => [...row]);
  squares(moves).forEach(([x, y], step) => {
    if (!'SE'.includes(cells[y][x])) cells[y][x] = mark(step, moves[step]);
  });
  return cells;
}

const text = (cells, glue = '') => lines(...cells.map((row) => row.join(glue)));
const restyle = (cells, marks) => cells.map((row) => row.map((mark) => marks[mark] ?? mark));
const listed = (spell, glue) => (moves) => squares(moves).map(spell).join(glue);
const spelled = (signs, glue) => (moves) => [...moves].map((move) => signs['URDL'.indexOf(move)]).join(glue);

const FORMS = {
  'a drawing': (moves) => text(draw(moves)),
  'a drawing after the bare maze': (moves) =>
    `Maze:\n${lines(...ROWS)}\nSolved:\n${text(draw(moves))}Took 3 ms\n`,
  'a drawing with spaces': (moves) => text(draw(moves), ' '),
  'a drawing in other marks': (moves) =>
    text(restyle(draw(moves), { '#': '██', ' ': '  ', '*': '()', S: 'S ', E: 'E ' })),
  'a drawing in emoji': (moves) =>
    text(restyle(draw(moves), { '#': '⬛', ' ': '⬜️', '*': '🟩', S: '🟩', E: '🟩' })),
  'a drawing in colour alone': (moves) => text(draw(moves, () => '\x1b[42m \x1b[0m')),
  'a drawing in arrows': (moves) => text(draw(moves, (_, move) => '^>v<'['URDL'.indexOf(move)])),
  'a drawing with numbered rows': (moves) => text(draw(moves).map((row, y) => [`${y + 7} `, ...row])),
  'a drawing as lists': (moves) => lines(...draw(moves).map((row) => `['${row.join("', '")}']`)),
  'pairs of row and column': listed(([x, y]) => `(${y}, ${x})`, ' -> '),
  'pairs of column and row from 1': listed(([x, y]) => `${x + 1} ${y + 1}`, '\n'),
  'pairs after the ends': (moves) =>
    `Start: (1,1)\nGoal: (5,7)\nPath: ${listed(([x, y]) => `(${y},${x})`, ' ')(moves)}`,
  'named pairs': listed(([x, y], step) => `Step ${step}: x=${x}, y=${y}`, '\n'),
  letters: (moves) => `Path: ${moves}`,
  'compass letters': spelled('NESW', ', '),
  words: spelled(['up', 'right', 'down', 'left'], '\n'),
  arrows: spelled('↑→↓←', ' '),
};

describe("a solver's answer", () => {
  for (const [name, print] of Object.entries(FORMS)) {
    it(`is read as ${name}, and its first bad step is named`, () => {
      const right = judge(print(BEST));
      assert.equal(right.result, 'shortest', right.message);
      assert.deepEqual(
        right.route.map(({ x, y }) => [x, y]),
        squares(BEST),
      );
      const wrong = judge(print(THROUGH_WALL));
      assert.equal(wrong.result, 'wrong', wrong.message);
      assert.deepEqual(wrong.badStep, { number: 5, from: { x: 1, y: 5 }, to: { x: 2, y: 5 } });
    });
  }

  const RIGHT = {
    backwards: squares(BEST)
      .reverse()
      .map(([x, y]) => `[${y}][${x}]`)
      .join(' '),
    'without its ends': JSON.stringify(squares(BEST).slice(1, -1), undefined, 2),
    'in cells': '(0,0) (1,0) (1,1) (2,1) (2,2) (2,3)',
    'by its corners': '(1,1) (3,1) (3,3) (5,3) (5,7)',
    'with counts': '2 down, 2 right, 2 down, 4 right',
    'as a log of moves': spelled(['', 'Move right', 'Move down'], '\n')(BEST),
    'beside explored squares': text(draw(BEST)).replace('S    ', 'S... '),
    'as ones among zeros': text(restyle(draw(BEST), { '#': 0, ' ': 0, '*': 1, S: 1, E: 1 }), ' '),
    'as step numbers': text(
      draw(BEST, (step) => step),
      '\t',
    ).replaceAll(' ', '.'),
    'without the border': text(
      draw(BEST)
        .slice(1, -1)
        .map((row) => row.slice(1, -1)),
      ' ',
    ),
    'as a length': 'Explored 19 squares\nShortest path length: 10',
    'as a count of squares': '11\n',
  };
  for (const [name, printed] of Object.entries(RIGHT))
    it(`is read ${name}`, () => assert.equal(judge(printed).result, 'shortest', judge(printed).message));

  it('is read on cells between thin walls', () => {
    const rows = ['+--+--+--+', '|S |     |', '+  +--+  +', '|      E |', '+--+--+--+'];
    const printed = lines(...rows.with(3, '| *  * E |'));
    assert.equal(judge(printed, rows).result, 'shortest');
  });

  it('is compared with the shortest, and the first step that leads away is named', () => {
    const { result, badStep, message } = judge(text(draw('RRDDRRUURRRRDDLLDDRR', undefined, DETOUR)), DETOUR);
    assert.equal(result, 'longer');
    assert.equal(badStep.number, 1);
    assert.match(message, /in 20 steps, but the shortest has 12/);
  });

  it('may touch itself on open ground', () => {
    const rows = ['######', '#S   #', '#    #', '#   E#', '######'];
    const verdict = judge(text(draw('DRURDDR', undefined, rows)), rows);
    assert.deepEqual([verdict.result, verdict.route.length], ['longer', 8]);
  });

  it('is wrong if it stops short, jumps, or denies a way that there is', () => {
    assert.match(judge('Path: DDRRDDR').message, /stops at \(4, 5\) after 7 steps/);
    const skipping = squares(BEST).filter((_, step) => step !== 7);
    assert.match(
      judge(skipping.join('\n')).message,
      /^Step 7 goes from \(3, 5\) to \(5, 5\), which is not next/,
    );
    assert.equal(judge('No path could be found!').result, 'wrong');
    assert.equal(judge('Steps: 4').result, 'wrong');
  });

  it('may say that there is no way, even by an exception', () => {
    for (const printed of ['No solution.', '-1', 'The maze is unsolvable', 'None'])
      assert.equal(judge(printed, SEALED).result, 'no-way', printed);
    const thrown = (errors) => judge('', SEALED, { crash: 'It crashed.', threw: true, errors }).result;
    assert.equal(thrown('Exception: no solution'), 'no-way');
    assert.equal(thrown('IndexError: pop from empty list'), 'error');
  });

  const DOUBTFUL = {
    'is empty': '',
    'is only the maze': lines(...ROWS),
    'is only the maze, as numbers': text(restyle(draw(''), { '#': 1, ' ': 0, S: 2, E: 3 }), ' '),
    'is in other words': 'Solved! See the NEWS file, and picture 2 of 3.',
    'marks explored squares like the route': text(draw(BEST)).replace('S    ', 'S*** '),
    'is the order of a search': '(1,1) (1,2) (2,1) (1,3) (3,1) (1,4) (3,2) (4,1)',
    'steps diagonally': '(1,1) (2,1) (3,2) (4,3) (5,4) (5,5) (5,6) (5,7)',
    'has north at the bottom': 'NNEENNEEEE',
    'goes on after words that there is no way': 'Test 1: no path\nTest 2\nTest 3\nSee the window.',
    'has a small number among much else': 'A\nB\nC\nD\nE\nF\nDistance: 3',
    'is cut short': '(1,1), (2,1), (3,1), (3,2), ... and 7 more',
    'holds a right route and a wrong one': `${text(draw(BEST))}Path: ${THROUGH_WALL}`,
  };
  for (const [name, printed] of Object.entries(DOUBTFUL))
    it(`needs review if it ${name}`, () =>
      assert.equal(judge(printed).result, 'needs-review', judge(printed).message));

  it('is not the floor that a drawing leaves bare', () => {
    const rows = ['#####', '#S  #', '# ###', '#  E#', '#####'];
    assert.equal(judge(text(draw('RRDD', undefined, rows)), rows).result, 'wrong');
    const dotted = text(restyle(draw('RRDD', undefined, rows), { ' ': '.' }));
    assert.equal(judge(dotted, rows).result, 'needs-review');
    assert.equal(judge(text(draw('RR', undefined, rows)), rows).result, 'needs-review');
  });

  it('is not taken for a drawing of a small maze when it has a square on each line', () => {
    const rows = ['#####', '#S ##', '#   #', '#  E#', '#####'];
    assert.equal(judge('3 3\n2 3\n2 2\n1 2\n1 1\n', rows).result, 'shortest');
  });

  describe('with two readings', () => {
    const RING = ['#####', '#S# #', '# # #', '#  E#', '#####'];
    const ACROSS = '(1,1) (1,2) (1,3) (2,3) (3,3)';
    const knowing = (form, printed) => {
      const known = { forms: new Set([form]), words: new Set(), crashes: new Set() };
      return judgeOutput(fileOf(RING), readOutput(fileOf(RING), printed), {}, known).result;
    };

    it('needs review, and says what each reading gives', () => {
      for (const printed of ['right, right, down, down', ACROSS, 'down, right', 'Steps: 2']) {
        const { result, message } = judge(printed, RING);
        assert.equal(result, 'needs-review', printed);
        assert.match(message, /two readings.*(is a wall|shortest route has 4)/);
      }
    });

    it('is settled by the form that the solver is known to use', () => {
      assert.equal(knowing('listed as (row, column) from 0', ACROSS), 'wrong');
      assert.equal(knowing('listed as (column, row) from 0', ACROSS), 'shortest');
      assert.equal(knowing('given as words, last step first', 'right, right, down, down'), 'shortest');
      assert.equal(knowing('given as words', 'right, right, down, down'), 'needs-review');
    });

    it('is settled by directions that arrive as printed, or by a list that winds through the maze', () => {
      assert.equal(judge('down, down, right, right', RING).result, 'shortest');
      const rows = ['#######', '#S#   #', '# ### #', '#   # #', '### ###', '#    E#', '#######'];
      for (const spell of [([x, y]) => `(${x}, ${y})`, ([x, y]) => `(${y}, ${x})`])
        assert.equal(judge(listed(spell, ' ')('DDRRDDRR'), rows).result, 'shortest');
    });
  });

  it('is drawn with its bad step', () => {
    const [{ lines: drawn }] = routeEvidence(fileOf(ROWS), judge(THROUGH_WALL));
    assert.deepEqual(drawn.slice(4, 6), ['#*# ### #', '#*!    G#']);
  });
});
