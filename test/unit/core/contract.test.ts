// What every game must do. These tests know no game's words, and test an optional part only where it is present.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { newOptions, previewOf } from '../../../src/core/game';
import { DIRECTIONS, DX, DY, NOWHERE, squareAt } from '../../../src/core/grid/grid';
import { straightLine } from '../../../src/core/grid/line-of-sight';
import { History } from '../../../src/core/history';
import { playerOf } from '../../../src/core/route';
import { runSync } from '../../../src/core/task';
import { DIMMED, HIDDEN } from '../../../src/core/tiles';
import { sceneOf } from '../../../src/core/view';
import { GAMES } from '../../../src/games';
import { kindByContent, readAny } from '../../../src/games/files';
import { mutate, randomBoard, randomChoices, randomCommands, randoms } from '../../support/boards';
import { fuzzOnce, fuzzReader } from '../../support/fuzzing';
import {
  afterPauses,
  assertWins,
  boardOf,
  problemsIn,
  property,
  say,
  solve,
  start,
  verdictOf,
} from '../../support/games';
import { sokoban } from '../../template/sokoban';

/** No settings, and then each value of each setting. */
const allSettings = ({ settings = [] }) => [
  undefined,
  ...settings.flatMap(({ name, values }) => Object.keys(values).map((value) => ({ [name]: value }))),
];

