import assert from 'node:assert/strict';
import {
  copySelection,
  planClear,
  planDelete,
  planInsert,
  planMove,
  planPaste,
  planTransform,
} from '../../../src/core/arrange';
import { readClip, writeClip } from '../../../src/core/clipboard';
import { areaBetween, TRANSFORMS } from '../../../src/core/grid/area';
import { applyEdits } from '../../../src/core/text/edits';
import { UserError } from '../../../src/core/user-error';
import { randomBoard, randoms } from '../../support/boards';
import { controllerOn } from '../../support/controller';
import { boardOf, dungeon, lines, maze, property, start, turtle } from '../../support/games';

const GAMES = [maze, dungeon, turtle];
const on = (game, text) => ({ game, text, board: boardOf(game, text) });
const area = (x, y, width, height) => ({ x, y, width, height });
const whole = ({ board }) => ({ x: 0, y: 0, ...board.size });
const band = (axis, first, count = 1) => ({ axis, start: first, count });
const copied = (subject, part = whole(subject)) => writeClip(copySelection(subject, part));
const picture = (game, text) => copied(on(game, text)).split('\n');
const transpose = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
const clipFor = (game, text) => readClip(text, [game, ...GAMES.filter((other) => other !== game)]);
const CORNER = { x: 0, y: 0 };

const randomPoint = ({ board: { size } }, random) => ({
  x: random.below(size.width),
  y: random.below(size.height),
});
const randomArea = (subject, random) =>
  random.percent(25)
    ? whole(subject)
    : areaBetween(randomPoint(subject, random), randomPoint(subject, random));

function untidyBoard(game, random) {
  let text = randomBoard(game, random);
  if (game === maze && random.percent(50)) text = text.replace(/ +$/gm, '');
  if (game === turtle)
    text = text.replace(/(\},?)\n/g, (_, mark) => mark + random.pick(['\n', ' // note\n']));
  return on(game, text.replaceAll('\n', '\r\n'));
}

/** Returns a plan, or undefined if it was refused for a reason that a random action may have. */
function unlessRefused(plan) {
  try {
    return plan();
  } catch (error) {
    assert.ok(error instanceof UserError, error.stack);
    assert.match(error.message, /which the board needs|do not fit|at least one|no exit|no room/);
    return undefined;
  }
}

