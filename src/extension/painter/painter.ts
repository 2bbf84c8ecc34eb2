import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Arrangement, Selection } from '../../core/arrange';
import { CancelPrevious } from '../../core/cancel-previous';
import { type Game, newOptions, painterOf } from '../../core/game';
import { paintedView, planChange, type Subject } from '../../core/plan-change';
import { winningRoute } from '../../core/route';
import type { Verdict } from '../../core/solver';
import type { Edit } from '../../core/text/edits';
import { isError } from '../../core/text/problem';
import { UserError } from '../../core/user-error';
import { sceneOf } from '../../core/view';
import { GAMES } from '../../games';
import { asBoard, kindByName, type Revision } from '../../games/files';
import { type DocumentAction, type FromPainter, FromPainterSchema, type ToPainter } from '../../protocol';
import { PICTURE_SEED } from '../../render/picture';
import { explain, inBackground, logError } from '../errors';
import { loadPage, PAINTER_VIEW_TYPE } from '../page';
import { Queue } from '../queue';
import type { Services } from '../services';
import { affectsChoices, choicesOf, solverDeadline } from '../settings';
import { runTask } from '../tasks';
import { toWorkspaceEdit } from '../workspace/edits';
import { showText } from '../workspace/tabs';
import { baseName } from '../workspace/uris';
import { runAction } from './actions';
import type { Clipboard } from './clipboard';

/** An edit fails if the text changes under it, and is then planned again. */
const EDIT_ATTEMPTS = 3;
const EDIT_FAILED = 'The edit could not be made. The file may be read-only, or may keep changing.';

const COMMANDS = { undo: 'undo', redo: 'redo', saveAs: 'workbench.action.files.saveAs' };

