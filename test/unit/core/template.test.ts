import assert from 'node:assert/strict';
import { sceneOf } from '../../../src/core/view';
import { toSvg } from '../../../src/render/svg';
import { boardOf, lines, problemsIn, say, start } from '../../support/games';
import { sokoban } from '../../template/sokoban';

const playOn = (...rows) => start(boardOf(sokoban, lines(...rows)));
const statsOf = (play) => play.view().stats.map(({ label, value }) => `${label} ${value}`);

describe('The template for a new game', () => {
  it('counts moves and pushes, and is won when every crate is on a target', () => {
    const play = start(boardOf(sokoban, sokoban.format.defaultBoard));
    say(play, 'right', 'right', 'left', 'left', 'down', 'right');
    assert.equal(play.ending, undefined);
    assert.match(say(play, 'right'), /Well done/);
    assert.deepEqual([play.ending.won, statsOf(play)], [true, ['Moves 7', 'Pushes 4']]);
  });

  it('pushes no crate into a wall or another crate', () => {
    for (const row of ['#.@$#', '#@$$..#', '#.@$'])
      assert.equal(playOn(row).perform('right').turn, undefined);
  });

  it('keeps the targets under the player and the crates', () => {
    const play = playOn('; A comment', '#@*-$.#');
    say(play, 'right');
    assert.equal(play.save(), '# +$$.#\n');
  });

  it('says what is wrong with a level', () => {
    assert.deepEqual(problemsIn(sokoban, 'Title\n'), ['1:1 error no-rows']);
    assert.deepEqual(problemsIn(sokoban, '#$.#\n'), ['1:1 error no-player']);
    assert.deepEqual(problemsIn(sokoban, '#@$$.@#\n'), ['1:1 error crate-count', '1:6 error second-player']);
    assert.deepEqual(problemsIn(sokoban, '#@$.#\n\n#@$.#\n'), ['3:1 warning second-level']);
  });

  it('is drawn as a picture with its own tiles', () => {
    const picture = toSvg(sceneOf(playOn('#@$.#').view(), sokoban.tiles), 'Level');
    assert.match(picture, /fill="#b5651d"/);
    assert.equal(picture.match(/<use /g).length, 3);
  });
});
