import { assert } from 'chai';
import * as vscode from 'vscode';
import { eventually } from '../support/wait';
import { execute, open, play, problems, read, replace, run } from './editor';

const lines = (...rows) => `${rows.join('\n')}\n`;

const firstFixes = (document) =>
  eventually(async () => {
    const range = vscode.languages.getDiagnostics(document.uri)[0]?.range;
    const fixes =
      range && (await execute('vscode.executeCodeActionProvider', document.uri, range, 'quickfix', 9));
    return fixes?.length > 0 && fixes;
  });

/** Types a new line above this one, a character at a time. */
async function typeRow(document, line, row, afterEach = () => {}) {
  await replace(document, line, 0, 0, '\n');
  for (const [column, mark] of [...row].entries()) {
    await replace(document, line, column, 0, mark);
    await afterEach(column);
  }
}

describe('Editing a board', () => {
  const ROWS = ['#########', '#&   # 2#', '#### #  #', '#@      #', '#########'];
  const GOOD = lines('3 20 0 5', ...ROWS);

  it('mends a doubled wall with the first fix, and prefers it where no other could be meant', async () => {
    for (const [row, preferred] of [
      [1, 0],
      [4, 1],
    ]) {
      const document = await open('a.maze', lines('3 20 0 5', ...ROWS.with(row, `${ROWS[row]}#`)));
      const fixes = await firstFixes(document);
      assert.deepEqual(
        fixes.filter((fix) => fix.isPreferred),
        fixes.slice(0, preferred),
      );
      await vscode.workspace.applyEdit(fixes[0].edit);
      assert.equal(document.getText(), GOOD);
    }
  });

  it('blames the count, and not the blank line that it takes in', async () => {
    const document = await open('a.maze', lines('3 20 0 6', ...ROWS, ''));
    const [first] = await firstFixes(document);
    assert.deepEqual(problems(document.uri), ['1:8 row-count']);
    await vscode.workspace.applyEdit(first.edit);
    assert.equal(document.getText(), `${GOOD}\n`);
  });

  it('prefers no fix where several fit', async () => {
    const fixes = await firstFixes(
      await open('a.maze', GOOD.replace('#### #', '##### #').replace('&   #', '&    ')),
    );
    assert.isAbove(fixes.length, 1);
    assert.isFalse(fixes.some((fix) => fix.isPreferred));
  });

  it("leaves a maze's player in place while a row is typed", async () => {
    const document = await open('a.maze', GOOD);
    const { controller } = await play(document.uri);
    for (const move of ['right', 'right']) await run(move);
    await replace(document, 0, 7, 1, '6');
    await typeRow(document, 2, '#  1    #', async (column) =>
      assert.include(await run('describe'), `You are at (3, ${column < 8 ? 1 : 2})`),
    );
    assert.equal(controller.history.turns, 2);
  });

  it("keeps a dungeon's actors, gold and start through a typed row and column, and in its save", async () => {
    const rows = ['##########', '#..G..#..#', '#.#..G...#', '#G...#.G.#', '#..#.G..E#', '##########'];
    const document = await open('a.dungeon', lines('name Cave', 'win 3', ...rows));
    const panel = await play(document.uri);
    const { controller } = panel;
    const places = () => controller.history.play.view().actors.map(({ x, y }) => [x, y]);
    const shifted = (points) => points.map(([x, y]) => [x + Number(x >= 5), y + Number(y >= 3)]);
    const coins = () => controller.history.play.save().match(/G/g).length;
    await run('newGame', 1);
    const starts = places();
    while (controller.history.play.totals.gold === 0)
      await panel.dispatch({ type: 'command', line: await run('hint') });
    const before = places();

    await typeRow(document, 5, '#.##.....#');
    for (const [y, mark] of [...'##.#..#'].entries()) await replace(document, y + 2, 5, 0, mark);
    await run('describe');
    assert.deepEqual([places(), controller.history.play.totals, coins()], [shifted(before), { gold: 1 }, 4]);

    await run('save', 'kept.dungeon');
    const saved = await read(vscode.Uri.joinPath(document.uri, '..', 'kept.dungeon'));
    assert.include(saved, `gold: 1\nplayer: ${places()[0].join(' ')}\nbot: ${places()[1].join(' ')}\n`);
    await run('restart');
    assert.deepEqual(places(), shifted(starts));
  });
});
