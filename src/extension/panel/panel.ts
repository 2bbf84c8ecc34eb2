import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import { type FromPanel, isFromPanel, type PanelAction } from '../../protocol';
import { STORED_VERSION } from '../../session/record';
import type { Session } from '../../session/session';
import { showError } from '../messages';
import { Debounce, nextEvent, Queue } from '../scheduling';
import { showText } from '../workspace/files';
import { FileFollower } from '../workspace/follower';
import { afterRenames, baseName, sameUri, saveAfterRenames } from '../workspace/uris';
import type { FileWriter } from '../workspace/writer';
import { Player } from './player';
import { saveGame, type SaveRequest } from './save';
import type { Setup } from './setup';
import type { Store } from './store';

/** One board's tab. It ties a game to its page, its file and the store. */
export class GamePanel implements vscode.Disposable {
  readonly key: string;
  readonly session: Session;
  readonly player: Player;
  readonly follows: boolean;
  uri: vscode.Uri;
  /** Where Save Game writes without asking. */
  saveTo: vscode.Uri | undefined;
  private follower: FileFollower | undefined;
  private readonly queue: Queue = new Queue();
  private readonly keeping: Debounce = new Debounce(() => this.keep());
  private readonly subscriptions: vscode.Disposable[];
  private disposed: boolean = false;

  constructor(
    readonly tab: vscode.WebviewPanel,
    setup: Setup,
    private readonly store: Store,
    private readonly writer: FileWriter,
  ) {
    ({
      key: this.key,
      uri: this.uri,
      follows: this.follows,
      session: this.session,
      saveTo: this.saveTo,
    } = setup);
    this.player = new Player(this.session, tab.webview, this.key, () => this.keepSoon());
    this.subscriptions = [
      tab.webview.onDidReceiveMessage((message: unknown) => this.receive(message)),
      tab.onDidChangeViewState(() => tab.visible || this.player.screen.disconnect()),
    ];
    this.player.reset();
    this.followFile();
  }

  /** Runs a job after all that were asked for before it, on the board as it is now typed. */
  run<T>(job: () => T | PromiseLike<T>): Promise<T> {
    return this.queue.add(async () => {
      await this.follower?.caughtUp();
      if (this.disposed) throw new UserError('The panel was closed.');
      return job();
    });
  }

  /** Takes a console line, and returns what it printed. */
  async enter(line: string): Promise<string | undefined> {
    const outcome = this.player.perform(line);
    if (outcome?.saveAs === undefined) return outcome?.text;
    await this.save({ path: outcome.saveAs, typed: line });
    return undefined;
  }

  async save(request: SaveRequest): Promise<boolean> {
    const saved = await saveGame(this, this.writer, request);
    this.keepSoon();
    return saved;
  }

  /** Catches up with the board's text, after this extension has edited it. */
  async reread(): Promise<void> {
    await this.follower?.read();
    await this.follower?.caughtUp();
  }

  /** Makes the panel visible. Only `focus` takes the keyboard to it. */
  async reveal(focus: boolean): Promise<void> {
    const { tab } = this;
    if (focus || !tab.visible) tab.reveal(undefined, !focus);
    if (!focus) return;
    this.player.screen.focus();
    // The next command must find this panel active, and the editor says so only later.
    if (!tab.active) await nextEvent(tab.onDidChangeViewState, 1000);
  }

  followRenames(event: vscode.FileRenameEvent): void {
    const uri = afterRenames(this.uri, event);
    this.saveTo &&= saveAfterRenames(this.saveTo, this.uri, event);
    if (sameUri(uri, this.uri)) return;
    this.uri = uri;
    if (this.follows) this.session.name = baseName(uri);
    this.followFile();
    this.keepSoon();
  }

  /** Writes out what is waiting to be stored. */
  flush(): void {
    this.keeping.flush();
  }

  dispose(): void {
    this.disposed = true;
    this.keeping.cancel();
    this.player.dispose();
    this.follower?.dispose();
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private followFile(): void {
    this.tab.title = `Play ${baseName(this.uri)}`;
    if (!this.follows) return;
    const { session, player } = this;
    this.follower?.dispose();
    this.follower = new FileFollower(this.uri, {
      *changed(revision) {
        if (yield* session.follow(revision)) player.reset();
        else player.screen.update();
      },
      lost: (why) => {
        session.problem = `The board cannot be read. ${why} You can play on, and save the game.`;
        player.screen.update();
      },
      isInView: () => this.tab.visible,
    });
    void this.follower.read();
  }

  private receive(message: unknown): void {
    if (!isFromPanel(message))
      return console.warn('Maze Workbench ignored a malformed message from a panel.');
    if (message.type === 'ready') this.player.screen.connect();
    else this.run(() => this.handle(message)).catch(showError);
  }

  private handle(message: Exclude<FromPanel, { type: 'ready' }>): unknown {
    if (message.type === 'command') return this.enter(message.line);
    return message.type === 'walk' ? this.player.walkTo(message) : this.act(message.action);
  }

  private act(action: PanelAction): unknown {
    const { player } = this;
    const { guide, playback } = player;
    switch (action) {
      case 'undo':
      case 'redo':
      case 'restart':
      case 'newGame':
      case 'describe':
        return player[action]();
      case 'save':
        return this.save({});
      case 'showText':
        return showText(this.uri);
      // These are not waited for, so that a move or Cancel can get past them.
      case 'hint':
        return void guide.hint().catch(showError);
      case 'solve':
        return void guide.solve('shortest').catch(showError);
      case 'appendRun':
        return void vscode.commands.executeCommand('maze.appendRun', this.uri);
      case 'cancel':
        guide.cancelSearch();
        playback.pause();
        break;
      case 'pause':
        playback.togglePause();
        break;
      case 'stop':
        playback.stop();
        break;
    }
    return player.screen.update();
  }

  /** Storing copies every move and perhaps the board, so where that is much it waits for a lull in play. */
  private keepSoon(): void {
    const { history, stepsAhead } = this.session.playthrough;
    const costly = history.length + stepsAhead > 5000 || this.store.isCostly(this.key);
    if (!this.disposed) this.keeping.schedule(costly ? 1000 : 30);
  }

  private keep(): void {
    const { game, name, shelf, snapshot } = this.session;
    const places = { uri: this.uri.toString(), follows: this.follows, saveTo: this.saveTo?.toString() };
    this.store.set(this.key, {
      version: STORED_VERSION,
      ...places,
      game: game.id,
      seedRules: game.seedRules,
      name,
      ...snapshot,
      shelf,
      time: Date.now(),
    });
  }
}
