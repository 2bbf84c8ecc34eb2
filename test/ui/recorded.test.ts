import assert from 'node:assert/strict';
import * as path from 'node:path';
import { nodeCommand } from '../support/cli';
import { lines } from '../support/games';
import { ROOT } from '../support/paths';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const PROGRAM = nodeCommand(path.join(ROOT, 'test/support/programs/main.cjs'), 'maze');

describe('Recorded games in the editor', () => {
  const w = useWorkbench({ 'level.maze': lines('3 9 0 1', '&2 @'), faults: 'zero-gold' });
  const shownAs = (state) =>
    w.page.locator(`.test-explorer .monaco-list-row[aria-label*="level (${state})"]`).waitFor();

  it('records a game, sees it pass, changes the board, sees it fail, and accepts the new output', async () => {
    const panel = await w.play('level.maze');
    await w.keys('d', 'd');
    await panel.type('status');
    await w.command('Maze: Save Game as Test');
    assert.equal(await w.answer('Save Game as Test'), 'level.mazetest');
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
    await w.command('Maze: Verify My Program');
    await w.pick('Maze');
    await w.quickInput.getByText('The command that runs your program').first().waitFor();
    await w.answer('Verify My Program', PROGRAM);
    await w.notification('Verifying your program').waitFor();
    await w.notification('departs from the rules in 1 way').waitFor({ timeout: 120_000 });
    assert.match(w.read('maze-differences/zero-gold.mazetest'), /Plus 0 gold/);
  });
});

describe('In an untrusted workspace', () => {
  const w = useWorkbench(
    {
      'a.maze': lines('3 9 0 1', '& @'),
      '.vscode/settings.json': JSON.stringify({ 'maze.program.maze': PROGRAM }),
    },
    {
      trust: true,
      settings: { 'security.workspace.trust.startupPrompt': 'never' },
    },
  );

  it('plays, but runs no program', async () => {
    await w.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    const panel = await w.play('a.maze');
    await w.keys('d', 'd');
    await panel.shows('.ending', 'Congratulations');
    await w.command('Maze: Verify My Program');
    await eventually(() => w.notification('only in a trusted workspace').isVisible());
  });
});
