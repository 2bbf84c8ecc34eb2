import assert from 'node:assert/strict';
import { applyEdits } from '../../../src/core/text/edits';
import { readAny } from '../../../src/games/files';
import { dungeon, lines, maze, turtle } from '../../support/games';

const EASY = lines('3 4 0 3', '######', '#@ &2#', '##  ##');
const summary = ({ problems }) => problems.map(({ severity, code }) => `${severity} ${code}`);
const fixed = (text, { problems }) => applyEdits(text, problems[0].fixes[0].edits());
const fenced = (text) => `Try this one:\n\`\`\`text\n${text}\`\`\`\n`;

describe('Our own formats, as pasted or saved', () => {
  for (const [what, text, clean, code] of [
    [
      'a sheet with a square in each cell',
      lines('3,4,0,3,,', '#,#,#,#,#,#', '#,@,,&,2,#', '#,#,,,#,#'),
      EASY,
      'spreadsheet',
    ],
    [
      'a sheet with a row in each cell',
      lines('3\t4\t0\t3', '######\t\t\t', '#@ &2#\t\t\t', '##  ##\t\t\t'),
      EASY,
      'spreadsheet',
    ],
    [
      'a sheet that is narrower than its header',
      lines('1;2;0;1', '&;;@;'),
      lines('1 2 0 1', '& @'),
      'spreadsheet',
    ],
    ['a fenced maze', fenced(EASY), EASY, 'code-fence'],
    ['a fenced dungeon', fenced(dungeon.format.defaultBoard), dungeon.format.defaultBoard, 'code-fence'],
    ['fenced settings', fenced(turtle.format.defaultBoard), turtle.format.defaultBoard, 'code-fence'],
    [
      'curly quotes',
      turtle.format.defaultBoard.replace(/"(\w+)"/g, '“$1”'),
      turtle.format.defaultBoard,
      'curly-quotes',
    ],
  ]) {
    it(`reads ${what} as the clean file, with one warning whose fix cleans it`, () => {
      const [reading, expected] = [text, clean].map((each) => readAny('board.txt', each));
      assert.deepEqual(summary(reading), [`warning ${code}`]);
      assert.equal(reading.kind.format.write(reading.board), expected.kind.format.write(expected.board));
      assert.equal(fixed(text, reading), clean);
    });
  }

  it('names the cause once if the clean file has an error too', () => {
    assert.deepEqual(summary(readAny('a.maze', fenced(EASY.replace('2#', '??')))), ['error code-fence']);
  });

  it('keeps an indent as floor, with a warning whose fix removes it', () => {
    const text = lines('  3 9 0 2', '  &#', '  @#');
    const reading = readAny('a.maze', text);
    assert.deepEqual(summary(reading), ['warning indented']);
    assert.equal(reading.board.size.width, 4);
    assert.equal(fixed(text, reading), lines('3 9 0 2', '&#', '@#'));
    assert.deepEqual(summary(readAny('a.maze', lines('3 9 0 2', '  &#', '  @#'))), []);
  });

  it('offers a header for rows that have none', () => {
    const text = lines('######', '#@ &2#', '##  ##');
    const reading = maze.format.read(text, 'a.maze');
    assert.deepEqual(summary(reading), ['error bad-header']);
    assert.equal(fixed(text, reading), `3 36 0 3\n${text}`);
  });

  it('knows a moves file that has one bad line', () => {
    const { kind, problems } = readAny('moves.csv', lines('m,r,m', 'q', 'm,m'));
    assert.deepEqual([kind.id, problems.map(({ from }) => from.line)], ['moves', [1]]);
  });
});
