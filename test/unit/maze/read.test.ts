import assert from 'node:assert/strict';
import { runSync } from '../../../src/core/task';
import { applyEdits } from '../../../src/core/text/edits';
import { boardOf, fixed, lines, maze, problemsIn, read, written } from '../../support/games';

const CLEAN = lines('3 9 0 2', '#& ', '#@ ');

describe('Reading a maze', () => {
  const reads = (name, text, canonical, ...problems) =>
    it(name, () => {
      assert.deepEqual(problemsIn(maze, text), problems);
      assert.equal(written(boardOf(maze, text)), canonical);
    });
  reads('takes tabs, commas and semicolons in the header', lines(' 3\t9,0 ;  2,', '#& ', '#@ '), CLEAN);
  reads('ignores a title, with a warning', `Level 1 of 3\n${CLEAN}`, CLEAN, '1:1 warning title-line');
  reads('ignores empty lines if the others make up the rows', lines('3 9 0 2', '', '#& ', '', '#@ '), CLEAN);
  reads(
    'takes empty lines for floor otherwise',
    lines('3 9 0 3', '&#', '', '@#'),
    lines('3 9 0 3', '&#', '  ', '@#'),
    '3:1 warning empty-row',
  );
  reads(
    'keeps a blank last row that the header counts',
    '3 9 0 2\n&@\n\n\n',
    lines('3 9 0 2', '&@', '  '),
    '1:7 warning row-count',
  );
  reads(
    'takes a line of spaces for floor, and drops those beyond the count',
    lines('3 9 0 2', '&@', '  ', '  '),
    lines('3 9 0 2', '&@', '  '),
  );
  reads(
    'pads trimmed rows',
    lines('3 9 0 2', '&', ' @#'),
    lines('3 9 0 2', '&  ', ' @#'),
    '2:1 warning uneven-rows',
  );
  reads(
    'does not widen for one row of stray spaces',
    lines('3 9 0 2', '#&    ', '#@ '),
    CLEAN,
    '2:1 warning uneven-rows',
  );
  reads(
    'takes a row of digits for a row',
    lines('3 9 0 2', '1 2 3 4', '&     @'),
    lines('3 9 0 2', '1 2 3 4', '&     @'),
  );

  const rejects = (name, text, ...problems) =>
    it(`rejects ${name}`, () => {
      assert.deepEqual(problemsIn(maze, text), problems);
      assert.equal(read(maze, text).board, undefined);
    });
  rejects('an empty file', '', '1:1 error bad-header');
  rejects('a header of three numbers', lines('3 9 1', '&@'), '1:1 error bad-header');
  rejects(
    'negative, fractional and unsafe numbers',
    lines('-1 2.5 9007199254740993 1', '&@'),
    '1:1 error bad-number',
    '1:4 error bad-number',
    '1:8 error bad-number',
  );
  rejects('gold that would become unsafe', lines('1 2 9007199254740990 1', '&5@'), '1:5 error bad-number');
  rejects('no rows', '3 9 0 0\n', '1:1 error no-rows');
  rejects('too many rows', lines('3 9 0 1', '&', '@'), '1:7 error row-count');
  rejects('a billion rows that are not there', lines('3 9 0 1000000000', '&@'), '1:7 error row-count');
  rejects(
    'stray characters',
    lines('3 9 0 1', '&\t😀$@'),
    '2:2 error stray-character',
    '2:3 error stray-character',
    '2:5 error stray-character',
  );
  rejects(
    'no player and no destination',
    lines('3 9 0 1', '##'),
    '2:1 error no-player',
    '2:1 error no-destination',
  );
  rejects(
    'a second player or destination',
    lines('3 9 0 2', '&@', '@&'),
    '3:1 error second-destination',
    '3:2 error second-player',
  );
  rejects(
    'a padded grid past the limit',
    lines('3 9 0 6000', `&@${'#'.repeat(6000)}`, ...Array(5999).fill('#')),
    '1:1 error board-too-large',
  );

  it('gives both counts for a wrong number of rows', () => {
    assert.match(
      read(maze, lines('3 9 0 5', '&', '@')).problems[0].message,
      /says 5 rows, but the board has 2/,
    );
  });

  it('warns of a board that cannot be won, and of gold out of reach', () => {
    assert.deepEqual(problemsIn(maze, lines('3 9 0 1', '&#@')), ['2:3 warning cannot-be-won']);
    assert.deepEqual(problemsIn(maze, lines('0 9 0 1', '&@')), ['1:1 warning cannot-be-won']);
    assert.deepEqual(problemsIn(maze, lines('3 1 0 1', '& @')), ['1:3 warning too-few-steps']);
    assert.deepEqual(problemsIn(maze, lines('3 9 0 1', '5#&@70')), [
      '2:1 warning unreachable-gold',
      '2:5 warning unreachable-gold',
    ]);
  });

  it('offers a fix wherever the correction is clear', () => {
    for (const broken of [
      lines('3 9 0 7', '#& ', '#@ '),
      lines('3 9 0 2', '#&x', '#@ '),
      lines('3 9 0 2', '#&   ', '#@ '),
      `Title\n\n${CLEAN}`,
    ])
      assert.equal(fixed(maze, broken), CLEAN);
    assert.equal(fixed(maze, lines('3 9 0 2', '&', ' @#')), lines('3 9 0 2', '&  ', ' @#'));
    assert.equal(fixed(maze, lines('3 1 0 1', '&  @')), lines('3 3 0 1', '&  @'));
  });

  describe('with uneven rows', () => {
    const board = (...rows) => lines(`3 99 0 ${rows.length}`, ...rows);
    const marked = (text) => read(maze, text).problems.map(({ from }) => from.line + 1);
    const fixes = (text) =>
      Object.fromEntries(
        read(maze, text).problems[0].fixes.map((fix) => [fix.title, applyEdits(text, fix.edits())]),
      );

    it('marks the one long row, offers to shorten it, and still plays at its width', () => {
      const text = board('#####', '#& 5#', '#   @#', '#####');
      const mended = board('#####', '#& 5#', '#  @#', '#####');
      assert.deepEqual(problemsIn(maze, text), ['4:1 warning uneven-rows']);
      assert.deepEqual(fixes(text), {
        'Remove the extra floor at column 4': mended,
        'Remove the wall at column 1': board('#####', '#& 5#', '   @#', '#####'),
        'Remove the wall at column 6': board('#####', '#& 5#', '#   @', '#####'),
        'Pad all rows to 6 squares': board('##### ', '#& 5# ', '#   @#', '##### '),
      });
      assert.equal(boardOf(maze, text).size.width, 6);
    });

    it('never shortens a row by removing gold, the player or the destination', () =>
      assert.deepEqual(Object.keys(fixes(board('###', '&12@', '###'))), ['Pad all rows to 4 squares']));

    it('marks each trimmed row, even if most rows were trimmed alike', () => {
      const text = board('####', '#&', '#', '#', '#', '#', '#@', '#', '####');
      assert.deepEqual(marked(text), [3, 4, 5, 6, 7, 8, 9]);
      assert.deepEqual(marked(fixes(text)['Pad this row to 4 squares']), [4, 5, 6, 7, 8, 9]);
      assert.deepEqual(marked(fixes(text)['Pad all rows to 4 squares']), []);
    });

    it('marks the trimmed row among rows that all end in floor', () =>
      assert.deepEqual(marked(board('#&  ', '#@', '##  ')), [3]));

    it('stops at 100 warnings, and still fixes every row', () => {
      const text = board('&@#', ...Array(5000).fill('#'), '###');
      assert.equal(marked(text).length, 100);
      assert.deepEqual(marked(fixes(text)['Pad all rows to 3 squares']), []);
    });
  });

  it('explains header numbers and squares', () => {
    const at = (offset) =>
      ((note) => note && `${note.title}: ${note.detail}`)(
        runSync(maze.format.explain(boardOf(maze, lines('3 9 0 1', '& 5@ #')), offset)),
      );
    assert.deepEqual(
      [0, 2, 4, 6].map((offset) => at(offset).split(':')[0]),
      ['Lives', 'Steps', 'Gold', 'Rows'],
    );
    assert.equal(at(10), '5 gold at (2, 0): 2 steps from the player.');
    assert.equal(at(12), 'Floor at (4, 0): The player cannot reach it.');
    assert.equal(at(14), undefined);
  });
});
