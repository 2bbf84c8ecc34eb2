import { CancelPrevious } from '../core/cancel-previous';
import { newOptions, solverOf } from '../core/game';
import type { Point } from '../core/grid/grid';
import type { History, Played, Step } from '../core/history';
import type { LiveProgram } from '../core/live-program';
import type { Choices, Outcome, Settings } from '../core/play';
import { traceRoute } from '../core/route';
import { type Goal, goalWithId, type Solution } from '../core/solver';
import { count } from '../core/text/phrases';
import { UserError } from '../core/user-error';
import type { Effect, View } from '../core/view';
import type { PanelStatus } from '../protocol';
import type { Action } from './actions';
import { type Answer, describeSolution, GAME_OVER, hintFor, whyNoRoute } from './answers';
import { Assessment } from './assessment';
import type { Host } from './host';
import { Log } from './log';
import { commandsToReach, describePosition } from './position';
import { Route } from './route';
import { Search } from './search';
import type { Session, TextChange } from './session';
import { Watch } from './watch';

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
  /** The user's program, while its run is shown. A move by hand, a route or another game ends that. */
  watch: Watch | undefined;
  /** The speed at which the last program was watched. */
  private watchSpeed: number = 1;
  /** The answer to the last Hint or Show Solution, until the position changes. */
  private answer: Answer | undefined;
  /** Set while every move of the game has come from a playback, so that replacing it loses nothing. */
  private isOnlyPlayback: boolean = false;
  private settings: Settings = {};
  /** The choices in the user's settings when this panel last started a game. */
  private preferred: Choices;
  private readonly search: Search;
  private readonly playback: CancelPrevious = new CancelPrevious();
  private readonly assessment: Assessment;
  private readonly listeners: ((change: GameChange) => void)[] = [];

  constructor(
    readonly session: Session,
    private readonly host: Host,
  ) {
    this.preferred = host.choicesOf(session.game);
    this.search = new Search(host, () => this.emit({ kind: 'status' }));
    this.assessment = new Assessment(session, host, () => this.emit({ kind: 'status' }));
    this.replaced();
  }

  get history(): History {
    return this.session.history;
  }

  get view(): View {
    const view = this.history.play.view(this.settings);
    return this.session.source?.mask(view) ?? view;
  }

  get status(): PanelStatus {
    const { history, route, view, assessment } = this;
    return {
      stats: view.stats,
      advice: history.play.ending ? undefined : view.advice,
      results: assessment.results,
      nextBoard: assessment.nextBoard,
      canGoBack: this.session.setAside.length > 0 && (history.turns === 0 || route?.drawing !== undefined),
      ending: history.play.ending,
      canUndo: history.turns > 0 || this.undoGoesBack,
      canRedo: history.canRedo || this.nextShownStep() !== undefined,
      problem: this.session.problem,
      imported: this.session.source?.imported.summary,
      remark: this.remark(),
      hint: this.answer?.at,
      searching: this.search.progress,
      playback: route?.drawing && { title: route.drawing.title, playing: this.playback.isActive },
      ...this.watch?.status,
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
    const request = session.source?.request;
    if (request && action.type === 'walk') return this.placeEnd(action);
    if (request && ['command', 'hint', 'solve', 'watch'].includes(action.type))
      return this.say({ text: request });
    if (this.watch?.handle(action)) return undefined;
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
        session.history = history.restarted();
        return this.replaced();
      case 'back':
        return this.goBack();
      case 'newGame':
        return this.newGame(
          action.seed ?? (action.choices ? history.options.seed : host.freshSeed()),
          action.choices,
        );
      case 'describe':
        return this.note(describePosition(this.view));
      case 'hint':
        return this.hint();
      case 'solve':
        return this.solve(goalWithId(solverOf(history.game), action.goal));
      case 'showSteps':
        this.startOverForRoute();
        return this.showRoute(action);
      case 'watch':
        return this.startWatch(action.program);
      case 'speed':
      case 'skip':
      case 'showMove':
        // The run that these were meant for is no longer shown.
        return undefined;
      case 'textChanged':
        return this.followText(action);
      case 'textLost':
        session.problem = `The board cannot be read. ${action.reason} You can play on, and save the game.`;
        break;
      case 'settingsChanged':
        return this.followSettings();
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
        if (this.endWatch()) this.positionChanged();
        break;
    }
    return this.emit({ kind: 'status' });
  }

  dispose(): void {
    this.interrupt();
    this.endWatch();
    this.assessment.clear();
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
      this.endWatch();
      this.isOnlyPlayback = false;
      this.session.noteTurn(turns, 'hand');
      // Once the game has gone another way before the route's start, nothing leads back to it.
      if (this.route && turns < this.route.firstTurn) this.route = undefined;
      this.route?.follow(turns, line, true);
    }
    this.announce([played], this.session.provenance.firstPlayedBack === undefined);
    return played;
  }

  /** A new game keeps this one's choices, except those that were picked now or changed in the settings since. */
  private newGame(seed: number, picked?: Choices): void {
    const { game, options } = this.history;
    const choices = { ...options.choices, ...this.changedPreferences(), ...picked };
    this.preferred = this.host.choicesOf(game);
    this.session.startOver(newOptions(game, seed, choices), !this.isOnlyPlayback);
    this.replaced();
  }

  private changedPreferences(): Choices {
    const now = Object.entries(this.host.choicesOf(this.history.game));
    return Object.fromEntries(now.filter(([name, value]) => value !== this.preferred[name]));
  }

  /** A changed choice applies at once to a game that has not begun. Otherwise it waits for New Game. */
  private followSettings(): void {
    const { isEmpty, options } = this.history;
    const hasChanged = Object.keys(this.changedPreferences()).length > 0;
    if (hasChanged && isEmpty && !this.route && !this.watch) this.newGame(options.seed);
    else this.refresh();
  }

  private placeEnd(point: Point): void {
    try {
      this.session.placeEnd(point);
      this.replaced();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.say({ text: error.message });
    }
  }

  private walkTo(point: Point): void {
    for (const command of commandsToReach(this.history, this.view, point))
      if (!this.history.play.ending) this.enter(command);
  }

  /** At the start of a game that replaced another and has no moves of its own, Undo brings the other back. */
  private get undoGoesBack(): boolean {
    const { turns, isEmpty } = this.history;
    return turns === 0 && (isEmpty || this.isOnlyPlayback) && this.session.setAside.length > 0;
  }

  private undo(): void {
    if (this.undoGoesBack) return this.goBack();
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
    if (turn) this.route?.follow(turns, turn.command, true);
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
      this.route?.follow(turns, step.command, result?.turn !== undefined);
      if (result && result.saveAs === undefined) played.push(result);
    }
    this.session.noteTurn(turns, 'playback');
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

  /** Draws steps from the present position. With `playing`, it also plays them. */
  private async showRoute(
    { title, steps, playing }: { title: string; steps: readonly Step[]; playing: boolean },
    goal?: Goal,
  ): Promise<void> {
    const commands = steps.map(({ command }) => command);
    const corners = await this.search.run(traceRoute(this.history.console, commands));
    if (!corners) return;
    if (this.endWatch()) this.positionChanged();
    this.isOnlyPlayback ||= this.history.isEmpty;
    this.route = new Route(steps, this.history.turns, goal, { title, corners });
    this.answer = undefined;
    if (playing) this.startPlayback();
    this.emit({ kind: 'status' });
  }

  private startWatch(program: LiveProgram): void {
    this.startOverForRoute();
    this.isOnlyPlayback = true;
    this.session.noteTurn(0, 'playback');
    this.assessment.clear();
    const { history, log, host } = this;
    const played = (squares: readonly number[], effect?: Effect): void => {
      this.answer = this.route = undefined;
      this.search.cancel();
      this.emit({ kind: 'played', squares, effect });
    };
    const statusChanged = (): void => this.emit({ kind: 'status' });
    this.watch = new Watch(program, { history, log, host, played, statusChanged }, this.watchSpeed);
    this.watch.start().catch((error: unknown) => host.showError(error));
  }

  /** Says whether there was a watch to end. */
  private endWatch(): boolean {
    if (!this.watch) return false;
    this.watchSpeed = this.watch.speed;
    this.watch.dispose();
    this.watch = undefined;
    return true;
  }

  /** After the ending, the route is shown from the start. */
  private async solve(goal: Goal): Promise<Solution | undefined> {
    if (this.history.play.ending) this.startOverForRoute();
    return this.findRoute(goal, 'played');
  }

  /** Hints keep to one route, so that they add up to a win. Off a route that is shown, they show a new one for the same goal. */
  private async hint(): Promise<string | undefined> {
    const { history, route } = this;
    this.interrupt();
    if (history.play.ending) return this.say({ text: GAME_OVER });
    if (!route?.next(history.turns)) {
      const goal = route?.goal ?? solverOf(history.game).goals[0];
      if (!(await this.findRoute(goal, route?.goal && route.drawing ? 'drawn' : 'hidden'))) return undefined;
    }
    const next = this.route?.next(history.turns)?.command;
    if (this.route && next !== undefined)
      this.say(hintFor(history, next, this.route.stepsLeft(history.turns)));
    return next;
  }

  /** Searches from the present position, and makes the solution the route. If there is none, the status says why. */
  private async findRoute(goal: Goal, how: 'played' | 'drawn' | 'hidden'): Promise<Solution | undefined> {
    const { game, play, turns } = this.history;
    this.interrupt();
    const solution = await this.search.run(
      solverOf(game).solve(play.clone(), goal, this.host.solverDeadline()),
    );
    if (!solution) return undefined;
    if (solution.reason) return this.say(whyNoRoute(solution));
    const steps = solution.commands.map((command) => ({ command }));
    if (how === 'hidden') this.route = new Route(steps, turns, goal);
    else
      await this.showRoute(
        { title: describeSolution(solution, goal), steps, playing: how === 'played' },
        goal,
      );
    return solution;
  }

  private say(answer: Answer): undefined {
    this.answer = answer;
    this.emit({ kind: 'status' });
    return undefined;
  }

  /** Goes to the start of the board. The game so far is set aside, unless it was only a playback. */
  private startOverForRoute(): void {
    this.session.startOver(this.history.options, !this.isOnlyPlayback);
    this.replaced();
  }

  private goBack(): void {
    if (this.session.setAside.length === 0) return;
    this.session.goBack(!this.isOnlyPlayback);
    this.replaced();
    this.note('Back in the game that you had before.');
  }

  private followText(change: TextChange): void {
    const { game } = this.history;
    const result = this.session.follow(change, (other) => this.host.choicesOf(other));
    if (this.history.game !== game) this.preferred = this.host.choicesOf(this.history.game);
    if (result === 'unchanged') return this.emit({ kind: 'status' });
    this.replaced();
    if (result === 'start-moved') this.note('The edit moved the start of this game.');
    if (result === 'started-again')
      this.note('The file was written again with another start, so the game begins there.');
  }

  /** Stops whatever would otherwise go on by itself. */
  private interrupt(): void {
    this.search.cancel();
    this.playback.cancel();
    this.watch?.pause();
  }

  /** Takes up a history that has replaced the last one. */
  private replaced(): void {
    this.interrupt();
    this.endWatch();
    this.route = undefined;
    this.isOnlyPlayback = false;
    this.log.rebuild(this.history);
    this.refresh();
  }

  private refresh(): void {
    this.settings = this.host.settingsOf(this.history.game);
    this.positionChanged();
    this.emit({ kind: 'replaced' });
  }

  private announce(played: readonly Played[], byHand: boolean = false): void {
    for (const { command, text, expected } of played) {
      if (text) this.log.add(command, text);
      if (expected !== undefined)
        this.log.note(`This differs from what was recorded:\n${expected || '(nothing)'}`);
    }
    const turn = played.find((step) => step.turn)?.turn;
    if (turn) this.positionChanged(byHand);
    this.emit({ kind: 'played', squares: turn?.changed ?? [], effect: turn?.effect });
  }

  private positionChanged(byHand: boolean = false): void {
    this.answer = undefined;
    // A watch reviews its run by itself.
    if (!this.watch) this.assessment.begin(byHand);
  }

  private remark(): string | undefined {
    const { cutOffSteps, play, turns } = this.history;
    if (this.answer) return this.answer.text;
    if (cutOffSteps > 0)
      return `${count(cutOffSteps, 'later command')} no longer played the same on this board, and will be tried again at the next edit.`;
    if (play.ending) return undefined;
    if (this.session.source?.request) return undefined;
    if (this.assessment.isLost) return 'This game can no longer be won.';
    return this.route?.drawing && this.route.wasLeft(turns)
      ? 'You have left the route. Undo returns to it.'
      : undefined;
  }

  private note(text: string): string {
    this.dispatch({ type: 'print', text, note: true });
    return text;
  }

  private emit(change: GameChange): void {
    for (const listener of this.listeners) listener(change);
  }
}
