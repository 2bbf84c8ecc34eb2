import { CancelPrevious } from '../core/cancel-previous';
import { solverOf } from '../core/game';
import type { Played, Step } from '../core/history';
import { traceRoute } from '../core/route';
import type { Goal, Solution } from '../core/solver';
import type { PanelStatus } from '../protocol';
import { type Answer, describeSolution, GAME_OVER, hintFor, whyNoRoute } from './answers';
import type { Host } from './host';
import { Route } from './route';
import { Search } from './search';
import type { Session } from './session';

/** A playback takes about this long, within these bounds for each step. */
const PLAYBACK_MS = { total: 8000, fastestStep: 20, slowestStep: 300 };

/** What a guide tells its controller. */
interface Listener {
  statusChanged(): void;
  /** A route has been traced, and is about to be drawn. */
  willDraw(): void;
  played(steps: readonly Played[]): void;
}

/** Gives hints, and finds, draws and plays back the route of one game. */
export class RouteGuide {
  route: Route | undefined;
  /** The line under the board that answers the player's last request. It stays until the position changes. */
  answer: Answer | undefined;
  private readonly search: Search;
  private readonly playback: CancelPrevious = new CancelPrevious();

  constructor(
    private readonly session: Session,
    private readonly host: Host,
    private readonly listener: Listener,
  ) {
    this.search = new Search(host, () => listener.statusChanged());
  }

  get status(): Pick<PanelStatus, 'hint' | 'searching' | 'playback'> {
    const drawing = this.route?.drawing;
    return {
      hint: this.answer?.at,
      searching: this.search.progress,
      playback: drawing && { title: drawing.title, playing: this.playback.isActive },
    };
  }

  /** The next step of the route that is drawn, if the player is on it. */
  get nextStep(): Step | undefined {
    const { play, turns } = this.session.history;
    return this.route?.drawing && !play.ending ? this.route.next(turns) : undefined;
  }

  /** Finds the best route from the present position, and plays it back. */
  solve(goal: Goal): Promise<Solution | undefined> {
    return this.find(goal, 'played');
  }

  /**
   * Points to the next step, and returns its command. Hints keep to one route, so that they add up to a win.
   * If the player has left a solution that is drawn, a new one is drawn for the same goal.
   */
  async hint(): Promise<string | undefined> {
    const { route } = this;
    const { history } = this.session;
    if (history.play.ending) return this.say({ text: GAME_OVER });
    if (!route?.next(history.turns)) {
      const goal = route?.goal ?? solverOf(history.game).goals[0];
      if (!(await this.find(goal, route?.goal && route.drawing ? 'drawn' : 'hidden'))) return undefined;
    }
    const next = this.route?.next(history.turns)?.command;
    if (this.route && next !== undefined)
      this.say(hintFor(history, next, this.route.stepsLeft(history.turns)));
    return next;
  }

  /** Draws steps from the present position. With `playing`, it also plays them. */
  async draw(
    { title, steps, playing }: { title: string; steps: readonly Step[]; playing: boolean },
    goal?: Goal,
  ): Promise<void> {
    const commands = steps.map(({ command }) => command);
    const corners = await this.search.run(traceRoute(this.session.history.console, commands));
    if (!corners) return;
    this.listener.willDraw();
    this.route = new Route(steps, this.session.history.turns, goal, { title, corners });
    this.answer = undefined;
    if (playing) this.startPlayback();
    this.listener.statusChanged();
  }

  /** Plays the route's steps up to and including its next turn. */
  stepOn(): void {
    const { history } = this.session;
    const { turns } = history;
    const played: Played[] = [];
    for (let step = this.nextStep; step && history.turns === turns; step = this.nextStep) {
      const result = history.perform(step);
      this.route?.follow(turns, step.command, result?.turn !== undefined);
      if (result && result.saveAs === undefined) played.push(result);
    }
    this.session.noteTurn(turns, 'playback');
    const differs = played.some(({ expected }) => expected !== undefined);
    if (differs || !this.nextStep) this.playback.cancel();
    this.listener.played(played);
  }

  /** Takes note of a move by hand. `turns` is the count before it. */
  followHand(turns: number, command: string): void {
    // Once the game has gone another way before the route's start, nothing leads back to it.
    if (this.route && turns < this.route.firstTurn) this.route = undefined;
    this.route?.follow(turns, command, true);
  }

  togglePlayback(): void {
    if (this.playback.isActive) this.playback.cancel();
    else this.startPlayback();
  }

  /** Stops the search and the playback. The route stays. */
  interrupt(): void {
    this.search.cancel();
    this.playback.cancel();
  }

  dropRoute(): void {
    this.interrupt();
    this.route = undefined;
  }

  say(answer: Answer): undefined {
    this.answer = answer;
    this.listener.statusChanged();
    return undefined;
  }

  /** Searches from the present position, and makes the solution the route. If there is none, the answer says why. */
  private async find(goal: Goal, how: 'played' | 'drawn' | 'hidden'): Promise<Solution | undefined> {
    const { game, play, turns } = this.session.history;
    const solution = await this.search.run(
      solverOf(game).solve(play.clone(), goal, this.host.solverDeadline()),
    );
    if (!solution) return undefined;
    if (solution.reason) return this.say(whyNoRoute(solution));
    const steps = solution.commands.map((command) => ({ command }));
    if (how === 'hidden') this.route = new Route(steps, turns, goal);
    else await this.draw({ title: describeSolution(solution, goal), steps, playing: how === 'played' }, goal);
    return solution;
  }

  private startPlayback(): void {
    if (!this.route || !this.nextStep) return;
    const { total, fastestStep, slowestStep } = PLAYBACK_MS;
    const stepMs = Math.max(fastestStep, Math.min(slowestStep, total / this.route.steps.length));
    this.host.repeat(stepMs, this.playback.begin(), () => this.stepOn());
  }
}
