import { assert } from 'chai';
import * as vscode from 'vscode';
import { DEFAULT_MINEFIELD } from '../../src/games/turtle/field';
import { eventually } from '../support/wait';
import {
  EASY,
  execute,
  lenses,
  open,
  place,
  problems,
  read,
  replace,
  run,
  show,
  verdict,
  write,
} from './editor';

const hover = async (document, line, column) =>
  (await execute('vscode.executeHoverProvider', document.uri, new vscode.Position(line, column)))
    .flatMap(({ contents }) => contents.map(({ value }) => value.replaceAll('\\', '')))
    .join(' ');

async function applyFix(document, title) {
  const fix = await eventually(async () => {
    const range = vscode.languages.getDiagnostics(document.uri)[0]?.range;
    if (!range) return false;
    return (
      (await execute('vscode.executeCodeActionProvider', document.uri, range, 'quickfix', 9)).find(
        (action) => action.title === title,
      ) ?? false
    );
  });
  await vscode.workspace.applyEdit(fix.edit);
}

async function formatted(name, text) {
  const document = await open(name, text);
  const edit = new vscode.WorkspaceEdit();
  edit.set(
    document.uri,
    (await execute('vscode.executeFormatDocumentProvider', document.uri, {
      tabSize: 2,
      insertSpaces: true,
    })) ?? [],
  );
  await vscode.workspace.applyEdit(edit);
  return document.getText();
}

