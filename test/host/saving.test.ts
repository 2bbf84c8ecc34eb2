import { assert } from 'chai';
import * as vscode from 'vscode';
import { relativePath } from '../../src/extension/workspace/uris';
import { unprovableMaze } from '../support/mazes';
import { EASY, EASY_AFTER_RIGHT, listing, place, play, read, run } from './editor';

async function afterOneMove(files = {}, root = undefined) {
  const at = await place({ 'a.maze': EASY, ...files }, root);
  await play(at('a.maze'));
  await run('right');
  return at;
}

describe('Saving', () => {
  it('writes beside the board, and reuses the name', async () => {
    const at = await afterOneMove();
    assert.isTrue(await run('saveAs', 'My Game.maze'));
    assert.equal(await read(at('My Game.maze')), EASY_AFTER_RIGHT);
    await run('undo');
    assert.isTrue(await run('save'));
    assert.equal(await read(at('My Game.maze')), EASY);
    assert.deepEqual(await listing(at('.')), ['My Game.maze', 'a.maze']);
  });

  it('works in and between the folders of a multi-root workspace', async () => {
    const [first, second] = vscode.workspace.workspaceFolders.map(({ uri }) => uri);
    await afterOneMove({}, second);
    assert.isTrue(await run('save', vscode.Uri.joinPath(first, 'across.maze')));
    assert.equal(await read(vscode.Uri.joinPath(first, 'across.maze')), EASY_AFTER_RIGHT);
  });

  it('refuses a folder, a missing folder and a place outside the workspace, and loses nothing', async () => {
    const at = await afterOneMove();
    for (const path of ['.', 'missing/a.maze', '../../outside.maze'])
      assert.isFalse(await run('save', path), path);
    assert.deepEqual(await listing(at('.')), ['a.maze']);
    assert.notInclude(await listing(at('../..')), 'outside.maze');
    assert.equal(await run('left'), 'Moved to (3, 1).\n');
  });

  it('does not bring back a folder that was deleted', async () => {
    const at = await afterOneMove({ 'saves/old': '' });
    assert.isTrue(await run('save', 'saves/a.maze'));
    await vscode.workspace.fs.delete(at('saves'), { recursive: true });
    assert.isFalse(await run('save'));
    assert.deepEqual(await listing(at('.')), ['a.maze']);
  });

  it('leaves a save alone once it has been renamed', async () => {
    const at = await afterOneMove();
    await run('save', 'b.maze');
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(at('b.maze'), at('checkpoint.maze'));
    await vscode.workspace.applyEdit(edit);
    await run('undo');
    await run('save');
    assert.deepEqual([await read(at('checkpoint.maze')), await read(at('b.maze'))], [EASY_AFTER_RIGHT, EASY]);
  });

  it('stops a search, which could otherwise finish the game behind a question', async () => {
    const at = await place({ 'a.maze': unprovableMaze() });
    const { controller } = await play(at('a.maze'));
    // The controller starts its search at once, whether or not the page has loaded.
    const solving = controller.dispatch({ type: 'solve', goal: 'gold' });
    assert.isTrue(await run('save', 'b.maze'));
    assert.isUndefined(await solving);
    assert.include(controller.status, { searching: undefined, playback: undefined, canUndo: false });
  });

  it("finds the way to a board whichever case a Windows drive has, and none to another drive's", () => {
    const on = (path) => vscode.Uri.from({ scheme: 'file', path });
    assert.equal(relativePath(on('/C:/work/tests'), on('/c:/work/a.maze')), '../a.maze');
    assert.isUndefined(relativePath(on('/c:/work'), on('/d:/work/a.maze')));
  });

  it('refuses a finished game', async () => {
    const at = await afterOneMove();
    for (let move = 0; move < 3; move++) await run('left');
    assert.isFalse(await run('save', 'b.maze'));
    assert.deepEqual(await listing(at('.')), ['a.maze']);
  });
});
