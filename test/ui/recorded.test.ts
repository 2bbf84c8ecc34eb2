import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { maze } from '../../src/games/maze';
import { minefield } from '../support/boards';
import { nodeCommand } from '../support/cli';
import { lines } from '../support/games';
import { ROOT } from '../support/paths';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const PROGRAM = nodeCommand(path.join(ROOT, 'test/support/programs/main.cjs'), 'maze');

describe('Recorded games in the editor', () => {
  const w = useWorkbench({ 'level.maze': lines('3 9 0 1', '&2 @'), faults: 'zero-gold' });
  const row = (label) => w.page.locator(`.test-explorer .monaco-list-row[aria-label*="${label}"]`);
  const shownAs = (state) => row(`level (${state})`).waitFor();

  it('records a game, sees it pass, changes the board, sees it fail, and accepts the new output', async () => {
    const panel = await w.play('level.maze');
    await w.keys('d', 'd');
    await panel.type('status');
    await w.command('Maze: Record Game as Test');
    assert.equal(await w.answer('Record Game as Test'), 'level.mazetest');
    const recorded = (gold) =>
      lines(
        'mazetest 1',
        'game: maze',
        'board: level.maze',
        '',
        '> right',
        '| Moved to (1, 0).',
        `| Plus ${gold} gold.`,
        '> right',
        '| Moved to (2, 0).',
        '> status',
        '| Number of live(s): 3',
        '| Number of step(s) remaining: 7',
        `| Amount of gold: ${gold}`,
        'end:',
        '| You did not complete the game.',
      );
    await w.holds('level.mazetest', recorded(2));
    await w.command('Testing: Focus on Test Explorer View');
    await shownAs('Passed');

    await w.tab('level.maze').click();
    await w.goTo('level.maze', 2, 2);
    await w.keys('Shift+ArrowRight', '5', 'ControlOrMeta+s');
    await w.command('Test: Run All Tests');
    await shownAs('Failed');
    await w.tab('level.mazetest').click();
    await w.page
      .locator('.test-error-content-widget', { hasText: 'Got "Plus 5 gold.", not "Plus 2 gold."' })
      .waitFor();
    await w.command('Test: Peek Output');
    const accept = w.page.locator('.zone-widget').getByText('Accept New Output');
    await accept.waitFor();
    await w.page
      .locator('.zone-widget')
      .getByText(/The.board.at.that.moment/)
      .first()
      .waitFor();
    await w.screenshot('failed test');
    await accept.click();
    await w.holds('level.mazetest', recorded(5));
    await shownAs('Passed');
  });

  it('completes the name of a test, records typed saves, and says which of them goes otherwise', async () => {
    w.write('saves/old.txt', '');
    const panel = await w.play('level.maze');
    await panel.type('save plain.maze');
    await panel.shows('.log', "to 'plain.maze'");
    await panel.type('save saves/deep.maze');
    await panel.shows('.log', "Successfully saved the current game configuration to 'saves/deep.maze'");
    await w.command('Maze: Record Game as Test');
    await w.answer('Record Game as Test', 'first');
    await panel.shows('.log', "first.mazetest. In the test, 'save saves/deep.maze' fails, because");
    assert.match(
      w.read('first.mazetest'),
      /^> save plain.maze\n\| Successfully .*\nsaved:\n[^>]+> save saves\/deep.maze\n\| Error/m,
    );
    await w.command('Testing: Focus on Test Explorer View');
    await row('first (Passed)').waitFor();
  });

  it('completes the name of a picture, and refuses that of another format', async () => {
    await w.open('level.maze');
    await w.command('Maze: Export Picture…');
    await w.pick('The board alone');
    await w.answer('Export Picture', 'pic.jpg');
    await w.quickInput.getByText('End the name in .svg or .png.').first().waitFor();
    await w.answer('Export Picture', 'pic');
    await eventually(() => assert.match(w.read('pic.svg'), /<svg/));
    assert.deepEqual(
      fs.readdirSync(w.folder).filter((name) => name.startsWith('pic')),
      ['pic.svg'],
    );
  });

  it('labels a difference deep in a long output, and accepts every selected test', async () => {
    const test = (middle) =>
      lines(
        'mazetest 1',
        'game: maze',
        'board:',
        '| 3 9 0 5',
        '| ######',
        '| #&   #',
        '| # ## #',
        '| #   @#',
        '| ######',
        '> board',
        '| ######',
        '| #&   #',
        `| ${middle}`,
        '| #   @#',
        '| ######',
        'end:',
        '| You did not complete the game.',
      );
    for (const name of ['one', 'two']) w.write(`${name}.mazetest`, test('# #  #'));
    await w.open('one.mazetest');
    await w.command('Testing: Focus on Test Explorer View');
    await row('two (').waitFor();
    await w.command('Test: Run All Tests');
    await row('two (Failed)').waitFor();
    await w.page.locator('.test-error-content-widget', { hasText: 'Got "#·##·#", not "#·#··#"' }).waitFor();
    await w.screenshot('failed long test');
    await row('one (').click();
    await row('two (').click({ modifiers: ['ControlOrMeta'] });
    await w.pickFromMenu(row('two ('), 'Accept New Output');
    for (const name of ['one', 'two']) {
      await w.holds(`${name}.mazetest`, test('# ## #'));
      await row(`${name} (Passed)`).waitFor();
    }
  });

  it('plays a test step by step, and points out where it differs', async () => {
    w.write(
      'steps.mazetest',
      lines('mazetest 1', 'game: maze', 'board: DEFAULT', '> left', '| Moved to (6, 0).', '> up', '| Moved.'),
    );
    await w.open('steps.mazetest');
    const panel = await w.playByLens('Play Step by Step');
    await panel.button('Step Forward').click();
    await panel.shows('.stats', 'Steps 19');
    await panel.button('Step Forward').click();
    await panel.shows('.log', 'Invalid move. One life lost. This differs from what was recorded: Moved.');
  });

  it("verifies the user's program, and keeps the difference as a test", async () => {
    const { statement } = maze.exercise.rules.find(({ id }) => id === 'wall');
    const mended = lines('mazetest 1', `# ${statement}`, 'game: maze', 'board: DEFAULT');
    w.write('maze-differences/wall.mazetest', mended);
    w.write('maze-differences/move.mazetest', mended.replace(statement, 'My own test'));
    await w.command('Maze: Verify My Program');
    await w.pick('Maze');
    await w.answer('Verify My Program', 'nod main.cjs');
    await w.notification("The program 'nod' was not found").getByText('Change Command…').click();
    assert.equal(w.read('maze-differences/wall.mazetest'), mended);
    assert.equal(await w.answer('Verify My Program', PROGRAM), 'nod main.cjs');
    await w.notification('Verifying your program').waitFor();
    await w.notification('departs from the rules in 1 way').waitFor({ timeout: 120_000 });
    assert.match(w.read('maze-differences/zero-gold.mazetest'), /Plus 0 gold/);
    assert.deepEqual(fs.readdirSync(path.join(w.folder, 'maze-differences')), [
      'move.mazetest',
      'zero-gold.mazetest',
    ]);
    await w.page.locator('.view-line', { hasText: /^Differs:.zero-gold/ }).waitFor();
    await w.screenshot('verify-report');

    await w.command('Testing: Focus on Test Explorer View');
    const kept = w.page.locator('.test-explorer .monaco-list-row', { hasText: 'zero-gold' });
    await kept.waitFor();
    await w.command('Test: Run All Tests');
    await kept.locator('.codicon-testing-failed-icon').waitFor();
  });
});

