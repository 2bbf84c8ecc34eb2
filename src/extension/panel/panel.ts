import * as v from 'valibot';
import * as vscode from 'vscode';
import { freshSeed } from '../../clock';
import type { Game } from '../../core/game';
import { UserError } from '../../core/user-error';
import { FromPanelSchema } from '../../protocol';
import type { Action } from '../../session/actions';
import { GameController } from '../../session/controller';
import { PagePresenter } from '../../session/presenter';
import { recordOf } from '../../session/record';
import type { Session } from '../../session/session';
import { inBackground, logError } from '../errors';
import { appendRun } from '../moves/append';
import { Queue } from '../queue';
import type { Services } from '../services';
import { runUsersSolver } from '../watch/run-solver';
import { watchProgram } from '../watch/start';
import { DISCARDED } from '../workspace/renames';
import { groupShowing, showText } from '../workspace/tabs';
import { baseName, sameUri } from '../workspace/uris';
import { BoardWatcher } from '../workspace/watcher';
import { hostFor } from './host';
import { levelAfter, levelOfSave } from './levels';
import { defaultGame, type OpenGame } from './open-game';
import { type Places, placesAfterRenames, toStrings } from './places';
import { saveGame } from './save';
import type { SaveRequest } from './save-destination';

/** The controller's actions, and those that need the editor. The page and the palette both send these. */
export type PanelRequest =
  | Action
  | ({ readonly type: 'save' } & SaveRequest)
  | { readonly type: 'runSolver' | 'changeSolver' | 'verifySolver' }
  | {
      readonly type:
        'showText' | 'appendRun' | 'nextBoard' | 'startWatch' | 'changeProgram' | 'saveAsTest' | 'import';
    };

/** What a panel needs of the other panels. */
export interface Neighbours {
  find(uri: vscode.Uri): GamePanel | undefined;
  open(uri: vscode.Uri, focus: boolean, fixed?: Session): Promise<GamePanel>;
}

/** One board's tab. It connects a game's controller to the page, the board's file and the store. */
export class GamePanel implements vscode.Disposable {
  readonly key: string;
  readonly controller: GameController;
  places: Places;
  /** A copy of the tab's title, which cannot be read once the tab is closed. */
  title: string = '';
  private readonly presenter: PagePresenter;
  private watcher: BoardWatcher | undefined;
  private readonly queue: Queue = new Queue();
  private readonly subscriptions: vscode.Disposable;
  private isDisposed: boolean = false;

  constructor(
    readonly tab: vscode.WebviewPanel,
    { key, places, session }: OpenGame,
    private readonly services: Services,
    private readonly neighbours: Neighbours,
  ) {
    this.key = key;
    this.places = places;
    this.controller = new GameController(session, hostFor(services, this));
    this.presenter = new PagePresenter(
      this.controller,
      key,
      (message) => void tab.webview.postMessage(message),
    );
    this.controller.onDidChange(({ kind }) => {
      if (kind !== 'status') this.persist();
    });
    this.subscriptions = vscode.Disposable.from(
      tab.webview.onDidReceiveMessage((message: unknown) => this.receive(message)),
      tab.onDidChangeViewState(() => {
        if (!tab.visible) this.presenter.disconnect();
      }),
    );
    this.watchFile();
    this.persist();
  }

  get uri(): vscode.Uri {
    return this.places.uri;
  }

  get game(): Game {
    return this.controller.session.game;
  }

  get column(): vscode.ViewColumn | undefined {
    return this.isDisposed ? undefined : this.tab.viewColumn;
  }

  get isDrawn(): boolean {
    return this.presenter.isReady;
  }

  setTitle(title: string): void {
    if (this.isDisposed || title === this.title) return;
    this.tab.title = this.title = title;
    this.persist();
  }

  /** Runs a job after all that were asked for before it, on the board as it is now typed. */
  inTurn<T>(job: () => T | PromiseLike<T>): Promise<T> {
    return this.queue.add(() => {
      if (this.isDisposed) throw new UserError('The panel was closed.');
      this.services.documents.flush(this.uri);
      return job();
    });
  }

  /** Carries out a request in its turn. A search does not hold up later requests, so that they can cancel it. */
  async dispatch(request: PanelRequest): Promise<unknown> {
    const { result } = await this.inTurn(async (): Promise<{ result: unknown }> => {
      switch (request.type) {
        case 'save':
          return { result: await this.save(request) };
        case 'showText':
          return { result: await showText(this.uri) };
        case 'appendRun':
          return { result: await appendRun(this.controller, this.uri, this.services) };
        case 'nextBoard':
          return { result: this.openNextBoard() };
        case 'newGame':
          return { result: this.newGame(request) };
        // These are not awaited here, since each takes a later turn of its own.
        case 'startWatch':
        case 'changeProgram':
          return { result: watchProgram(this.services, this, request.type === 'changeProgram') };
        case 'runSolver':
        case 'changeSolver':
          return { result: runUsersSolver(this.services.platform, this, request.type === 'changeSolver') };
        case 'verifySolver':
          return { result: vscode.commands.executeCommand('maze.verify', 'solver', this.uri) };
        case 'saveAsTest':
        case 'import':
          return { result: vscode.commands.executeCommand(`maze.${request.type}`, this.uri) };
        case 'command':
          return { result: await this.enter(request.line) };
        default:
          return { result: this.controller.dispatch(request) };
      }
    });
    return result;
  }

