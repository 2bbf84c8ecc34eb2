import assert from 'node:assert/strict';
import { GAMES } from '../../../src/games';
import { blocksOf } from '../../../src/webview/panel/blocks';
import { boardOf, dungeon, maze, say, start, turtle } from '../../support/games';

const printed = (game, command) => say(start(boardOf(game, game.format.defaultBoard)), command);

describe("The console's blocks", () => {
  it("take every game's board for a grid", () => {
    for (const text of [
      printed(maze, 'board'),
      printed(turtle, 'board'),
      printed(dungeon, 'LOOK'),
      'GGPBE\n',
    ])
      assert.deepEqual(blocksOf(text), [{ text, isGrid: true }]);
  });

  it('take sentences for prose, in capitals and in other scripts too', () => {
    for (const text of [...GAMES.map((game) => printed(game, 'help')), 'THE DEEP HALL\n', '地下迷宮\n'])
      assert.deepEqual(blocksOf(text), [{ text, isGrid: false }]);
  });

  it('part a sentence from the board under it', () =>
    assert.deepEqual(blocksOf('It was:\n#& #\n# @#'), [
      { text: 'It was:\n', isGrid: false },
      { text: '#& #\n# @#', isGrid: true },
    ]));
});
