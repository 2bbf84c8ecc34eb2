import { assert } from 'chai';
import * as vscode from 'vscode';
import { eventually } from '../support/wait';
import { closeAll, execute, extension, lenses, open } from './editor';

afterEach(closeAll);

describe('Activation', () => {
  it('waits for a board, and takes turtle settings for one though they are JSON', async () => {
    const other = await open('other.json', '{ "a": 1 ');
    await eventually(() => vscode.languages.getDiagnostics(other.uri).length > 0, 50);
    assert.isFalse(extension().isActive);
    await open('a.turtle.json', '{}');
    await eventually(() => extension().isActive);
  });

  it('starts only the features that the open files need', async () => {
    const test = await vscode.workspace.openTextDocument({ language: 'maze-test', content: 'mazetest 1' });
    await vscode.window.showTextDocument(test);
    await eventually(async () => assert.deepEqual(await lenses(test.uri), ['Play Step by Step']));
    const features = extension().exports;
    await features.panel.get();
    const all = ['language', 'panel', 'painter', 'moves', 'making', 'tests'];
    assert.deepEqual(
      all.filter((name) => features[name].current),
      ['language', 'panel'],
    );
  });

  it('has a handler for exactly the commands that the manifest names', async () => {
    const features = extension().exports;
    const names = extension().packageJSON.contributes.commands.map(({ command }) => command.split('.')[1]);
    const handled = [];
    for (const owner of new Set(names.map((name) => features.ownerOf(name)))) {
      const own = Object.keys((await owner.get()).commands);
      assert.isEmpty(own.filter((name) => features.ownerOf(name) !== owner));
      handled.push(...own);
    }
    assert.sameMembers(handled, names);
  });

  it('offers no move to make before there is a game', async () =>
    assert.isUndefined(await execute('maze.left')));
});
