import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { boardOf, dungeon, fixed, lines, problemsIn, read, say, start, written } from '../../support/games';
import { FIXTURES } from '../../support/paths';

const ROWS = ['#####', '#.GE#', '#...#'];
const CLEAN = lines('name Cave', 'win 1', ...ROWS);

describe('Reading a dungeon', () => {
  for (const header of [
    ['Name: Cave', 'WIN: 1'],
    ['Cave', 'win1'],
    ['Cave', '1'],
    ['win 1', 'name Cave'],
    ['1', 'Cave'],
    ['', ' name  Cave ', '', 'win\t1 ', ''],
  ]) {
    it(`takes the header ${JSON.stringify(header)}`, () => {
      assert.deepEqual(problemsIn(dungeon, lines(...header, ...ROWS)), []);
      assert.equal(written(boardOf(dungeon, lines(...header, ...ROWS))), CLEAN);
    });
  }

  it('takes lower-case tiles, empty lines and uneven rows, with spaces and missing squares as wall', () => {
    assert.equal(
      written(boardOf(dungeon, lines('name Cave', 'win 1', '  ###', '', ' .ge  ', '#...'))),
      CLEAN,
    );
  });

  it('takes a title that only looks like a keyword or like tiles for a name', () => {
    for (const name of ['Winter Cave', 'Nameless', 'EGG', '2048', 'St. Elmo #3'])
      assert.equal(boardOf(dungeon, lines(name, 'win 1', ...ROWS)).name, name);
  });

  it("falls back on the file's name, and on all the gold", () => {
    for (const text of [lines(...ROWS), lines('name ', 'win ', ...ROWS)]) {
      const { board, problems } = read(dungeon, text, 'map1.txt');
      assert.deepEqual(
        [board.name, dungeon.painter.fields(board)[1].value, problems.map(({ code }) => code)],
        ['map1.txt', '1', ['no-win']],
      );
    }
    assert.equal(fixed(dungeon, lines('name Cave', ...ROWS)), CLEAN);
  });

  const finds = (name, text, ...problems) =>
    it(`reports ${name}`, () => assert.deepEqual(problemsIn(dungeon, text), problems));
  finds('a win that is not a whole number', lines('Cave', 'win 1.1', ...ROWS), '2:5 error bad-number');
  finds('a win that is a word', lines('Cave', 'win lots', ...ROWS), '2:5 error bad-number');
  finds(
    'a third header line once',
    lines('name Cave', 'win 1', 'author me', ...ROWS),
    '3:1 error bad-header',
  );
  finds('no exit', lines('win 0', '#..#'), '2:1 error no-exit');
  finds('a header alone', lines('name: none', 'gold: 0'), '1:1 error no-rows', '2:1 error bad-header');
  finds(
    'a second player and bot',
    lines('win 0', 'PB.E', 'BP..'),
    '3:1 error second-bot',
    '3:2 error second-player',
  );
  finds(
    'the tiles of other variants, in the first row too',
    lines('Cave', 'win 0', '#A#', 'L.E'),
    '3:2 error stray-character',
    '4:1 error stray-character',
  );
  finds('a log pasted below the map', lines('win 0', '#..E', '7'), '3:1 error stray-character');
  finds('no floor to start on', lines('win 0', '#GE#'), '2:1 error no-room');
  finds('only floor that the bot holds', lines('win 0', '#BE#'), '2:1 error no-room');
  finds(
    'a faulty first row that is taken for the name',
    lines('##x##', 'win 1', ...ROWS),
    '1:1 warning name-like-row',
  );
  finds('a first row of letters alone', lines('win 0', 'GEG', '..E'), '2:1 warning name-like-row');
  finds('a line of spaces among the rows', lines('win 0', '..E', '   ', '..E'), '3:1 warning empty-row');
  finds(
    'more gold needed than can be reached',
    lines('win 2', '.GE#G'),
    '1:5 warning cannot-be-won',
    '2:5 warning unreachable-gold',
  );
  finds('an exit that cannot be reached', lines('win 0', 'P.#E.'), '2:4 warning cannot-be-won');

  describe('that is a save', () => {
    const save = fs.readFileSync(path.join(FIXTURES, 'stored/version-1.dungeon'), 'utf8');

    it('opens version 1 whole, and goes on as it did', () => {
      const play = start(boardOf(dungeon, save), 999);
      assert.equal(play.save(), save);
      assert.equal(
        say(play, 'GOLD', ...Array(6).fill('HELLO'), 'LOOK').replace(/Gold to win.*\n/g, ''),
        'Gold owned: 1\nLOSE. The bot caught you.\n',
      );
    });

    it('refuses a later version, and says so', () =>
      assert.deepEqual(problemsIn(dungeon, save.replace('save: 1', 'save: 3\nnew: 1')), [
        '3:1 error save-version',
      ]));

    it('points at a damaged line', () => {
      for (const [pattern, damage, line] of [
        [/player: .*/, 'player: 0 0', 6],
        [/plan: .*/, `plan: ${'N '.repeat(12)}LOOK`, 8],
        [/random: .*/, 'random: 1', 9],
        [/gold: .*\n/, '', 3],
      ]) {
        assert.match(
          problemsIn(dungeon, save.replace(pattern, damage)).join(),
          new RegExp(`^${line}:\\d+ error bad-save$`),
        );
      }
    });
  });
});
