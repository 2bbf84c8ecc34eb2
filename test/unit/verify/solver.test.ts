import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { localFolder } from '../../../src/node/folder';
import { keepFaults } from '../../../src/verify/fault-files';
import { SUBJECTS } from '../../../src/verify/subjects';
import { verifierFor } from '../../../src/verify/verify';
import { fakeSolver, PRINTERS, solve } from '../../support/fake-solver';
import { lines } from '../../support/games';
import { folderWith } from '../../support/paths';

const SOLVER = SUBJECTS.find(({ id }) => id === 'solver');
const SAMPLE = lines(
  '#########',
  '#S    # #',
  '# ### # #',
  '#   #   #',
  '# # ### #',
  '# #    E#',
  '#########',
);
const SQUARE = lines('#######', '#S    #', '# ### #', '#   # #', '# # ###', '# #  E#', '#######');
/** The long route is most of the work, so only its own tests ask for it. */
const QUICK = SOLVER.exercise.rules.map(({ id }) => id).filter((id) => id !== 'long-route');

function verify(habits = {}, { sample = SAMPLE, rules = QUICK, options = {} } = {}) {
  return verifierFor(SOLVER, { rules, options: { sample: ['maze.txt', sample], ...options } })(
    fakeSolver(habits),
  );
}

const blamed = ({ faults }) => faults.map(({ rule }) => rule);
const open = ({ rules }) => [...rules].filter(([, { cause }]) => cause === 'verifier').map(([id]) => id);
const assertPasses = (result) =>
  assert.equal(result.status, 'passed', JSON.stringify([result.message, ...result.rules]));

const throwsIf =
  (test, message = 'IndexError') =>
  (route, rows) => {
    if (test(route, rows)) throw new Error(message);
    return route;
  };

