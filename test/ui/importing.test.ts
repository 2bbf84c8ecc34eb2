import assert from 'node:assert/strict';
import { encodePng } from '../../src/notations/picture/png';
import { lines } from '../support/games';
import { carvedRows, paint } from '../support/pictures';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const PICTURED = carvedRows(1, 8, 6);
const STARS = lines('*******', '*S   E*', '*******');

describe("Other programs' mazes", () => {
  const w = useWorkbench({
    'stars.txt': STARS,
    'bits.csv': lines('1,1,1', '1,0,1', '1,0,1', '1,0,1', '1,1,1'),
    'open.txt': lines('0 1 0 0 0', '0 1 0 1 0', '0 0 0 1 0', '1 1 0 1 0', '0 0 0 1 0'),
    'doubt.txt': lines('#######', '#S X E#', '# ### #', '#     #', '#######'),
    'two.txt': lines('#####', '#S E#', '#####', '', '######', '#E  S#', '######'),
    'drawn.png': encodePng(paint(PICTURED, { wide: 14, thin: 2, margin: 9 })),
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

  async function importCopyOf(name) {
    await w.page.context().grantPermissions(['clipboard-read']);
    await w.open(name);
    await w.keys('ControlOrMeta+a', 'ControlOrMeta+c');
    await w.command('Maze: Import Maze…');
    await w.pick('The clipboard');
  }

  it('end as a board that plays as it was drawn, and each paste is a maze of its own', async () => {
    await importCopyOf('open.txt');
    await w.tab('Play imported').waitFor();
    await importCopyOf('open.txt');
    await w.tab('Play imported-2').waitFor();
    const draft = await w.panel({ focused: true });
    await draft.shows('.advice', 'where the maze starts');
    await draft.click(0, 0);
    await draft.shows('.advice', 'the goal');
    await draft.click(4, 4);
    await draft.button('Import as Board').waitFor();
    await w.screenshot('import-ready');
    await draft.button('Import as Board').click();
    await w.holds('imported-2.maze', lines('3 34 0 5', '&#   ', ' # # ', '   # ', '## # ', '   #@'));
    await w.tab('Play imported-2.maze').waitFor();
    await eventually(async () =>
      assert.equal(await w.page.locator('.tab', { hasText: 'Play imported' }).count(), 2),
    );
    const panel = await w.panel({ focused: true });
    await panel.shows('.log', 'your choice');
    await w.keys('s');
    await panel.shows('.log', 'Moved to (0, 1).');
    await w.screenshot('import-done');
  });

  it('show their candidates as small pictures, and have their walls chosen again', async () => {
    const panel = await w.play('doubt.txt');
    await panel.shows('.advice', "'X' may be wall or floor.");
    assert.doesNotMatch(await panel.locator('main').innerText(), /--\w/);
    await w.screenshot('import-question');
    await panel.button("Walls of '#' and 'X'").click();
    await panel.shows('.imported', "The walls are '#' and 'X'.");
    await panel.button('Change Wall').click();
    await panel.shows('.advice', 'whose walls are right');
    await w.screenshot('import-walls');
    await panel.button("Walls of '#'").click();
    await panel.shows('.imported', "The wall is '#'.");
    await w.keys('d', 'd', 'd', 'd');
    await panel.shows('.log', 'Congratulations');
  });

  it('are picked from a file that holds several', async () => {
    await w.configure({ 'workbench.colorTheme': 'Dark Modern' });
    await w.open('two.txt');
    await w.command('Maze: Import Maze…');
    await w.pick('This file');
    const draft = await w.panel({ focused: true });
    await draft.shows('.advice', 'Pick a maze.');
    await draft.locator('body.vscode-dark').waitFor();
    await w.screenshot('import-several');
    await draft.button('Maze 2 of 2').click();
    await draft.button('Import as Board').click();
    await w.holds('two.maze', lines('3 20 0 3', '######', '#@  &#', '######'));
    await w.tab('Play two.maze').waitFor();
    await (await w.panel({ focused: true })).shows('.log', 'maze 2 of 2');
  });

  it('are imported from a picture in the explorer', async () => {
    await w.pickFromMenu(w.inExplorer('drawn.png'), 'Import Maze…');
    const panel = await w.panel({ focused: true });
    await panel.shows('.log', 'The wall is black.');
    assert.deepEqual(w.read('drawn.maze').replace(/[ &@]/g, '.').split('\n').slice(1, -1), PICTURED);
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

  it('have their ends clicked, undone and moved, and are imported with those', async () => {
    const panel = await w.play('bits.csv');
    await panel.shows('.advice', 'Click the square where the maze starts.');
    await w.screenshot('imported-without-ends');
    await panel.click(1, 2);
    await panel.shows('.advice', 'Click the square that is the goal.');
    await panel.click(0, 0);
    await panel.shows('.remark', 'which is a wall');
    await panel.click(1, 3);
    await panel.shows('.imported', 'The goal is your choice at (1, 3).');
    await w.keys('ControlOrMeta+z');
    await panel.shows('.advice', 'Click the square that is the goal.');
    await panel.click(1, 3);
    await panel.button('Move Start').click();
    await panel.shows('.advice', 'where the maze starts');
    await panel.click(1, 1);
    await panel.shows('.imported', 'The start is your choice at (1, 1).');
    await w.command('Maze: Import Maze…');
    await w.pick('The maze that is being played');
    await w.holds('bits.maze', lines('3 20 0 5', '###', '#&#', '# #', '#@#', '###'));
    await w.tab('Play bits.maze').waitFor();
  });
});
