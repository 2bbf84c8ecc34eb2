import { assert } from 'chai';
import * as vscode from 'vscode';
import { eventually } from '../support/wait';
import { discard, internals, lenses, listing, place, play, read, replace, run, show } from './editor';

const FIELD = JSON.stringify({
  board: { width: 3, height: 3 },
  startTile: { x: 0, y: 0 },
  exitTile: { x: 2, y: 2 },
  direction: 'North',
});

/** Stores picks as the first release did. */
async function storePicks(...pairs) {
  const picks = Object.fromEntries(pairs.map((pair) => pair.map(String)));
  await internals().context.workspaceState.update('movesBoards:1', picks);
}

async function rename(...pairs) {
  const edit = new vscode.WorkspaceEdit();
  for (const [from, to] of pairs) edit.renameFile(from, to);
  assert.isTrue(await vscode.workspace.applyEdit(edit));
}

async function says(moves, title) {
  await show(moves);
  await eventually(async () => assert.include(await lenses(moves), title));
}

async function afterOneMove(board) {
  const panel = await play(board);
  await run('forward');
  return panel;
}

const lastNotes = ({ controller }, count) => controller.log.entries.slice(-count).map(({ text }) => text);

describe('Moves files', () => {
  describe('take a run', () => {
    it('in the file that is being played, also after it is renamed', async () => {
      const at = await place({ 'a.turtle.json': FIELD, 'a.moves': 'r\n', 'other.moves': 'r,r\n' });
      await run('playLine', at('other.moves'), 0);
      const { controller } = internals().panels.find(at('a.turtle.json'));
      await eventually(() => controller.history.turns === 2);
      await run('turnRight');
      await rename([at('other.moves'), at('mine.moves')]);
      await run('appendRun');
      assert.deepEqual([await read(at('a.moves')), await read(at('mine.moves'))], ['r\n', 'r,r\nr,r,r\n']);
    });

    it('in a picked file of another folder, and not in a namesake that runs on other settings', async () => {
      const at = await place({
        'a.turtle.json': FIELD,
        'b.turtle.json': FIELD,
        'a.moves': 'r\n',
        'far/x.moves': 'r',
      });
      await storePicks([at('a.moves'), at('b.turtle.json')], [at('far/x.moves'), at('a.turtle.json')]);
      const panel = await afterOneMove(at('a.turtle.json'));
      await run('appendRun');
      assert.deepEqual([await read(at('a.moves')), await read(at('far/x.moves'))], ['r\n', 'r\nm\n']);
      assert.deepEqual(lastNotes(panel, 1), ['Appended the run to far/x.moves.']);
    });

    it('in a new file that runs on the board, if the namesake is taken', async () => {
      const at = await place({ 'a.turtle.json': FIELD, 'b.turtle.json': FIELD, 'a.moves': 'r\n' });
      await storePicks([at('a.moves'), at('b.turtle.json')]);
      await afterOneMove(at('a.turtle.json'));
      await run('appendRun');
      assert.deepEqual([await read(at('a.moves')), await read(at('a-2.moves'))], ['r\n', 'm\n']);
      await says(at('a-2.moves'), 'Runs on a.turtle.json');
    });

    it('once on a double click, and say so', async () => {
      const at = await place({ 'a.turtle.json': FIELD });
      const panel = await afterOneMove(at('a.turtle.json'));
      await Promise.all([run('appendRun'), run('appendRun')]);
      assert.equal(await read(at('a.moves')), 'm\n');
      assert.deepEqual(lastNotes(panel, 2), [
        'Appended the run to a.moves.',
        'This run is already the last line of a.moves.',
      ]);
    });

    it('never from a test, on which they cannot run', async () => {
      const at = await place({
        'a.turtle.json': FIELD,
        't.mazetest': 'mazetest 1\ngame: turtle\nboard: a.turtle.json\n> m\n',
      });
      await run('playTest', at('t.mazetest'));
      assert.equal(await run('forward'), 'Moved to (0, 1).\n');
      await run('appendRun');
      assert.deepEqual(await listing(at('.')), ['a.turtle.json', 't.mazetest']);
    });
  });

  describe('keep their settings', () => {
    const FILES = {
      'in/a.turtle.json': FIELD,
      'in/b.turtle.json': FIELD,
      'in/a.moves': 'm\n',
      'out/z.turtle.json': FIELD,
    };

    it('of the same stem, when either file is renamed or moved', async () => {
      for (const [from, to, moves, settings] of [
        ['in/a.turtle.json', 'in/c.turtle.json', 'in/a.moves', 'c'],
        ['in/a.turtle.json', 'out/a.turtle.json', 'in/a.moves', 'a'],
        ['in/a.moves', 'in/b.moves', 'in/b.moves', 'a'],
        ['in/a.moves', 'out/a.moves', 'out/a.moves', 'a'],
        ['in', 'moved', 'moved/a.moves', 'a'],
      ]) {
        const at = await place(FILES);
        await rename([at(from), at(to)]);
        await says(at(moves), `Runs on ${settings}.turtle.json`);
      }
    });

    it('that were picked, when either file or its folder is renamed', async () => {
      const at = await place(FILES);
      await storePicks([at('in/a.moves'), at('out/z.turtle.json')]);
      await says(at('in/a.moves'), 'Runs on z.turtle.json');
      await rename([at('out/z.turtle.json'), at('out/y.turtle.json')]);
      await says(at('in/a.moves'), 'Runs on y.turtle.json');
      await rename([at('in/a.moves'), at('in/b.moves')]);
      await says(at('in/b.moves'), 'Runs on y.turtle.json');
      await rename([at('in'), at('here')], [at('out'), at('there')]);
      await says(at('here/b.moves'), 'Runs on y.turtle.json');
    });

    it('that were alone in the folder, when others are moved in', async () => {
      const at = await place({ ...FILES, 'out/runs.moves': 'm\n' });
      await rename([at('in/b.turtle.json'), at('out/b.turtle.json')]);
      await says(at('out/runs.moves'), 'Runs on z.turtle.json');
    });
  });

  it('are untitled for an untitled minefield, follow its edits, and lose it when it is discarded', async () => {
    const field = await vscode.workspace.openTextDocument({ language: 'json', content: FIELD });
    await show(field.uri);
    await afterOneMove(field.uri);
    await run('appendRun');
    await run('turnRight');
    await run('appendRun');
    const made = vscode.workspace.textDocuments.filter(
      ({ isUntitled, languageId }) => isUntitled && languageId === 'turtle-moves',
    );
    assert.deepEqual(
      made.map((document) => document.getText()),
      ['m\nm,r\n'],
    );
    const [{ uri }] = made;
    await says(uri, `Runs on ${field.uri.path}`);
    await replace(field, 0, FIELD.indexOf('3'), 1, '1');
    await says(uri, `${field.uri.path} has errors`);

    await discard(field);
    await says(uri, 'Pick the settings to run on…');
    await eventually(() =>
      assert.notProperty(internals().context.workspaceState.get('movesBoards:1'), String(uri)),
    );
  });
});