describe('verifying a solver', () => {
  it('passes a correct one in at most 40 starts, and says how its time grows', async () => {
    const result = await verify({}, { rules: [...QUICK, 'long-route'] });
    assertPasses(result);
    assert.ok(result.runs <= 40);
    assert.match(result.notes.join(), /drawn with '\*'.* s at 201 × 201/);
  });

  for (const form of ['pairs', 'letters', 'length'])
    it(`learns an answer that is given as ${form}`, async () =>
      assertPasses(await verify({ print: PRINTERS[form], noWay: 'Aucun chemin' })));

  const corners = (rows) => [
    [0, 0],
    [rows[0].length - 1, rows.length - 1],
  ];
  const gaps = (rows) => [
    [rows[0].indexOf(' '), 0],
    [rows.at(-1).indexOf(' '), rows.length - 1],
  ];
  const FORMATS = {
    'gaps for ends': [lines('# ######', '#    # #', '# ## # #', '#  #   #', '###### #'), { ends: gaps }],
    'no border and no marked ends': [lines('00100', '10101', '00001', '01100'), { ends: corners, wall: '1' }],
    'no border': [lines('S..#..', '.#.#.#', '.#....', '...#.E'), {}],
    'walls in the mark that is mostly floor': [
      lines('#S..', '#..E', '#..#', '####'),
      { wall: '.', print: PRINTERS.pairs },
    ],
    'a square sample': [SQUARE, {}],
  };
  for (const [name, [sample, habits]] of Object.entries(FORMATS))
    it(`keeps to a format with ${name}`, async () => assertPasses(await verify(habits, { sample })));

  const WAYS = {
    'its last argument': { takes: ({ words, folder }) => folder.get(words[1]) },
    'standard input': { takes: ({ input }) => (input.includes('#') ? input : undefined) },
    'name it asks for': { takes: ({ input, folder }) => folder.get(input.trim()) },
    "'data/one.txt'": {
      files: { 'data/one.txt': SAMPLE },
      takes: ({ folder }) => folder.get('data/one.txt'),
    },
    "'own.txt'": {
      files: { 'a.py': 'open("own.txt")', 'own.txt': SQUARE },
      takes: ({ folder }) => folder.get('own.txt'),
    },
  };
  for (const [note, habits] of Object.entries(WAYS))
    it(`finds by trial how it takes its maze: ${note}`, async () => {
      const result = await verify({ command: ['solve'], ...habits }, { rules: ['route'] });
      assertPasses(result);
      assert.ok(result.notes[0].includes(note), result.notes[0]);
    });

  it('does not blame a crash that follows every answer', async () => {
    const result = await verify({
      end: { crash: 'It crashed.', status: 'SIGABRT' },
      print: PRINTERS.letters,
    });
    assertPasses(result);
  });

  it('says that it takes the shortest of several routes', async () => {
    const print = (route) =>
      [route, [route[0], route[1], ...route]].map(PRINTERS.letters).join('\nOr else: ');
    const result = await verify({ print }, { rules: ['shortest'] });
    assertPasses(result);
    assert.match(result.notes.join(), /several routes for a maze, and the shortest of them counts/);
  });

  it('shows the last thing that a solver printed before it crashed on the sample', async () => {
    const end = { crash: 'It crashed.', threw: true };
    const { message } = await verify({ print: () => 'Welcome\nYour choice:', end });
    assert.match(message, /It had printed 'Your choice:'\. If that is a question/);
  });

  it('reads a route file', async () =>
    assertPasses(
      await verify({ routeFile: 'out.txt' }, { rules: ['route'], options: { 'route-file': ['out.txt'] } }),
    ));

  it('finds a depth-first search in any order, as one difference', async () => {
    const orders = (left) =>
      left ? [...left].flatMap((way) => orders(left.replace(way, '')).map((rest) => way + rest)) : [''];
    for (const order of orders('URDL'))
      assert.deepEqual(
        blamed(await verify({ depthFirst: true, order }, { rules: ['loops', 'shortest'] })),
        ['shortest'],
        order,
      );
  });

  const isFork = (rows, [x, y]) =>
    [rows[y - 1][x], rows[y + 1][x], rows[y][x - 1], rows[y][x + 1]].filter((mark) => mark !== '#').length >
    2;
  const hasRoom = (rows) =>
    rows.slice(1, -1).every((row) => !row.slice(1, -1).includes('#')) && rows.length > 3;
  const FAULTS = {
    route: (route, rows) =>
      lines(...rows) !== SAMPLE && route?.some((at) => isFork(rows, at)) ? undefined : route,
    'no-way': throwsIf((route) => !route),
    'side-by-side': throwsIf((route) => route?.length === 2),
    tall: throwsIf((_, rows) => rows.length > rows[0].length),
    'open-ground': (route, rows) => (hasRoom(rows) ? 'hang' : route),
  };
  for (const [rule, change] of Object.entries(FAULTS))
    it(`blames a fault in '${rule}' on that rule alone, with a small maze that shows it`, async () => {
      const result = await verify({ change });
      assert.deepEqual(blamed(result), [rule]);
      const { text } = result.faults[0].file;
      assert.ok(text.length < 200, text);
      const answer = (habits) => {
        try {
          return solve(text, habits);
        } catch {
          return 'crash';
        }
      };
      assert.notEqual(answer({ change }), answer({}));
    });

  it('blames a route that goes through walls in every maze', async () => {
    const change = (route, rows) => solveStraight(route[0], route.at(-1), rows);
    const solveStraight = ([x, y], [toX, toY]) => {
      const route = [[x, y]];
      while (y !== toY) route.push([x, (y += Math.sign(toY - y))]);
      while (x !== toX) route.push([(x += Math.sign(toX - x)), y]);
      return route;
    };
    const result = await verify({ change, print: PRINTERS.pairs });
    assert.deepEqual(blamed(result), ['route']);
    assert.match(result.faults[0].message, /which is a wall/);
  });

  it('blames a long route only for a stack that overflows', async () => {
    const failing = (message) =>
      verify({ change: throwsIf((route) => route.length > 1000, message) }, { rules: ['long-route'] });
    assert.deepEqual(blamed(await failing('RecursionError')), ['long-route']);
    assert.deepEqual(open(await failing('IndexError')), ['long-route']);
  });

  it('cuts short the lines that it shows of a large maze', async () => {
    const print = (route) => PRINTERS.pairs(route.length > 1000 ? route.slice(0, 900) : route);
    const { evidence } = (await verify({ print }, { rules: ['long-route'] })).rules.get('long-route');
    assert.equal(Math.max(...evidence.flatMap((part) => part.lines.map(({ length }) => length))), 81);
  });

  const LIMITS = {
    'a fixed size': [
      { change: throwsIf((_, rows) => rows.length !== 7 || rows[0].length !== 9) },
      ['wide', 'tall'],
    ],
    "a hang in any size but the sample's": [
      { change: (route, rows) => (rows.length === 7 ? route : 'hang') },
      ['wide', 'tall', 'open-ground'],
    ],
    'a largest size': [
      { change: throwsIf((_, rows) => rows.length > 16 || rows[0].length > 16) },
      ['wide', 'tall'],
    ],
    'square mazes only': [
      { change: throwsIf((_, rows) => rows.length !== rows[0].length) },
      ['wide', 'tall'],
      SQUARE,
    ],
    'ends in fixed places': [
      {
        ends: (rows) => [
          [1, 1],
          [rows[0].length - 2, rows.length - 2],
        ],
        print: PRINTERS.letters,
      },
      ['side-by-side'],
    ],
    'a maze of its own': [{ takes: () => SAMPLE }, QUICK],
    'an answer that cannot be read': [{ print: () => 'See the window.' }, QUICK],
    'no answer but the maze': [{ print: (_, rows) => rows.join('\n') }, QUICK],
    'a few steps where there is no way': [{ print: PRINTERS.letters, noWay: 'RD' }, ['no-way']],
    'silence where there is no way': [{ noWay: '' }, ['no-way']],
  };
  for (const [name, [habits, rules, sample]] of Object.entries(LIMITS))
    it(`blames nothing for ${name}`, async () => {
      const result = await verify(habits, { sample });
      assert.deepEqual([result.status, open(result)], ['needs-review', rules]);
    });

  it('refuses to start without a sample that is a maze', () => {
    assert.throws(() => verifierFor(SOLVER), /--sample/);
    assert.throws(() => verify({}, { sample: 'Hello\n' }), /The sample 'maze.txt' cannot be used/);
  });

  it('removes a kept maze once its fault is gone, unless the user has edited it', async () => {
    const root = folderWith();
    const keep = async (habits) =>
      keepFaults(localFolder(root), await verify(habits, { rules: ['no-way', 'tall'] }), []);
    const change = (route, rows) => FAULTS.tall(FAULTS['no-way'](route, rows), rows);
    const [edited] = await keep({ change });
    assert.equal(fs.readdirSync(root).length, 2);
    fs.appendFileSync(path.join(root, edited), 'mine');
    assert.equal((await keep({ change }))[0], edited.replace('.txt', '-2.txt'));
    await keep({});
    assert.deepEqual(fs.readdirSync(root), [edited]);
  });
});
