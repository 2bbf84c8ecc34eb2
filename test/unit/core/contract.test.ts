import assert from 'node:assert/strict';
import { History, traceRoute } from '../../../src/core/history';
import { runSync } from '../../../src/core/task';
import { SIGHTS } from '../../../src/core/view';
import { GAMES, readAny } from '../../../src/games';
import { RANDOM_BOARDS, randomCommands, randoms } from '../../support/boards';
import { fuzzOnce } from '../../support/fuzzing';
import { boardOf, lines, maze, problemsIn, property, say } from '../../support/games';

const stateOf = (play) => ({
  ending: play.ending,
  stats: play.stats(),
  sketch: play.sketch(),
  save: play.ending ?? play.save(),
  scenes: SIGHTS.map((sight) => play.scene(sight)),
});

for (const game of GAMES) {
  describe(`The contract, kept by the ${game.id}`, () => {
    const randomBoard = (random) => boardOf(game, RANDOM_BOARDS.get(game)(random));

    it('has a default board without problems', () =>
      assert.deepEqual(problemsIn(game, game.defaultBoard), []));

    it('reads back what it writes, and is recognised by content', () => {
      property(500, randoms, (random) => {
        const board = randomBoard(random);
        const again = runSync(readAny('board.txt', board.write()));
        assert.equal(again.game, game);
        assert.deepEqual(again.problems, []);
        assert.deepEqual(
          [again.board.picture(), again.board.fields(), again.board.write()],
          [board.picture(), board.fields(), board.write()],
        );
      });
    });

    it('restores every state by undo, and again by redo', () => {
      property(300, randoms, (random) => {
        const playthrough = new History(randomBoard(random), 7);
        const states = [stateOf(playthrough.play)];
        for (const command of randomCommands(game, random, 25))
          if (playthrough.perform(command)?.turn) states.push(stateOf(playthrough.play));
        assert.deepEqual(stateOf(playthrough.play), states.at(-1));
        for (const state of states.slice(0, -1).reverse()) {
          playthrough.undo();
          assert.deepEqual(stateOf(playthrough.play), state);
        }
        assert.equal(playthrough.undo(), undefined);
        for (const state of states.slice(1)) {
          playthrough.redo();
          assert.deepEqual(stateOf(playthrough.play), state);
        }
      });
    });

    it('names every square that a turn changes', () => {
      property(200, randoms, (random) => {
        const play = randomBoard(random).start(3);
        const sight = random.pick(SIGHTS);
        const { tiles } = play.scene(sight);
        for (const command of randomCommands(game, random, 20)) {
          for (const square of (!play.ending && play.perform(command).turn?.changed) || [])
            tiles[square] = play.tileAt(square, sight);
          assert.deepEqual(tiles, play.scene(sight).tiles);
        }
      });
    });

    it('goes on from a loaded save exactly as the unsaved game does', () => {
      let compared = 0;
      property(3000, randoms, (random) => {
        const play = randomBoard(random).start(random.below(1000));
        say(play, ...randomCommands(game, random, random.below(10)));
        if (play.ending) return;
        const loaded = boardOf(game, play.save()).start(random.below(1000));
        const rest = randomCommands(game, random, 25);
        assert.equal(say(loaded, ...rest), say(play, ...rest));
        assert.equal(loaded.sketch(), play.sketch());
        compared++;
      });
      assert.ok(compared > 1000);
    });

    it('walks to a clicked square only in a clear straight line', () => {
      let walks = 0;
      property(500, randoms, (random) => {
        const board = randomBoard(random);
        const play = board.start(1);
        const to = { x: random.below(board.size.width), y: random.below(board.size.height) };
        const commands = play.walkTo(to, 'everything');
        if (to.x !== play.player.x && to.y !== play.player.y) assert.deepEqual(commands, []);
        assert.doesNotMatch(say(play, ...commands), /Invalid|Fail|BOOM|wrong turn/);
        if (commands.length > 0 && !play.ending && ++walks) assert.deepEqual(play.player, to);
      });
      assert.ok(walks > 20);
    });
  });
}

describe('Every reader', () => {
  it('survives damaged files, and says where they are wrong', () => property(4000, randoms, fuzzOnce));
});

describe('A playthrough', () => {
  const corridor = (row) => boardOf(maze, lines('3 9 0 1', row));
  const played = (...commands) =>
    History.restore(corridor('&    @'), { seed: 1, done: commands, ahead: [], held: 0 });

  it('replays on an edited board up to the first different result, and keeps the rest for the next edit', () => {
    const blocked = played('right', 'status', 'right', 'right').replayOn(corridor('& #  @'));
    assert.deepEqual([blocked.play.player.x, blocked.held, blocked.play.stats()[0].value], [1, 2, '3']);
    const restored = History.restore(blocked.board, JSON.parse(JSON.stringify(blocked.progress)));
    const mended = restored.replayOn(corridor('&    @'));
    assert.deepEqual([mended.progress.done, mended.held], [['right', 'status', 'right', 'right'], 0]);
  });

  it('does not replay moves that were undone', () => {
    const playthrough = played('right', 'right');
    playthrough.undo();
    const edited = playthrough.replayOn(corridor('&   5@'));
    assert.deepEqual([edited.turns, edited.stepsAhead], [1, 1]);
  });

  it('forgets the moves ahead at a new move, but not at a question', () => {
    const playthrough = played('right', 'right');
    playthrough.undo();
    playthrough.perform('status');
    assert.equal(playthrough.stepsAhead, 1);
    playthrough.perform('left');
    assert.equal(playthrough.stepsAhead, 0);
  });

  it('can be played again by redo after a restart', () => {
    const playthrough = played('right', 'right');
    playthrough.restart();
    assert.equal(playthrough.play.player.x, 0);
    playthrough.redo();
    playthrough.redo();
    assert.equal(playthrough.play.player.x, 2);
  });

  it('refuses a turn after the end, but still answers questions', () => {
    const playthrough = played(...Array(5).fill('right'));
    assert.equal(playthrough.perform('left'), undefined);
    assert.equal(playthrough.perform('board').text, '.....&\n');
  });

  it('traces a route as its corners', () => {
    const play = boardOf(maze, lines('3 9 0 2', '&  ', '#@ ')).start(1);
    assert.deepEqual(runSync(traceRoute(play, ['right', 'right', 'up', 'down', 'left'])), [
      { x: 0, y: 0 },
      { x: 2, y: 0 },
      { x: 2, y: 1 },
      { x: 1, y: 1 },
    ]);
  });
});
