import assert from 'node:assert/strict';
import { completeOptions } from '../../../src/core/generator';
import { runSync } from '../../../src/core/task';
import { applyEdits } from '../../../src/core/text/edits';
import { isPreferred } from '../../../src/core/text/problem';
import { randoms } from '../../support/boards';
import { dungeon, lines, maze, problemsIn, property, read } from '../../support/games';
import { DUNGEON_SLIPS, MAZE_SLIPS } from '../../support/slips';

/** The fixes of each problem, with the text that each gives. */
const fixesOf = (game, text) =>
  read(game, text).problems.map((problem) =>
    problem.fixes.map((fix) => ({
      title: fix.title,
      isPreferred: isPreferred(fix, problem),
      result: applyEdits(text, fix.edits()),
    })),
  );

function generated({ generator }, random) {
  const style = random.pick(Object.keys(generator.styles));
  const size = { width: random.between(9, 25), height: random.between(7, 15) };
  return runSync(generator.generate(completeOptions(generator, { ...size, style, seed: random.below(1e6) })));
}

describe('A quick fix', () => {
  const ROWS = ['#########', '#&   # 2#', '#### #  #', '#@      #', '#########'];
  const GOOD = lines('3 20 0 5', ...ROWS);

  it('removes a doubled wall, and not the floor whose loss would move another wall', () => {
    const [[first, ...others]] = fixesOf(maze, GOOD.replace('2#', '2##'));
    assert.deepEqual(first, {
      title: 'Remove the extra wall at column 10',
      isPreferred: false,
      result: GOOD,
    });
    assert.ok(others.every((fix) => !fix.isPreferred));
  });

  it('is preferred for a long row only if no other cut could be meant', () =>
    assert.deepEqual(fixesOf(maze, GOOD.replace('##\n', '###\n'))[0][0], {
      title: 'Remove the extra wall at column 10',
      isPreferred: true,
      result: GOOD,
    }));

  it('blames a count that takes in an empty last line, and prefers that only below a closing wall', () => {
    const text = lines('3 20 0 6', ...ROWS, '');
    assert.deepEqual(problemsIn(maze, text), ['1:8 warning row-count']);
    assert.deepEqual(fixesOf(maze, text)[0][0], {
      title: 'Set the row count to 5',
      isPreferred: true,
      result: `${GOOD}\n`,
    });
    assert.deepEqual(
      fixesOf(maze, lines('3 9 0 2', '&@', ''))[0].map((fix) => [fix.isPreferred, fix.result]),
      [
        [false, lines('3 9 0 1', '&@', '')],
        [false, lines('3 9 0 2', '&@', '  ')],
      ],
    );
  });

  it('offers both runs, and prefers neither, if either may have been doubled', () => {
    const [fixes] = fixesOf(maze, lines('3 20 0 4', '#######', '#&   ###', '#    @#', '#######'));
    assert.deepEqual(
      fixes
        .slice(0, 2)
        .map(({ result }) => result.split('\n')[2])
        .sort(),
      ['#&   ##', '#&  ###'],
    );
    assert.ok(fixes.every((fix) => !fix.isPreferred));
  });

  it('removes a doubled actor, and does not guess which of two apart is meant', () => {
    const map = lines('win 0', '#####', '#P.E#', '#...#');
    assert.deepEqual(fixesOf(dungeon, map.replace('P', 'PP'))[0][0], {
      title: 'Remove it',
      isPreferred: true,
      result: map,
    });
    assert.equal(fixesOf(dungeon, map.replace('...', '.P.'))[0][0].isPreferred, false);
  });

  for (const [game, slips, headerLines] of [
    [maze, MAZE_SLIPS, 1],
    [dungeon, DUNGEON_SLIPS, 2],
  ]) {
    for (const [name, slip] of Object.entries(slips)) {
      it(`restores a ${game.id} with ${name} if only one repair fits, and is never preferred in error`, () => {
        let restored = 0;
        property(150, randoms, (random) => {
          const good = generated(game, random);
          const all = good.slice(0, -1).split('\n');
          const header = all.slice(0, headerLines).join('\n');
          const rows = all.slice(headerLines);
          const {
            text,
            isPlain,
            end = '',
          } = slip(game === maze ? header.replace(/ \d+$/, '') : header, rows, random);
          const fixes = fixesOf(game, text).filter((offered) => offered.length > 0);
          assert.ok(fixes.length > 0, text);
          for (const fix of fixes.flat()) if (fix.isPreferred) assert.equal(fix.result, good + end, text);
          if (isPlain) assert.equal(fixes[0][0].result, good + end, text);
          else assert.ok(fixes[0].length > 1 && (isPlain === undefined || !fixes[0][0].isPreferred), text);
          restored += Number(fixes[0][0].result === good + end);
        });
        assert.ok(restored >= 75);
      });
    }
  }
});
