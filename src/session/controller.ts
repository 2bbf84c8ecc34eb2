import { newOptions, solverOf } from '../core/game';
import type { Point } from '../core/grid/grid';
import type { History, Played } from '../core/history';
import type { Program } from '../programs/program';
import type { Choices, Outcome, Settings } from '../core/play';
import { goalWithId } from '../core/solver';
import { count } from '../core/text/phrases';
import { UserError } from '../core/user-error';
import type { Effect, View } from '../core/view';
import type { PanelStatus } from '../protocol';
import type { Action } from './actions';
import { GAME_OVER } from './answers';
import { Assessment } from './assessment';
import type { Host } from './host';
import { Log } from './log';
import { commandsToReach, describePosition } from './position';
import { RouteGuide } from './route-guide';
import { Session, type TextChange, type TextEffect } from './session';
import { SolverCard, type SolverJob } from './solver-card';
import type { Source } from './source';
import { Watch } from './watch';

/** What changed: the whole game, some squares and the list of commands, or only the status and the console. */
export type GameChange =
  | { readonly kind: 'replaced' | 'status' }
  | { readonly kind: 'played'; readonly squares: readonly number[]; readonly effect?: Effect };

const NOTICES: Partial<Record<TextEffect, string>> = {
  'start-moved': 'The edit moved the start of this game.',
  'started-again': 'The file was written again with another start, so the game begins there.',
  carried: 'Your position and your gold are kept. The moves before this edit can no longer be undone.',
  displaced: 'The edit took away a square that someone stood on, so the game goes on from the nearest one.',
};

/** One game in a panel. Everything that happens to it goes through `dispatch`, and is announced to the listeners. */
export class GameController {
  readonly log: Log = new Log();
  readonly guide: RouteGuide;
  /** The user's program, while its run is shown. A move by hand, a route or another game ends that. */
  watch: Watch | undefined;
  /** The user's solver, while it runs or its verdict is shown. Whatever ends a watch ends this too. */
  solverCard: SolverCard | undefined;
  /** The speed at which the last program was watched. */
  private watchSpeed: number = 1;
  /** Set while every move of the game has come from a playback, so that replacing it loses nothing. */
  private isOnlyPlayback: boolean = false;
  private settings: Settings = {};
  /** The choices in the user's settings when this panel last started a game. */
  private preferred: Choices;
  private readonly assessment: Assessment;
  private readonly listeners: ((change: GameChange) => void)[] = [];

