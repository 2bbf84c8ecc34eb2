import assert from 'node:assert/strict';
import version1 from '../../fixtures/stored/version-1.panel.json';
import version2 from '../../fixtures/stored/version-2.panel.json';
import version3 from '../../fixtures/stored/version-3.panel.json';
import version4 from '../../fixtures/stored/version-4.panel.json';
import version5 from '../../fixtures/stored/version-5.panel.json';
import { readRecord, recordOf, resume, versionOf } from '../../../src/session/record';
import { controllerOn } from '../../support/controller';
import { boardOf, dungeon, lines } from '../../support/games';

const texts = {
  longText: async (file) => (file === 'kept' ? version1.text : undefined),
  boardText: async () => 'the file',
};
const reread = (value) => readRecord(value, texts);

describe("A panel's stored record", () => {
  for (const stored of [version1, version2]) {
    it(`of version ${stored.version} opens whole`, async () => {
      const record = await reread(stored);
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
        await assert.rejects(reread({ ...stored, [key]: [7] }), /damaged/, key);
      for (const key of Object.keys(stored.progress))
        await assert.rejects(
          reread({ ...stored, progress: { ...stored.progress, [key]: [7] } }),
          /damaged/,
          key,
        );
    });
  }

  it('of version 3 opens whole, with the variant and the bot of each of its games', async () => {
    const record = await reread(version3);
    assert.deepEqual({ ...record, version: versionOf(record) }, version3);
    const session = resume(record);
    assert.deepEqual(session.history.play.choices, { variant: 'coursework', bot: 'random' });
    assert.equal(session.history.play.toText(), lines('name Cave', 'win 1', '.P.E', '####', '...B'));
    session.goBack(true);
    assert.deepEqual(session.history.play.choices, { variant: 'classic', bot: 'none' });
  });

  it('of version 4 opens whole, with the position that an edit carried over and the start that was kept', async () => {
    const record = await reread(version4);
    assert.deepEqual({ ...record, version: versionOf(record) }, version4);
    const session = resume(record);
    assert.deepEqual(
      [session.history.play.toText(), session.history.play.totals, session.history.turns],
      [lines('name Cave', 'win 1', '...PE', '#####', 'B####'), { gold: 1 }, 1],
    );
    session.restart();
    assert.equal(session.history.play.toText(), lines('name Cave', 'win 1', 'P.G.E', '#####', 'B####'));
  });

  it('of version 5 opens whole, with the walls that were chosen in an imported maze', async () => {
    const record = await reread(version5);
    assert.deepEqual({ ...record, version: versionOf(record) }, version5);
    const { source, history } = resume(record);
    assert.deepEqual(
      [source.request, history.play.save().split('\n').slice(2, 4)],
      [undefined, ['#. # @#', '#&### #']],
    );
  });

  it('follows a start that was stored before its map gained a row', async () => {
    const setup = { player: [0, 0], bot: [2, 1], random: [1, 2, 3, 4] };
    const { rows, columns } = dungeon.start(boardOf(dungeon, lines('win 0', '..E', '...')), {
      seed: 1,
    }).setup;
    const progress = {
      options: { seed: 7, rules: 1, setup: { ...setup, rows, columns } },
      done: [],
      ahead: [],
    };
    const session = resume(
      await reread({ ...version2, text: lines('win 0', '###', '..E', '...'), progress }),
    );
    assert.equal(session.history.play.toText(), lines('name cave.dungeon', 'win 0', '###', 'P.E', '..B'));
  });

  it('is stored as version 2 unless one of its games has a choice', async () => {
    const record = await reread(version2);
    assert.deepEqual([record, { ...record, setAside: version3.setAside }].map(versionOf), [2, 3]);
  });

  it('holds all of a session', async () => {
    const { controller, act, enter } = controllerOn(version2.text);
    enter('MOVE E', 'save a.dungeon');
    controller.session.provenance = { savedDigest: 'abc', firstPlayedBack: 0 };
    act('newGame');
    const written = JSON.parse(JSON.stringify({ ...version2, ...recordOf(controller.session) }));
    const session = resume(await reread(written));
    assert.deepEqual(session.provenance, {});
    session.goBack(true);
    assert.deepEqual(
      [session.provenance, session.history.progress.done],
      [{ savedDigest: 'abc', firstPlayedBack: 0 }, ['MOVE E', 'save a.dungeon']],
    );
  });

  it('is refused if its board, its rules or its version are unknown', async () => {
    await assert.rejects(reread({ ...version1, text: 'nonsense' }).then(resume), /no rows/);
    await assert.rejects(
      reread({ ...version1, seedRules: 99 }).then(resume),
      /rules that this version does not have/,
    );
    const ghostly = JSON.parse(JSON.stringify(version3).replace('"none"', '"ghost"'));
    await assert.rejects(reread(ghostly).then(resume), /rules that this version does not have/);
    await assert.rejects(reread({ version: 99 }), /later version/);
  });

  it('of version 1 may name a file for a text, but only one in its own folder', async () => {
    const textIn = async (file) => (await reread({ ...version1, text: { file } })).text;
    assert.deepEqual([await textIn('kept'), await textIn('gone')], [version1.text, 'the file']);
    await assert.rejects(textIn('../elsewhere'), /damaged/);
  });
});
