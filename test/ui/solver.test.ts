import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { nodeCommand } from '../support/cli';
import { lines } from '../support/games';
import { isRunning } from '../support/processes';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

const RUN = 'Run My Solver on This Maze';
const MAZE = lines('#######', '#S    #', '# ### #', '#  E  #', '#######');

/** A depth-first solver that tries right first, and draws its route on the maze. */
const SOLVER = `
  const rows = require('fs').readFileSync(process.argv[2] ?? 0, 'utf8').split('\\n').map((row) => [...row]);
  const drawn = rows.map((row) => [...row]);
  const top = rows.findIndex((row) => row.includes('S'));
  const route = [[top, rows[top].indexOf('S')]];
  while (route.length > 0 && rows[route.at(-1)[0]][route.at(-1)[1]] !== 'E') {
    const [y, x] = route.at(-1);
    rows[y][x] = '#';
    const next = [[y, x + 1], [y + 1, x], [y, x - 1], [y - 1, x]].find(([r, c]) => /^[ E]$/.test(rows[r]?.[c]));
    if (next) route.push(next);
    else route.pop();
  }
  for (const [y, x] of route.slice(1, -1)) drawn[y][x] = '*';
  console.log(route.length > 0 ? drawn.map((row) => row.join('')).join('\\n') : 'No path found');`;

const FILES = {
  'ring.txt': MAZE,
  'solve.cjs': SOLVER,
  'wall.cjs': `console.log('(1, 1) (1, 2) (1, 3) (1, 4) (2, 4) (3, 4) (3, 3)');`,
  'vague.cjs': `console.log('<b>Ta-da</b>');`,
  'broken.cjs': '\nlet a = (;',
  'loop.cjs': `require('fs').writeFileSync('pid', String(process.pid)); setInterval(() => {}, 1000);`,
};

describe("Running the user's solver", () => {
  const w = useWorkbench(FILES);
  const commandFor = (script) => `${nodeCommand(script)} {file}`;
  const has = (panel, ink, x, y) => panel.shareOf(`var(--ink-${ink})`, x, y).then((share) => share > 0);

  async function change(panel, command) {
    await panel.button('Change Command…').click();
    await w.answer(RUN, command);
  }

  beforeEach(() =>
    w.refill(FILES, { 'maze.program.timeout': 120, 'maze.program.solver': commandFor('solve.cjs') }),
  );

  it('asks for the command once, and draws its route, the best one and the first bad step', async () => {
    await w.refill(FILES, {});
    await w.open('ring.txt');
    await w.command(`Maze: ${RUN}`);
    await w.answer(RUN, commandFor('solve.cjs'));
    const panel = await w.panel();
    await panel.shows('.solver', /longer route\..* in 8 steps, but the shortest has 4\. Step 1/);
    await eventually(async () => (await has(panel, 'route', 5, 2)) && has(panel, 'goal', 1, 2));
    assert.ok(await has(panel, 'danger', 2, 1));
    assert.deepEqual(await panel.accessibilityFindings(), []);
    await w.screenshot('solver longer');

    await w.keys('Escape');
    await eventually(async () => !(await has(panel, 'route', 5, 2)));
    assert.ok(await panel.locator('.solver').isHidden());
    await w.command(`Maze: ${RUN}`);
    await panel.shows('.solver', 'longer route');

    await change(panel, commandFor('wall.cjs'));
    await panel.shows('.solver', 'Step 4 goes from (4, 1) to (4, 2), which is a wall.');
    await eventually(() => has(panel, 'danger', 4, 2));
    await w.screenshot('solver wrong');

    // A solver that is not given the file may have solved another maze.
    await change(panel, nodeCommand('wall.cjs'));
    await panel.shows('.solver', /could not be judged\..* has no \{file\}/);
    await change(panel, nodeCommand('solve.cjs'));
    await panel.shows('.solver', 'longer route');
  });

  it('shows an answer that cannot be read, and a crash, and stops a solver that goes on', async () => {
    const panel = await w.play('ring.txt');
    await w.command(`Maze: ${RUN}`);
    await change(panel, commandFor('vague.cjs'));
    await panel.shows('.solver', 'could not be judged');
    await panel.shows('.log', 'What it printed: <b>Ta-da</b>');
    await w.screenshot('solver unreadable');

    await change(panel, commandFor('broken.cjs'));
    await panel.shows('.solver', /no answer\..*SyntaxError.*\(broken\.cjs, line 2\) Change Command/);

    await change(panel, commandFor('loop.cjs'));
    const pid = await eventually(() => Number(w.read('pid')) || false);
    await panel.shows('.solver', 'Running your solver');
    await panel.button('Close').click();
    await eventually(() => !isRunning(pid));
  });

  it('verifies the solver with the maze at hand as its sample, and keeps a maze that shows its fault', async () => {
    await w.open('ring.txt');
    await w.command('Maze: Verify My Program');
    await w.pick('Maze Solver');
    await w.notification('departs from the rules in 1 way').waitFor({ timeout: 120_000 });
    await w.page.locator('.view-line', { hasText: /^Differs:.shortest/ }).waitFor();
    await w.screenshot('solver verified');

    const [kept] = fs.readdirSync(path.join(w.folder, 'maze-differences'));
    await w.open(`maze-differences/${kept}`);
    await w.command(`Maze: ${RUN}`);
    await (await w.panel()).shows('.solver', 'longer route');
  });
});
