import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { UserError } from '../../core/user-error';
import { DEFAULT_GAME } from '../../games';
import { kindByContent, kindByName } from '../../games/files';
import type { GameRecord } from '../../session/record';
import type { Session } from '../../session/session';
import { inBackground, showError } from '../errors';
import { loadPage, PANEL_VIEW_TYPE } from '../page';
import { Queue } from '../queue';
import type { Services } from '../services';
import { statOf } from '../workspace/files';
import { activeFile, findDocument } from '../workspace/tabs';
import { baseName, sameUri } from '../workspace/uris';
import { canResume, newGame, type OpenGame, storedGame } from './open-game';
import { GamePanel } from './panel';
import { isPanelTab, isTitleOf, tabTitled, titleFor, titleIn } from './tab-titles';

const PageState = v.object({ key: v.string() });

/** Every open panel, and which of them a command means. */
export class Panels implements vscode.Disposable {
  /** The panel that was used last comes last. */
  private panels: GamePanel[] = [];
  private announcedGame: string | undefined;
  private readonly opening: Queue = new Queue();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly services: Services) {
    this.subscriptions = vscode.Disposable.from(
      vscode.window.onDidChangeActiveTextEditor(() => this.announce()),
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
        for (const { label } of closed.filter(isPanelTab))
          inBackground(this.opening.add(() => this.endDormantGame(label)));
        this.announce();
      }),
      services.analyses.onDidChangeVerdict(() => this.announce()),
      vscode.workspace.onDidOpenTextDocument(({ uri }) => {
        this.analyse(uri);
        this.announce();
      }),
      // This waits its turn, because a panel that is being opened must exist before it can follow.
      services.renames.onDidRename((event) =>
        inBackground(this.opening.add(() => this.followRenames(event))),
      ),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (!event.affectsConfiguration('maze')) return;
        for (const { controller } of this.panels) controller.dispatch({ type: 'settingsChanged' });
      }),
    );
    this.announce();
  }

  get all(): readonly GamePanel[] {
    return this.panels;
  }

  /** A new panel counts as active a moment before the old one stops, so the one that was used last wins. */
  get focused(): GamePanel | undefined {
    return this.panels.findLast(({ tab }) => tab.active);
  }

  /** Returns what a command acts on: the focused panel, else the active editor's board, else the panel used last. */
  subject(): { uri: vscode.Uri; game: Game } | undefined {
    if (this.focused) return this.focused;
    const uri = activeFile();
    const game = uri && (this.find(uri)?.game ?? this.gameOfFile(uri));
    return uri && game ? { uri, game } : this.panels.at(-1);
  }

  /** Returns the panel for a board, or for the subject. It is opened or revealed if need be, without taking focus. */
  async target(uri: vscode.Uri | undefined = this.subject()?.uri): Promise<GamePanel> {
    if (!uri) throw new UserError('There is no game yet. Open a board, or run Maze: Play Default Board.');
    return this.open(uri, false);
  }

  find(uri: vscode.Uri): GamePanel | undefined {
    return this.panels.find((panel) => sameUri(panel.uri, uri));
  }

  /** With `fixed`, a new panel plays that session instead of following the file at `uri`. */
  open(uri: vscode.Uri, focus: boolean, fixed?: Session): Promise<GamePanel> {
    return this.opening.add(async () => {
      const panel = this.find(uri) ?? (await this.create(await this.gameFor(uri, fixed), focus));
      await panel.reveal(focus);
      this.noteUsed(panel);
      return panel;
    });
  }

  /** Ends a board's game, also one whose tab has not been shown since the window was reloaded. */
  async forget(uri: vscode.Uri): Promise<void> {
    this.find(uri)?.tab.dispose();
    const key = await this.services.store.keyOf(uri);
    if (key) await this.services.store.remove(key);
  }

  /** Says whether a board has a game, in a panel or only in the store. */
  async hasGame(uri: vscode.Uri): Promise<boolean> {
    return this.find(uri) !== undefined || (await this.services.store.keyOf(uri)) !== undefined;
  }

  /** Fills a tab that VS Code has kept through a reload. `state` is what its page stored. */
  restore(tab: vscode.WebviewPanel, state: unknown): Promise<void> {
    return this.opening.add(async () => {
      try {
        const game = v.is(PageState, state) ? await this.gameToRestore(state.key) : undefined;
        if (!game) tab.dispose();
        else if (isClosed(tab)) await this.services.store.remove(game.key);
        else await this.adopt(tab, game);
      } catch (error) {
        tab.dispose();
        showError(error);
      }
    });
  }

  dispose(): void {
    for (const panel of this.panels) panel.dispose();
    this.subscriptions.dispose();
  }

  /** A board can have a stored game and no panel, if its tab has not been shown since the window was reloaded. */
  private async gameFor(uri: vscode.Uri, fixed: Session | undefined): Promise<OpenGame> {
    const { services } = this;
    return (await storedGame(services, await services.store.keyOf(uri))) ?? newGame(services, uri, fixed);
  }

  private async gameToRestore(key: string): Promise<OpenGame | undefined> {
    const stored = (await this.services.store.get(key))?.uri;
    const uri = stored === undefined ? undefined : vscode.Uri.parse(stored);
    if (uri && this.find(uri)) return undefined;
    return (await storedGame(this.services, key)) ?? (uri && newGame(this.services, uri));
  }

  /** A dormant tab cannot be woken, so a new tab takes its place. */
  private async create(game: OpenGame, focus: boolean): Promise<GamePanel> {
    const record = (await this.services.store.get(game.key))?.record;
    const dormant = record && this.dormantTab(record);
    const options = {
      viewColumn: dormant?.group.viewColumn ?? this.columnForNewPanel(),
      preserveFocus: !focus,
    };
    const tab = vscode.window.createWebviewPanel(PANEL_VIEW_TYPE, titleFor(game.places.uri, []), options);
    const panel = await this.adopt(tab, game);
    if (dormant) await vscode.window.tabGroups.close(dormant, true);
    return panel;
  }

  /** New panels join the others, and leave the text's column to the text. Beside a painter they take no third column. */
  private columnForNewPanel(): vscode.ViewColumn {
    const last = this.panels.at(-1)?.tab.viewColumn;
    if (!activeFile()) return last ?? vscode.ViewColumn.Active;
    const { all, activeTabGroup } = vscode.window.tabGroups;
    if (last !== undefined && last !== activeTabGroup.viewColumn) return last;
    const isPainting = activeTabGroup.activeTab?.input instanceof vscode.TabInputCustom;
    const other = isPainting ? all.find((group) => group !== activeTabGroup) : undefined;
    return other?.viewColumn ?? vscode.ViewColumn.Beside;
  }

  private async adopt(tab: vscode.WebviewPanel, game: OpenGame): Promise<GamePanel> {
    const { context, store } = this.services;
    const panel = new GamePanel(tab, game, this.services, this);
    loadPage(tab.webview, context.extensionUri, 'panel');
    inBackground(this.setIcon(panel));
    tab.onDidChangeViewState(() => (tab.active ? this.noteUsed(panel) : this.announce()));
    tab.onDidDispose(() => {
      panel.dispose();
      this.panels = this.panels.filter((other) => other !== panel);
      inBackground(store.remove(panel.key).then(() => this.retitle()));
      this.announce();
    });
    this.noteUsed(panel);
    this.analyse(panel.uri);
    await this.retitle();
    return panel;
  }

  /** Lists the stored games whose tabs have not been shown since the window was reloaded. */
  private async dormantGames(): Promise<[string, GameRecord][]> {
    return (await this.services.store.newestFirst()).filter(
      ([key]) => !this.panels.some((panel) => panel.key === key),
    );
  }

  private dormantTab(record: GameRecord): vscode.Tab | undefined {
    const title = titleIn(record);
    return this.panels.some((panel) => panel.title === title) ? undefined : tabTitled(title);
  }

  /**
   * A tab that is dragged to another group is also reported as closed, so the game ends only if its tab is gone.
   * A record that cannot be resumed is kept. The tab that closed was that of the game which replaced it.
   */
  private async endDormantGame(title: string): Promise<void> {
    const closed = (await this.dormantGames()).find(([, record]) => titleIn(record) === title);
    if (closed && !tabTitled(title) && canResume(closed[1])) await this.services.store.remove(closed[0]);
  }

  private async retitle(): Promise<void> {
    const dormant = (await this.dormantGames()).filter(([, record]) => this.dormantTab(record));
    const boards = [
      ...this.panels.map(({ uri }) => uri),
      ...dormant.map(([, { uri }]) => vscode.Uri.parse(uri)),
    ];
    for (const panel of this.panels) panel.setTitle(titleFor(panel.uri, boards));
  }

  /** A game need not have an icon of its own. */
  private async setIcon(panel: GamePanel): Promise<void> {
    const iconOf = ({ id }: Game): vscode.Uri =>
      vscode.Uri.joinPath(this.services.context.extensionUri, 'media', 'icons', `${id}.svg`);
    const icon = iconOf((await statOf(iconOf(panel.game))) ? panel.game : DEFAULT_GAME);
    if (this.panels.includes(panel)) panel.tab.iconPath = icon;
  }

  private async followRenames(event: vscode.FileRenameEvent): Promise<void> {
    // The store goes first. A panel's pending record already has the new name, and must not be renamed twice.
    const stored = this.services.store.followRenames(event);
    for (const panel of this.panels) {
      panel.followRenames(event);
      this.analyse(panel.uri);
    }
    await stored;
    for (const [key, record] of await this.dormantGames()) {
      const tab = this.dormantTab(record);
      if (tab && !isTitleOf(tab.label, vscode.Uri.parse(record.uri))) await this.replaceDormant(tab, key);
    }
    await this.retitle();
  }

  /** A dormant tab cannot be given a new title, so its game gets a new tab, behind the one that is in view. */
  private async replaceDormant({ group }: vscode.Tab, key: string): Promise<void> {
    const game = await storedGame(this.services, key);
    if (!game) return;
    const { activeTab: front, viewColumn } = group;
    const frontPanel = this.panels.find(({ tab }) => tab.visible && tab.viewColumn === viewColumn);
    const others = this.panels;
    const panel = await this.create(game, false);
    this.panels = [panel, ...this.panels.filter((other) => others.includes(other))];
    if (frontPanel) frontPanel.tab.reveal(viewColumn, true);
    else if (front?.input instanceof vscode.TabInputText)
      await vscode.window.showTextDocument(front.input.uri, { viewColumn, preserveFocus: true });
    this.announce();
  }

  /** A file that is played is a board, whatever its name, and gets its problems shown. */
  private analyse(uri: vscode.Uri): void {
    const document = findDocument(uri);
    const panel = this.find(uri);
    if (document && panel?.places.follows && !panel.controller.session.source)
      this.services.analyses.include(document);
  }

  /** Plain text is judged by its content. A file in any other language is not taken for a board. */
  private gameOfFile(uri: vscode.Uri): Game | undefined {
    const document = findDocument(uri);
    const beginning =
      document?.languageId === 'plaintext' ? document.getText(new vscode.Range(0, 0, 2000, 0)) : '';
    const kind =
      kindByName(baseName(uri), document?.languageId) ??
      (document && this.services.analyses.kindOf(document)) ??
      kindByContent(beginning);
    return kind?.holds === 'board' ? kind.game : undefined;
  }

  private noteUsed(panel: GamePanel): void {
    if (this.panels.at(-1) !== panel)
      this.panels = [...this.panels.filter((other) => other !== panel), panel];
    this.announce();
  }

  /** Tells the palette which game's commands apply. */
  private announce(): void {
    const game = this.subject()?.game.id ?? '';
    if (game === this.announcedGame) return;
    this.announcedGame = game;
    void vscode.commands.executeCommand('setContext', 'maze.game', game);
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
