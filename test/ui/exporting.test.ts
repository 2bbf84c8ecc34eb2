import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { decode } from 'fast-png';
import { lines } from '../support/games';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

describe('Exporting', () => {
  const w = useWorkbench({
    'level2.maze': lines('3 9 0 1', '& @'),
    'level10.maze': lines('3 9 0 1', '& #@'),
    'level2.save.maze': lines('3 8 0 1', '.&@'),
  });
  const titlesIn = (file) =>
    eventually(() =>
      JSON.parse(/id="levels">(.*?)<\/script>/.exec(w.read(file))[1]).levels.map(({ title }) => title),
    );

  it('writes a page of one board, or of its folder', async () => {
    await w.open('level10.maze');
    await w.command('Maze: Export as Playable Page…');
    await w.pick('This board');
    assert.equal(await w.answer('Export as Playable Page'), 'level10.html');
    assert.deepEqual(await titlesIn('level10.html'), ['level10']);
    await w.command('Maze: Export as Playable Page…');
    await w.pick('Every board in its folder');
    await w.answer('Export as Playable Page', 'all');
    assert.deepEqual(await titlesIn('all.html'), ['level2', 'level10']);
    await w.notification('with 2 levels, but level10.maze cannot be won').waitFor();
  });

  it('writes a page of the boards that are selected in the explorer', async () => {
    await w.inExplorer('level10.maze').click();
    await w.inExplorer('level2.maze').click({ modifiers: ['ControlOrMeta'] });
    await w.pickFromMenu(w.inExplorer('level2.maze'), 'Export as Playable Page…');
    await w.answer('Export as Playable Page', 'two');
    assert.deepEqual(await titlesIn('two.html'), ['level2', 'level10']);
  });

  it('writes a PNG', async () => {
    await w.open('level2.maze');
    await w.command('Maze: Export Picture…');
    await w.pick('The board alone');
    await w.answer('Export Picture', 'level2.png');
    const png = await eventually(() => fs.readFileSync(path.join(w.folder, 'level2.png')));
    assert.equal(decode(png).width, 3 * 96);
  });
});
