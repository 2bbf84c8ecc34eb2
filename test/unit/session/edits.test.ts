import assert from 'node:assert/strict';
import { readRecord, recordOf, resume, versionOf } from '../../../src/session/record';
import { randomRows, randoms } from '../../support/boards';
import { controllerOn } from '../../support/controller';
import { boardOf, dungeon, lines, maze, property, say, start } from '../../support/games';

/** Each square is an object, so that the test knows where an edit has taken it. */
const cell = (mark) => ({ mark });
const spell = (cells) => cells.map((row) => row.map(({ mark }) => mark).join(''));
const transpose = (cells) => cells[0].map((_, x) => cells.map((row) => row[x]));
const placeOf = (cells, square) => {
  const y = cells.findIndex((row) => row.includes(square));
  return [cells[y].indexOf(square), y];
};

/**
 * Returns the states that one random edit passes through, the whole one last. It returns none if the edit
 * would remove a square in `needed`, or if its text alone could not tell where it was made.
 */
function randomEdit(cells, marks, needed, random) {
  const kind = random.pick(['add', 'add', 'remove', 'move']);
  if (kind === 'move') {
    // A block of 3×3 changes places with the row below it.
    const [left, top] = [random.below(cells[0].length - 2), random.below(cells.length - 3)];
    const from = (x, y) =>
      x < left || x > left + 2 || y < top || y > top + 3 ? y : y === top ? top + 3 : y - 1;
    const moved = cells.map((row, y) => row.map((_, x) => cells[from(x, y)][x]));
    const differs = (x, y) => moved[y][x].mark !== cells[y][x].mark;
    const block = spell(cells)
      .slice(top, top + 4)
      .map((row) => row.slice(left, left + 3));
    const isPlain =
      [left, left + 2].every((x) => differs(x, top) && differs(x, top + 3)) &&
      new Set(block).size === 4 &&
      new Set(block[3]).size > 1;
    return isPlain ? [moved] : [];
  }
  const isColumn = random.below(2) === 0;
  const all = isColumn ? transpose(cells) : cells;
  const at = random.below(all.length + Number(kind === 'add'));
  const line = kind === 'add' ? all[0].map(() => cell(random.pick(marks))) : all[at];
  const [short, long] = kind === 'add' ? [all, all.toSpliced(at, 0, line)] : [all.toSpliced(at, 1), all];
  const texts = spell(long);
  const isVital = line.some((square) => needed.includes(square) || /[&@E]/.test(square.mark));
  if (isVital || short.length < 6 || [texts[at - 1], texts[at + 1]].includes(texts[at])) return [];
  const [without, within] = isColumn ? [short, long].map(transpose) : [short, long];
  const partly = (count) =>
    isColumn ? within.map((row, y) => (y < count ? row : without[y])) : within.with(at, line.slice(0, count));
  const typed = random.below(2) === 0 ? line.slice(1).map((_, index) => partly(index + 1)) : [];
  return kind === 'add' ? [...typed, within] : [...typed.reverse(), without];
}

const GAMES = [
  {
    game: dungeon,
    marks: '....GG#',
    singles: 'E',
    header: () => 'name Cave\nwin 99',
    moves: ['MOVE N', 'MOVE E', 'MOVE S', 'MOVE W', 'PICKUP', 'PICKUP', 'LOOK'],
  },
  {
    game: maze,
    marks: '   ..127#',
    singles: '&@',
    header: (rows) => `99 999 0 ${rows.length}`,
    moves: ['up', 'right', 'down', 'left'],
  },
];

