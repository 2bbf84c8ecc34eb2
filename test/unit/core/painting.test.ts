import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { previewOf } from '../../../src/core/game';
import { paintedView, planChange } from '../../../src/core/plan-change';
import { applyEdits } from '../../../src/core/text/edits';
import { UserError } from '../../../src/core/user-error';
import { sceneOf } from '../../../src/core/view';
import { flood, line, rectangle } from '../../../src/webview/painter/shapes';
import { randomBoard, randoms } from '../../support/boards';
import {
  boardOf,
  dungeon,
  lines,
  maze,
  problemsIn,
  property,
  read,
  turtle,
  written,
} from '../../support/games';

function plan(game, text, change) {
  const { draft, board = draft } = read(game, text);
  return planChange({ game, board, text }, change).edits;
}

const changed = (game, text, change) => applyEdits(text, plan(game, text, change));
const tileNamed = ({ tiles }, name) => Number(Object.keys(tiles).find((code) => tiles[code].name === name));
const paint = (tile, ...squares) => ({ kind: 'paint', tile, squares });

function drawn(game, text) {
  const { tiles, actors, width } = sceneOf(previewOf(game, boardOf(game, text)), game.tiles);
  for (const { x, y, tile } of actors) tiles[y * width + x] = tile;
  return [...tiles];
}

