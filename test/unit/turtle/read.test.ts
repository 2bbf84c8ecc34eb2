import { parse } from 'jsonc-parser';
import assert from 'node:assert/strict';
import Ajv from 'ajv';
import schema from '../../../media/turtle.schema.json';
import { applyEdits } from '../../../src/core/text/edits';
import { randomMinefield, randoms } from '../../support/boards';
import { boardOf, fixed, places, problemsIn, property, read, turtle, written } from '../../support/games';

const settings = (changes = {}) =>
  JSON.stringify({
    board: { width: 3, height: 2, mines: [{ x: 1, y: 1 }] },
    startTile: { x: 0, y: 0 },
    exitTile: { x: 2, y: 0 },
    direction: 'East',
    ...changes,
  });
const codes = (text) => problemsIn(turtle, text).map((problem) => problem.replace(/\S+ /, ''));

describe('Reading turtle settings', () => {
  it('takes any letter case, letters for directions, quoted numbers, comments, trailing commas and $schema', () => {
    const loose = `// mine\n{ "$schema": "x", "BOARD": { "Width": "3", "height": 2.0, "Mines": [{ "X": 1, "y": "1", },], }, /* go */ "starttile": { "x": 0, "y": 0 }, "ExitTile": { "x": 2, "y": 0 }, "Direction": "e" }`;
    assert.deepEqual(codes(loose), []);
    assert.equal(written(boardOf(turtle, loose)), written(boardOf(turtle, settings())));
  });

  it('faces North without a direction, with a warning and a fix', () => {
    const text = settings({ direction: undefined });
    assert.deepEqual(codes(text), ['warning no-direction']);
    assert.equal(JSON.parse(fixed(turtle, text)).direction, 'North');
  });

  const finds = (name, text, ...expected) =>
    it(`reports ${name}`, () => assert.deepEqual(codes(text), expected));
  finds('nothing for no mines', settings({ board: { width: 3, height: 2 } }));
  finds('a numeric direction', settings({ direction: 1 }), 'error bad-direction');
  finds(
    'an unknown and a repeated key',
    settings({ colour: 1, DIRECTION: 'N' }),
    'warning unknown-key',
    'warning repeated-key',
  );
  finds(
    'sizes that are not positive whole numbers',
    settings({ board: { width: 0, height: 1.5 } }),
    'error bad-number',
    'error bad-number',
  );
  finds(
    'tiles off the board',
    settings({ startTile: { x: 3, y: -1 } }),
    'error off-board',
    'error off-board',
  );
  finds(
    'tiles that coincide',
    settings({
      board: {
        width: 3,
        height: 2,
        mines: [
          { x: 0, y: 0 },
          { x: 2, y: 0 },
          { x: 1, y: 1 },
          { x: 1, y: 1 },
        ],
      },
    }),
    'error same-tile',
    'error same-tile',
    'error same-tile',
  );
  finds('a tile written as a list', settings({ exitTile: [2, 0] }), 'error wrong-type');
  finds('broken JSON', '{ "board": { "width": 3 "height": 2 } }', 'error bad-json');
  finds('a layout that is not JSON', '5,6\n0,0,E\n', 'error bad-json');
  finds('nesting past the limit', `{"a":${'['.repeat(100_000)}`, 'error json-too-deep');
  finds(
    'stray closers among deep nesting, and stops at them',
    `{"a":${'[},'.repeat(100_000)}`,
    'error bad-json',
  );
  for (const [right, wrong, expected] of [
    ['"y": 2 },', '"y": 2 }', "7:7 A ',' is expected before this."],
    ['"y": 2 },', '"y": 2,', "7:7 A '}' is expected here."],
    ['"y": 3 }\n    ]', '"y": 3\n    ]', "12:5 A '}' is expected here."],
    ['    ]\n', '', "12:3 A ']' is expected here."],
    ['"width": 7', '"width" 7', "3:13 A ':' is expected here."],
    ['"width": 7', '"width": ', '3:14 A value is expected here.'],
    ['"width": 7', 'width: 7', '3:5 This is not JSON. Put keys and words in double quotes.'],
    ['"width": 7', '7: 7', '3:5 A key in double quotes is expected here.'],
    ['"width": 7', '"width": 7.', '3:14 This is not valid JSON. Correct the number or text here.'],
    ['"North"', '"North', '16:16 This text has no closing quote.'],
    ['"North"\n}', '"North"\n} 1 2', '17:3 The settings have already ended. Remove what follows.'],
    ['"North"\n}', '"North"\n} /* ', "17:3 This comment has no end. Close it with '*/'."],
  ])
    it(`gives one error for one typo: ${expected}`, () => {
      const { problems } = read(turtle, turtle.format.defaultBoard.replace(right, wrong));
      assert.deepEqual(
        problems.map(({ from, message }) => `${from.line + 1}:${from.column + 1} ${message}`),
        [expected],
      );
    });

  it('gives one error for any one bracket, colon or comma that is missing or doubled', () => {
    const text = turtle.format.defaultBoard;
    for (const { index, 0: mark } of text.matchAll(/[{}[\]:,]/g)) {
      for (const typo of ['', mark + mark]) {
        const damaged = text.slice(0, index) + typo + text.slice(index + 1);
        assert.deepEqual(codes(damaged), ['error bad-json'], damaged);
      }
    }
  });

  it('reports each of several typos, and stops at 100', () => {
    const typos = (amount) => codes(`{"a":[${'1 '.repeat(amount + 1).replaceAll('1', '{"b":1}')}]}`);
    assert.deepEqual([typos(3).length, typos(500).length], [3, 100]);
  });

  it('reads an object with more keys than it keeps, and a long list of mines', () => {
    const extras = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`k${index}`, [{}]]));
    const mines = Array.from({ length: 50 }, (_, x) => ({ x, y: 1 }));
    const text = settings({ ...extras, board: { ...extras, width: 50, height: 2, mines } });
    assert.deepEqual(codes(text), Array(80).fill('warning unknown-key'));
    assert.deepEqual([...boardOf(turtle, text).field.mines], mines);
  });

  it("takes for JSON exactly what the library's own parser does", () => {
    const PIECES = [
      '{',
      '}',
      '[',
      ']',
      ',',
      ':',
      '"a"',
      '"',
      '1',
      '-',
      '01',
      '1e',
      'null',
      'x',
      '/',
      '/*',
      '*/',
      '//',
      '\n',
      '\\',
      '',
    ];
    const verdicts = new Set();
    property(2000, randoms, (random) => {
      let text = '{"a":[{"b":1},{},[],true],"c":{"d":"e",},}';
      for (let typos = random.between(1, 3); typos > 0; typos--) {
        const at = random.between(1, text.length);
        text = text.slice(0, at) + random.pick(PIECES) + text.slice(at + random.below(3));
      }
      const errors = [];
      parse(text, errors, { allowTrailingComma: true });
      assert.equal(codes(text).includes('error bad-json'), errors.length > 0, text);
      verdicts.add(errors.length > 0);
    });
    assert.equal(verdicts.size, 2);
  });

  finds(
    'an exit that mines cut off',
    settings({ board: { width: 3, height: 1, mines: [{ x: 1, y: 0 }] } }),
    'warning cannot-be-won',
  );

  it('puts an error at the value', () => {
    assert.deepEqual(problemsIn(turtle, turtle.format.defaultBoard.replace('"x": 6', '"x": 7')), [
      '15:22 error off-board',
    ]);
  });

  it('names the keys that another layout lacks, and never guesses', () => {
    const [problem] = read(turtle, '{ "Size": { "N": 5, "M": 4 }, "exitTile": { "x": 1, "y": 1 } }').problems;
    assert.match(problem.message, /must have "board" and "startTile"\./);
  });

  it('agrees with the schema on all that a schema can say', () => {
    const validate = new Ajv({ strict: false }).compile(schema);
    const VALUES = [
      0,
      1,
      2,
      -1,
      1.5,
      1e20,
      '1',
      ' 1 ',
      '-1',
      '0',
      '1.5',
      'x',
      '',
      'n',
      'WEST',
      'No',
      null,
      true,
      [],
      {},
      [1],
      undefined,
    ];
    const verdicts = new Set();
    property(1000, randoms, (random) => {
      const value = JSON.parse(randomMinefield(random));
      const holder = random.pick([
        value,
        value.board,
        value.startTile,
        value.board.mines[0] ?? value.exitTile,
      ]);
      const key = random.pick(Object.keys(holder));
      const old = holder[key];
      delete holder[key];
      holder[random.pick([key, key, key.toUpperCase(), `${key}s`])] = random.percent(30)
        ? old
        : random.pick(VALUES);
      const text = JSON.stringify(value);
      // Only the reader can compare one value with another.
      const errors = read(turtle, text).problems.filter(
        ({ severity, code, message }) =>
          severity === 'error' && code !== 'same-tile' && (code !== 'off-board' || / is -/.test(message)),
      );
      assert.equal(validate(JSON.parse(text)), errors.length === 0, text);
      verdicts.add(errors.length === 0);
    });
    assert.equal(verdicts.size, 2);
  });
});

describe('Reading moves', () => {
  const { check, parseLine, writeLine } = turtle.movesFormat;

  it('takes any separator or none, upper case and empty fields', () => {
    assert.deepEqual(
      parseLine(' M;r,,m\trm ').map(({ command, column }) => command + column),
      ['m1', 'r3', 'm6', 'r8', 'm9'],
    );
    assert.equal(writeLine(['MRM', '', ',,', 'status', 'r; r']), 'm,r,m,r,r');
  });

  it('never skips another letter', () => {
    assert.deepEqual(places(check('m,r\nq,L,m')), ['2:1 error stray-character', '2:3 error left-turn']);
    assert.equal(parseLine('m,l'), undefined);
  });

  it('mends a left turn', () =>
    assert.equal(applyEdits('m,l,m', check('m,l,m')[0].fixes[0].edits()), 'm,r,r,r,m'));

  it('gives JSON one error, not one for each character', () =>
    assert.equal(check('{ "steps": ["move"] }').length, 1));
});
