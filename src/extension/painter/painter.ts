import * as vscode from 'vscode';
import type { Board } from '../../core/game';
import { sizeError } from '../../core/limits';
import { planChange } from '../../core/painter';
import { isError } from '../../core/text/problem';
import { messageOf, UserError } from '../../core/user-error';
import { asBoard } from '../../games';
import { type FromPainter, isFromPainter, type ToPainter } from '../../protocol';
import { PICTURE_SEED, routeOn } from '../../render/picture';
import type { Analyses } from '../language/analyses';
import { showError } from '../messages';
import { Debounce, Latest, Queue, runTask, typingPause } from '../scheduling';
import { solverDeadline } from '../settings';
import { showText, toWorkspaceEdit } from '../workspace/files';
import { readDocument } from '../workspace/revision';

/** An edit fails if the text changes under it, and is then planned again. */
const EDIT_ATTEMPTS = 3;

/** One Paint Board tab. The document is the only model: the page asks for changes, and is shown the result. */
export class Painter implements vscode.Disposable {
  private readonly edits: Queue = new Queue();
  private readonly routes: Latest = new Latest();
  private readonly typing: Debounce = new Debounce(() => void this.show());
  private readonly showings: Latest = new Latest();
  private readonly subscriptions: vscode.Disposable[];
  private handled: number = 0;
  private wantsRoute: boolean = false;
  private disposed: boolean = false;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly webview: vscode.Webview,
    private readonly analyses: Analyses,
  ) {
    analyses.include(document);
    this.subscriptions = [
      webview.onDidReceiveMessage((message: unknown) => {
        if (isFromPainter(message)) this.edits.add(() => this.handle(message)).catch(showError);
        else console.warn('Maze Workbench ignored a malformed message from a painter.');
      }),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.document === document && event.contentChanges.length > 0)
          this.typing.schedule(typingPause(document.lineCount) / 2);
      }),
      analyses.onDidChangeVerdict((judged) => judged === document && this.showVerdict()),
    ];
  }

  dispose(): void {
    this.disposed = true;
    this.typing.cancel();
    this.showings.cancel();
    this.routes.cancel();
    for (const subscription of this.subscriptions) subscription.dispose();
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
        return void this.showRoute((await runTask(readDocument(this.document))).board);
      case 'showText':
        return showText(this.document.uri, message.line);
      case 'play':
        return vscode.commands.executeCommand('maze.play', this.document.uri);
      case 'change':
        await this.apply(message).catch((error: unknown) =>
          this.post({ type: 'refused', message: messageOf(error) }),
        );
        this.handled = message.number;
        return this.show();
    }
  }

  private async apply({ size, change }: Extract<FromPainter, { type: 'change' }>): Promise<void> {
    for (let attempt = 0; attempt < EDIT_ATTEMPTS; attempt++) {
      const { version } = this.document;
      const { game, board, text } = await runTask(readDocument(this.document));
      if (!game || !board) throw new UserError('The text has an error. Mend that first.');
      const resized = board.size.width !== size.width || board.size.height !== size.height;
      if (change.kind === 'paint' && resized)
        throw new UserError('The board changed size during that stroke. Paint it again.');
      const edits = await runTask(planChange(game, board, text, change));
      if (this.document.version !== version) continue;
      if (edits.length === 0 || (await vscode.workspace.applyEdit(toWorkspaceEdit(this.document, edits))))
        return;
    }
    throw new UserError('The edit could not be made. The file may be read-only, or may keep changing.');
  }

  private async show(): Promise<void> {
    this.typing.cancel();
    const { handled } = this;
    const reading = await runTask(readDocument(this.document), this.showings.begin());
    if (!reading) return;
    const { game, board, problems } = asBoard(reading);
    const refusal = board && sizeError(board.size);
    if (game && board && !refusal) {
      this.post({
        type: 'board',
        scene: board.picture(),
        brushes: game.brushes,
        fields: board.fields(),
        handled,
      });
      void this.showRoute(board);
      return;
    }
    const errors = problems.filter(isError).map(({ from, message }) => ({ line: from.line, message }));
    this.post({ type: 'errors', errors: refusal ? [{ line: 0, message: refusal }] : errors });
  }

  private showVerdict(): void {
    const verdict = this.analyses.verdictOf(this.document);
    if (verdict) this.post({ type: 'verdict', ...verdict });
  }

  /** A board that cannot be won just has no route. The verdict says why. */
  private async showRoute(board: Board | undefined): Promise<void> {
    const token = this.routes.begin();
    const corners =
      board && this.wantsRoute
        ? await runTask(routeOn(board, 'shortest', PICTURE_SEED, solverDeadline()), token).catch(() => [])
        : [];
    if (corners) this.post({ type: 'route', corners });
  }

  private post(message: ToPainter): void {
    if (!this.disposed) void this.webview.postMessage(message);
  }
}
