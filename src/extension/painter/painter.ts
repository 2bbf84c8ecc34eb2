import * as v from 'valibot';
import * as vscode from 'vscode';
import { CancelPrevious } from '../../core/cancel-previous';
import { newOptions, painterOf, previewOf } from '../../core/game';
import { planChange } from '../../core/plan-change';
import { winningRoute } from '../../core/route';
import { isError } from '../../core/text/problem';
import { UserError } from '../../core/user-error';
import { sceneOf } from '../../core/view';
import { asBoard, type Revision } from '../../games/files';
import { type FromPainter, FromPainterSchema, type ToPainter } from '../../protocol';
import { PICTURE_SEED } from '../../render/picture';
import { explain, inBackground, logError } from '../errors';
import { Queue } from '../queue';
import type { Services } from '../services';
import { solverDeadline } from '../settings';
import { runTask } from '../tasks';
import { toWorkspaceEdit } from '../workspace/edits';
import { showText } from '../workspace/tabs';

/** An edit fails if the text changes under it, and is then planned again. */
const EDIT_ATTEMPTS = 3;

/** One Paint Board tab. The document is the only model: the page asks for changes, and is shown the result. */
export class PainterTab implements vscode.Disposable {
  private readonly messages: Queue = new Queue();
  private readonly routes: CancelPrevious = new CancelPrevious();
  private readonly subscriptions: vscode.Disposable;
  /** The number of the page's last change that has been dealt with. */
  private handled: number = 0;
  private wantsRoute: boolean = false;
  private isDisposed: boolean = false;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly webview: vscode.Webview,
    private readonly services: Services,
  ) {
    const { analyses, documents } = services;
    analyses.include(document);
    this.subscriptions = vscode.Disposable.from(
      webview.onDidReceiveMessage((message: unknown) => {
        const parsed = v.safeParse(FromPainterSchema, message);
        if (parsed.success) inBackground(this.messages.add(() => this.handle(parsed.output)));
        else logError(`A painter sent a malformed message. ${v.summarize(parsed.issues)}`);
      }),
      documents.onDidEdit((edited) => {
        if (edited === document) this.show();
      }),
      analyses.onDidChangeVerdict((judged) => {
        if (judged === document) this.showVerdict();
      }),
    );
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
        this.showVerdict();
        return this.show();
      case 'route':
        this.wantsRoute = message.shown;
        return inBackground(this.showRoute());
      case 'showText':
        return showText(this.document.uri, message.line);
      case 'play':
        return vscode.commands.executeCommand('maze.play', this.document.uri);
      case 'change':
        await this.apply(message).catch((error: unknown) =>
          this.post({ type: 'refused', message: explain(error) }),
        );
        this.handled = message.number;
        return this.show();
    }
  }

  private async apply({ size, change }: Extract<FromPainter, { type: 'change' }>): Promise<void> {
    for (let attempt = 0; attempt < EDIT_ATTEMPTS; attempt++) {
      const { kind, board, text } = this.revision;
      if (!kind || !board) throw new UserError('The text has an error. Fix that first.');
      const resized = board.size.width !== size.width || board.size.height !== size.height;
      if (change.kind === 'paint' && resized)
        throw new UserError('The board changed size during that stroke. Paint it again.');
      const edits = planChange(kind.game, board, text, change);
      if (edits.length === 0 || (await vscode.workspace.applyEdit(toWorkspaceEdit(this.document, edits))))
        return;
    }
    throw new UserError('The edit could not be made. The file may be read-only, or may keep changing.');
  }

  private show(): void {
    const { kind, board, problems } = asBoard(this.revision);
    if (!kind || !board) {
      const errors = problems.filter(isError).map(({ from, message }) => ({ line: from.line, message }));
      return this.post({ type: 'errors', errors });
    }
    try {
      const { game } = kind;
      const painter = painterOf(game);
      const scene = sceneOf(previewOf(game, board), game.tiles);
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

  private showVerdict(): void {
    const verdict = this.services.analyses.verdictOf(this.document);
    if (verdict) this.post({ type: 'verdict', ...verdict });
  }

  /** A board that cannot be won just has no route. The verdict says why. */
  private async showRoute(): Promise<void> {
    const signal = this.routes.begin();
    const { kind, board } = this.revision;
    const goal = kind?.game.solver?.goals[0];
    if (!this.wantsRoute || !kind || !board || !goal) return this.post({ type: 'route', corners: [] });
    const options = newOptions(kind.game, PICTURE_SEED);
    const route = await runTask(winningRoute(kind.game, board, goal, options, solverDeadline()), signal);
    if (route) this.post({ type: 'route', corners: route.corners });
  }

  private post(message: ToPainter): void {
    if (!this.isDisposed) void this.webview.postMessage(message);
  }
}
