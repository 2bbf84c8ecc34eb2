import type { Goal, Solution } from '../../engine/game';
import type { Point } from '../../engine/grid';
import { Playthrough, type Step, traceRoute } from '../../engine/playthrough';
import type { Task } from '../../engine/task';
import { count } from '../../engine/words';
import type { PanelStatus } from '../../protocol';
import { type Cancellation, Latest, runTask } from '../scheduling';
import { solverDeadline, warnsWhenUnwinnable } from '../settings';
import type { Screen } from './screen';
import type { Session } from './session';

export const GAME_OVER = 'The game is over. Undo a move, or restart.';

/** A playback takes about this long, within these bounds for each step. */
const PLAYBACK_MS = 8000;
const [FASTEST_STEP_MS, SLOWEST_STEP_MS] = [20, 300];

/** The panel's help for the player: hints, solutions, playback, and word that a game is lost. */
export class Guide {
  private readonly searches: Latest = new Latest();
  private readonly outlooks: Latest = new Latest();
  private searching: string | undefined;
  private hopeless: boolean = false;
  private hinted: { readonly text: string; readonly at?: Point } | undefined;
  /** The rest of the last hint's route, next command last. Keeping to one route makes hints add up to a win. */
  private plan: string[] = [];
  private playback: { readonly title: string; readonly stepMs: number } | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  /** `stepForward` plays the next queued step, as Redo does. */
  constructor(
    private readonly session: Session,
    private readonly screen: Screen,
    private readonly stepForward: () => void,
  ) {}

  get status(): Pick<PanelStatus, 'remark' | 'hint' | 'searching' | 'playback'> {
    const { held, play } = this.session.playthrough;
    const waiting =
      held > 0 &&
      `${count(held, 'later command')} no longer played the same on this board, and will be tried again at the next edit.`;
    const lost = this.hopeless && !play.ending && 'This game can no longer be won.';
    return {
      remark: this.hinted?.text ?? (waiting || lost || undefined),
      hint: this.hinted?.at,
      searching: this.searching,
      playback: this.playback && { title: this.playback.title, playing: this.timer !== undefined },
    };
  }

  /** The position has changed, by this command if the player gave one. */
  moved(command?: string): void {
    if (command === undefined || this.plan.pop()?.toLowerCase() !== command.toLowerCase()) this.plan = [];
    this.hinted = undefined;
    this.cancelSearch();
    void this.checkOutlook();
  }

  async checkOutlook(): Promise<void> {
    const token = this.outlooks.begin();
    const hopeless = warnsWhenUnwinnable()
      ? await runTask(this.session.playthrough.play.hopeless(), token)
      : false;
    if (hopeless === undefined || hopeless === this.hopeless) return;
    this.hopeless = hopeless;
    this.screen.update();
  }

  async hint(): Promise<string | undefined> {
    if (this.plan.length === 0) {
      const solution = await this.search('shortest');
      if (!solution) return undefined;
      this.plan = [...solution.commands].reverse();
    }
    const next = this.plan[this.plan.length - 1];
    const { play } = this.session.playthrough;
    const { turn } = play.perform(next);
    const label = this.session.game.controls.find(({ command }) => command === next)?.label ?? next;
    this.hinted = { text: `Hint: ${label}. ${count(this.plan.length, 'step')} to go.`, at: play.player };
    turn?.undo();
    this.screen.update();
    return next;
  }

  async solve(goal: Goal): Promise<Solution | undefined> {
    const solution = await this.search(goal);
    if (!solution) return undefined;
    const { status, commands, gold } = solution;
    const kind = status !== 'optimal' ? 'A winning route' : goal === 'gold' ? 'Most gold' : 'Shortest route';
    await this.playBack(
      `${kind}: ${count(commands.length, 'step')}${gold > 0 ? `, ${gold} gold` : ''}`,
      commands.map((command) => ({ command })),
      true,
    );
    return solution;
  }

  /** Lines steps up from the present position, and draws where they lead. */
  async playBack(title: string, steps: readonly Step[], playing: boolean): Promise<void> {
    const { playthrough } = this.session;
    this.stop();
    const scout = Playthrough.restore(playthrough.board, playthrough.progress).play;
    const corners = await runTask(
      traceRoute(
        scout,
        steps.map(({ command }) => command),
      ),
      this.searches.begin(),
    );
    if (!corners) return;
    playthrough.queue(steps);
    this.playback = {
      title,
      stepMs: Math.max(FASTEST_STEP_MS, Math.min(SLOWEST_STEP_MS, PLAYBACK_MS / steps.length)),
    };
    this.screen.showRoute(corners);
    if (playing) this.togglePause();
    this.screen.update();
  }

  togglePause(): void {
    if (this.timer !== undefined || !this.playback) return this.pause();
    this.timer = setInterval(() => {
      const before = this.session.playthrough.stepsAhead;
      this.stepForward();
      if (![0, before].includes(this.session.playthrough.stepsAhead)) return;
      this.pause();
      this.screen.update();
    }, this.playback.stepMs);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  stop(): void {
    this.pause();
    this.playback = undefined;
    this.screen.showRoute([]);
  }

  cancelSearch(): void {
    this.searches.cancel();
    this.searching = undefined;
  }

  dispose(): void {
    this.pause();
    this.searches.cancel();
    this.outlooks.cancel();
  }

  /** A solution with a route, or undefined after saying why there is none. */
  private async search(goal: Goal): Promise<Solution | undefined> {
    this.pause();
    const { play } = this.session.playthrough;
    const solution = play.ending
      ? undefined
      : await this.withProgress(play.solve(goal, solverDeadline()), this.searches.begin());
    const why = play.ending ? GAME_OVER : solution?.reason;
    if (!why) return solution;
    this.hinted = {
      text: solution?.status === 'unsolvable' ? `There is no way to win from here. ${why}` : why,
    };
    this.screen.update();
    return undefined;
  }

  private async withProgress<T>(task: Task<T>, token: Cancellation): Promise<T | undefined> {
    const started = performance.now();
    let report = '';
    // A quick search is over before the first tick, and shows nothing.
    const ticker = setInterval(() => {
      if (token.isCancellationRequested) return;
      this.searching = `Searching for ${Math.floor((performance.now() - started) / 1000)} s${report && ` · ${report}`}`;
      this.screen.update();
    }, 250);
    try {
      return await runTask(task, token, (latest) => (report = latest));
    } finally {
      clearInterval(ticker);
      if (!token.isCancellationRequested) this.searching = undefined;
    }
  }
}
