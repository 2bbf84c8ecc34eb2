import assert from 'node:assert/strict';
import { placeVerdict } from '../../../src/language/verdict';

const LONG = 'Can be won · needs 3 gold, 4 in reach · 2 exits · coursework · looter bot';

describe("A verdict's place", () => {
  it('is beside the first short line, or else the first line', () => {
    const lineFor = (...lengths) => placeVerdict('Can be won', lengths, false).line;
    assert.deepEqual([lineFor(8, 2, 2), lineFor(33, 5, 20), lineFor(90, 90, 90)], [0, 1, 0]);
  });

  it('holds only whole parts in a narrow editor, and always the first', () => {
    assert.equal(placeVerdict(LONG, [5], false).text, LONG);
    assert.equal(placeVerdict(LONG, [5], true).text, 'Can be won · needs 3 gold, 4 in reach · 2 exits · …');
    assert.equal(placeVerdict(LONG, [90], true).text, 'Can be won · …');
  });
});