describe('Verifying a dungeon program in the editor', () => {
  const program = nodeCommand(path.join(ROOT, 'test/support/programs/dungeon-main.cjs'));
  const settings = { 'maze.program.dungeon': program };
  const w = useWorkbench({ faults: 'fixed-path prompt surplus-gold' }, { settings });
  const verify = async () => {
    await w.command('Maze: Verify My Program');
    await w.pick('Dungeons of Doom');
  };

  it('names the setting that gives it its map, and then finds its fault', async () => {
    await verify();
    await w.notification('the setting maze.verify.mapAt').waitFor({ timeout: 120_000 });
    await w.page.locator('.view-line', { hasText: /No.such.map/ }).waitFor();
    await w.screenshot('verify-dungeon-no-map');

    await w.configure({ 'maze.verify.mapAt': 'levels/one.dat' });
    await verify();
    await w.notification('departs from the rules in 1 way').waitFor({ timeout: 120_000 });
    await w.page.locator('.view-line', { hasText: /^Differs:.surplus-gold/ }).waitFor();
    assert.match(w.read('maze-differences/surplus-gold.txt'), /> QUIT\n {2}LOSE/);
    await w.screenshot('verify-dungeon');
  });
});

describe('Moves on an untitled minefield', () => {
  const w = useWorkbench({ 'runs.moves': lines('m') });
  const resultIs = (name, start) =>
    eventually(async () => {
      const spans = w.editor(name).locator('.view-line span span');
      const labels = await spans.evaluateAll((all) =>
        all.map((span) => getComputedStyle(span, '::after').content),
      );
      return labels.some((label) => label.startsWith(`"${start}`));
    });
  const untitledField = async () => {
    await w.command('File: New Untitled Text File');
    await w.page.locator('.monaco-editor.focused[data-uri^="untitled:"]').waitFor();
    await w.page.keyboard.insertText(JSON.stringify(JSON.parse(minefield(['E.', 'S.']))));
    await w.verdict(/^Shortest/).waitFor();
  };
  const saveAs = async (tab, name) => {
    await w.page.locator(`.tabs-container .tab[data-resource-name="${tab}"] .label-name`).click();
    await w.keys('ControlOrMeta+s');
    if (name.endsWith('.moves')) await w.saveInDialog(path.join(w.folder, name));
    else await w.answer('Save Board', name);
    await w.tab(name).waitFor();
  };

  it('can be picked, and its edits change the results', async () => {
    await untitledField();
    await w.command('View: Split Editor Right');
    await w.open('runs.moves');
    await w.lens('Pick the settings to run on…').click();
    await w.pick('Untitled-1');
    await resultIs('runs.moves', 'The turtle found');
    await w.page.locator('.editor-instance .monaco-editor[data-uri^="untitled:"]').first().click();
    await w.keys('End', 'ArrowLeft', 'ArrowLeft', ...Array('North'.length).fill('Backspace'), 's');
    await resultIs('runs.moves', 'Uh oh');
  });

  it('stay paired with it when each is saved', async () => {
    w.write('other.turtle.json', minefield(['*E', 'S.']));
    await untitledField();
    await w.command('Maze: Play Board');
    const panel = await w.panel({ focused: true });
    await w.keys('m');
    await panel.button('Append Run to Moves File').dblclick();
    await panel.shows('.log', 'This run is already the last line of Untitled-2.');
    await w.lens('Runs on Untitled-1').waitFor();
    await saveAs('Untitled-2', 'other.moves');
    await w.holds('other.moves', lines('m'));
    await w.lens('Runs on Untitled-1').waitFor();
    await saveAs('Untitled-1', 'mine.turtle.json');
    await w.tab('other.moves').click();
    await w.lens('Runs on mine.turtle.json').waitFor();
    await resultIs('other.moves', 'The turtle found');
  });
});

describe('In an untrusted workspace', () => {
  const w = useWorkbench(
    { 'a.maze': lines('3 9 0 1', '& @') },
    { trust: true, settings: { 'maze.program.maze': PROGRAM } },
  );

  it('plays, but runs no program', async () => {
    await w.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    const panel = await w.play('a.maze');
    await w.keys('d', 'd');
    await panel.shows('.ending', 'Congratulations');
    await w.command('Maze: Verify My Program');
    await eventually(() => w.notification('only in a trusted workspace').isVisible());
    await w.command('Notifications: Clear All Notifications');
    await w.notification('only in a trusted workspace').waitFor({ state: 'hidden' });
    await w.command('Maze: Watch My Program Play');
    await w.notification('only in a trusted workspace').waitFor();
    await w.command('Notifications: Clear All Notifications');
    await w.notification('only in a trusted workspace').waitFor({ state: 'hidden' });
    await w.command('Maze: Run My Solver on This Maze');
    await w.notification('only in a trusted workspace').waitFor();
  });
});
