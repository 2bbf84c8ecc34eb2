import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import fc from 'fast-check';
import { previewOf } from '../../../src/core/game';
import { Random } from '../../../src/core/random';
import { decode } from '../../../src/core/text/decode';
import { applyEdits, smallestEdit } from '../../../src/core/text/edits';
import { sceneOf } from '../../../src/core/view';
import { GAMES } from '../../../src/games';
import { readAny } from '../../../src/games/files';
import { boardOf, lines, maze, places, property, read } from '../../support/games';
import { FIXTURES } from '../../support/paths';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const WAYS_TO_SAVE = {
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'bare CR': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'a UTF-8 byte order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => utf16(text.replaceAll('\n', '\r\n')),
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  'no final newline': (text) => Buffer.from(text.slice(0, -1)),
  'blank lines around it': (text) => Buffer.from(`\n  \n${text}\n \n\t\n`),
  'no-break spaces': (text) => Buffer.from(text.replaceAll(' ', '\u00a0')),
  'no-break spaces in Windows-1252': (text) => Buffer.from(text.replaceAll(' ', '\u00a0'), 'latin1'),
};

describe('Files as people save them', () => {
  for (const [way, save] of Object.entries(WAYS_TO_SAVE)) {
    it(`gives the same game, without a word, with ${way}`, () => {
      for (const game of GAMES) {
        const { defaultBoard } = game.format;
        const { kind, board, problems } = readAny('board.txt', decode(save(defaultBoard)));
        assert.deepEqual([kind.id, problems], [game.id, []]);
        assert.deepEqual(
          sceneOf(previewOf(game, board), {}),
          sceneOf(previewOf(game, boardOf(game, defaultBoard)), {}),
        );
        assert.equal(game.format.write?.(board), game.format.write?.(boardOf(game, defaultBoard)));
      }
    });
  }

  it('reads Windows-1252 where it differs from Latin-1', () => {
    const bytes = fs.readFileSync(path.join(FIXTURES, 'windows-1252.dungeon'));
    assert.ok(bytes.includes(0x92));
    assert.equal(readAny('a.dungeon', decode(bytes)).board.name, 'Bob’s cave');
  });

  it('tells the format by extension, then by content', () => {
    const formatOf = (name, text) => readAny(name, text).kind?.id;
    assert.equal(formatOf('A.DUNGEON', maze.format.defaultBoard), 'dungeon');
    assert.equal(formatOf('a', '// settings\n/* here */ {}'), 'turtle');
    assert.equal(formatOf('a.txt', 'win this one\n1 1 0 1\n#&@#\n'), 'maze');
    assert.equal(formatOf('a.txt', '####\n#.E#\n####\n'), 'dungeon');
    assert.equal(formatOf('a.txt', 'WIN 2\n'), 'dungeon');
    assert.equal(formatOf('a.csv', 'm,r;L\nMM\n'), 'moves');
    assert.equal(formatOf('a.txt', '5,6\n0,0,E\n4,5\n'), undefined);
  });

  it('gives anything else one error that says what a board looks like', () => {
    for (const text of ['', 'Dear diary,\n', '5 4\n1,1 1,3\n']) {
      const { problems } = readAny('a.txt', text);
      assert.deepEqual(places(problems), ['1:1 error not-a-board']);
      assert.match(problems[0].message, /four numbers/);
    }
  });

  it('reports the first 100 problems', () => {
    assert.equal(read(maze, lines('1 1 0 1', `&@${'x'.repeat(500)}`)).problems.length, 100);
  });

  it('keeps control characters out of messages', () => {
    assert.match(read(maze, lines('1 \x1b[2J 0 1', '&@')).problems[0].message, /'<U\+001B>\[2J'/);
  });
});

describe('The smallest edit', () => {
  it('turns one text into another, and never splits a line break', () => {
    const texts = fc.array(fc.constantFrom('a', 'b', '\r\n', '😀', '😁')).map((parts) => parts.join(''));
    property(1000, texts, texts, (before, after) => {
      const edits = smallestEdit(before, after);
      assert.equal(applyEdits(before, edits), after);
      for (const { start, end } of edits)
        assert.doesNotMatch(before.charAt(start) + before.charAt(end), /\n|^[\ude00\ude01]/);
    });
  });
});

describe('Seeded random numbers', () => {
  it('are pinned, since saves and recorded games depend on them', () => {
    const random = Random.fromSeed(1);
    assert.deepEqual(
      [1, 2, 3, 4, 5].map(() => random.below(1000)),
      [548, 967, 956, 790, 246],
    );
  });
});
