import { assert } from 'chai';
import * as vscode from 'vscode';
import { eventually } from '../support/wait';
import { EASY, internals, place, plantRecord, read, replace, run, show, write } from './editor';

export const TEST =
  'mazetest 1\ngame: maze\nboard: a.maze\n> right\n| Moved to (4, 1).\n| Plus 2 gold.\nend:\n| You did not complete the game.\n';

const item = (uri) => internals().explorer.controller.items.get(uri.toString());

export async function runTestFile(uri, outside = false, token = new vscode.CancellationTokenSource().token) {
  const request = new vscode.TestRunRequest([await eventually(() => item(uri) ?? false)]);
  const [result] = await internals().explorer.run(request, token, outside);
  return result;
}

describe('Recorded games', () => {
  it('appear in the Test Explorer, and go with their file or their folder', async () => {
    const at = await place({ 'one.mazetest': TEST, 'deep/two.mazetest': TEST });
    await eventually(() =>
      assert.deepEqual(
        [item(at('one.mazetest'))?.label, item(at('deep/two.mazetest'))?.label],
        ['one', 'two'],
      ),
    );
    await vscode.workspace.fs.delete(at('one.mazetest'));
    await vscode.workspace.fs.delete(at('deep'), { recursive: true });
    await eventually(() => !item(at('one.mazetest')) && !item(at('deep/two.mazetest')));
  });

  it('stay out of the Test Explorer if they are feedback in a folder of marks', async () => {
    const at = await place({
      'marks/records/ada.json': '',
      'marks/feedback/ada/one.mazetest': TEST,
      'own/feedback/old/two.mazetest': TEST,
    });
    await show(at('marks/feedback/ada/one.mazetest'));
    await internals().explorer.discover();
    await eventually(() => assert.isOk(item(at('own/feedback/old/two.mazetest'))));
    assert.isUndefined(item(at('marks/feedback/ada/one.mazetest')));
  });

  it('come along when a folder of them is moved', async () => {
    const at = await place({ 'old/deep/one.mazetest': TEST });
    await eventually(() => assert.isOk(item(at('old/deep/one.mazetest'))));
    await vscode.workspace.fs.rename(at('old'), at('new'));
    await eventually(() => assert.isOk(item(at('new/deep/one.mazetest'))));
    await eventually(() => assert.isUndefined(item(at('old/deep/one.mazetest'))));
  });

  it('are not brought back or dropped by a search that began before their folder was moved', async () => {
    const at = await place({ 'old/one.mazetest': TEST });
    const listed = () => ['old', 'new'].filter((folder) => item(at(`${folder}/one.mazetest`)));
    await eventually(() => assert.deepEqual(listed(), ['old']));
    const { findFiles } = vscode.workspace;
    const outdated = await findFiles('**/*.mazetest');
    await vscode.workspace.fs.rename(at('old'), at('new'));
    await eventually(() => assert.deepEqual(listed(), ['new']));

    vscode.workspace.findFiles = async () => outdated;
    const search = internals().explorer.discover();
    vscode.workspace.findFiles = findFiles;
    await search;
    assert.deepEqual(listed(), ['new']);
  });

  it('are dropped by the next search if the watcher never reported that they went', async () => {
    const at = await place({});
    internals().explorer.add(at('old/gone.mazetest'));
    await vscode.workspace.fs.createDirectory(at('new'));
    await eventually(() => assert.isUndefined(item(at('old/gone.mazetest'))));
  });

  it('run on the board as it is typed, and accept new output', async () => {
    const at = await place({ 'a.maze': EASY, 'a.mazetest': TEST });
    assert.equal((await runTestFile(at('a.mazetest'))).status, 'passed');
    await replace(await show(at('a.maze')), 2, 4, 1, '5');
    assert.include(await runTestFile(at('a.mazetest')), {
      status: 'failed',
      line: 5,
      board: EASY.replace('2#', '5#'),
    });
    await run('acceptOutput', at('a.mazetest'));
    assert.equal(await read(at('a.mazetest')), TEST.replace('Plus 2', 'Plus 5'));
  });

  it('accept new output for every selected test, although one has an error', async () => {
    const stale = TEST.replace('Plus 2', 'Plus 9');
    const at = await place({
      'a.maze': EASY,
      '1.mazetest': stale,
      '2.mazetest': 'broken',
      '3.mazetest': stale,
    });
    const tests = ['1', '2', '3'].map((name) => at(`${name}.mazetest`));
    await run('acceptOutput', ...tests);
    assert.deepEqual(await Promise.all(tests.map(read)), [TEST, 'broken', TEST]);
  });

  it('keep their board when it, they or a folder are renamed', async () => {
    const naming = (path) => TEST.replace('a.maze', path);
    const at = await place({
      'boards/a.maze': EASY,
      'boards/near.mazetest': TEST,
      'tests/far.mazetest': naming('../boards/a.maze'),
      'tests/other.mazetest': TEST,
    });
    const renamed = async (from, to, paths) => {
      const edit = new vscode.WorkspaceEdit();
      edit.renameFile(at(from), at(to));
      await vscode.workspace.applyEdit(edit);
      for (const [test, path] of Object.entries(paths))
        await eventually(async () => assert.equal(await read(at(`${test}.mazetest`)), naming(path)));
    };
    await renamed('boards/a.maze', 'boards/b.maze', {
      'boards/near': 'b.maze',
      'tests/far': '../boards/b.maze',
    });
    await renamed('boards', 'levels', { 'levels/near': 'b.maze', 'tests/far': '../levels/b.maze' });
    await renamed('levels/near.mazetest', 'near.mazetest', { near: 'levels/b.maze' });
    await renamed('tests', 'levels/tests', {
      'levels/tests/far': '../b.maze',
      'levels/tests/other': 'a.maze',
    });
    assert.equal((await runTestFile(at('levels/tests/far.mazetest'))).status, 'passed');
  });

  it('play in the panel step by step', async () => {
    const at = await place({ 'a.maze': EASY });
    await write(at('a.mazetest'), TEST);
    // As after a reload, a game is stored for this test but has no panel yet.
    const progress = { seed: 0, done: ['left'], ahead: [], held: 0 };
    await plantRecord('game:stale', {
      version: 1,
      uri: at('a.mazetest').toString(),
      follows: false,
      game: 'maze',
      name: 'a.maze',
      text: EASY,
      progress,
      shelf: [],
      time: 1,
    });
    await run('playTest', at('a.mazetest'));
    assert.equal(await run('board'), '######\n#@ &2#\n##  ##\n');
    await run('redo');
    assert.equal(await run('board'), '######\n#@ .&#\n##  ##\n');
  });
});
