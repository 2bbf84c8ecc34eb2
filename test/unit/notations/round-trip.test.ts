import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Random } from '../../../src/core/random';
import { splitLines } from '../../../src/core/text/lines';
import { importBoard } from '../../../src/notations';
import { isQuestion } from '../../../src/notations/imported';
import { withEndsLike } from '../../../src/notations/like';
import { randomRows } from '../../support/foreign';
import { boardOf, lines, maze, property } from '../../support/games';
import { imported, rowsOf } from '../../support/importing';
import { BY_ROWS, endsOf, FORMS } from './forms';

const mazeOf = (rows) => boardOf(maze, lines(`3 9 0 ${rows.length}`, ...rows)).maze;
const written = (sample, rows) => imported(sample).reading.write(mazeOf(rows));
const withRandom = (runs, check) => property(runs, fc.nat(), (seed) => check(Random.fromSeed(seed)));

/** A square sample does not show which side its size line gives first. */
function oblongRows(random) {
  const rows = randomRows(random);
  return rows.length === rows[0].length ? oblongRows(random) : rows;
}

describe('Each notation', () => {
  for (const [name, draw] of Object.entries(FORMS))
    it(`reads ${name}, and writes another maze as its own program would`, () => {
      withRandom(8, (random) => {
        const [rows, other] = [oblongRows(random), randomRows(random)];
        const sample = draw(rows);
        const { missing, reading } = imported(sample);
        assert.deepEqual(rowsOf(sample, missing.length > 0 ? endsOf(rows) : {}), rows, sample);

        const { source, assumptions, placeOf } = reading.write(mazeOf(other));
        assert.equal(source, draw(other));
        assert.deepEqual(assumptions, []);
        const { player, destination } = mazeOf(other);
        const again = imported(source).reading;
        assert.deepEqual([player, destination].map(placeOf), [player, destination].map(again.placeOf));
        if (reading.ends.from?.given !== 'mark') return;
        const { line, column } = placeOf(player);
        assert.match(splitLines(source)[line].slice(column), /^([SAP@12]|🐭)/u);
      });
    });
});

describe('A damaged maze', () => {
  /** Anything but a question must be the maze that the rows show. Gives 1 if it was read. */
  function check(text, shown) {
    const result = importBoard(text);
    if (isQuestion(result)) return 0;
    const width = Math.max(...shown.map((row) => row.trimEnd().length));
    const plain = (rows) => rows.map((row) => row.replace(/[&@]/g, ' ').padEnd(width).slice(0, width));
    const rows = result.text.split('\n').slice(1, -1);
    assert.deepEqual([rows[0].length, plain(rows)], [width, plain(shown)], text);
    for (const [end, mark] of [
      ['from', '&'],
      ['to', '@'],
    ]) {
      const places = (some) => some.flatMap((row, y) => (row.includes(mark) ? [[row.indexOf(mark), y]] : []));
      if (!result.missing.includes(end) && places(shown).length === 1)
        assert.deepEqual(places(rows), places(shown), text);
    }
    return 1;
  }

  for (const [name, draw] of Object.entries(BY_ROWS))
    it(`in ${name} is the maze that it now shows, or a question`, () => {
      let read = 0;
      withRandom(30, (random) => {
        const rows = randomRows(random);
        const [x, y] = [random.below(rows[0].length), random.below(rows.length)];
        const inRow = (...change) => rows.with(y, [...rows[y]].toSpliced(x, ...change).join(''));
        const shown = random.pick([
          rows.toSpliced(y, 1),
          rows.toSpliced(y, 0, rows[y]),
          inRow(1),
          inRow(0, random.pick(['#', ' '])),
          inRow(1, random.pick(['#', ' '])),
        ]);
        read += check(lines(...draw(shown)), shown);
      });
      assert.ok(read > 5, 'Nearly every maze gave a question.');
    });

  for (const name of [
    'posts',
    'half-height lines',
    'underscores',
    'micromouse',
    'pyamaze',
    'double width',
    'spaced characters',
    'a size line',
    'a Python list',
  ])
    it(`in ${name} keeps its width when a character or a line is added or removed, or asks`, () => {
      withRandom(40, (random) => {
        const rows = oblongRows(random);
        const all = splitLines(FORMS[name](rows));
        const y = random.between(1, all.length - 2);
        const x = random.below(all[y].length);
        const damaged = lines(
          ...random.pick([
            all.toSpliced(y, 1),
            all.toSpliced(y, 0, all[y]),
            all.with(y, all[y].slice(0, x) + all[y].slice(x + 1)),
            all.with(y, all[y].slice(0, x + 1) + all[y].slice(x)),
          ]),
        );
        const result = importBoard(damaged);
        if (isQuestion(result)) return;
        const { width, height } = result.reading.grid;
        assert.equal(width, rows[0].length, damaged);
        assert.ok(Math.abs(height - rows.length) <= 2, damaged);
      });
    });
});

