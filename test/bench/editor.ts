// The extension in a real VS Code.

import assert from 'node:assert/strict';
import * as path from 'node:path';
import { completeOptions } from '../../src/core/generator';
import { runSync } from '../../src/core/task';
import { findEditor } from '../../src/tooling/editor';
import { dungeon, maze } from '../support/games';
import { runInHost } from '../support/host';
import { ROOT } from '../support/paths';
import { Workbench } from '../support/workbench';
import { ms, percentile, report } from './measure';

const FRAME_MS = 16.7;
const SAMPLES = 200;

const generated = ({ generator }, side, style) =>
  runSync(generator.generate(completeOptions(generator, { width: side, height: side, seed: 1, style })));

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
  window.__vscode_post_message__('onmessage', { message: { type: 'cancel' } });
  await document.getElementById('active-frame').contentWindow.nextReply();
  return performance.now() - start;
})()`;

async function latency(workbench, name, keys) {
  await workbench.inExplorer(name).click();
  await workbench.verdict(/best gold|no gold/).waitFor({ timeout: 60_000 });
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
    'default.maze': maze.format.defaultBoard.replace('20', '9000'),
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

/** Returns the host's longest block while typing in this file, with the extension on or off. */
async function blockWhileTyping(name, text, off) {
  let measured;
  const errors = [];
  const onLine = (line) => {
    if (line.startsWith('measured ')) measured = JSON.parse(line.slice('measured '.length));
    else if (/error/i.test(line)) errors.push(line);
  };
  const entry = path.join(ROOT, 'test/bench/in-host.ts');
  const succeeded = await runInHost(await findEditor(), entry, { files: { [name]: text }, off, onLine });
  assert.ok(succeeded, errors.join('\n'));
  assert.equal(measured.isOn, !off);
  return measured.block;
}

export async function typing() {
  for (const [game, style] of [
    [maze, 'winding'],
    [maze, 'rooms'],
    [dungeon, 'rooms'],
  ]) {
    const [name, text] = [`large${game.format.extensions[0]}`, generated(game, 1001, style)];
    const off = await blockWhileTyping(name, text, true);
    const on = await blockWhileTyping(name, text, false);
    report(
      `Typing in a 1001×1001 ${game.id} (${style}), longest block of the host beyond that with the extension off`,
      on - off,
      ' ms',
      { most: 50 },
      `${ms(on)} against ${ms(off)}`,
    );
  }
}

/** In the workbench: `opened` resolves with the time from the next press of the mouse to the first frame that shows a text. */
const watchFor = (selector, pattern) => `void (window.opened = new Promise((resolve) => {
  addEventListener('pointerdown', ({ timeStamp }) => {
    const look = () => {
      // The verdict is drawn by a style, after an empty element.
      const textOf = (element) => element.textContent || getComputedStyle(element, '::after').content;
      const shown = [...document.querySelectorAll('${selector}')].some((element) => ${pattern}.test(textOf(element)));
      if (shown) resolve(performance.now() - timeStamp);
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, { once: true, capture: true });
}))`;

/** Clicks a file in the explorer as the first thing in a new window, and times it until a text is on the screen. */
async function timeToOpen(workbench, name, selector, pattern) {
  const { page } = workbench;
  const file = workbench.inExplorer(name);
  await file.waitFor();
  // The window is busy with its own start-up at first, whichever file is opened.
  await page.waitForTimeout(4000);
  await page.evaluate(watchFor(selector, pattern));
  await file.click();
  await page.locator(selector).first().waitFor({ state: 'attached' });
  const taken = await page.evaluate('opened');
  await workbench.clear();
  await workbench.reload();
  return taken;
}

export async function opening() {
  const rounds = [1, 2, 3, 4, 5];
  // Each round has files of its own, so that nothing is known of them from before.
  const names = rounds.flatMap((round) => [`${round}.txt`, `${round}.maze`]);
  const files = Object.fromEntries(names.map((name) => [name, maze.format.defaultBoard]));
  const workbench = await new Workbench().start(files);
  const [texts, boards] = [[], []];
  try {
    for (const round of rounds) {
      texts.push(await timeToOpen(workbench, `${round}.txt`, '.view-line', /&4#/));
      boards.push(
        await timeToOpen(workbench, `${round}.maze`, '.view-line [class*="ced-"]', /Shortest.*best\sgold/),
      );
    }
  } finally {
    await workbench.close();
  }
  const [text, board] = [percentile(texts, 0.5), percentile(boards, 0.5)];
  report(
    'From opening the first board to its verdict on screen, beyond opening the same text as .txt',
    board - text,
    ' ms',
    { most: 150 },
    `${ms(board)} against ${ms(text)}, medians of ${rounds.length} windows each`,
  );
}
