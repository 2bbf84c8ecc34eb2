import * as vscode from 'vscode';
import type { Game } from '../../engine/game';
import { Refusal } from '../../engine/refusal';
import { messageOf } from '../../engine/words';
import { isRecord } from '../../protocol';
import { plainText, showError } from '../commands';
import { loadPage } from '../page';
import { Queue } from '../scheduling';
import { activeFile } from '../workspace/files';
import { baseName, sameUri } from '../workspace/uris';
import type { FileWriter } from '../workspace/writer';
import { gameOfFile, startSession } from './boards';
import { GamePanel, type Setup } from './panel';
import type { Session } from './session';
import { Store } from './store';
import { isFromLaterVersion, isStoredGame, resume, type Stored } from './stored';

const PANEL_VIEW_TYPE = 'maze.panel';

/** Every open panel, and which of them a command means. */
export class Panels implements vscode.WebviewPanelSerializer<unknown>, vscode.Disposable {
  /** The one used last comes last. */
  private panels: GamePanel[] = [];
  private announced: string | undefined;
  private readonly store: Store;
  private readonly opening: Queue = new Queue();
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly writer: FileWriter,
  ) {
    this.store = new Store(context.workspaceState);
    this.subscriptions = [
      vscode.window.registerWebviewPanelSerializer(PANEL_VIEW_TYPE, this),
      vscode.window.onDidChangeActiveTextEditor(() => this.announce()),
      vscode.window.tabGroups.onDidChangeTabs(() => this.announce()),
      vscode.workspace.onDidOpenTextDocument(() => this.announce()),
      vscode.workspace.onDidRenameFiles((event) => {
        this.store.followRenames(event);
        for (const panel of this.panels) panel.followRenames(event);
      }),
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
    if (!uri) throw new Refusal('There is no game yet. Open a board, or run Maze: Play Default Board.');
    return this.open(uri, false);
  }

  find(uri: vscode.Uri): GamePanel | undefined {
    return this.panels.find((panel) => sameUri(panel.uri, uri));
  }

  /** With `fixed`, the panel plays that session instead of following the file at `uri`. */
  open(uri: vscode.Uri, focus: boolean, fixed?: () => Session): Promise<GamePanel> {
    return this.opening.add(async () => {
      const panel =
        this.find(uri) ?? this.create(this.resumeStored(uri) ?? (await this.freshSetup(uri, fixed)), focus);
      await panel.reveal(focus);
      this.used(panel);
      return panel;
    });
  }

  /** Ends a board's game, also one whose tab has not been shown since the window was reloaded. */
  forget(uri: vscode.Uri): void {
    this.find(uri)?.tab.dispose();
    this.store.remove(this.store.find(uri)?.[0] ?? '');
  }

  deserializeWebviewPanel(tab: vscode.WebviewPanel, state: unknown): Promise<void> {
    return this.opening.add(() => this.restore(tab, state));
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
    return panel;
  }

  private async freshSetup(uri: vscode.Uri, fixed?: () => Session): Promise<Setup> {
    try {
      return {
        key: this.store.newKey(),
        uri,
        follows: !fixed,
        session: fixed?.() ?? (await startSession(uri)),
      };
    } catch (error) {
      throw error instanceof Refusal
        ? new Refusal(`${baseName(uri)} cannot be played. ${error.message}`)
        : error;
    }
  }

  /** A game whose tab has not been shown since the window was reloaded. */
  private resumeStored(uri: vscode.Uri): Setup | undefined {
    const found = this.store.find(uri);
    try {
      return found && toSetup(...found);
    } catch (error) {
      if (found) this.discard(found[0], messageOf(error));
      return undefined;
    }
  }

  private async restore(tab: vscode.WebviewPanel, state: unknown): Promise<void> {
    const key = isRecord(state) && typeof state.key === 'string' ? state.key : '';
    const stored = this.store.get(key);
    const uri = this.store.boardOf(key);
    try {
      if (stored !== undefined && !isStoredGame(stored)) {
        this.discard(
          key,
          isFromLaterVersion(stored)
            ? 'It was stored by a later version of Maze Workbench.'
            : 'What was stored is damaged.',
        );
      }
      if (!uri || this.find(uri)) tab.dispose();
      else this.adopt(tab, this.resumeStored(uri) ?? (await this.freshSetup(uri)));
    } catch (error) {
      tab.dispose();
      showError(error);
    }
  }

  private discard(key: string, why: string): void {
    this.store.remove(key);
    void vscode.window.showWarningMessage(
      plainText(`A game could not be restored, and starts again. ${why}`),
    );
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

function toSetup(key: string, stored: Stored): Setup {
  const saveTo = stored.saveTo === undefined ? undefined : vscode.Uri.parse(stored.saveTo);
  return { key, uri: vscode.Uri.parse(stored.uri), follows: stored.follows, session: resume(stored), saveTo };
}
