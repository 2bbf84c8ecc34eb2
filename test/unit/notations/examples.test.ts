import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { readAny } from '../../../src/games/files';
import { isForeign } from '../../../src/notations';
import { readRecord, recordOf, resume } from '../../../src/session/record';
import { Session } from '../../../src/session/session';
import { lines } from '../../support/games';
import { asks, imported, rowsOf } from '../../support/importing';
import { FIXTURES, ROOT } from '../../support/paths';

const file = (name) => fs.readFileSync(path.join(FIXTURES, 'notations', name), 'utf8');
const EXPECTED = file('expected.maze').split('\n').slice(1, -1);
const ENDS = { from: { x: 1, y: 1 }, to: { x: 7, y: 5 } };

describe('One maze in many notations', () => {
  const unmarked = [
    'array-literal.txt',
    'numpy-print.txt',
    'data-frame.csv',
    'half-height.txt',
    'micromouse.num',
    'grid.json',
    'savetxt.txt',
    'underscores.txt',
  ];
  const marked = [
    'blank-lines.csv',
    'double-width.txt',
    'emoji.txt',
    'at-is-the-player.txt',
    'two-mazes.txt',
    'string-rows.txt',
    'zero-is-wall.csv',
  ];
  for (const name of [...unmarked, ...marked])
    it(`is read from ${name}`, () => {
      const text = file(name);
      assert.ok(isForeign(name, { text, ...readAny(name, text) }));
      assert.deepEqual(imported(text).missing, unmarked.includes(name) ? ['from', 'to'] : []);
      assert.deepEqual(rowsOf(text, unmarked.includes(name) ? ENDS : {}), EXPECTED);
    });

  for (const [name, cause, walls, place] of [
    ['two-wall-marks.txt', /^'X' may be wall or floor/, ['#', 'X'], { line: 2, column: 1 }],
    ['tile-ids.csv', /^'42' may be wall or floor/, ['41', '42'], { line: 0, column: 0 }],
  ])
    it(`is read from ${name} once its walls are named`, () => {
      const question = asks(file(name), cause);
      assert.deepEqual([question.place, question.candidates[0].options], [place, { walls }]);
      assert.deepEqual(rowsOf(file(name), { walls }), EXPECTED);
    });

  it('is the first of two, and the other can be picked', () => {
    const text = file('two-mazes.txt');
    assert.match(imported(text).summary, /^This is maze 1 of 2\./);
    assert.equal(rowsOf(text, { number: 2 }).length, 9);
    assert.throws(() => imported(text, { number: 9 }), /no maze 9. This file holds 2 mazes/);
  });

  it('has gold in a .ber map, and walls for a frame', () => {
    assert.deepEqual(rowsOf(file('collectibles.ber')), ['######', '#& 1 #', '# ## #', '#1  @#', '######']);
    assert.deepEqual(rowsOf(file('framed-room.txt')), [
      '#########',
      '#&  #   #',
      '# # # # #',
      '# #   #@#',
      '#########',
    ]);
  });
});

describe('A maze whose meaning is in doubt', () => {
  for (const [what, source, cause, line] of [
    ['a short row', ['1,1,1,1', '1,S,0,1', '1,E,1', '1,1,1,1'], /row has 3 squares, but most have 4/, 2],
    ['a size line that is wrong', ['4 5', '#####', '#S.E#', '#####'], /seems to give the size/, 0],
    [
      'ends that fit both ways',
      ['1 2', '3 1', '.....', '.....', '..##.', '.....', '.....'],
      /seem to give the ends/,
      0,
    ],
    [
      'a trail of blocks between two marks',
      ['oooooo', 'A###oo', 'ooo##B', 'oooooo'],
      /lead from one end to the other/,
      0,
    ],
    ['two marks that each join the ends', ['+++S*', '+**+E', '++*++', '+++++'], /may be the wall/, 0],
    [
      'a row without its bracket',
      ['[[1, 1, 1, 1],', ' [1, 0, 0, 1],', ' [1, 0, 1, 1],', ' 1, 1, 1, 1]]'],
      /looks like a row/,
      3,
    ],
    ['a path of ones', ['1 0 0 0', '1 1 0 1', '0 1 0 0', '1 1 1 1'], /'1' or '0' may be the wall/, 0],
    [
      'a note among the rows',
      ['#######', '#S....#', '#.###.#', 'go left', '#.#...#', '#...#E#', '#######'],
      /among the rows/,
      3,
    ],
  ])
    it(`gives a question for ${what}`, () => {
      const { place, candidates } = asks(lines(...source), cause);
      assert.equal(place.line, line);
      assert.ok(candidates.length > 0);
    });

  it('is settled by ends that stand on one of the two marks', () => {
    const text = lines('1 0 0 0', '1 1 0 1', '0 1 0 0', '1 1 1 1');
    assert.deepEqual(rowsOf(text, { from: { x: 0, y: 0 }, to: { x: 3, y: 3 } }), [
      '&###',
      '  # ',
      '# ##',
      '   @',
    ]);
  });

  it('is not in doubt if it is 0 and 1 without a border', () => {
    const text = lines('0 1 0 0 0', '0 1 0 1 0', '0 0 0 1 0', '0 1 1 1 0', '0 0 0 0 0');
    assert.deepEqual(rowsOf(text, { from: { x: 0, y: 0 }, to: { x: 4, y: 4 } }), [
      '&#   ',
      ' # # ',
      '   # ',
      ' ### ',
      '    @',
    ]);
  });

  for (const name of ['two-wall-marks.txt', 'double-width.txt'])
    it(`still opens in a panel that was stored with another reading of ${name}`, async () => {
      const text = lines('3 20 0 3', '#####', '#& @#', '#####');
      const before = Session.begin(name, { text, ...readAny(name, text) }, 1);
      before.history.perform({ command: 'right' });
      const source = { text: file(name), ends: {} };
      const stored = { ...recordOf(before), source, uri: 'file:///a', follows: true, time: 0, version: 2 };
      const session = resume(await readRecord(JSON.parse(JSON.stringify(stored))));
      session.follow({ revision: { text: source.text, ...readAny(name, source.text) } });
      assert.deepEqual(
        [session.text, session.problem, session.source.input.content],
        [text, undefined, source.text],
      );
    });
});

describe("The manual's page on importing", () => {
  const page = fs.readFileSync(path.join(ROOT, 'docs/importing.md'), 'utf8');
  const section = page.slice(page.indexOf('## Notations'), page.indexOf('## How'));
  const [shown, ...examples] = Array.from(section.matchAll(/```text\n([^`]*)```/g), ([, body]) =>
    body.split('\n').slice(0, -1),
  );

  // The examples of a block stand side by side, under titles that are three or more spaces apart.
  for (const [titles, , ...rows] of examples) {
    const columns = Array.from(titles.matchAll(/\S+(?: \S+)*/g));
    columns.forEach(({ 0: title, index }, column) => {
      it(`shows ${title} as the same maze`, () => {
        const text = lines(...rows.map((row) => row.slice(index, columns[column + 1]?.index).trimEnd()));
        const { missing } = imported(text);
        const ends = missing.length > 0 ? { from: { x: 1, y: 1 }, to: { x: 1, y: 3 } } : {};
        const expected = /label/i.test(title)
          ? ['#######', '&     #', '##### #', '@     #', '#######']
          : shown;
        assert.deepEqual(rowsOf(text, ends), expected, text);
      });
    });
  }
});
