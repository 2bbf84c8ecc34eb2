import { assert } from 'chai';
import * as vscode from 'vscode';
import { encodePng } from '../../src/notations/picture/png';
import { paint } from '../support/pictures';
import { eventually } from '../support/wait';
import { EASY, EASY_AFTER_RIGHT, play, read, run, show, verdict } from './editor';

/** A file system of one folder, in memory. Like a full disk, it can cut files off without an error. */
function memoryFileSystem(files) {
  const disk = { room: Infinity, beforeRead: undefined, ignoresCase: false };
  const get = (uri) => {
    const path = disk.ignoresCase ? uri.path.toLowerCase() : uri.path;
    if (!files.has(path)) throw vscode.FileSystemError.FileNotFound();
    return files.get(path);
  };
  const provider = {
    onDidChangeFile: new vscode.EventEmitter().event,
    watch: () => vscode.Disposable.from(),
    stat: (uri) => ({
      ctime: 0,
      mtime: 0,
      ...(uri.path === '/'
        ? { type: vscode.FileType.Directory, size: 0 }
        : { type: vscode.FileType.File, size: get(uri).length }),
    }),
    readDirectory: () => [...files.keys()].map((path) => [path.slice(1), vscode.FileType.File]),
    createDirectory: () => undefined,
    async readFile(uri) {
      await disk.beforeRead?.(uri);
      return get(uri);
    },
    writeFile: ({ path }, bytes) => void files.set(path, bytes.slice(0, disk.room)),
    delete: ({ path }) => void files.delete(path),
    rename: (from, to) => void files.set(to.path, get(from)).delete(from.path),
  };
  return {
    disk,
    registration: vscode.workspace.registerFileSystemProvider('memory', provider, { isCaseSensitive: true }),
  };
}

describe('A virtual workspace folder', () => {
  const files = new Map([['/a.maze', new TextEncoder().encode(EASY)]]);
  const at = (name) => vscode.Uri.parse(`memory:/${name}`);
  let memory;

  before(async () => {
    memory = memoryFileSystem(files);
    vscode.workspace.updateWorkspaceFolders(2, 0, { uri: at('') });
    await eventually(() => vscode.workspace.workspaceFolders.length === 3);
  });

  it('has verdicts, play and saves', async () => {
    await show(at('a.maze'));
    await eventually(() => assert.match(verdict(at('a.maze')), /^Shortest 2/));
    await run('right');
    assert.isTrue(await run('save', 'b.maze'));
    assert.equal(await read(at('b.maze')), EASY_AFTER_RIGHT);
  });

  it('has a picture imported', async () => {
    files.set('/drawn.png', encodePng(paint(['#.###', '#...#', '###.#'], { wide: 5 })));
    const board = await run('import', at('drawn.png'));
    files.delete('/drawn.png');
    assert.equal(await read(board), '3 20 0 3\n#&###\n#   #\n###@#\n');
  });

  it('is followed, though it reports no changes', async () => {
    files.set('/quiet.maze', new TextEncoder().encode(EASY));
    const {
      controller: { session },
    } = await play(at('quiet.maze'));
    await run('right');
    files.delete('/quiet.maze');
    await eventually(() => assert.include(session.problem, 'does not exist'));
    files.set('/quiet.maze', new TextEncoder().encode(EASY.replace('##  ##', '## 7##')));
    await eventually(async () => assert.equal(await run('board'), '######\n#@ .&#\n## 7##\n'));
  });

  it('is followed, though a read takes longer than the time between polls', async () => {
    files.set('/slow.maze', new TextEncoder().encode(EASY));
    await play(at('slow.maze'));
    memory.disk.beforeRead = () => new Promise((resolve) => setTimeout(resolve, 2500));
    files.set('/slow.maze', new TextEncoder().encode(EASY.replace('##  ##', '## 7##') + '\n'));
    await eventually(async () => assert.match(await run('board'), /7/));
    memory.disk.beforeRead = undefined;
  });

  it('says plainly that a file is gone, even if it goes while it is being read', async () => {
    files.set('/brief.maze', new TextEncoder().encode(EASY));
    const panel = await play(at('brief.maze'));
    memory.disk.beforeRead = ({ path }) => path === '/brief.maze' && files.delete(path);
    await panel.watcher.read();
    assert.include(panel.controller.session.problem, 'The file does not exist.');
  });

  it('takes two spellings for one file only if its file system does', async () => {
    const panel = await play(at('a.maze'));
    assert.isTrue(await run('save', 'mine.maze'));
    memory.disk.ignoresCase = true;
    await run('right');
    assert.isTrue(await run('save', 'MINE.maze'));
    assert.deepEqual(
      [panel.places.saveTo.path, await read(at('mine.maze'))],
      ['/mine.maze', EASY_AFTER_RIGHT],
    );
    memory.disk.ignoresCase = false;
    assert.isTrue(await run('save', 'MINE.maze'));
    assert.includeMembers([...files.keys()], ['/mine.maze', '/MINE.maze']);
  });

  it('keeps the old save whole when the disk is full', async () => {
    await play(at('a.maze'));
    assert.isTrue(await run('save', 'c.maze'));
    await run('right');
    memory.disk.room = 5;
    assert.isFalse(await run('save'));
    assert.equal(await read(at('c.maze')), EASY);
    assert.isEmpty([...files.keys()].filter((path) => !path.endsWith('.maze')));
  });
});