for (const game of [...GAMES, sokoban]) {
  const { format, solver } = game;
  const anyBoard = (random) => boardOf(game, randomBoard(game, random));
  const anyPlay = (random, seed = 1) => start(anyBoard(random), seed, randomChoices(game, random));
  const stateOf = (play) => ({
    ending: play.ending,
    stats: play.view().stats,
    text: play.toText?.(),
    save: play.ending ?? play.save(),
    scenes: allSettings(game).map((settings) => sceneOf(play.view(settings), {})),
  });

  describe(`The contract, kept by the ${game.id}`, () => {
    it('has a default board without problems', () =>
      assert.deepEqual(problemsIn(game, format.defaultBoard), []));

    it('recognises its own saves, and no other game claims them', () => {
      property(100, randoms, (random) => {
        const play = anyPlay(random);
        if (play.ending) return;
        assert.ok(format.recognises(play.save()));
        if (GAMES.includes(game)) assert.equal(kindByContent(play.save()).game, game);
      });
    });

    if (format.write) {
      it('reads back what it writes, and is recognised by content', () => {
        const contentOf = (board) => [
          sceneOf(previewOf(game, board), {}),
          game.painter?.fields(board),
          format.write(board),
        ];
        property(150, randoms, (random) => {
          const board = anyBoard(random);
          const again = readAny('board.txt', format.write(board));
          assert.deepEqual([again.kind.id, again.problems], [game.id, []]);
          assert.deepEqual(contentOf(again.board), contentOf(board));
        });
      });
    }

    it('restores every state by undo, and again by redo', () => {
      property(50, randoms, (random) => {
        const history = new History(game, anyBoard(random), newOptions(game, 7, randomChoices(game, random)));
        const states = [stateOf(history.play)];
        for (const command of randomCommands(game, random, 25))
          if (history.perform({ command })?.turn) states.push(stateOf(history.play));
        assert.deepEqual(stateOf(history.play), states.at(-1));
        for (const state of states.slice(0, -1).reverse()) {
          history.undo();
          assert.deepEqual(stateOf(history.play), state);
        }
        assert.equal(history.undo(), undefined);
        for (const state of states.slice(1)) {
          history.redo();
          assert.deepEqual(stateOf(history.play), state);
        }
      });
    });

    it('makes a clone that plays alike, and shares no state with the play or the board', () => {
      property(100, randoms, (random) => {
        const [board, choices] = [anyBoard(random), randomChoices(game, random)];
        const play = start(board, 1, choices);
        const first = stateOf(play);
        say(play, ...randomCommands(game, random, random.below(6)));
        const [before, clone] = [stateOf(play), play.clone()];
        assert.deepEqual([stateOf(clone), clone.opening, clone.seed], [before, play.opening, play.seed]);
        const rest = randomCommands(game, random, 15);
        const printed = say(clone, ...rest);
        assert.deepEqual(stateOf(play), before);
        assert.equal(say(play, ...rest), printed);
        assert.deepEqual(stateOf(play), stateOf(clone));
        assert.deepEqual(stateOf(start(board, 1, choices)), first);
      });
    });

    it('names every square that a turn changes, and shows only tiles that it declares', () => {
      property(100, randoms, (random) => {
        const play = anyPlay(random, 3);
        const settings = random.pick(allSettings(game));
        const { tiles } = sceneOf(play.view(settings), {});
        for (const command of randomCommands(game, random, 20)) {
          if (play.ending) break;
          const { turn } = play.perform(command);
          const view = play.view(settings);
          for (const square of turn?.changed ?? []) tiles[square] = view.tileAt(square);
          assert.deepEqual(tiles, sceneOf(view, {}).tiles);
          const shown = [...tiles, ...view.actors.map(({ tile }) => tile)];
          assert.ok(shown.every((tile) => tile === HIDDEN || game.tiles[tile & ~DIMMED]));
        }
      });
    });

    it('goes on from a loaded save exactly as the unsaved game does', () => {
      let compared = 0;
      property(300, randoms, (random) => {
        const play = anyPlay(random, random.below(1000));
        say(play, ...randomCommands(game, random, random.below(10)));
        if (play.ending) return;
        const loaded = start(boardOf(game, play.save()), random.below(1000), randomChoices(game, random));
        const rest = randomCommands(game, random, 25);
        assert.equal(say(loaded, ...rest), say(play, ...rest));
        assert.equal(loaded.toText?.() ?? loaded.save(), play.toText?.() ?? play.save());
        compared++;
      });
      assert.ok(compared > 100);
    });

    it('walks one square a step along a clear straight line, and finds no line through a solid tile', () => {
      let walks = 0;
      property(400, randoms, (random) => {
        const play = anyPlay(random);
        const { tiles, ...size } = sceneOf(play.view(), {});
        const from = playerOf(play);
        const [direction, steps] = [random.pick(DIRECTIONS), random.between(1, 3)];
        const after = (step) => ({ x: from.x + DX[direction] * step, y: from.y + DY[direction] * step });
        const path = Array.from({ length: steps }, (_, index) => after(index + 1));
        const isClear = path
          .map(({ x, y }) => squareAt(size, x, y))
          .every((square) => square !== NOWHERE && !game.tiles[tiles[square]].solid);
        assert.deepEqual(straightLine(play.view(), after(steps)), isClear ? { direction, steps } : undefined);
        assert.equal(straightLine(play.view(), { x: from.x + 1, y: from.y + 1 }), undefined);
        if (!isClear) return;

        const control = game.controls.find((candidate) => candidate.direction === direction);
        const visited = [];
        for (const command of play.walk?.(direction, steps) ?? Array(steps).fill(control.command)) {
          if (play.ending) break;
          const before = playerOf(play);
          const { turn } = play.perform(command);
          assert.ok(turn && turn.effect?.kind !== 'bump');
          if (!isDeepStrictEqual(playerOf(play), before)) visited.push(playerOf(play));
        }
        assert.deepEqual(visited, play.ending ? path.slice(0, visited.length) : path);
        if (visited.length === steps) walks++;
      });
      assert.ok(walks > 20);
    });

    it('survives damaged files, and says where they are wrong', () =>
      property(300, randoms, (random) =>
        fuzzReader(game, mutate(randomBoard(game, random), random), random),
      ));

    if (solver) {
      it('wins by the routes that it finds, and never calls such a board lost', () => {
        let wins = 0;
        property(100, randoms, (random) => {
          const [board, choices] = [anyBoard(random), randomChoices(game, random)];
          const solution = solve(board, random.pick(solver.goals).id, 1, afterPauses(20), choices);
          if (solution.reason) return;
          assertWins(board, solution, 1, choices);
          assert.notEqual(verdictOf(board, afterPauses(20), choices).winnable, 'no');
          if (solver.isLost) assert.equal(runSync(solver.isLost(start(board, 1, choices))), false);
          wins++;
        });
        assert.ok(wins > 20);
      });
    }
  });
}

describe('Every reader', () => {
  it('survives damaged files of every format', () => property(500, randoms, fuzzOnce));
});
