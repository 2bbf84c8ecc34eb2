import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { rowsOf } from '../../../src/games/dungeon/exercise/maps';
import { mapsIn } from '../../../src/games/dungeon/exercise/own-map';
import { verifierFor } from '../../../src/verify/verify';
import { fakeDungeon, lost } from '../../support/fake-dungeon';
import { dungeon } from '../../support/games';
import { ROOT } from '../../support/paths';

const SOURCE = fs.readFileSync(path.join(ROOT, 'test/support/programs/dungeon.cjs'), 'utf8');
const BY_CHANCE = ['start-square', 'map-stays', 'bot-step', 'bot-wall'].map((id) => `${id} (verifier)`);

const check = (habits, files = { 'game.js': SOURCE }, seed = 1) =>
  verifierFor(dungeon, { seed })(fakeDungeon(['own-map', ...habits], seed, files));
const beyondChance = (result) => lost(result).filter((rule) => !BY_CHANCE.includes(rule));

describe("The maps in a program's files", () => {
  const ROWS = ['#####', '#.G.#', '#E..#', '#####'];
  for (const [form, text] of Object.entries({
    'bare rows': ROWS.join('\r\n'),
    'rows with their actors': ROWS.join('\n').replace('.', 'P').replace('.', 'B'),
    strings: `String[] map = {"${ROWS.join('", // a row\n  "')}"};`,
    characters: `map = new char[][] {\n${ROWS.map((row) => `\t{ '${[...row].join("', '")}' },`).join('\n')}\n};`,
  })) {
    it(`are found as ${form}, and may be columns`, () => {
      assert.deepEqual(mapsIn([text, text]).map(rowsOf), [ROWS, ['####', '#.E#', '#G.#', '#..#', '####']]);
    });
  }

  it('have gold and an exit', () => {
    assert.deepEqual(mapsIn(['#####\n#...#\n#####', '#########\n# Usage #\n#########']), []);
  });
});

describe("A dungeon program that takes none of the verifier's maps", () => {
  it('is judged on its own, but for the rules of chance', async () => {
    for (const seed of [1, 2]) {
      const result = await check([], undefined, seed);
      assert.deepEqual([result.status, lost(result)], ['needs-review', BY_CHANCE]);
      assert.match(result.notes[0], /^The program took none of the verifier's maps, .* 16×9 squares/);
    }
  });

  for (const fault of ['surplus-gold', 'quit-off-exit', 'letter-case', 'look-edges', 'pickup']) {
    it(`differs in '${fault}' if it has that fault`, async () => {
      assert.deepEqual(beyondChance(await check([fault])), [fault]);
    });
  }

  it('needs review where its map cannot show a rule', async () => {
    const result = await check(['little-gold'], { 'map.txt': SOURCE.replace('#.....G', '#......') });
    assert.deepEqual(beyondChance(result), ['surplus-gold (verifier)']);
  });

  it('is not said to have no bot', async () => {
    const result = await check(['no-bot']);
    assert.deepEqual(lost(result), BY_CHANCE);
    assert.match(result.rules.get('bot-step').reason, /no bot was seen/);
  });

  for (const [slip, nearMiss] of Object.entries({
    'one more gold': SOURCE.replace('#..G...........#', '#..G.........G.#'),
    'a wall less': SOURCE.replace('#.E.....#', '#.E......'),
    'a column less': SOURCE.replace(/('#.{13}).#'/g, "$1#'"),
  })) {
    it(`is never judged on a map with ${slip} than its own`, async () => {
      assert.equal((await check([], { 'old.js': nearMiss })).status, 'could-not-start');
      assert.deepEqual(lost(await check([], { 'old.js': nearMiss, 'game.js': SOURCE })), BY_CHANCE);
    });
  }
});
