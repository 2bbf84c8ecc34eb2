import { assert } from 'chai';
import * as vscode from 'vscode';
import { eventually } from '../support/wait';
import { closeAll, execute, extension, open } from './editor';

afterEach(closeAll);

describe('Activation', () => {
  it('waits for a board, and takes turtle settings for one though they are JSON', async () => {
    const other = await open('other.json', '{ "a": 1 ');
    await eventually(() => vscode.languages.getDiagnostics(other.uri).length > 0, 50);
    assert.isFalse(extension().isActive);
    await open('a.turtle.json', '{}');
    await eventually(() => extension().isActive);
  });

  it('registers exactly the commands that the manifest names', async () => {
    const registered = (await vscode.commands.getCommands()).filter((id) => /^maze\.\w+$/.test(id));
    assert.sameMembers(
      registered,
      extension().packageJSON.contributes.commands.map(({ command }) => command),
    );
  });

  it('offers no move to make before there is a game', async () =>
    assert.isUndefined(await execute('maze.left')));
});