  constructor(
    readonly session: Session,
    private readonly host: Host,
  ) {
    this.preferred = host.choicesOf(session.game);
    const statusChanged = (): void => this.emit({ kind: 'status' });
    this.guide = new RouteGuide(session, host, {
      statusChanged,
      played: (steps): void => this.announce(steps),
      willDraw: (): void => {
        if (this.endWatch()) this.positionChanged();
        this.isOnlyPlayback ||= this.history.isEmpty;
      },
    });
    this.assessment = new Assessment(session, host, statusChanged);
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
    const { history, guide, view, assessment } = this;
    return {
      stats: view.stats,
      advice: history.play.ending ? undefined : view.advice,
      results: assessment.results,
      nextBoard: assessment.nextBoard,
      canGoBack:
        this.session.setAside.length > 0 && (history.turns === 0 || guide.route?.drawing !== undefined),
      ending: history.play.ending,
      canUndo: history.turns > 0 || this.undoGoesBack || this.session.source?.previous !== undefined,
      canRedo: history.canRedo || guide.nextStep !== undefined,
      problem: this.session.problem,
      imported: this.session.source?.status,
      remark: this.remark(),
      solver: this.solverCard?.status,
      ...guide.status,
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
    const { history, session, host, guide } = this;
    const { source } = session;
    const request = source?.request;
    if (request && action.type === 'walk') return this.reimport(() => source.withEnd(action));
    if (source?.asked && (action.type === 'stop' || action.type === 'undo'))
      return this.reimport(() => source.cancelled());
    if (request && ['command', 'hint', 'solve', 'watch', 'solver'].includes(action.type))
      return guide.say({ text: request });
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
        session.restart();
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
        this.interrupt();
        return guide.hint();
      case 'solve':
        return this.solve(action.goal);
      case 'showSteps':
        this.startOverForRoute();
        return guide.draw(action);
      case 'watch':
        return this.startWatch(action.program);
      case 'solver':
        return this.startSolver(action.job);
      case 'speed':
      case 'skip':
      case 'showMove':
        // The run that these were meant for is no longer shown.
        return undefined;
      case 'chooseAgain':
        return this.reimport(() => source?.asking(action.choice));
      case 'pick':
        return this.reimport(() => source?.picked(action.index));
      case 'textChanged':
        return this.followText(action);
      case 'renamed':
        return this.rename(action.name);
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
        guide.togglePlayback();
        break;
      case 'cancel':
        this.interrupt();
        break;
      case 'stop':
        guide.dropRoute();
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
      this.guide.followHand(turns, line);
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
    if (hasChanged && isEmpty && !this.guide.route && !this.watch) this.newGame(options.seed);
    else this.refresh();
  }

  /** Goes on with another reading of an imported maze, or says why there is none. */
  private reimport(next: () => Source | undefined): void {
    try {
      const source = next();
      if (!source) return;
      this.interrupt();
      this.session.useSource(source);
      this.replaced();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.guide.say({ text: error.message });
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
    const previous = this.session.source?.previous;
    if (previous && this.history.turns === 0) return this.reimport(() => previous);
    this.interrupt();
    const undone = this.history.undo();
    this.log.note(undone ? `Undid ${undone.command}.` : 'There is no move to undo.');
    this.positionChanged();
    this.emit({ kind: 'played', squares: undone?.turn?.changed ?? [] });
  }

  /** Redo steps along the route that is shown, if the player is on one. */
  private redo(): void {
    this.interrupt();
    if (this.guide.nextStep) return this.guide.stepOn();
    const { turns } = this.history;
    const played = this.history.redo();
    if (played.length === 0) this.log.note('There is no move to redo.');
    const turn = played.find((step) => step.turn);
    if (turn) this.guide.route?.follow(turns, turn.command, true);
    this.announce(played);
  }

  private startWatch(program: Program): void {
    this.startOverForRoute();
    this.isOnlyPlayback = true;
    this.session.noteTurn(0, 'playback');
    this.assessment.clear();
    const { history, log, host } = this;
    const played = (squares: readonly number[], effect?: Effect): void => {
      this.guide.dropRoute();
      this.guide.answer = undefined;
      this.emit({ kind: 'played', squares, effect });
    };
    const statusChanged = (): void => this.emit({ kind: 'status' });
    this.watch = new Watch(program, { history, log, host, played, statusChanged }, this.watchSpeed);
    this.watch.start().catch((error: unknown) => host.showError(error));
  }

  private startSolver(job: SolverJob): Promise<void> {
    this.startOverForRoute();
    const { log, host } = this;
    this.solverCard = new SolverCard({ log, host, statusChanged: (): void => this.emit({ kind: 'status' }) });
    return this.solverCard.run(job);
  }

  /** Ends the run of the user's program or solver, and says whether there was a watch. */
  private endWatch(): boolean {
    this.solverCard?.dispose();
    this.solverCard = undefined;
    if (!this.watch) return false;
    this.watchSpeed = this.watch.speed;
    this.watch.dispose();
    this.watch = undefined;
    return true;
  }

  /** After the ending, the route is shown from the start. */
  private solve(goalId: unknown): Promise<unknown> {
    const goal = goalWithId(solverOf(this.history.game), goalId);
    if (this.history.play.ending) this.startOverForRoute();
    this.interrupt();
    return this.guide.solve(goal);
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

  /** A board that has no name of its own goes by its file's, so it is read again. */
  private rename(name: string): void {
    const { session } = this;
    if (name === session.name) return;
    session.name = name;
    session.history = Session.restore(session.game, name, session.snapshot).history;
    this.replaced();
  }

  private followText(change: TextChange): void {
    const { game } = this.history;
    const result = this.session.follow(change, (other) => this.host.choicesOf(other));
    if (this.history.game !== game) this.preferred = this.host.choicesOf(this.history.game);
    if (result === 'unchanged') return this.emit({ kind: 'status' });
    this.replaced();
    const notice = NOTICES[result];
    if (notice) this.note(notice);
  }

  /** Stops whatever would otherwise go on by itself. */
  private interrupt(): void {
    this.guide.interrupt();
    this.watch?.pause();
  }

  /** Resets the panel after the session's history has been replaced by another. */
  private replaced(): void {
    this.guide.dropRoute();
    this.endWatch();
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
    this.guide.answer = undefined;
    // A watch compares its own run with the best.
    if (!this.watch) this.assessment.begin(byHand);
  }

  private remark(): string | undefined {
    const { cutOffSteps, play, turns } = this.history;
    const { answer, route } = this.guide;
    if (answer) return answer.text;
    if (cutOffSteps > 0)
      return `${count(cutOffSteps, 'later command')} no longer played the same on this board, and will be tried again at the next edit.`;
    if (play.ending) return undefined;
    if (this.session.source?.request) return undefined;
    if (this.assessment.isLost) return 'This game can no longer be won.';
    return route?.drawing && route.wasLeft(turns)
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