describe('A game whose board is edited', () => {
  for (const { game, marks, singles, header, moves } of GAMES) {
    it(`keeps a ${game.id}'s actors, gold and start through any rows, columns and moved blocks`, async () => {
      const stored = [];
      property(30, randoms, (random) => {
        let cells = randomRows(random, 9, 8, marks, singles).map((row) => [...row].map(cell));
        const textOf = (state) => lines(header(state), ...spell(state));
        const choices = game === dungeon ? { bot: random.pick(['chaser', 'random', 'looter', 'none']) } : {};
        const { controller, act, enter, edit } = controllerOn(textOf(cells), {
          seed: random.below(1e6),
          choices,
        });
        const view = () => controller.history.play.view();
        const under = () => view().actors.map(({ x, y }) => cells[y][x]);
        const places = () => view().actors.map(({ x, y }) => [x, y]);
        const tiles = () => new Map(cells.flat().map((square, index) => [square, view().tileAt(index)]));
        const starts = under();

        for (let round = 0; round < 8; round++) {
          for (let turn = random.below(5); turn > 0; turn--) {
            enter(random.pick(moves));
            if (controller.history.play.ending) act('undo');
          }
          const [actors, before, { totals }] = [under(), tiles(), controller.history.play];
          const { hasBegun } = controller.history;
          const placesBefore = places();
          const states = randomEdit(cells, marks, [...starts, ...actors], random);
          const story = [cells, ...states.slice(-1)].map(textOf).join('became\n');
          for (const state of states) {
            edit(textOf(state));
            assert.deepEqual(controller.history.play.totals, totals);
            if (hasBegun && state !== states.at(-1)) assert.deepEqual(places(), placesBefore);
          }
          cells = states.at(-1) ?? cells;
          assert.equal(controller.status.problem, undefined);
          assert.deepEqual(
            places(),
            actors.map((square) => placeOf(cells, square)),
            story,
          );
          for (const [square, tile] of tiles()) assert.equal(tile, before.get(square) ?? tile, story);
          assert.ok(!controller.log.entries.some(({ text }) => /moved the start|took away/.test(text)));
        }

        const { play } = controller.history;
        const commands = Array.from({ length: 6 }, () => random.pick(moves));
        assert.equal(say(start(boardOf(game, play.save())), ...commands), say(play.clone(), ...commands));
        const record = { ...recordOf(controller.session), uri: 'file:///a', follows: true, time: 0 };
        const startPlaces = starts.map((square) => placeOf(cells, square));
        stored.push([JSON.stringify({ ...record, version: versionOf(record) }), play.save(), startPlaces]);
      });

      for (const [json, save, startPlaces] of stored) {
        const session = resume(await readRecord(JSON.parse(json)));
        assert.equal(session.history.play.save(), save);
        session.restart();
        assert.deepEqual(
          session.history.startActors.map(({ x, y }) => [x, y]),
          startPlaces,
        );
      }
    });
  }

  const ROWS = ['#######', '#& 5 @#', '#######'];
  const hall = (rows) => lines('3 9 0 3', ...rows);
  const WIDER = hall(['########', '#&. 5 @#', '########']);
  function begun() {
    const game = controllerOn(hall(ROWS));
    game.enter('right', 'right');
    return { ...game, said: () => game.controller.log.entries.at(-1)?.text };
  }

  it('keeps its moves, and says nothing, if they still lead to the same square', () => {
    const { controller, edit, place, said } = begun();
    edit(hall(ROWS.map((row) => `#${row}`)));
    assert.deepEqual(
      [place().x, controller.history.turns, said()],
      [4, 2, 'Moved to (4, 1).\nPlus 5 gold.\n'],
    );
  });

  it('says that the position is kept if they do not, and gets them back when the edit is undone', () => {
    const { controller, edit, place, said } = begun();
    edit(WIDER);
    assert.deepEqual([place().x, controller.history.play.totals], [4, { gold: 5 }]);
    assert.match(said(), /position and your gold are kept/);
    edit(hall(ROWS));
    assert.deepEqual([place().x, controller.history.turns], [3, 2]);
  });

  it('does not say so if the square under the player is gone', () => {
    const { controller, edit, said } = begun();
    edit(hall(['######', '#& #@#', '######']));
    assert.doesNotMatch(said(), /kept/);
    assert.equal(controller.history.play.view().actors[0].x, 2);
  });

  it('measures a win from where the position was carried, and not as a best of its own', async () => {
    const { controller, edit, enter, settle } = begun();
    edit(WIDER);
    enter('right', 'right');
    await settle();
    assert.deepEqual(controller.status.results, ['2 steps, best 2; 5 gold, best 5']);
  });

  it('waits for uneven rows, and plays them as they are after a restart', () => {
    const { controller, act, edit, place } = begun();
    edit(hall(ROWS.with(1, `#${ROWS[1]}`)));
    assert.match(controller.status.problem, /rows are uneven/);
    act('restart');
    assert.deepEqual([place().x, controller.status.problem], [2, undefined]);
  });

  it("keeps a dungeon's save on its squares, until its text names others", () => {
    const save = start(boardOf(dungeon, lines('win 1', 'P.G.', '..#.', '.E.B'))).save();
    const taller = save.replace('..G.', '....\n..G.');
    const { controller, edit } = controllerOn(save);
    const places = () => controller.history.play.view().actors.map(({ x, y }) => `${x},${y}`);
    edit(taller);
    assert.deepEqual(places(), ['0,1', '3,3']);
    edit(taller.replace('player: 0 0', 'player: 1 0'));
    assert.deepEqual(places(), ['1,0', '3,2']);
  });

  it('takes a game that was set aside along', () => {
    const { controller, act, edit, place } = begun();
    act('newGame');
    edit(hall(ROWS.map((row) => `#${row}`)));
    act('back');
    assert.deepEqual([place().x, controller.history.turns], [4, 2]);
  });
});
