import type { Goal, Solution } from '../../core/game';
import type { Point } from '../../core/grid/grid';
import type { Task } from '../../core/task';
import { count } from '../../core/text/phrases';
import type { PanelStatus } from '../../protocol';
import type { Session } from '../../session/session';
import { type Cancellation, Latest, runTask } from '../scheduling';
import { solverDeadline, warnsWhenUnwinnable } from '../settings';
import type { Playback } from './playback';
import type { Screen } from './screen';

export const GAME_OVER = 'The game is over. Undo a move, or restart.';

/** The panel's help for the player: hints, solutions, and word that a game is lost. */
export class Guide {
  private readonly searches: Latest = new Latest();
  private readonly outlooks: Latest = new Latest();
  private searching: string | undefined;
  private hopeless: boolean = false;
  private hinted: { readonly text: string; readonly at?: Point } | undefined;
  /** The rest of the last hint's route, next command last. Keeping to one route makes hints add up to a win. */
  private plan: string[] = [];

  constructor(
    private readonly session: Session,
    private readonly screen: Screen,
    private readonly playback: Playback,
  ) {}

  get status(): Pick<PanelStatus, 'remark' | 'hint' | 'searching'> {
    const { held, play } = this.session.playthrough;
    const waiting =
      held > 0 &&
      `${count(held, 'later command')} no longer played the same on this board, and will be tried again at the next edit.`;
    const lost = this.hopeless && !play.ending && 'This game can no longer be won.';
    return {
      remark: this.hinted?.text ?? (waiting || lost || undefined),
      hint: this.hinted?.at,
      searching: this.searching,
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
    await this.playback.begin(
      `${kind}: ${count(commands.length, 'step')}${gold > 0 ? `, ${gold} gold` : ''}`,
      commands.map((command) => ({ command })),
      true,
    );
    return solution;
  }

  cancelSearch(): void {
    this.searches.cancel();
    this.searching = undefined;
  }

  dispose(): void {
    this.searches.cancel();
    this.outlooks.cancel();
  }

  /** A solution with a route, or undefined after saying why there is none. */
  private async search(goal: Goal): Promise<Solution | undefined> {
    this.playback.pause();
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
