import { assert } from 'chai';
import * as vscode from 'vscode';
import { eventually } from '../support/wait';
import {
  closeAll,
  internals,
  listing,
  open,
  place,
  plantRecord,
  read,
  replace,
  run,
  storedGames,
  write,
} from './editor';

const HALL = '3 20 0 1\n&      @\n';
const LARGE = HALL.replace('0 1', '0 3001') + '########\n'.repeat(3000);
const KEY = 'game:planted';

const released = () => internals().context.workspaceState.get(KEY);
const longText = (name) => vscode.Uri.joinPath(internals().context.storageUri, `${name}.txt`);
const newTab = () => vscode.window.createWebviewPanel('maze.panel', '', vscode.ViewColumn.One);

async function plant(change) {
  const at = await place({ 'a.maze': HALL });
  const progress = { seed: 1, done: ['right'], ahead: [], held: 0 };
  const uri = at('a.maze').toString();
  await plantRecord(KEY, {
    version: 1,
    uri,
    follows: true,
    game: 'maze',
    name: 'a.maze',
    text: HALL,
    progress,
    shelf: [],
    time: 1,
    ...change,
  });
}

async function restored(change) {
  await plant(change);
  await internals().panels.restore(newTab(), { key: KEY });
  return run('board');
}

describe('The store', () => {
  afterEach(() => plantRecord(KEY, undefined));

  it('keeps a game of any size in one file, which follows an edit and goes with the game', async () => {
    const stored = async () => {
      const names = await storedGames();
      assert.lengthOf(names, 1);
      return JSON.parse(await read(vscode.Uri.joinPath(internals().store.folder, names[0])));
    };
    const document = await open('a.maze', LARGE);
    await run('right');
    assert.deepInclude(await stored(), {
      version: 2,
      text: LARGE,
      progress: { ...(await stored()).progress, done: ['right'] },
    });
    await replace(document, 1, 3, 1, '9');
    await eventually(async () => assert.equal((await stored()).text, document.getText()));
    await closeAll();
    assert.isEmpty(await storedGames());
  });

  it('goes on from a record of version 1, and moves it into a file', async () => {
    assert.equal(await restored({}), '.&     @\n');
    assert.deepEqual([await storedGames(), released()], [['planted.json'], undefined]);
  });

  it('goes on with a large board that version 1 kept in a file of its own', async () => {
    await write(longText('kept'), LARGE);
    assert.match(await restored({ text: { file: 'kept' }, follows: false }), /^\.& {5}@\n(#{8}\n){3000}$/);
    assert.lengthOf(await storedGames(), 1);
    assert.notInclude(await listing(internals().context.storageUri), 'kept.txt');
  });

  it("goes on with the board's own file if that copy is gone", async () => {
    const gone = { text: { file: 'gone' }, progress: { seed: 1, done: [], ahead: [], held: 0 } };
    assert.equal(await restored({ text: gone.text, shelf: [gone] }), '.&     @\n');
  });

  it('ends the game if its tab is closed meanwhile', async () => {
    await plant({});
    const tab = newTab();
    tab.dispose();
    await internals().panels.restore(tab, { key: KEY });
    assert.deepEqual([await storedGames(), released(), internals().panels.all], [[], undefined, []]);
  });

  for (const [why, change] of Object.entries({
    'is damaged': { progress: 7 },
    'has a board that cannot be read': { text: 'nonsense' },
    'is from a later version': { version: 99 },
  })) {
    it(`starts the board again, and keeps the record, if that ${why}`, async () => {
      assert.equal(await restored(change), '&      @\n');
      await closeAll();
      // What the closing of a tab sets off waits in the same queue as this.
      await internals().panels.restore(newTab(), undefined);
      assert.isEmpty(await storedGames());
      assert.include(released(), change);
    });
  }

  it('closes a tab of which nothing is known', async () => {
    const tab = newTab();
    const closed = new Promise((resolve) => tab.onDidDispose(resolve));
    await internals().panels.restore(tab, 42);
    await closed;
    assert.isEmpty(internals().panels.all);
  });
});
