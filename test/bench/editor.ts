// The extension in a real VS Code.

import assert from 'node:assert/strict';
import * as path from 'node:path';
import { completeOptions } from '../../src/core/generator';
import { runSync } from '../../src/core/task';
import { findEditor } from '../support/editor';
import { dungeon, maze, turtle } from '../support/games';
import { runInHost } from '../support/host';
import { ROOT } from '../support/paths';
import { Workbench } from '../support/workbench';
import { ms, percentile, report } from './measure';

const FRAME_MS = 16.7;
const SAMPLES = 200;

const generated = (game, side, style) =>
  runSync(game.generate(completeOptions(game.recipes, { width: side, height: side, seed: 1, style })));

/** In the page: `sample` resolves with the time from the next key to the end of the first frame drawn after its reply. */
const PROBES = `
  window.nextReply = () => new Promise((resolve) => addEventListener('message', resolve, { once: true }));
  window.arm = () => void (window.sample = new Promise((resolve) => addEventListener('keydown', async ({ timeStamp }) => {
    await nextReply();
    new MutationObserver((_, observer) => (observer.disconnect(), resolve(performance.now() - timeStamp))).observe(document.querySelector('.board'), { attributeFilter: ['data-view'] });
  }, { once: true, capture: true })));`;

/** Cancel, with nothing to cancel, is an empty message to the extension and back. */
const ROUND_TRIP = `(async () => {
  const start = performance.now();
  window.__vscode_post_message__('onmessage', { message: { type: 'action', action: 'cancel' } });
  await document.getElementById('active-frame').contentWindow.nextReply();
  return performance.now() - start;
})()`;

async function latency(workbench, name, keys) {
  await workbench.page.locator('.explorer-folders-view').getByText(name).click();
  await workbench.lens(/best gold|no gold/).waitFor({ timeout: 60_000 });
  await workbench.command('Maze: Play Board');
  const panel = await workbench.panel({ focused: true });
  await panel.frame.evaluate(PROBES);
  const [paints, trips] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await panel.frame.evaluate('arm()');
    await workbench.keys(keys[sample % 2]);
    paints.push(await panel.frame.evaluate('sample'));
    // As a person's would, each press comes after the last animation, at no fixed point of a frame.
    await workbench.page.waitForTimeout(110 + (sample % 17));
    trips.push(await panel.frame.parentFrame().evaluate(ROUND_TRIP));
    await workbench.page.waitForTimeout(30 + (sample % 13));
  }
  assert.doesNotMatch(await panel.printed(), /Invalid/);
  return { panel, paint: percentile(paints, 0.95), trip: percentile(trips, 0.95) };
}

export async function keys() {
  const huge = generated(maze, 2001, 'winding');
  const workbench = await new Workbench().start({
    'default.maze': maze.defaultBoard.replace('20', '9000'),
    'huge.maze': huge,
  });
  try {
    const small = await latency(workbench, 'default.maze', ['a', 'd']);
    report(
      'Key press to painted frame, beyond an empty round trip',
      small.paint - small.trip,
      ' ms',
      { most: FRAME_MS },
      `${ms(small.paint)} against ${ms(small.trip)}, 95th percentiles`,
    );

    const heard = await small.panel.eavesdrop();
    const start = performance.now();
    await Promise.all(
      Array.from({ length: 1000 }, (_, index) => workbench.page.keyboard.down('aadd'[index % 4])),
    );
    await small.panel.shows('.stats', `Steps ${9000 - SAMPLES - 1000}`);
    const replies = (await heard()).flatMap(({ log }) => log.map(({ text }) => text));
    const wrong = Array.from({ length: 1000 }, (_, index) => `Moved to (${'6567'[index % 4]}, 0).\n`).filter(
      (reply, index) => replies[index] !== reply,
    ).length;
    report(
      '1,000 moves as fast as keys can come, lost or reordered',
      wrong,
      '',
      { most: 0 },
      `all shown after ${ms(performance.now() - start)}`,
    );
    await workbench.clear();

    const large = await latency(workbench, 'huge.maze', huge.includes('&#') ? ['s', 'w'] : ['d', 'a']);
    report(
      'Key press to painted frame, 2001×2001 against the default board',
      large.paint / small.paint,
      '×',
      { most: 1.5 },
      `${ms(large.paint)} against ${ms(small.paint)}`,
    );
  } finally {
    await workbench.close();
  }
}

/** Built-in extensions share the host, and with these on they scan a whole file after each edit, in one go. */
const QUIET_NEIGHBOURS = {
  'merge-conflict.decorators.enabled': false,
  'merge-conflict.codeLens.enabled': false,
  'editor.links': false,
};

/** The file's name tells in-host.ts what to do with it. */
async function measureInHost(name, text) {
  let measured;
  const onLine = (line) => line.startsWith('measured ') && (measured = JSON.parse(line.slice(9)));
  assert.ok(
    await runInHost(await findEditor(), path.join(ROOT, 'test/bench/in-host.ts'), {
      files: { [name]: text },
      settings: QUIET_NEIGHBOURS,
      onLine,
    }),
  );
  return measured;
}

function aside(what, { gap, block }) {
  console.log(`       ${what}: ${ms(block)} (${ms(gap)} with waits for a core)`);
}

export async function typing() {
  for (const [game, style, plain] of [
    [maze, 'winding', 'plain.log'],
    [maze, 'rooms'],
    [dungeon, 'rooms'],
    [turtle, 'scattered', 'plain.json'],
  ]) {
    const text = generated(game, 1001, style);
    const { gap, block } = await measureInHost(`large${game.extension}`, text);
    report(
      `Typing in a 1001×1001 ${game.id} (${style}), longest block of the host`,
      block,
      ' ms',
      { most: 50 },
      `${ms(gap)} with waits for a core`,
    );
    if (plain) aside('the same text with the extension inactive', await measureInHost(plain, text));
  }
}

/** VS Code's own figure: loading the code, and calling activate. */
export async function activation() {
  const workbench = await new Workbench().start({ 'a.maze': maze.defaultBoard });
  const times = [];
  try {
    while (times.length < 5) {
      // The window is busy with its own start-up at first, which is not the extension's time.
      await workbench.page.waitForTimeout(4000);
      await workbench.open('a.maze');
      await workbench.lens(/^Shortest/).waitFor();
      await workbench.command('Developer: Show Running Extensions');
      const row = workbench.page.locator('.runtime-extensions-editor .monaco-list-row', {
        hasText: 'Maze Workbench',
      });
      times.push(Number(/Activation: (\d+)ms/.exec(await row.innerText())[1]));
      await workbench.clear();
      await workbench.reload();
    }
  } finally {
    await workbench.close();
  }
  report('Activation', percentile(times, 0.5), ' ms', { most: 30 }, `the median of ${times.join(', ')}`);
  aside(
    'longest block from opening a board to its verdict, all loading included',
    await measureInHost('small.maze', maze.defaultBoard),
  );
}
