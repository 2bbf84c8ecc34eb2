import assert from 'node:assert/strict';
import version1 from '../../fixtures/stored/version-1.panel.json';
import version2 from '../../fixtures/stored/version-2.panel.json';
import { readRecord, resume } from '../../../src/session/record';
import { lines } from '../../support/games';

const texts = {
  longText: async (file) => (file === 'kept' ? version1.text : undefined),
  boardText: async () => 'the file',
};
const recordOf = (value) => readRecord(value, texts);

describe("A panel's stored record", () => {
  for (const stored of [version1, version2]) {
    it(`of version ${stored.version} opens whole`, async () => {
      const record = await recordOf(stored);
      assert.deepEqual({ ...record, version: 2 }, version2);
      const session = resume(record);
      assert.deepEqual(
        [session.snapshot, session.earlier],
        [{ text: version2.text, progress: version2.progress }, version2.earlier],
      );
      assert.equal(session.history.play.toText(), lines('name Cave', 'win 1', '.P.E', '####', '.B..'));
    });

    it(`of version ${stored.version} is recognised as damaged, whichever part is wrong`, async () => {
      for (const key of Object.keys(stored))
        await assert.rejects(recordOf({ ...stored, [key]: [7] }), /damaged/, key);
      for (const key of Object.keys(stored.progress))
        await assert.rejects(
          recordOf({ ...stored, progress: { ...stored.progress, [key]: [7] } }),
          /damaged/,
          key,
        );
    });
  }

  it('is refused if its board, its rules or its version are unknown', async () => {
    await assert.rejects(recordOf({ ...version1, text: 'nonsense' }).then(resume), /no rows/);
    await assert.rejects(
      recordOf({ ...version1, seedRules: 99 }).then(resume),
      /rules that this version does not have/,
    );
    await assert.rejects(recordOf({ version: 99 }), /later version/);
  });

  it('of version 1 may name a file for a text, but only one in its own folder', async () => {
    const textIn = async (file) => (await recordOf({ ...version1, text: { file } })).text;
    assert.deepEqual([await textIn('kept'), await textIn('gone')], [version1.text, 'the file']);
    await assert.rejects(textIn('../elsewhere'), /damaged/);
  });
});
