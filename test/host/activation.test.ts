import { assert } from 'chai';
import * as vscode from 'vscode';
import { eventually } from '../support/wait';
import { closeAll, execute, extension, internals, open, problems } from './editor';

afterEach(closeAll);

describe('Activation', () => {
  it('takes turtle settings for a board, though they are JSON', async () => {
    const settings = await open('a.turtle.json', '{}');
    await eventually(() => assert.include(problems(settings.uri), '1:1 missing-key'));
  });

  it('leaves other JSON files alone, and shows no Testing view without a test', async () => {
    const other = await open('other.json', '{ "a": 1 ');
    await eventually(() => vscode.languages.getDiagnostics(other.uri).length > 0, 50);
    assert.isFalse(internals().analyses.covers(other));
    assert.isUndefined(internals().explorer.created);
  });

  it('has a handler for exactly the commands that the manifest names', async () => {
    const named = extension().packageJSON.contributes.commands.map(({ command }) => command);
    const registered = (await vscode.commands.getCommands()).filter((command) => command.startsWith('maze.'));
    assert.sameMembers(registered, named);
  });

  it('refuses a move before there is a game, and fails on a bug instead of hiding it', async () => {
    assert.isUndefined(await execute('maze.left'));
    const { panels } = internals();
    assert.isEmpty(panels.all);
    panels.target = () => Promise.reject(new TypeError('A planted bug'));
    const outcome = await execute('maze.left').then(
      () => 'hidden',
      ({ message }) => message,
    );
    delete panels.target;
    assert.include(outcome, 'A planted bug');
  });
});
