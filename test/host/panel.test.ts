import { assert } from 'chai';
import * as vscode from 'vscode';
import { DEFAULT_MINEFIELD } from '../../src/games/turtle/field';
import { eventually } from '../support/wait';
import {
  closeAll,
  discard,
  EASY,
  internals,
  open,
  place,
  play,
  problems,
  read,
  replace,
  run,
  show,
  storedGames,
  write,
} from './editor';

const HALL = '3 20 0 1\n&      @\n';
describe('The panel', () => {
  it("opens for a move on the active editor's board, without taking focus, and never edits the text", async () => {
    const document = await open('a.maze', EASY);
    assert.equal(await run('right'), 'Moved to (4, 1).\nPlus 2 gold.\n');
    assert.equal(vscode.window.activeTextEditor.document, document);
    await run('undo');
    assert.equal(await run('board'), '######\n#@ &2#\n##  ##\n');
    await run('redo');
    assert.include(await run('status'), 'Amount of gold: 2');
    await run('restart');
    assert.include(await run('describe'), 'You are at (3, 1)');
    assert.include(await run('help'), 'Usage:');
    assert.deepEqual([document.getText(), document.isDirty], [EASY, false]);
  });

  it('plays a .txt board, an untitled one, and the default', async () => {
    await open('board.txt', EASY);
    assert.equal(await run('left'), 'Moved to (2, 1).\n');
    await vscode.window.showTextDocument(
      await vscode.workspace.openTextDocument({ content: HALL }),
      vscode.ViewColumn.One,
    );
    await run('play');
    assert.equal(await run('right'), 'Moved to (1, 0).\n');
    await run('playDefault');
    assert.equal(await run('left'), 'Moved to (6, 0).\n');
  });

  it('is one for each board, and commands go to the focused one, else the active editor, else the last used', async () => {
    const at = await place({ 'a.maze': EASY, 'b.maze': HALL, 'notes.md': '# a' });
    const [a] = [await play(at('a.maze')), await play(at('b.maze')), await play(at('b.maze'))];
    assert.equal(internals().panels.all.length, 2);
    assert.equal(await run('right'), 'Moved to (1, 0).\n');
    await show(at('a.maze'));
    await eventually(() => internals().panels.all.every(({ tab }) => !tab.active));
    assert.equal(await run('left'), 'Moved to (2, 1).\n');
    await show(at('notes.md'));
    assert.equal(await run('down'), 'Moved to (2, 2).\n');
    await eventually(() => a.tab.visible);
  });

  it('keeps a thousand commands in order when none is waited for', async () => {
    await open('a.maze', `1 2000 0 1\n&${' '.repeat(1000)}@\n`);
    const replies = await Promise.all(Array.from({ length: 1000 }, () => run('right')));
    assert.deepEqual(
      replies,
      replies.map((_, index) => `Moved to (${index + 1}, 0).\n`),
    );
  });

  it('replays the moves on an edited board, and loses none to a wall that is typed and undone', async () => {
    const document = await open('a.maze', HALL);
    for (let move = 0; move < 4; move++) await run('right');
    await replace(document, 1, 3, 1, '#');
    assert.equal(await run('board'), '..&#   @\n');
    await replace(document, 1, 3, 1, '?');
    assert.equal(await run('board'), '..&#   @\n');
    assert.include(internals().panels.all[0].controller.session.problem, "Line 2: '?' is not a tile");
    await replace(document, 1, 3, 1, ' ');
    assert.equal(await run('board'), '....&  @\n');
  });

  it('follows a board that has no tab through changes on disk, deletion and return', async () => {
    const at = await place({ 'a [1].maze': HALL });
    const {
      controller: { session },
    } = await play(at('a [1].maze'));
    await run('right');
    await write(at('a [1].maze'), HALL.replace('&   ', '&  7'));
    await eventually(async () => assert.equal(await run('board'), '.& 7   @\n'));
    await vscode.workspace.fs.delete(at('a [1].maze'));
    await eventually(() => assert.include(session.problem, 'does not exist'));
    assert.equal(await run('right'), 'Moved to (2, 0).\n');
    await write(at('a [1].maze'), HALL);
    await eventually(() => assert.isUndefined(session.problem));
    assert.equal(await run('board'), '..&    @\n');
  });

  it('starts from a save that a terminal has written again, and does not replay its moves on it', async () => {
    const at = await place({ 'a.dungeon': 'win 0\nP....E#B\n' });
    const { controller } = await play(at('a.dungeon'));
    const elsewhere = controller.history.play.clone();
    await run('right');
    for (let step = 0; step < 2; step++) elsewhere.perform('MOVE E');
    await write(at('a.dungeon'), elsewhere.save());
    await eventually(() => assert.deepEqual([controller.view.actors[0].x, controller.history.turns], [2, 0]));
  });

  it('notices that the whole folder of its board has gone', async () => {
    const at = await place({ 'deep/a.maze': HALL });
    const {
      controller: { session },
    } = await play(at('deep/a.maze'));
    await vscode.workspace.fs.rename(at('deep'), at('elsewhere'));
    await eventually(() => assert.include(session.problem, 'does not exist'));
  });

  it('underlines the problems of a .txt board once it is played', async () => {
    const document = await open('board.txt', HALL);
    await run('right');
    await replace(document, 1, 3, 1, '?');
    await eventually(() => assert.deepEqual(problems(document.uri), ['2:4 stray-character']));
  });

  it('goes back to the file when its tab is closed without saving', async () => {
    const document = await open('a.maze', HALL);
    await replace(document, 1, 3, 1, '9');
    assert.equal(await run('board'), '&  9   @\n');
    await discard(document);
    await eventually(async () => assert.equal(await run('board'), '&      @\n'));
  });

  it("survives a rename of the board's folder, and then saves under the new name", async () => {
    const at = await place({ 'old/a.maze': HALL });
    const panel = await play(at('old/a.maze'));
    await run('right');
    await run('save', 'kept.maze');
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(at('old'), at('new'));
    await vscode.workspace.applyEdit(edit);
    await eventually(() => assert.equal(panel.uri.path, at('new/a.maze').path));
    await run('right');
    assert.isTrue(await run('save'));
    assert.equal(await read(at('new/kept.maze')), '3 18 0 1\n..&    @\n');
    await eventually(() => assert.isUndefined(panel.controller.session.problem));
  });

  it('takes the commands of the dungeon and the turtle', async () => {
    const at = await place({
      'a.dungeon': 'win 1\nPGE#B\n',
      'a.turtle.json': DEFAULT_MINEFIELD,
      'a.moves': 'r',
    });
    await play(at('a.dungeon'));
    const replies = [];
    for (const name of ['goldToWin', 'right', 'pickup', 'status', 'forward', 'look', 'right'])
      replies.push(await run(name));
    assert.deepEqual(replies, [
      'Gold to win: 1\n',
      'Success\n',
      'Success. Gold owned: 1\n',
      'Gold owned: 1\n',
      undefined,
      '#####\n#####\n#.PE#\n#####\n#####\n',
      'Success\nWIN. You escaped with 1 gold.\n',
    ]);
    await play(at('a.turtle.json'));
    assert.deepEqual(
      [await run('forward'), await run('status'), await run('turnRight')],
      ['Moved to (0, 1).\n', 'At (0, 1), facing North.\n', 'Facing East.\n'],
    );
    await run('appendRun');
    assert.equal(await read(at('a.moves')), 'r\nm,r\n');
  });

  it('gives hints that add up to a win against the bot', async () => {
    await run('playDefault', 'dungeon');
    const [panel] = internals().panels.all;
    await run('newGame', 11);
    for (let hint = await run('hint'); hint; hint = await run('hint'))
      await panel.dispatch({ type: 'command', line: hint });
    assert.isTrue(panel.controller.history.play.ending.won);
  });

  it('leaves nothing behind when twenty are opened and closed', async () => {
    const names = Array.from({ length: 20 }, (_, index) => `${index}.maze`);
    const at = await place(Object.fromEntries(names.map((name) => [name, HALL])));
    const panels = [];
    for (const name of names) {
      panels.push(await play(at(name)));
      await run('solve');
    }
    assert.lengthOf(await storedGames(), 20);
    const watchers = panels.map(({ watcher }) => watcher);
    assert.isTrue(watchers.every(({ subscriptions }) => subscriptions.length > 0));
    await closeAll();
    assert.isEmpty(await storedGames());
    assert.isFalse(panels.some(({ controller }) => controller.status.playback.playing));
    assert.isTrue(watchers.every(({ subscriptions }) => subscriptions.length === 0));

    const changes = [];
    panels[0].controller.onDidChange((change) => changes.push(change));
    const document = await show(at(names[0]));
    await replace(document, 1, 3, 1, '?');
    await eventually(() => assert.deepEqual(problems(document.uri), ['2:4 stray-character']));
    assert.isEmpty(changes);
  });
});
