import * as v from 'valibot';
import type * as vscode from 'vscode';
import { freshSeed } from '../../clock';
import type { Host } from '../../session/host';
import type { Scores } from '../../session/scores';
import { digestOf } from '../digest';
import { showError } from '../errors';
import type { Services } from '../services';
import { choicesOf, settingsOf, solverDeadline, warnsWhenLost } from '../settings';
import { runTask } from '../tasks';
import { baseName } from '../workspace/uris';
import { levelAfter } from './levels';

/** The player's best results, by the digest of their key, the most recently won last. */
const BESTS_KEY = 'bests:1';
const Bests = v.fallback(v.record(v.string(), v.record(v.string(), v.number())), {});
const MAX_BESTS = 1000;

/** Gives a game's controller the editor's clock, storage, settings and messages. */
export function hostFor(
  services: Services,
  panel: { readonly uri: vscode.Uri; readonly isDrawn: boolean },
): Host {
  const { globalState } = services.context;
  const bests = (): Record<string, Scores> => v.parse(Bests, globalState.get(BESTS_KEY));
  return {
    runTask,
    // Time stands still for a page that is not drawn, so a playback never runs unseen.
    repeat(milliseconds, signal, tick) {
      const timer = setInterval(() => {
        if (panel.isDrawn) tick();
      }, milliseconds);
      signal.addEventListener('abort', () => clearInterval(timer));
    },
    freshSeed,
    solverDeadline,
    settingsOf,
    choicesOf,
    warnsWhenLost,
    loadBest: async (text) => bests()[await digestOf(text)],
    async storeBest(text, scores) {
      const key = await digestOf(text);
      const others = Object.entries(bests()).filter(([other]) => other !== key);
      await globalState.update(BESTS_KEY, Object.fromEntries([...others, [key, scores]].slice(-MAX_BESTS)));
    },
    async nextBoard() {
      const next = await levelAfter(services, panel.uri);
      return next && baseName(next);
    },
    showError,
  };
}