describe('Painting', () => {
  for (const game of [maze, dungeon, turtle]) {
    it(`changes just the painted squares of a ${game.id}, however untidy its text`, () => {
      let strokes = 0;
      property(160, randoms, (random) => {
        let text = randomBoard(game, random);
        if (game === maze && random.percent(50)) text = text.replace(/ +$/gm, '');
        if (game === turtle)
          text = text.replace(
            /(\},?|\[)\n/g,
            (_, mark) => mark + random.pick(['\n', '\n', ' // note\n', ' /* note */ ', '\n// note\n']),
          );
        text = text.replaceAll('\n', '\r\n');
        const notes = text.split('note').length;
        for (let round = 0; round < 5; round++) {
          const before = drawn(game, text);
          const { tiles, single } = random.pick(game.painter.brushes);
          const tile = random.pick(tiles);
          const squares = Array.from({ length: single ? 1 : random.between(1, 6) }, () =>
            random.below(before.length),
          );
          const singles =
            game === dungeon
              ? []
              : game.painter.brushes.filter((brush) => brush.single).map((brush) => brush.tiles[0]);
          const free = squares.filter((square) => !singles.includes(before[square]));
          const expected = before.map((old, square) =>
            free.includes(square)
              ? tile
              : single && free.length > 0 && old === tile
                ? tileNamed(game, 'Floor')
                : old,
          );
          try {
            text = changed(game, text, paint(tile, ...squares));
          } catch (error) {
            const isBlocked = free.length < squares.length && isDeepStrictEqual(expected, before);
            assert.match(error.message, isBlocked ? /cannot be painted over/ : /no exit|no room/);
            continue;
          }
          assert.deepEqual(drawn(game, text), expected);
          assert.doesNotMatch(text, /[^\r]\n/);
          assert.equal(text.split('note').length, notes);
          strokes++;
        }
      });
      assert.ok(strokes > 600);
    });
  }

  it('edits only the characters that differ', () => {
    const text = lines('3,9,0,2', '&  # ', '    @');
    assert.deepEqual(plan(maze, text, paint(tileNamed(maze, 'Wall'), 1, 2, 3)), [
      { start: 9, end: 11, text: '##' },
    ]);
    assert.deepEqual(plan(maze, text, paint(tileNamed(maze, 'Wall'), 3)), []);
    assert.equal(
      changed(dungeon, lines('win 0', 'g.e.', '..'), paint(tileNamed(dungeon, 'Gold'), 0, 1)),
      lines('win 0', 'gGe.', '..'),
    );
  });

  it('keeps a first row that loses its last floor from being read as a title', () => {
    const text = changed(dungeon, lines('win 0', 'G.E', '..E'), paint(tileNamed(dungeon, 'Gold'), 1));
    assert.equal(text, lines('win 0', 'name', 'GGE', '..E'));
    assert.equal(written(boardOf(dungeon, text)), lines('name', 'win 0', 'GGE', '..E'));
  });

  it('keeps the layout of a list of mines', () => {
    const text = changed(
      turtle,
      changed(turtle, turtle.format.defaultBoard, paint(tileNamed(turtle, 'Mine'), 0)),
      paint(tileNamed(turtle, 'Floor'), 15),
    );
    assert.equal(
      text,
      turtle.format.defaultBoard
        .replace('      { "x": 1, "y": 2 },\n', '')
        .replace('"y": 3 }\n', '"y": 3 },\n      { "x": 0, "y": 4 }\n'),
    );
  });

  it('adds a list of mines to settings that have none', () => {
    const bare = '{"board":{"width":3,"height":1},"startTile":{"x":0,"y":0},"exitTile":{"x":2,"y":0}}';
    assert.deepEqual(drawn(turtle, changed(turtle, bare, paint(tileNamed(turtle, 'Mine'), 1))), [
      tileNamed(turtle, 'Turtle'),
      tileNamed(turtle, 'Mine'),
      tileNamed(turtle, 'Exit'),
    ]);
  });

  it('resizes, and corrects the row count', () => {
    const text = lines('3 9 0 2', '&@#', '###');
    assert.equal(
      changed(maze, text, { kind: 'resize', width: 4, height: 3 }),
      lines('3 9 0 3', '&@# ', '### ', '    '),
    );
    assert.equal(changed(maze, text, { kind: 'resize', width: 2, height: 1 }), lines('3 9 0 1', '&@'));
    assert.equal(
      changed(dungeon, 'win 0\n..E', { kind: 'resize', width: 4, height: 2 }),
      'win 0\n..E#\n####',
    );
    assert.deepEqual(
      boardOf(turtle, changed(turtle, turtle.format.defaultBoard, { kind: 'resize', width: 8, height: 4 }))
        .size,
      { width: 8, height: 4 },
    );
  });

  it('sets fields, and adds the line for one that is missing', () => {
    const field = (name, value) => ({ kind: 'field', name, value });
    assert.equal(changed(maze, lines('3;9;0;1', '&@'), field('steps', '120')), lines('3;120;0;1', '&@'));
    assert.equal(
      changed(dungeon, changed(dungeon, '..E\n', field('win', '2')), field('name', 'Deep\nDown')),
      lines('name Deep Down', 'win 2', '..E'),
    );
    assert.equal(
      changed(dungeon, lines('Old', 'WIN: 0', '..E'), field('name', '42')),
      lines('name 42', 'WIN: 0', '..E'),
    );
    assert.match(
      changed(turtle, turtle.format.defaultBoard, field('heading', 'West')),
      /"direction": "West"/,
    );
  });

  it('says why a stroke over the player or the goal did nothing, and paints round them otherwise', () => {
    const text = lines('3 9 0 1', '& @');
    assert.throws(() => plan(maze, text, paint(tileNamed(maze, 'Wall'), 0)), /The player cannot be painted/);
    assert.throws(() => plan(maze, text, paint(tileNamed(maze, 'Floor'), 1, 2)), /The destination cannot/);
    assert.throws(() => plan(maze, text, paint(tileNamed(maze, 'Player'), 2)), /The destination cannot/);
    assert.throws(
      () => plan(turtle, turtle.painter.blank, paint(tileNamed(turtle, 'Mine'), 40)),
      /The turtle cannot/,
    );
    assert.deepEqual(plan(maze, text, paint(tileNamed(maze, 'Player'), 0)), []);
    assert.equal(changed(maze, text, paint(tileNamed(maze, 'Wall'), 0, 1, 2)), lines('3 9 0 1', '&#@'));
  });

  it('paints a draft until it is a board, and adds no error on the way', () => {
    const bare = lines('3 9 0 1', '   #');
    const half = changed(
      maze,
      changed(maze, bare, paint(tileNamed(maze, 'Wall'), 2)),
      paint(tileNamed(maze, 'Player'), 0),
    );
    assert.deepEqual(paintedView(maze, read(maze, bare).draft).actors, []);
    assert.equal(changed(maze, half, paint(tileNamed(maze, 'Destination'), 1)), lines('3 9 0 1', '&@##'));

    const exit = changed(dungeon, lines('win 0', '###'), paint(tileNamed(dungeon, 'Exit'), 0));
    assert.throws(() => plan(dungeon, exit, paint(tileNamed(dungeon, 'Floor'), 0)), /no exit/);
    assert.equal(changed(dungeon, exit, paint(tileNamed(dungeon, 'Floor'), 1)), lines('win 0', 'E.#'));
  });

  it('has a draft only if painting can fix every error', () => {
    assert.equal(read(maze, lines('3 9 0 1', '&x')).draft, undefined);
    assert.equal(read(maze, lines('3 9 0 1', '&@')).draft, undefined);
    assert.equal(read(dungeon, lines('win lots', '..')).draft, undefined);
    assert.equal(read(dungeon, lines('win 0', '..')).board, undefined);
  });

  it('starts an empty file with a board that has no problems', () => {
    for (const game of [maze, dungeon, turtle]) assert.deepEqual(problemsIn(game, game.painter.blank), []);
  });

  it('refuses what would break the board, or makes no sense', () => {
    const refuses = (game, change, pattern) =>
      assert.throws(
        () => plan(game, game.format.defaultBoard, change),
        (error) => error instanceof UserError && pattern.test(error.message),
      );
    refuses(maze, { kind: 'resize', width: 3, height: 4 }, /would remove the player/);
    refuses(maze, { kind: 'resize', width: 1e6, height: 1e6 }, /25 million/);
    refuses(maze, { kind: 'resize', width: 0.5, height: 4 }, /whole numbers/);
    refuses(maze, { kind: 'field', name: 'lives', value: '-1' }, /whole number/);
    refuses(maze, { kind: 'field', name: 'rows', value: '1' }, /no such field/);
    refuses(maze, paint(tileNamed(maze, 'Wall'), 40), /off the board/);
    refuses(maze, paint(99, 0), /no such tile/);
    refuses(turtle, { kind: 'field', name: 'heading', value: 'Up' }, /direction must be/);
  });
});

describe("The painter's tools", () => {
  const picture = (points) =>
    [0, 1, 2].map((y) =>
      [0, 1, 2, 3].map((x) => (points.some((point) => point.x === x && point.y === y) ? '#' : '.')).join(''),
    );

  it('draw a line without gaps', () =>
    assert.deepEqual(picture(line({ x: 3, y: 2 }, { x: 0, y: 0 })), ['##..', '.##.', '..##']));
  it('draw a rectangle, hollow or filled', () => {
    assert.deepEqual(picture(rectangle({ x: 3, y: 0 }, { x: 0, y: 2 }, false)), ['####', '#..#', '####']);
    assert.deepEqual(picture(rectangle({ x: 1, y: 0 }, { x: 3, y: 2 }, true)), ['.###', '.###', '.###']);
  });
  it('fill up to other tiles, and not round an edge', () => {
    assert.deepEqual(flood({ width: 3, height: 2, tiles: Uint8Array.of(3, 1, 3, 3, 1, 3) }, 2), [2, 5]);
  });
});