describe('The languages', () => {
  it('claim their files, and a maze with no extension', async () => {
    const found = [];
    for (const name of ['a.maze', 'a.dungeon', 'a.moves', 'a.mazetest'])
      found.push((await open(name, EASY)).languageId);
    assert.deepEqual(found, ['maze', 'dungeon', 'turtle-moves', 'maze-test']);
    const board = await open('board', EASY);
    await eventually(() => assert.equal(board.languageId, 'maze'));
  });

  it("leave other people's files alone, though their first line is four numbers", async () => {
    const others = [
      await open('data.csv', '1,2,3,4\n5,6,7,8\n'),
      await open('data', '1 2 3 4\nme@example.org\n'),
    ];
    const board = await open('board', EASY);
    await eventually(() => assert.equal(board.languageId, 'maze'));
    for (const { languageId, uri } of others)
      assert.deepEqual([languageId === 'maze', problems(uri)], [false, []]);
  });

  it("keep a board's trailing floor on save, against the user's setting", async () => {
    const document = await open('a.maze', '3 4 0 1\n&@  \n');
    assert.isTrue(vscode.workspace.getConfiguration('files').get('trimTrailingWhitespace'));
    await replace(document, 0, 0, 1, '5');
    await document.save();
    assert.equal(await read(document.uri), '5 4 0 1\n&@  \n');
  });

  it('show problems and the verdict as the text is typed', async () => {
    const document = await open('a.maze', EASY);
    await eventually(() => assert.equal(verdict(document.uri), 'Shortest 2 of 4 steps · best gold 2 of 2'));
    assert.deepEqual(await lenses(document.uri), ['Play', 'Show Solution', 'Most Gold']);
    await replace(document, 2, 2, 1, 'x');
    await eventually(() => assert.deepEqual(problems(document.uri), ['3:3 stray-character']));
    await applyFix(document, 'Replace with wall');
    await eventually(() => assert.deepEqual(problems(document.uri), ['3:2 cannot-be-won']));
    await eventually(() =>
      assert.equal(verdict(document.uri), 'Cannot be won · the destination is walled off'),
    );
    assert.deepEqual(await lenses(document.uri), ['Play']);
  });

  for (const [name, text, title, mended] of [
    ['a.maze', '3 4 0 2\n&\n#@#\n', 'Pad all rows to 3 squares', '3 4 0 2\n&  \n#@#\n'],
    ['a.maze', '3 4 0 3\n###\n&  @\n###\n', 'Remove the extra floor at column 3', '3 4 0 3\n###\n& @\n###\n'],
    ['a.maze', '3 4 0 9\n&@\n', 'Set the row count to 1', '3 4 0 1\n&@\n'],
    ['a.maze', '3 1 0 1\r\n&  @\r\n', 'Set the steps to 3', '3 3 0 1\r\n&  @\r\n'],
    ['a.dungeon', 'win 5\n.GE\n', 'Set the gold needed to 1', 'win 1\n.GE\n'],
    ['a.moves', 'm,l,m\n', "Replace with 'r,r,r'", 'm,r,r,r,m\n'],
  ]) {
    it(`offer the quick fix "${title}"`, async () => {
      const document = await open(name, text);
      await applyFix(document, title);
      assert.equal(document.getText(), mended);
    });
  }

  it('format a file canonically, and leave one with an error alone', async () => {
    assert.equal(await formatted('a.maze', '3,4;0\t2\r\n&\r\n\r\n#@'), '3 4 0 2\r\n& \r\n#@\r\n');
    assert.equal(await formatted('a.dungeon', 'WIN1\nCave\n .ge\n#.'), 'name Cave\nwin 1\n#.GE\n#.##\n');
    assert.equal(await formatted('a.moves', 'MR m\n\nr'), 'm,r,m\nr\n');
    assert.equal(await formatted('a.maze', '3,4,0,1\n&x@'), '3,4,0,1\n&x@');
  });

  it('explain header numbers and squares in hovers', async () => {
    const document = await open('a.maze', EASY);
    assert.include(await hover(document, 0, 2), '**Steps**');
    assert.equal(await hover(document, 2, 1), '**Destination at (1, 1)**\n\n2 steps from the player.');
    assert.equal(
      await hover(await open('a.dungeon', 'win 1\nP.GE\n'), 1, 2),
      '**Gold at (2, 0)**\n\n2 steps from the player.',
    );
  });

  it("give turtle settings the schema's hovers and completion, and the reader's problems", async () => {
    const document = await open(
      'a.turtle.json',
      `// A comment\n${DEFAULT_MINEFIELD.replace('"North"', '"n",').replace('"x": 6', '"X": "7"')}`,
    );
    await eventually(async () => assert.include(await hover(document, 3, 6), 'The number of columns'));
    const { items } = await execute(
      'vscode.executeCompletionItemProvider',
      document.uri,
      new vscode.Position(16, 16),
    );
    assert.includeMembers(
      items.map(({ label }) => label.label ?? label),
      ['"North"', '"West"'],
    );
    await eventually(() => assert.deepEqual(problems(document.uri), ['16:22 off-board']));
  });

  it('pair a moves file with the settings of its stem, else the only ones, else ask', async () => {
    const at = await place({
      'a.turtle.json': DEFAULT_MINEFIELD,
      'a.save.turtle.json': DEFAULT_MINEFIELD,
      'b.moves': 'm\n\nr\n',
    });
    await show(at('b.moves'));
    await eventually(async () =>
      assert.sameMembers(await lenses(at('b.moves')), ['Runs on a.turtle.json', 'Play', 'Play']),
    );
    await write(at('c.turtle.json'), DEFAULT_MINEFIELD);
    await eventually(async () =>
      assert.deepEqual(await lenses(at('b.moves')), ['Pick the settings to run on…']),
    );
    await write(at('b.turtle.json'), '{}');
    await eventually(async () => assert.deepEqual(await lenses(at('b.moves')), ['b.turtle.json has errors']));
  });

  it('read the whole of a text with many thousands of lines, in CRLF too', async () => {
    const rows = ['3 4 0 9001', '&@', ...Array(8999).fill('##'), '#?'];
    const document = await open('tall.maze', rows.join('\r\n'));
    await eventually(() => assert.deepEqual(problems(document.uri), ['9002:2 stray-character']));
  });

  it('open a new board without problems', async () => {
    const uri = await run('new', { game: 'dungeon', seed: 3 });
    assert.match(uri.path, /rooms-3\.dungeon$/);
    await eventually(() => assert.match(verdict(uri), /^Can be won/));
    assert.deepEqual(problems(uri), []);
  });
});
