// A game's controller on a host whose time passes only when a test says so.
import { playerOf } from '../../src/core/route';
import { runSync } from '../../src/core/task';
import { readAny } from '../../src/games/files';
import { GameController } from '../../src/session/controller';
import { Session } from '../../src/session/session';
import { NO_DEADLINE } from './games';

export const revisionFor = (text, name = 'board.txt') => ({ text, ...readAny(name, text) });

export function controllerOn(text, { settings = {}, choices = {}, seed = 1 } = {}) {
  const timers = [];
  const bests = new Map();
  const host = {
    /** While this is a promise, tasks wait for it. */
    gate: undefined,
    async runTask(task, signal) {
      await host.gate;
      return signal.aborted ? undefined : runSync(task);
    },
    repeat: (_milliseconds, signal, tick) => void timers.push({ signal, tick }),
    freshSeed: () => ++seed,
    solverDeadline: () => NO_DEADLINE,
    settingsOf: () => settings,
    choicesOf: () => ({ ...choices }),
    warnsWhenLost: () => true,
    loadBest: async (board) => bests.get(board),
    storeBest: async (board, scores) => void bests.set(board, scores),
    nextBoard: async () => 'next.maze',
    showError(error) {
      throw error;
    },
  };
  const controller = new GameController(
    Session.begin('board.txt', revisionFor(text), seed, host.choicesOf),
    host,
  );
  const running = () => timers.filter(({ signal }) => !signal.aborted);
  return {
    controller,
    host,
    running,
    tick: () => running().forEach(({ tick }) => tick()),
    act: (type, more = {}) => controller.dispatch({ type, ...more }),
    enter: (...commands) => commands.forEach((line) => controller.dispatch({ type: 'command', line })),
    edit: (edited, isRewritten = false) =>
      controller.dispatch({ type: 'textChanged', revision: revisionFor(edited), isRewritten }),
    place: () => playerOf(controller.history.play),
    settle: () => new Promise(setImmediate),
  };
}