  /** Makes the panel visible. Only `focus` takes the keyboard to it. */
  async reveal(focus: boolean): Promise<void> {
    const { tab } = this;
    if (this.isDisposed) return;
    if (focus || !tab.visible) tab.reveal(undefined, !focus);
    if (!focus) return;
    this.presenter.focus();
    // The next command must find this panel active, and the editor says that it is only a moment later.
    if (!tab.active) await nextEvent(tab.onDidChangeViewState, 1000);
  }

  followRenames(event: vscode.FileRenameEvent): void {
    const before = this.uri;
    this.places = placesAfterRenames(this.places, event);
    if (sameUri(before, this.uri)) return;
    if (this.places.follows) this.controller.dispatch({ type: 'renamed', name: baseName(this.uri) });
    if (this.uri.scheme === DISCARDED)
      this.controller.dispatch({ type: 'textLost', reason: 'It was closed without being saved.' });
    this.watchFile();
  }

  dispose(): void {
    this.isDisposed = true;
    this.presenter.disconnect();
    this.controller.dispose();
    this.watcher?.dispose();
    this.subscriptions.dispose();
  }

  /** Takes a console line, and returns what it printed. */
  private async enter(line: string): Promise<string | undefined> {
    const outcome = this.controller.dispatch({ type: 'command', line });
    if (outcome?.saveAs === undefined) return outcome?.text;
    await this.save({ path: outcome.saveAs, typed: line });
    return undefined;
  }

  private async save(request: SaveRequest): Promise<boolean> {
    const sessionOn = (uri: vscode.Uri): Session | undefined => {
      const panel = this.neighbours.find(uri);
      return panel?.places.follows ? panel.controller.session : undefined;
    };
    const saveTo = await saveGame(
      { ...this.services, ...this.places, controller: this.controller, sessionOn },
      request,
    );
    if (saveTo) this.places = { ...this.places, saveTo };
    this.persist();
    return saveTo !== undefined;
  }

  /** A save lacks the gold that was picked up, so its new game is played on the level that it came from. */
  private async newGame(request: Extract<Action, { type: 'newGame' }>): Promise<unknown> {
    const { game, board, play } = this.controller.history;
    if (play.seed !== undefined || !game.ruleVersions) return this.controller.dispatch(request);
    const level = await levelOfSave(this.services, this.uri, game, board);
    const builtIn = defaultGame(game);
    if (!level && !game.format.isLevelOf?.(builtIn.session.history.board, board))
      throw new UserError(
        `A new game needs the map that ${baseName(this.uri)} was saved from, with all its gold. Put that map in the same folder.`,
      );
    const panel = await (level
      ? this.neighbours.open(level, true)
      : this.neighbours.open(builtIn.uri, true, builtIn.session));
    return panel.dispatch({ type: 'newGame', seed: request.seed ?? freshSeed(), choices: play.choices });
  }

  /** If this board's text is open, the next board's text takes its place in view. */
  private async openNextBoard(): Promise<void> {
    const next = await levelAfter(this.services, this.uri);
    if (!next) throw new UserError(`There is no board after ${baseName(this.uri)} in its folder.`);
    const viewColumn = groupShowing(this.uri)?.viewColumn;
    if (viewColumn !== undefined && viewColumn !== this.tab.viewColumn)
      await vscode.window.showTextDocument(next, { viewColumn, preserveFocus: true });
    await this.neighbours.open(next, true);
  }

  private watchFile(): void {
    this.watcher?.dispose();
    if (!this.places.follows) return;
    this.watcher = new BoardWatcher(this.uri, this.services.documents, {
      changed: (change) => this.controller.dispatch({ type: 'textChanged', ...change }),
      lost: (reason) => this.controller.dispatch({ type: 'textLost', reason }),
      isInView: () => this.tab.visible,
    });
  }

  private receive(message: unknown): void {
    const parsed = v.safeParse(FromPanelSchema, message);
    if (!parsed.success) logError(`A panel sent a malformed message. ${v.summarize(parsed.issues)}`);
    else if (parsed.output.type === 'ready') this.presenter.connect(this.tab.active);
    else inBackground(this.dispatch(parsed.output));
  }

  /** Storing copies the board and every move, so a large game is stored less often. */
  private persist(): void {
    if (this.isDisposed) return;
    const { session } = this.controller;
    const kilobytes = (session.text.length + 10 * session.history.played.length) / 1000;
    this.services.store.schedule(this.key, 100 + kilobytes, () => ({
      ...toStrings(this.places),
      ...recordOf(session),
      title: this.title,
      time: Date.now(),
    }));
  }
}

/** Waits for an event, but no longer than a limit. */
function nextEvent(event: vscode.Event<unknown>, milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      subscription.dispose();
      resolve();
    };
    const timer = setTimeout(done, milliseconds);
    const subscription = event(done);
  });
}
