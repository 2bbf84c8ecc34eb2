import assert from 'node:assert/strict';
import { History } from '../../../src/core/history';
import { runSync } from '../../../src/core/task';
import { sceneOf } from '../../../src/core/view';
import { randomCommands, randomDungeon, randoms } from '../../support/boards';
import { boardOf, dungeon, lines, property, say, solve, start, replayOn } from '../../support/games';

const map = (...rows) => boardOf(dungeon, lines('win 1', ...rows));
const places = ({ play }) => play.view().actors.map(({ x, y }) => [x, y]);
const HALL = dungeon.format.defaultBoard.trimEnd().split('\n').slice(2);

function played(board, seed, commands = []) {
  const history = new History(dungeon, board, { seed });
  for (const command of commands) history.perform({ command });
  return history;
}

describe('A dungeon that is edited during a game', () => {
  const EDITS = {
    'a row below': [[...HALL, '#'.repeat(21)], 0, 0],
    'a column on the right': [HALL.map((row) => `${row}#`), 0, 0],
    'half of a column': [HALL.map((row, y) => (y < 5 ? `${row}#` : row)), 0, 0],
    'a row above': [['#'.repeat(21), ...HALL], 0, 1],
    'a column on the left': [HALL.map((row) => `#${row}`), 1, 0],
    'no top row': [HALL.slice(1), 0, -1],
  };
  for (const [name, [rows, dx, dy]] of Object.entries(EDITS)) {
    it(`keeps its actors, its gold and its moves with ${name}`, () => {
      for (let seed = 1; seed <= 20; seed++) {
        const commands = ['LOOK', ...solve(map(...HALL), 'shortest', seed).commands];
        const before = played(map(...HALL), seed, commands.slice(0, commands.indexOf('PICKUP') + 1));
        const after = replayOn(before, map(...rows));
        assert.deepEqual(
          [places(after), after.play.totals, after.cutOffSteps],
          [places(before).map(([x, y]) => [x + dx, y + dy]), before.play.totals, 0],
        );
      }
    });
  }

  it('takes the nearest floor for a start that is walled up, and returns when it is opened', () => {
    const first = replayOn(played(map('P....GE.B')), map('.....GE..'));
    const walled = replayOn(first, map('##...GE.#'));
    assert.equal(places(walled).join(' '), '2,0 7,0');
    assert.equal(places(replayOn(walled, map('.....GE..'))).join(' '), '0,0 8,0');
  });

  it('lets a P or a B in the text win', () => {
    const first = played(map('P....GE.B'));
    assert.equal(places(replayOn(first, map('.....GE.P'))).join(' '), '8,0 7,0');
    assert.equal(places(replayOn(first, map('B....GE..'))).join(' '), '1,0 0,0');
  });

  it('puts the actors on two open squares of any other map', () =>
    property(300, randoms, (random) => {
      const board = boardOf(dungeon, randomDungeon(random));
      const history = replayOn(played(boardOf(dungeon, randomDungeon(random)), 1), board);
      const [player, bot] = places(history);
      assert.notDeepEqual(player, bot);
      for (const [x, y] of [player, bot])
        assert.ok(!dungeon.tiles[history.play.view().tileAt(y * board.size.width + x)].solid);
    }));

  it('starts from the seed if the setup is damaged', () => {
    const play = dungeon.start(map(...HALL), { seed: 7, setup: { player: [1] } });
    assert.equal(places({ play }).join(' '), '9,3 19,1');
  });

  it('keeps its turns when only a report changes, but not when a report now ends the game', () => {
    const before = played(map('P.GE#B'), 1, ['HELLO', 'LOOK', 'GOLD', 'MOVE E']);
    assert.equal(replayOn(before, boardOf(dungeon, lines('win 2', 'PGGE#B'))).turns, 4);
    assert.equal(replayOn(before, map('PBGE#.')).turns, 1);
  });
});

describe('A save that is resized', () => {
  const fogOf = (text, width, height) => {
    const scene = sceneOf(start(boardOf(dungeon, text)).view({ sight: 'nearby' }), dungeon.tiles);
    return Array.from({ length: height }, (_, y) =>
      scene.tiles.subarray(y * scene.width, y * scene.width + width).join(),
    );
  };

  it('keeps its fog on the same squares', () =>
    property(400, randoms, (random) => {
      const size = { width: random.between(9, 30), height: random.between(7, 20) };
      const options = { ...size, style: 'halls', difficulty: 'hard', seed: random.below(1e6) };
      const board = boardOf(dungeon, runSync(dungeon.generator.generate(options)));
      const play = start(board);
      say(play, ...solve(board).commands.slice(0, random.below(60)), ...randomCommands(dungeon, random, 3));
      const save = play.save().trimEnd().split('\n');
      // Only the border is cut off, so that the actors keep their squares.
      const [dx, dy] = random.pick([
        [random.between(1, 12), 0],
        [0, random.between(1, 12)],
        [-1, 0],
        [0, -1],
        [random.between(1, 3), random.between(1, 3)],
      ]);
      const rows = Array.from({ length: size.height + dy }, (_, y) =>
        (save.slice(-size.height)[y] ?? '').padEnd(size.width + dx, '#').slice(0, size.width + dx),
      );
      const shared = [size.width + Math.min(0, dx), size.height + Math.min(0, dy)];
      assert.deepEqual(
        fogOf(lines(...save.slice(0, -size.height), ...rows), ...shared),
        fogOf(play.save(), ...shared),
      );
    }));
});
