import { freshSeed } from '../../clock';
import type { Host } from '../../session/host';
import { showError } from '../errors';
import { settingsOf, solverDeadline, warnsWhenLost } from '../settings';
import { runTask } from '../tasks';

/** Gives a game's controller the editor's clock, settings and messages. */
export const editorHost: Host = {
  runTask,
  repeat(milliseconds, signal, tick) {
    const timer = setInterval(tick, milliseconds);
    signal.addEventListener('abort', () => clearInterval(timer));
  },
  freshSeed,
  solverDeadline,
  settingsOf,
  warnsWhenLost,
  showError,
};
