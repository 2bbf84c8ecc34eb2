import * as fs from 'node:fs';
import { assert } from 'chai';
import * as vscode from 'vscode';
import { eventually } from '../support/wait';
import { EASY, EASY_AFTER_RIGHT, extension, place, play, read, run } from './editor';
import { runTestFile, TEST } from './recorded.test';

async function useProgram(command, cwd = '') {
  const settings = vscode.workspace.getConfiguration(
    'maze.program',
    vscode.workspace.workspaceFolders[0].uri,
  );
  await settings.update('maze', command, vscode.ConfigurationTarget.WorkspaceFolder);
  await settings.update('cwd', cwd, vscode.ConfigurationTarget.WorkspaceFolder);
}

describe('Files on a local disk', () => {
  it('are not saved over when read-only', async () => {
    const at = await place({ 'a.maze': EASY });
    await play(at('a.maze'));
    await run('right');
    assert.isTrue(await run('save', 'locked.maze'));
    fs.chmodSync(at('locked.maze').fsPath, 0o444);
    await run('undo');
    assert.isFalse(await run('save'));
    assert.equal(await read(at('locked.maze')), EASY_AFTER_RIGHT);
  });

  // Windows lets only an administrator make a link to a file.
  if (process.platform !== 'win32')
    it('are written through a link, unless its target is read-only', async () => {
      const at = await place({ 'a.maze': EASY });
      await play(at('a.maze'));
      await run('save', 'link.maze');
      fs.renameSync(at('link.maze').fsPath, at('real').fsPath);
      fs.symlinkSync('real', at('link.maze').fsPath);
      await run('right');
      assert.isTrue(await run('save'));
      assert.deepEqual(
        [await read(at('real')), fs.lstatSync(at('link.maze').fsPath).isSymbolicLink()],
        [EASY_AFTER_RIGHT, true],
      );
      fs.chmodSync(at('real').fsPath, 0o444);
      await run('undo');
      assert.isFalse(await run('save'));
      assert.equal(await read(at('real')), EASY_AFTER_RIGHT);
    });
});

describe("The user's own program", () => {
  it('is asked for by name when it is not set', async () => {
    const at = await place({ 'a.maze': EASY, 'a.mazetest': TEST });
    assert.include((await runTestFile(at('a.mazetest'), true)).message, 'maze.program.maze');
  });

  it('runs the same tests', async () => {
    const at = await place({ 'a.maze': EASY, 'a.mazetest': TEST });
    await useProgram(`node "${extension().extensionPath}/dist/cli.js" play`);
    assert.equal((await runTestFile(at('a.mazetest'), true)).status, 'passed');
    await useProgram('node -e "console.log(1)"');
    assert.equal((await runTestFile(at('a.mazetest'), true)).status, 'failed');
  });

  it('runs in its folder, and is ended on cancel', async () => {
    const at = await place({
      'a.maze': EASY,
      'a.mazetest': TEST,
      'hang.js': "require('fs').writeFileSync('pid', String(process.pid)); setInterval(() => {}, 1e3)",
    });
    await useProgram('node hang.js', at('.').fsPath);
    const source = new vscode.CancellationTokenSource();
    const running = runTestFile(at('a.mazetest'), true, source.token);
    const pid = await eventually(async () => Number(await read(at('pid'))) || false);
    source.cancel();
    assert.include((await running).message, 'cancelled');
    assert.throws(() => process.kill(pid, 0), 'ESRCH');
  });
});
