import assert from 'node:assert/strict';
import { lines } from '../support/games';
import { useWorkbench } from '../support/workbench';

const STARS = lines('*******', '*S   E*', '*******');

describe("Other programs' mazes", () => {
  const w = useWorkbench({
    'stars.txt': STARS,
    'bits.csv': lines('1,1,1', '1,0,1', '1,0,1', '1,0,1', '1,1,1'),
    'post.md': lines('+--+--+', '|S   G|', '+--+--+'),
  });

  it('can be pasted, and played to a win', async () => {
    await w.open('post.md');
    await w.keys('ControlOrMeta+a', 'ControlOrMeta+c');
    await w.command('File: New Untitled Text File');
    await w.tab('Untitled-1').waitFor();
    await w.keys('ControlOrMeta+v');
    await w.page.locator('.tab.dirty', { hasText: 'Untitled-1' }).waitFor();
    await w.command('Maze: Import Maze…');
    await w.pick('This file');
    const panel = await w.panel({ focused: true });
    await w.holds('Untitled-1.maze', lines('3 20 0 3', '#####', '#& @#', '#####'));
    await panel.shows('.log', "The start is 'S' at (1, 1)");
    await w.keys('d', 'd');
    await panel.shows('.log', 'Congratulations');
  });

  it('each get a game of their own when they are imported from the clipboard without ends', async () => {
    await w.page.context().grantPermissions(['clipboard-read']);
    await w.open('bits.csv');
    await w.keys('ControlOrMeta+a', 'ControlOrMeta+c');
    for (const title of ['Play imported', 'Play imported-2']) {
      await w.command('Maze: Import Maze…');
      await w.pick('The clipboard');
      await w.tab(title).waitFor();
      await w.panel({ focused: true });
    }
    assert.ok(await w.tab('Play imported').isVisible());
  });

  it('are played as they are, follow their edits, and are never saved over', async () => {
    const panel = await w.play('stars.txt');
    await panel.shows('.imported', "The wall is '*'. The start is 'S' at (1, 1). The goal is 'E' at (5, 1).");
    await w.keys('d');
    await panel.shows('.log', 'Moved to (2, 1).');
    const edited = STARS.replace(' E', 'E ');
    w.write('stars.txt', edited);
    await panel.shows('.imported', "'E' at (4, 1)");
    await w.screenshot('imported');
    await w.keys('ControlOrMeta+s');
    await w.answer('Save Game');
    await w.holds('stars.save.maze', lines('3 19 0 3', '#######', '#.& @ #', '#######'));
    await panel.type('save stars.txt');
    await panel.shows('.log', 'never changed');
    assert.equal(w.read('stars.txt'), edited);
  });

  it('have their missing ends clicked', async () => {
    const panel = await w.play('bits.csv');
    await panel.shows('.advice', 'Click the square where the maze starts.');
    await w.screenshot('imported-without-ends');
    await panel.click(1, 2);
    await panel.shows('.advice', 'Click the square that is the goal.');
    await panel.click(0, 0);
    await panel.shows('.remark', 'which is a wall');
    await panel.click(1, 3);
    await panel.shows('.imported', 'The goal is your choice at (1, 3).');
    await w.keys('s');
    await panel.shows('.log', 'Congratulations');
  });
});
