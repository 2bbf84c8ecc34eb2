import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { isRecord } from '../../core/guards';
import type { Task } from '../../core/task';
import { UserError } from '../../core/user-error';
import type { Session } from '../../session/session';
import type { Analyses } from '../language/analyses';
import { showError } from '../messages';
import { loadPage, PANEL_VIEW_TYPE } from '../page';
import { Queue } from '../scheduling';
import { activeFile, openDocument } from '../workspace/files';
import { sameUri } from '../workspace/uris';
import type { FileWriter } from '../workspace/writer';
import { gameOfFile } from './boards';
import { GamePanel } from './panel';
import { setUp, type Setup, storedSetup } from './setup';
import { Store } from './store';

/** Every open panel, and which of them a command means. */
export class Panels implements vscode.Disposable {
  /** The one used last comes last. */
  private panels: GamePanel[] = [];
  private announced: string | undefined;
  private readonly store: Store;
  private readonly opening: Queue = new Queue();
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly writer: FileWriter,
    private readonly analyses: Analyses,
  ) {
    this.store = new Store(context);
    this.subscriptions = [
      vscode.window.onDidChangeActiveTextEditor(() => this.announce()),
      vscode.window.tabGroups.onDidChangeTabs(() => this.announce()),
      vscode.workspace.onDidOpenTextDocument(({ uri }) => {
        this.underline(uri);
        this.announce();
      }),
      // A panel that is being opened must exist before it can follow.
      vscode.workspace.onDidRenameFiles((event) =>
        this.opening.add(() => {
          this.store.followRenames(event);
          for (const panel of this.panels) panel.followRenames(event);
        }),
      ),
      vscode.workspace.onDidChangeConfiguration((event) => {
        for (const { player } of event.affectsConfiguration('maze') ? this.panels : []) {
          player.screen.showAll();
          void player.guide.checkOutlook();
        }
      }),
    ];
    this.announce();
  }

  get all(): readonly GamePanel[] {
    return this.panels;
  }

  /** A new panel counts as active a moment before the old one stops, so the one used last wins. */
  get focused(): GamePanel | undefined {
    return this.panels.findLast(({ tab }) => tab.active);
  }

  /** What a command acts on: the focused panel, else the active editor's board, else the panel used last. */
  subject(): { uri: vscode.Uri; game: Game } | undefined {
    const describe = (panel: GamePanel | undefined): { uri: vscode.Uri; game: Game } | undefined =>
      panel && { uri: panel.uri, game: panel.session.game };
    const uri = activeFile();
    const game = uri && (this.find(uri)?.session.game ?? gameOfFile(uri));
    return describe(this.focused) ?? (uri && game ? { uri, game } : describe(this.panels.at(-1)));
  }

  /** The panel for a board, or for the subject. It is opened or revealed if need be, without taking focus. */
  async target(uri: vscode.Uri | undefined = this.subject()?.uri): Promise<GamePanel> {
    if (!uri) throw new UserError('There is no game yet. Open a board, or run Maze: Play Default Board.');
    return this.open(uri, false);
  }

  find(uri: vscode.Uri): GamePanel | undefined {
    return this.panels.find((panel) => sameUri(panel.uri, uri));
  }

  /** With `fixed`, a new panel plays that session instead of following the file at `uri`. */
  open(uri: vscode.Uri, focus: boolean, fixed?: Task<Session>): Promise<GamePanel> {
    return this.opening.add(async () => {
      const panel = this.find(uri) ?? this.create(await setUp(this.store, uri, fixed), focus);
      await panel.reveal(focus);
      this.used(panel);
      return panel;
    });
  }

  /** Ends a board's game, also one whose tab has not been shown since the window was reloaded. */
  async forget(uri: vscode.Uri): Promise<void> {
    this.find(uri)?.tab.dispose();
    const key = await this.store.keyOf(uri);
    if (key) this.store.remove(key);
  }

  /** Fills a tab that VS Code has kept through a reload. `state` is what its page stored. */
  restore(tab: vscode.WebviewPanel, state: unknown): Promise<void> {
    const key = isRecord(state) && typeof state.key === 'string' ? state.key : '';

    return this.opening.add(async () => {
      try {
        const uri = await this.store.boardOf(key);
        if (uri && this.find(uri)) return void tab.dispose();
        const setup = (await storedSetup(this.store, key)) ?? (uri && (await setUp(this.store, uri)));
        if (!setup) tab.dispose();
        else if (isClosed(tab)) this.store.remove(setup.key);
        else this.adopt(tab, setup);
      } catch (error) {
        tab.dispose();
        showError(error);
      }
    });
  }

  dispose(): void {
    for (const panel of this.panels) {
      panel.flush();
      panel.dispose();
    }
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private create(setup: Setup, focus: boolean): GamePanel {
    // New panels join the others, and leave the text's column to the text.
    const viewColumn =
      this.panels.at(-1)?.tab.viewColumn ??
      (activeFile() ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active);
    const taken = activeFile() && viewColumn === vscode.window.tabGroups.activeTabGroup.viewColumn;
    return this.adopt(
      vscode.window.createWebviewPanel(PANEL_VIEW_TYPE, '', {
        viewColumn: taken ? vscode.ViewColumn.Beside : viewColumn,
        preserveFocus: !focus,
      }),
      setup,
    );
  }

  private adopt(tab: vscode.WebviewPanel, setup: Setup): GamePanel {
    const panel = new GamePanel(tab, setup, this.store, this.writer);
    tab.iconPath = vscode.Uri.joinPath(
      this.context.extensionUri,
      'media',
      'icons',
      `${setup.session.game.id}.svg`,
    );
    loadPage(tab.webview, this.context.extensionUri, 'panel');
    tab.onDidChangeViewState(() => (tab.active ? this.used(panel) : this.announce()));
    tab.onDidDispose(() => {
      panel.dispose();
      this.panels = this.panels.filter((other) => other !== panel);
      this.store.remove(panel.key);
      this.announce();
    });
    this.used(panel);
    this.underline(panel.uri);
    return panel;
  }

  /** A file that is played is a board, whatever its name, and gets its problems shown. */
  private underline(uri: vscode.Uri): void {
    const document = openDocument(uri);
    if (document && this.find(uri)?.follows) this.analyses.include(document);
  }

  private used(panel: GamePanel): void {
    if (this.panels.at(-1) !== panel)
      this.panels = [...this.panels.filter((other) => other !== panel), panel];
    this.announce();
  }

  /** Tells the palette which game's commands apply. */
  private announce(): void {
    const game = this.subject()?.game.id ?? '';
    if (game !== this.announced)
      void vscode.commands.executeCommand('setContext', 'maze.game', (this.announced = game));
  }
}

/** A tab that was closed before anything listened to it shows that only by throwing. */
function isClosed(tab: vscode.WebviewPanel): boolean {
  try {
    return !tab.webview;
  } catch {
    return true;
  }
}
