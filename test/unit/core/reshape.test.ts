import assert from 'node:assert/strict';
import { findReshape, UNMOVED } from '../../../src/core/grid/reshape';

const grid = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  tiles: new TextEncoder().encode(rows.join('')),
});
const ROOM = ['########', '#G.#...#', '#..E...#', '#......#', '########'];
const after = (...rows) => findReshape(grid(...ROOM), grid(...rows));

describe('Finding where an edit took the squares', () => {
  it('follows a rectangle that leaves floor behind, and nothing outside it', () => {
    const { pointAt } = after('########', '#......#', '#...G.##', '#.....E#', '########');
    assert.deepEqual(
      [pointAt({ x: 2, y: 2 }), pointAt({ x: 1, y: 3 })],
      [
        { x: 5, y: 3 },
        { x: 1, y: 3 },
      ],
    );
  });

  it('takes painting, and a single tile that moved, for no move', () => {
    assert.equal(after(...ROOM.with(3, '#.####.#')), UNMOVED);
    assert.equal(after(...ROOM.with(2, '#.....E#')), UNMOVED);
  });

  it('follows rows and columns that were added on every side at once, and removed again', () => {
    const framed = ['~'.repeat(12), ...ROOM.map((row) => `~~~${row}~`), '~'.repeat(12)];
    assert.deepEqual(after(...framed).pointAt({ x: 3, y: 2 }), { x: 6, y: 3 });
    const back = findReshape(grid(...framed), grid(...ROOM));
    assert.deepEqual([back.pointAt({ x: 6, y: 3 }), back.squareAt(0)], [{ x: 3, y: 2 }, -1]);
  });

  it('finds nothing in another board', () => assert.equal(after('.E.', 'GGG'), undefined));
});
