import { CancelPrevious } from '../core/cancel-previous';
import { newOptions, solverOf } from '../core/game';
import type { Point } from '../core/grid/grid';
import { History, type Played, type Step } from '../core/history';
import type { Outcome, Settings } from '../core/play';
import { playerOf, traceRoute } from '../core/route';
import { type Goal, goalWithId, noSolution, type Solution } from '../core/solver';
import { count } from '../core/text/phrases';
import type { Effect, View } from '../core/view';
import type { PanelStatus } from '../protocol';
import type { Action } from './actions';
import type { Host } from './host';
import { Log } from './log';
import { commandsToReach, describePosition } from './position';
import { Route } from './route';
import { Search } from './search';
import type { Session } from './session';

const GAME_OVER = 'The game is over. Undo a move, or restart.';
/** A playback takes about this long, within these bounds for each step. */
const PLAYBACK_MS = { total: 8000, fastestStep: 20, slowestStep: 300 };

/** What changed: the whole game, some squares and the list of commands, or only the status and the console. */
export type GameChange =
  | { readonly kind: 'replaced' | 'status' }
  | { readonly kind: 'played'; readonly squares: readonly number[]; readonly effect?: Effect };

/** One game in a panel. Everything that happens to it goes through `dispatch`, and is announced to the listeners. */
export class GameController {
  readonly log: Log = new Log();
  route: Route | undefined;
  /** The answer to the last Hint or Show Solution, until the position changes. */
  private answer: { readonly text: string; readonly at?: Point } | undefined;
  private isLost: boolean = false;
  private settings: Settings = {};
  private readonly search: Search;
  private readonly playback: CancelPrevious = new CancelPrevious();
  private readonly lossCheck: CancelPrevious = new CancelPrevious();
  private readonly listeners: ((change: GameChange) => void)[] = [];

  constructor(
    readonly session: Session,
    private readonly host: Host,
  ) {
    this.search = new Search(host, () => this.emit({ kind: 'status' }));
    this.replace(session.history);
  }

  get history(): History {
    return this.session.history;
  }

  get view(): View {
    return this.history.play.view(this.settings);
  }

  get status(): PanelStatus {
    const { history, route } = this;
    return {
      stats: this.view.stats,
      ending: history.play.ending,
      canUndo: history.turns > 0,
      canRedo: history.canRedo || this.nextShownStep() !== undefined,
      problem: this.session.problem,
      remark: this.remark(),
      hint: this.answer?.at,
      searching: this.search.progress,
      playback: route?.drawing && { title: route.drawing.title, playing: this.playback.isActive },
    };
  }

  onDidChange(listener: (change: GameChange) => void): void {
    this.listeners.push(listener);
  }

  /** Carries out an action, and returns what a caller of its palette command gets. A search returns a promise. */
  dispatch(action: Extract<Action, { type: 'command' }>): Outcome | undefined;
  dispatch(action: Action): unknown;
  dispatch(action: Action): unknown {
    const { history, session, host } = this;
    switch (action.type) {
      case 'command':
        return this.enter(action.line);
      case 'walk':
        return this.walkTo(action);
      case 'undo':
        return this.undo();
      case 'redo':
        return this.redo();
      case 'restart':
        return this.replace(history.restarted());
      case 'newGame':
        return this.replace(
          new History(history.game, history.board, newOptions(history.game, action.seed ?? host.freshSeed())),
        );
      case 'describe':
        return this.note(describePosition(this.view));
      case 'hint':
        return this.hint();
      case 'solve':
        return this.solve(goalWithId(solverOf(history.game), action.goal));
      case 'showSteps':
        return this.showSteps(action.title, action.steps, { playing: action.playing, wins: false });
      case 'textChanged':
        if (session.follow(action.revision)) return this.replace(session.history);
        break;
      case 'textLost':
        session.problem = `The board cannot be read. ${action.reason} You can play on, and save the game.`;
        break;
      case 'settingsChanged':
        return this.refresh();
      case 'print':
        if (action.note) this.log.note(action.text);
        else this.log.add(action.command, action.text);
        break;
      case 'pause':
        if (this.playback.isActive) this.playback.cancel();
        else this.startPlayback();
        break;
      case 'cancel':
        this.interrupt();
        break;
      case 'stop':
        this.interrupt();
        this.route = undefined;
        break;
    }
    return this.emit({ kind: 'status' });
  }

