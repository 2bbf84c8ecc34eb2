// The script of an exported page. It runs the panel's page and the panel's controller side by side,
// and the transport between them is a plain call.
import * as v from 'valibot';
import type { FromPanel, ToPanel } from '../../protocol';
import { element, problemBanner } from '../../webview/dom';
import { startPage } from '../../webview/panel/page';
import type { LevelSet } from '../levels';
import { PageGame } from './game';
import { LevelBar } from './level-bar';
import { Pad } from './pad';
import { LevelProgress } from './progress';
import { Stored } from './storage';
import { followPreferences } from './theme';

const set = JSON.parse(document.getElementById('levels')?.textContent ?? '') as LevelSet;
const levels = set.levels.map((level) => new LevelProgress(level));
const lastOpened = new Stored('level', levels.map(({ id }) => id).join(), v.number());

let listener: ((message: ToPanel) => void) | undefined;
let game: PageGame | undefined;
let opened = 0;

const focusBoard = (): void => listener?.({ type: 'focus' });
const bar = new LevelBar(set.title, levels, open, focusBoard);
const pad = new Pad((line) => send({ type: 'command', line }));
const notKept = problemBanner(
  element('span', {}, 'This browser is not keeping your progress. It lasts until you close the page.'),
);

function post(message: ToPanel): void {
  if (message.type === 'show') pad.show(message.controls);
  listener?.(message);
}

function send(message: FromPanel): void {
  if (message.type === 'ready') open(firstLevel());
  else if (message.type === 'nextBoard') open(opened + 1);
  else void game?.receive(message);
}

/** Returns the level that the player left, or else the first that is still to be won. */
function firstLevel(): number {
  const last = lastOpened.get() ?? -1;
  const unwon = levels.findIndex(({ isWon }) => !isWon);
  return last in levels ? last : Math.max(0, unwon);
}

function open(index: number): void {
  if (!(index in levels)) return;
  game?.dispose();
  opened = index;
  notKept.hidden = lastOpened.set(index);
  bar.select(index);
  game = new PageGame(levels[index], {
    post,
    nextTitle: set.levels.at(index + 1)?.title,
    onWin: () => bar.showWins(),
    onStored: (isKept) => (notKept.hidden = isKept),
  });
}

followPreferences();
bar.root.append(notKept);
document.body.append(bar.root);
startPage({
  send,
  listen: (given) => (listener = given),
  // A zoom suits one board and one screen, so each visit starts with the board fitted.
  stored: () => undefined,
  store: () => undefined,
});
document.querySelector('main')?.append(pad.root);
focusBoard();
// A phone may end a hidden page without warning.
document.addEventListener('visibilitychange', () => game?.store());
window.addEventListener('pagehide', () => game?.store());