describe('Writing in the notation of a sample', () => {
  const OPEN = ['&   ', '    ', '   @'];
  const DOORS = ['#&#####', '#     #', '##### #', '#     #', '###@###'];

  it('holds any maze in squares', () => {
    assert.equal(
      written(lines('3 5', '#####', '#S.E#', '#####'), OPEN).source,
      lines('3 4', 'S...', '....', '...E'),
    );
  });

  it('makes the ends in a header true', () => {
    const sample = lines('3 5', '0 1', '2 3', 'H HHH', 'H   H', 'HHH H');
    assert.equal(imported(sample).reading.ends.to.given, 'header');
    assert.equal(written(sample, OPEN).source, lines('3 4', '0 0', '2 3', '    ', '    ', '    '));
  });

  it('moves labels with their ends', () => {
    const beside = lines('         #####', 'START-->     #', '         #     <--EXIT', '         #####');
    assert.equal(
      written(beside, ['####', '#  @', '& ##', '####']).source,
      lines('         ####', '         #    <--EXIT', 'START-->   ##', '         ####'),
    );
    const over = lines('   S', '### #', '#   #', '# ###', ' E');
    assert.equal(
      written(over, DOORS).source,
      lines(' S', ...DOORS.map((row) => row.replace(/[&@]/, ' ')), '   E'),
    );
  });

  it('keeps a frame, and gold', () => {
    const rows = ['######', '#&#5@#', '######'];
    assert.equal(
      written(lines('+---+', '|S#E|', '| # |', '+---+'), rows).source,
      lines('+----+', '|S# E|', '+----+'),
    );
    assert.equal(
      written(lines('111111', '1PC0E1', '111111'), rows).source,
      lines('111111', '1P1CE1', '111111'),
    );
  });

  it('says what the sample does not show', () => {
    assert.match(written(lines('3 3', '#S#', '#.#', '#E#'), OPEN).assumptions.join(), /rows come first/);
  });

  it('says when the notation cannot hold a maze', () => {
    const gaps = lines('# ###', '#   #', '### #');
    assert.equal(imported(gaps).reading.ends.from.given, 'gap');
    for (const [sample, rows, message] of [
      [gaps, ['#####', '#& @#', '#####'], /start is a gap in the top border/],
      [gaps, ['#&###', '    #', '###@#'], /border can have no others/],
      [FORMS.posts(DOORS), OPEN, /odd width and height, not 4 × 3/],
      [FORMS.posts(DOORS), ['#####', '#&  #', '#   #', '#  @#', '#####'], /\(2, 2\) is a post/],
      [lines('3', '#S#', '#.#', '#E#'), OPEN, /must be square/],
      [lines('S..', '..E'), DOORS, /does not show how a wall is drawn/],
    ])
      assert.throws(() => written(sample, rows), { message });
  });

  it("can move the ends of a generated maze into the sample's border", () => {
    const { reading } = imported(lines('#####', '    #', '#    ', '#####'));
    withRandom(20, (random) => {
      const made = withEndsLike(reading, mazeOf(randomRows(random)));
      const { ends } = imported(reading.write(made).source).reading;
      assert.deepEqual([ends.from.square, ends.to.square], [made.player, made.destination]);
    });
  });
});