  dispose(): void {
    this.interrupt();
    this.lossCheck.cancel();
  }

  private enter(line: string): Outcome | undefined {
    const { turns } = this.history;
    const played = this.history.perform({ command: line });
    if (!played) {
      // A held key would otherwise say this many times.
      if (this.log.entries.at(-1)?.text !== GAME_OVER) this.note(GAME_OVER);
      return undefined;
    }
    if (played.turn) {
      this.interrupt();
      if (!this.route?.advance(turns, line, true)) this.route = undefined;
    }
    this.announce([played]);
    return played;
  }

  private walkTo(point: Point): void {
    for (const command of commandsToReach(this.history, this.view, point))
      if (!this.history.play.ending) this.enter(command);
  }

  private undo(): void {
    this.interrupt();
    const undone = this.history.undo();
    this.log.note(undone ? `Undid ${undone.command}.` : 'There is no move to undo.');
    this.positionChanged();
    this.emit({ kind: 'played', squares: undone?.turn?.changed ?? [] });
  }

  /** Redo steps along the route that is shown, if the player is on one. */
  private redo(): void {
    this.interrupt();
    if (this.nextShownStep()) return this.stepAlongRoute();
    const { turns } = this.history;
    const played = this.history.redo();
    if (played.length === 0) this.log.note('There is no move to redo.');
    const turn = played.find((step) => step.turn);
    const leavesRoute =
      turn && !this.route?.startsAfter(turns) && !this.route?.advance(turns, turn.command, true);
    if (leavesRoute) this.route = undefined;
    this.announce(played);
  }

  private nextShownStep(): Step | undefined {
    const { route, history } = this;
    return route?.drawing && !history.play.ending ? route.next(history.turns) : undefined;
  }

  /** Plays the route's steps up to and including its next turn. */
  private stepAlongRoute(): void {
    const { turns } = this.history;
    const played: Played[] = [];
    for (let step = this.nextShownStep(); step && this.history.turns === turns; step = this.nextShownStep()) {
      const result = this.history.perform(step);
      this.route?.advance(turns, step.command, result?.turn !== undefined);
      if (result && result.saveAs === undefined) played.push(result);
    }
    const differs = played.some(({ expected }) => expected !== undefined);
    if (differs || !this.nextShownStep()) this.playback.cancel();
    this.announce(played);
  }

  private startPlayback(): void {
    if (!this.route || !this.nextShownStep()) return;
    const { total, fastestStep, slowestStep } = PLAYBACK_MS;
    const stepMs = Math.max(fastestStep, Math.min(slowestStep, total / this.route.steps.length));
    this.host.repeat(stepMs, this.playback.begin(), () => this.stepAlongRoute());
  }

  private async showSteps(
    title: string,
    steps: readonly Step[],
    { playing, wins }: { playing: boolean; wins: boolean },
  ): Promise<void> {
    this.interrupt();
    const corners = await this.search.run(
      traceRoute(
        this.history.console,
        steps.map(({ command }) => command),
      ),
    );
    if (!corners) return;
    this.route = new Route(steps, this.history.turns, wins, { title, corners });
    this.answer = undefined;
    if (playing) this.startPlayback();
    this.emit({ kind: 'status' });
  }

  private async solve(goal: Goal): Promise<Solution | undefined> {
    const solution = await this.findWin(goal);
    if (!solution) return undefined;
    const steps = solution.commands.map((command) => ({ command }));
    await this.showSteps(describeSolution(solution, goal), steps, { playing: true, wins: true });
    return solution;
  }

