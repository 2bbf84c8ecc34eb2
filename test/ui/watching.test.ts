import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { nodeCommand } from '../support/cli';
import { lines } from '../support/games';
import { SAMPLES } from '../support/paths';
import { isRunning } from '../support/processes';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const WATCH = 'Maze: Watch My Program Play';
const sample = (name) => fs.readFileSync(path.join(SAMPLES, name), 'utf8');

describe('Watching a program play', () => {
  const w = useWorkbench(
    {
      'detour.maze': sample('02-detour.maze'),
      'cellar.dungeon': sample('08-cellar.dungeon'),
      'beach.turtle.json': sample('11-beach.turtle.json'),
      'field.maze': lines('3 9 0 320', '&@'.padEnd(320), ...Array(319).fill(' '.repeat(320))),
      'loop.cjs': `
        const child = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 2e5)']);
        require('fs').writeFileSync('pids', JSON.stringify([process.pid, child.pid]));
        require('fs').writeSync(1, 'right\\n');
        for (;;);`,
      'marks.cjs': `
        const marks = Array.from({ length: 100000 }, (_, at) => 'mark ' + (at % 320) + ' ' + Math.floor(at / 320) + ' ' + at);
        console.log(marks.join('\\n') + '\\nright');`,
      'chatty.cjs': `console.error('<b>Off we go</b>'); console.log('right\\nright\\nI am at 3, 1');`,
    },
    { settings: { 'maze.program.timeout': 120 } },
  );

  /** Opens a board, and picks a starter or types a command. */
  async function watch(board, choice, command = undefined) {
    await w.configure({});
    const panel = await w.play(board);
    await w.command(WATCH);
    await w.pick(choice);
    if (command) await w.answer('Watch My Program Play', command);
    return panel;
  }
  const watchOwn = (board, script) => watch(board, 'Type a Command…', nodeCommand(script));
  const bareFloor = (panel, x, y) => panel.shareOf('var(--ink-floor)', x, y);

  it('makes the JavaScript starter, which wins with its marks drawn, and saves the run as a test', async () => {
    const panel = await watch('detour.maze', 'JavaScript Starter');
    await w.tab('solve-maze.mjs').waitFor();
    await panel.shows('.ending', /Congratulations.* 12 steps, best 12; \d gold, best 11 After move \d+/);
    await panel.shows('.log', 'Found a route of 12 steps.');
    // The search has been to (5, 1), which the route does not cross. It has not been to (9, 2).
    assert.equal(await bareFloor(panel, 5, 1), 0);
    assert.ok((await bareFloor(panel, 9, 2)) > 0.8);
    assert.deepEqual(await panel.accessibilityFindings(), []);
    await w.screenshot('watch won');

    await panel.button('Save as Test').click();
    await w.answer('Record Game as Test');
    await eventually(() => assert.match(w.read('detour.mazetest'), /Congratulations/));

    await panel.locator('.mistakes button').first().click();
    await panel.shows('.remark', 'a win with 11 gold was out of reach');
    await w.screenshot('watch mistake');
    await eventually(async () => {
      await w.keys(',', ',', ',');
      return (await bareFloor(panel, 5, 1)) > 0.8;
    });
    await panel.shows('.line', 'Move 0 of 12');
    await panel.locator('.speed').selectOption('16');
    await panel.button('Resume').click();
    await panel.shows('.ending', 'Congratulations');
    await panel.button('Stop Playback').click();
    await eventually(async () => (await bareFloor(panel, 5, 1)) > 0.8);
    assert.ok(await panel.locator('.speed').isHidden());
  });

  it('plays the default board if none is open, with the starter beside it under a new name', async () => {
    await w.configure({});
    w.write('solve-maze.mjs', '// Mine');
    await w.command(WATCH);
    await w.pick('JavaScript Starter');
    await w.editor('solve-maze-2.mjs').waitFor();
    await (await w.panel()).shows('.ending', '10 steps, best 10');
    assert.ok(await w.editor('solve-maze-2.mjs').isVisible());
    assert.equal(w.read('solve-maze.mjs'), '// Mine');
  });

  it('has starters for the other games', async () => {
    const field = await watch('beach.turtle.json', 'JavaScript Starter');
    await field.shows('.ending', /found the exit.* 7 steps, best 7/);
    await w.screenshot('watch turtle');
    await w.clear();
    const cellar = await watch('cellar.dungeon', 'JavaScript Starter');
    await cellar.shows('.line', /Move [1-9]\d* of/);
    await cellar.button('Skip to End').click();
    await cellar.shows('.ending', /(WIN|LOSE)\..* steps, best/);
    await w.screenshot('watch dungeon');
  });

  it('stops a program that loops, with its children, on Stop and when the panel closes', async () => {
    const panel = await watchOwn('detour.maze', 'loop.cjs');
    const started = async () => {
      await panel.shows('.line', 'Waiting for');
      await panel.shows('.stats', 'Steps 25');
      const pids = JSON.parse(w.read('pids'));
      assert.ok(pids.every(isRunning));
      return pids;
    };
    const first = await started();
    await w.screenshot('watch waiting');
    await panel.button('Stop Program').click();
    await panel.shows('.ending', 'You stopped the program.');
    await eventually(() => !first.some(isRunning));
    await panel.button('Run Again').click();
    const second = await eventually(started);
    await w.clear();
    await eventually(() => !second.some(isRunning));
  });

  it('says what is wrong with a line, and runs the program as it was last typed', async () => {
    const panel = await watchOwn('detour.maze', 'chatty.cjs');
    await panel.shows('.ending', "The program printed 'I am at 3, 1', which is not a command.");
    await panel.shows('.from-program', '<b>Off we go</b>');
    await panel.button('Step Back').click();
    await panel.shows('.fault', 'which is not a command');
    await w.screenshot('watch fault');
    await w.editor('detour.maze').click();
    await w.open('chatty.cjs');
    await w.keys('ControlOrMeta+Home', '/', '/');
    await panel.button('Run Again').click();
    await panel.shows('.ending', 'ended without printing a command');
  });

  it('draws 100,000 marks, and takes a pause meanwhile', async () => {
    const panel = await watchOwn('field.maze', 'marks.cjs');
    await panel.shows('.line', 'Move 0 of 1');
    await panel.button('Pause').click();
    await panel.button('Resume').waitFor();
    await panel.button('Skip to End').click();
    await panel.shows('.ending', 'Congratulations');
    assert.equal(await bareFloor(panel, 5, 5), 0);
    await w.screenshot('watch many marks');
  });
});