describe('Arranging a board', () => {
  for (const game of GAMES) {
    it(`leaves a ${game.id} valid after any action, and loses no actor in silence`, () => {
      let done = 0;
      property(80, randoms, (random) => {
        let subject = untidyBoard(game, random);
        let selection;
        for (let round = 0; round < 6; round++) {
          if (!selection || random.percent(40)) selection = { area: randomArea(subject, random) };
          const { x, y, width, height } = selection.area;
          const chosen = random.pick([band('row', y, height), band('column', x, width)]);
          const other = untidyBoard(random.pick(GAMES), random);
          const source = random.pick([subject, other]);
          const clip = copySelection(source, randomArea(source, random));
          const plan = unlessRefused(
            random.pick([
              () => planMove(subject, selection, randomPoint(subject, random)),
              () => planTransform(subject, selection, random.pick(TRANSFORMS)),
              () => planPaste(subject, clip, selection.area, random.percent(50)),
              () => planClear(subject, selection.area),
              () => planInsert(subject, chosen, random.pick(['before', 'after'])),
              () => planDelete(subject, chosen),
            ]),
          );
          if (!plan) continue;
          assert.equal(applyEdits(subject.text, plan.edits), plan.text);
          assert.doesNotMatch(plan.text, /[^\r]\n/);
          const next = on(game, plan.text);
          if (game === maze) assert.equal(next.board.header.rows.value, next.board.size.height);
          for (const [mark, name] of [
            ['P', /removed.*player/],
            ['B', /removed.*bot/],
          ])
            if (copied(subject).includes(mark) && !copied(next).includes(mark))
              assert.match(plan.warnings.join(), name);
          [subject, selection] = [next, plan.selection];
          done++;
        }
      });
      assert.ok(done > 200, `${done}`);
    });

    it(`gives a ${game.id} back after two flips, four rotations, or a move there and back`, () => {
      let done = 0;
      property(120, randoms, (random) => {
        const subject = untidyBoard(game, random);
        const part = randomArea(subject, random);
        const transform = random.pick(TRANSFORMS);
        const turn = (now, selection) => planTransform(now, selection, transform);
        const moves = [randomPoint(subject, random), part].map(
          (to) => (now, selection) => planMove(now, selection, to),
        );
        const steps = random.percent(30) ? moves : Array(transform.startsWith('flip') ? 2 : 4).fill(turn);
        let plan = { text: subject.text, selection: { area: part } };
        for (const step of steps) plan &&= unlessRefused(() => step(on(game, plan.text), plan.selection));
        if (!plan) return;
        assert.deepEqual(picture(game, plan.text), picture(game, subject.text));
        assert.deepEqual(plan.selection.area, part);
        assert.equal(plan.text.split('note').length, subject.text.split('note').length);
        done++;
      });
      assert.ok(done > 50, `${done}`);
    });

    it(`inserts and deletes just the chosen lines of a ${game.id}`, () => {
      property(60, randoms, (random) => {
        const subject = untidyBoard(game, random);
        const axis = random.pick(['row', 'column']);
        const linesOf = (text) => (axis === 'row' ? picture(game, text) : transpose(picture(game, text)));
        const before = linesOf(subject.text);
        const at = random.below(before.length);
        const side = random.pick(['before', 'after']);
        const added = side === 'before' ? at : at + 1;
        const grown = planInsert(subject, band(axis, at), side).text;
        assert.deepEqual(
          linesOf(grown),
          before.toSpliced(added, 0, before[at].replace(/[^#]/g, game === maze ? ' ' : '.')),
        );
        assert.deepEqual(linesOf(planDelete(on(game, grown), band(axis, added)).text), before);
      });
    });

    it(`reads back what it copies of a ${game.id}, and its whole file`, () => {
      property(40, randoms, (random) => {
        const subject = untidyBoard(game, random);
        const clip = copySelection(subject, randomArea(subject, random));
        assert.deepEqual(clipFor(game, `${writeClip(clip).replaceAll('\n', '\r\n')}\r\n`).piece, clip.piece);
        assert.equal(writeClip(clipFor(random.pick(GAMES), subject.text)), copied(subject));
      });
    });
  }

  it('turns the turtle with its squares, and only then', () => {
    const field = planPaste(on(turtle, turtle.painter.blank), clipFor(turtle, '>*\n.E'), CORNER, true).text;
    const after = (transform, part = area(0, 0, 2, 2)) =>
      copied(on(turtle, planTransform(on(turtle, field), { area: part }, transform).text), area(0, 0, 2, 2));
    assert.deepEqual(
      TRANSFORMS.map((transform) => after(transform)),
      ['*<\nE.', '.E\n>*', '.v\nE*', '*E\n^.'],
    );
    assert.equal(after('flipHorizontally', area(0, 1, 2, 1)), '>*\nE.');
  });

  it('edits only the new line, and keeps a comment beside its mine', () => {
    const cave = on(dungeon, lines('win 0', '#g.e#', '#p..#'));
    assert.equal(planInsert(cave, band('row', 0), 'before').text, lines('win 0', '#...#', '#g.e#', '#p..#'));
    assert.equal(planDelete(cave, band('column', 2)).text, lines('win 0', '#ge#', '#p.#'));
    const noted = on(turtle, turtle.format.defaultBoard.replace('"y": 2 },', '"y": 2 }, // first'));
    assert.match(planInsert(noted, band('column', 0), 'after').text, /"x": 2, "y": 2 \}, \/\/ first/);
  });

  it('moves the player with a cut, and leaves it behind with a copy', () => {
    const room = on(maze, lines('3 9 0 2', '&5  ', '   @'));
    const clip = copySelection(room, area(0, 0, 2, 1));
    const copy = planPaste(room, clip, { x: 0, y: 1 }, false);
    assert.deepEqual(picture(maze, copy.text), ['&5  ', ' 5 @']);
    assert.match(copy.warnings.join(), /already has the player/);
    const cut = planClear(room, area(0, 0, 2, 1));
    assert.match(cut.warnings.join(), /needs the player, which stayed/);
    assert.deepEqual(picture(maze, planPaste(on(maze, cut.text), clip, { x: 0, y: 1 }, true).text), [
      '    ',
      '&5 @',
    ]);
  });

  it('says what another game cannot keep', () => {
    const room = on(maze, lines('3 9 0 2', '     ', '&   @'));
    const fromCave = planPaste(room, clipFor(maze, '#GBEE'), CORNER, true);
    assert.deepEqual(picture(maze, fromCave.text), ['#1 @ ', '&    ']);
    assert.deepEqual(fromCave.warnings, [
      'Not all could be kept: bot became floor (1 square) and every destination but the first became floor.',
    ]);
    const cave = on(dungeon, lines('win 0', '....', '...E'));
    assert.match(
      planPaste(cave, clipFor(dungeon, '77'), CORNER, false).warnings[0],
      /gold lost its amount \(2 squares/,
    );
    assert.match(
      planPaste(cave, clipFor(dungeon, '*>'), CORNER, false).warnings[0],
      /mine became wall.*heading/,
    );
  });

  it('says why it refuses', () => {
    const room = on(maze, lines('3 9 0 2', '&# ', '  @'));
    assert.throws(() => planDelete(room, band('row', 0)), /would remove the player/);
    assert.throws(
      () => planMove(room, { area: area(1, 0, 1, 1) }, { x: 2, y: 1 }),
      /would remove the destination/,
    );
    assert.throws(
      () => planTransform(room, { area: area(0, 0, 3, 1) }, 'rotateLeft'),
      /1 × 3 squares do not fit/,
    );
    assert.throws(() => clipFor(maze, '##\n#x'), /'x' in line 2 of the clipboard is not a tile/);
    assert.throws(() => clipFor(maze, ''), /no text/);
    const save = on(dungeon, start(boardOf(dungeon, dungeon.format.defaultBoard)).save());
    assert.throws(() => planInsert(save, band('row', 1), 'before'), /saved game/);
  });
});

describe('A game whose board is arranged', () => {
  const BOARDS = [
    [
      maze,
      '9 99 0 6',
      ['#########', '#&3 #   #', '# #     #', '#  1    #', '#      @#', '#########'],
      ['right', 'right', 'down'],
    ],
    [
      dungeon,
      'name Cave\nwin 2',
      ['#########', '#PG.#...#', '#.#.....#', '#..G....#', '#......E#', '#########'],
      ['MOVE E', 'PICKUP', 'MOVE E', 'MOVE S'],
    ],
  ];
  const room = { area: area(1, 1, 3, 3) };
  // The player stands at (3, 2).
  const ACTIONS = [
    ['a new row', (now) => planInsert(now, band('row', 1), 'after'), [3, 3]],
    ['a new column', (now) => planInsert(now, band('column', 2), 'before'), [4, 2]],
    ['a deleted row', (now) => planDelete(now, band('row', 0)), [3, 1]],
    ['a move', (now) => planMove(now, room, { x: 2, y: 2 }), [4, 3]],
    ['a flip', (now) => planTransform(now, room, 'flipHorizontally'), [1, 2]],
    ['a rotation', (now) => planTransform(now, room, 'rotateRight'), [2, 3]],
    ['a flip of the board', (now) => planTransform(now, { area: whole(now) }, 'flipVertically'), [3, 3]],
    ['a rotation of the board', (now) => planTransform(now, { area: whole(now) }, 'rotateLeft'), [2, 5]],
  ];
  for (const [game, header, rows, commands] of BOARDS) {
    for (const [name, plan, [x, y]] of ACTIONS) {
      it(`keeps a ${game.id}'s player and gold through ${name}`, () => {
        const text = lines(header, ...rows);
        const { controller, enter, edit } = controllerOn(text, {
          choices: game === dungeon ? { bot: 'none' } : {},
        });
        enter(...commands);
        const { totals } = controller.history.play;
        edit(plan(on(game, text)).text);
        const [player] = controller.history.play.view().actors;
        assert.deepEqual([player.x, player.y], [x, y]);
        assert.deepEqual(controller.history.play.totals, totals);
      });
    }
  }
});