  /** Hints keep to one route, so that they add up to a win. */
  private async hint(): Promise<string | undefined> {
    const { game, console, turns } = this.history;
    this.interrupt();
    if (!this.route?.wins || !this.route.next(turns)) {
      const solution = await this.findWin(solverOf(game).goals[0]);
      if (!solution) return undefined;
      this.route = new Route(
        solution.commands.map((command) => ({ command })),
        turns,
        true,
      );
    }
    const next = this.route.next(turns)?.command ?? '';
    const label = game.controls.find(({ command }) => command === next)?.label ?? next;
    const trial = console.fork();
    trial.enter(next);
    this.answer = {
      text: `Hint: ${label}. ${count(this.route.stepsLeft(turns), 'step')} to go.`,
      at: playerOf(trial.play),
    };
    this.emit({ kind: 'status' });
    return next;
  }

  /** Returns a solution that has a route. If there is none, the status says why. */
  private async findWin(goal: Goal): Promise<Solution | undefined> {
    const { game, play } = this.history;
    this.interrupt();
    const solution = play.ending
      ? noSolution('gave-up', GAME_OVER)
      : await this.search.run(solverOf(game).solve(play.clone(), goal, this.host.solverDeadline()));
    if (!solution?.reason) return solution;
    const isProved = solution.status === 'unsolvable';
    this.answer = {
      text: isProved ? `There is no way to win from here. ${solution.reason}` : solution.reason,
    };
    this.emit({ kind: 'status' });
    return undefined;
  }

  /** Stops whatever would otherwise go on by itself. */
  private interrupt(): void {
    this.search.cancel();
    this.playback.cancel();
  }

  private replace(history: History): void {
    this.interrupt();
    this.session.history = history;
    this.route = undefined;
    this.log.rebuild(history);
    this.refresh();
  }

  private refresh(): void {
    this.settings = this.host.settingsOf(this.history.game);
    this.positionChanged();
    this.emit({ kind: 'replaced' });
  }

  private announce(played: readonly Played[]): void {
    for (const { command, text, expected } of played) {
      if (text) this.log.add(command, text);
      if (expected !== undefined)
        this.log.note(`This differs from what was recorded:\n${expected || '(nothing)'}`);
    }
    const turn = played.find((step) => step.turn)?.turn;
    if (turn) this.positionChanged();
    this.emit({ kind: 'played', squares: turn?.changed ?? [], effect: turn?.effect });
  }

  private positionChanged(): void {
    this.answer = undefined;
    this.checkForLoss().catch((error: unknown) => this.host.showError(error));
  }

  private async checkForLoss(): Promise<void> {
    const { game, play } = this.history;
    const signal = this.lossCheck.begin();
    const task = this.host.warnsWhenLost() ? game.solver?.isLost?.(play) : undefined;
    const isLost = task ? await this.host.runTask(task, signal) : false;
    if (isLost === undefined || isLost === this.isLost) return;
    this.isLost = isLost;
    this.emit({ kind: 'status' });
  }

  private remark(): string | undefined {
    const { cutOffSteps, play } = this.history;
    if (this.answer) return this.answer.text;
    if (cutOffSteps > 0)
      return `${count(cutOffSteps, 'later command')} no longer played the same on this board, and will be tried again at the next edit.`;
    return this.isLost && !play.ending ? 'This game can no longer be won.' : undefined;
  }

  private note(text: string): string {
    this.dispatch({ type: 'print', text, note: true });
    return text;
  }

  private emit(change: GameChange): void {
    for (const listener of this.listeners) listener(change);
  }
}

/** Returns a title such as "Shortest route: 10 steps, 3 gold". */
function describeSolution({ status, commands, totals = {} }: Solution, goal: Goal): string {
  const held = Object.entries(totals).flatMap(([name, amount]) => (amount > 0 ? `${amount} ${name}` : []));
  return `${status === 'optimal' ? goal.routeName : 'A winning route'}: ${[count(commands.length, 'step'), ...held].join(', ')}`;
}