/** One Paint Board tab. The document is the only model: the page asks for changes, and is shown the result. */
export class PainterTab implements vscode.Disposable {
  private readonly messages: Queue = new Queue();
  private readonly routes: CancelPrevious = new CancelPrevious();
  private readonly subscriptions: vscode.Disposable;
  /** The number of the page's last change that has been dealt with. */
  private handled: number = 0;
  /** A selection lasts only while the document has the text that it was made in. */
  private selected: { readonly selection: Selection; readonly text: string } | undefined;
  private wantsRoute: boolean = false;
  /** Set while an edit of ours is on its way. A late event about the text before it must not drop the selection. */
  private isEditing: boolean = false;
  private isDisposed: boolean = false;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly tab: vscode.WebviewPanel,
    private readonly services: Services,
    private readonly clipboard: Clipboard,
  ) {
    const { analyses, documents } = services;
    const { webview } = tab;
    analyses.include(document);
    this.subscriptions = vscode.Disposable.from(
      webview.onDidReceiveMessage((message: unknown) => {
        const parsed = v.safeParse(FromPainterSchema, message);
        if (parsed.success) inBackground(this.messages.add(() => this.handle(parsed.output)));
        else logError(`A painter sent a malformed message. ${v.summarize(parsed.issues)}`);
      }),
      documents.onDidEdit((edited) => {
        if (edited !== document) return;
        // A change of language ends its analysis.
        analyses.include(document);
        if (!this.isEditing && this.selected && this.selected.text !== this.revision.text) {
          this.selected = undefined;
          this.showSelection();
        }
        this.show();
      }),
      analyses.onDidChangeVerdict((judged) => {
        if (judged === document) this.showVerdict();
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (GAMES.some((game) => affectsChoices(event, game))) inBackground(this.showRoute());
      }),
    );
    loadPage(webview, services.context.extensionUri, 'painter');
  }

  dispose(): void {
    this.isDisposed = true;
    this.routes.cancel();
    this.subscriptions.dispose();
  }

  private get revision(): Revision {
    return this.services.documents.revisionOf(this.document);
  }

  private async handle(message: FromPainter): Promise<unknown> {
    switch (message.type) {
      case 'ready':
        this.handled = 0;
        this.wantsRoute = false;
        this.selected = undefined;
        this.showVerdict();
        return this.show();
      case 'route':
        this.wantsRoute = message.shown;
        return inBackground(this.showRoute());
      case 'showText':
        return showText(this.document.uri, message.line);
      case 'play':
        return vscode.commands.executeCommand('maze.play', this.document.uri);
      case 'start':
        return this.start(message.game);
      case 'document':
        await this.perform(message.action);
        return this.show();
      case 'change':
        await this.change(message).catch((error: unknown) => this.warn(explain(error)));
        this.handled = message.number;
        return this.show();
      case 'select':
        this.selected = message.area && { selection: { area: message.area }, text: this.revision.text };
        return this.showSelection();
      case 'arrange':
        return this.arrange(message);
    }
  }

  /** VS Code's own commands act on the active tab, so that must still be this one. */
  private async perform(action: DocumentAction): Promise<void> {
    if (action === 'save') await this.document.save();
    else if (this.tab.active) await vscode.commands.executeCommand(COMMANDS[action]);
    await this.services.undoLimits.settled();
    if (action === 'saveAs' && this.isDisposed) await paintActiveText();
  }

  private get isEmpty(): boolean {
    return this.revision.text.trim() === '';
  }

  /** The games that an empty text can become: the one that its name says, or else any. */
  private get startableGames(): Game[] {
    const named = kindByName(baseName(this.document.uri), this.document.languageId);
    if (!this.isEmpty || named?.holds === 'moves') return [];
    return (named ? [named.game] : GAMES).filter(({ painter }) => painter);
  }

  private async start(gameId: string): Promise<void> {
    const game = this.startableGames.find(({ id }) => id === gameId);
    if (!game) return;
    const edit = { start: 0, end: this.revision.text.length, text: painterOf(game).blank };
    if (!(await this.edit([edit]))) throw new UserError(EDIT_FAILED);
  }

  private async edit(edits: readonly Edit[]): Promise<boolean> {
    this.isEditing = true;
    try {
      return edits.length === 0 || (await vscode.workspace.applyEdit(toWorkspaceEdit(this.document, edits)));
    } finally {
      this.isEditing = false;
    }
  }

  /** @throws UserError if the text holds nothing that can be painted. */
  private subject(): Subject {
    const { kind, draft, board = draft, text, isTidied } = this.revision;
    if (!kind || !board || isTidied) throw new UserError('The text has an error. Fix that first.');
    return { game: kind.game, board, text };
  }

  private change({ size, change }: Extract<FromPainter, { type: 'change' }>): Promise<void> {
    return this.apply((subject) => {
      const { width, height } = subject.board.size;
      if (change.kind === 'paint' && (width !== size.width || height !== size.height))
        throw new UserError('The board changed size during that stroke. Paint it again.');
      return planChange(subject, change);
    });
  }

  private async arrange({ action, at }: Extract<FromPainter, { type: 'arrange' }>): Promise<void> {
    const { selected } = this;
    const subject = (): Subject => {
      if (selected && selected.text !== this.revision.text)
        throw new UserError('The text changed meanwhile. Select the squares again.');
      return this.subject();
    };
    let done: string | undefined;
    try {
      done = await runAction(action, at, {
        clipboard: this.clipboard,
        selection: selected?.selection,
        subject,
        apply: (plan) => this.apply(() => plan(subject())),
      });
    } catch (error) {
      this.warn(explain(error));
    }
    this.showSelection(done);
  }

  private async apply(plan: (subject: Subject) => Arrangement): Promise<void> {
    for (let attempt = 0; attempt < EDIT_ATTEMPTS; attempt++) {
      const { edits, text, selection, warnings } = plan(this.subject());
      const wasSelected = this.selected !== undefined;
      // This comes before the edit, whose event would otherwise drop the selection.
      this.selected = selection && { selection, text };
      if (wasSelected && !selection) this.showSelection();
      if (await this.edit(edits)) return this.warn(warnings.join(' '));
      this.selected = undefined;
    }
    throw new UserError(EDIT_FAILED);
  }

  private warn(message: string): void {
    if (message) this.post({ type: 'warning', message });
  }

  private showSelection(done?: string): void {
    this.post({ type: 'selection', area: this.selected?.selection.area, done });
  }

  private show(): void {
    const games = this.startableGames.map(({ id, title }) => ({ id, title }));
    if (games.length > 0) return this.post({ type: 'empty', games });
    const { kind, draft, board = draft, problems, isTidied } = asBoard(this.revision);
    // A stroke cannot be written into a text that had to be tidied, so its warning stops the painter as an error does.
    if (!kind || !board || isTidied) {
      const errors = problems
        .filter((problem) => isTidied || isError(problem))
        .map(({ from, message }) => ({ line: from.line, message }));
      return this.post({ type: 'errors', errors });
    }
    try {
      const { game } = kind;
      const painter = painterOf(game);
      const scene = sceneOf(paintedView(game, board), game.tiles);
      this.post({
        type: 'board',
        scene,
        brushes: painter.brushes,
        fields: painter.fields(board),
        handled: this.handled,
      });
      inBackground(this.showRoute());
    } catch (error) {
      this.post({ type: 'errors', errors: [{ line: 0, message: explain(error) }] });
    }
  }

  /** A draft has no verdict, so what it lacks is said there instead. */
  private showVerdict(): void {
    const { draft, problems } = this.revision;
    const lacking = problems.filter(isError).map(({ message }) => message);
    const verdict: Verdict | undefined = draft
      ? { winnable: 'no', text: lacking.join(' ') }
      : this.services.analyses.verdictOf(this.document);
    if (verdict) this.post({ type: 'verdict', ...verdict });
  }

  /** A board that cannot be won just has no route. The verdict says why. */
  private async showRoute(): Promise<void> {
    const signal = this.routes.begin();
    const { kind, board } = this.revision;
    const goal = kind?.game.solver?.goals[0];
    if (!this.wantsRoute || !kind || !board || !goal) return this.post({ type: 'route', corners: [] });
    const options = newOptions(kind.game, PICTURE_SEED, choicesOf(kind.game));
    const route = await runTask(winningRoute(kind.game, board, goal, options, solverDeadline()), signal);
    if (route) this.post({ type: 'route', corners: route.corners });
  }

  private post(message: ToPainter): void {
    if (!this.isDisposed) void this.tab.webview.postMessage(message);
  }
}

/** Save As puts the new file's text in the painter's place. This lets the painting go on there. */
async function paintActiveText(): Promise<void> {
  const { activeTab, viewColumn } = vscode.window.tabGroups.activeTabGroup;
  if (activeTab?.input instanceof vscode.TabInputText)
    await vscode.commands.executeCommand(
      'vscode.openWith',
      activeTab.input.uri,
      PAINTER_VIEW_TYPE,
      viewColumn,
    );
}
