import * as vscode from 'vscode';
import { CancelPrevious } from '../../core/cancel-previous';
import type { Board } from '../../core/play';
import { type LineResult, resultOfLine } from '../../language/line-result';
import { Debounce } from '../debounce';
import { ignoreUserError, inBackground } from '../errors';
import { LensRefresher } from '../language/lens-refresher';
import { MOVES_FILES } from '../language/selectors';
import type { Services } from '../services';
import { baseName } from '../workspace/uris';
import { MOVES_KINDS, movesKindOf } from './kinds';

/** Lines beyond these get no Play link of their own. Play Board plays the line at the cursor. */
const MAX_LENSES = 1000;
const BOARD_EXTENSIONS = MOVES_KINDS.flatMap(({ game }) => game.format.extensions);

/** The file that a moves file runs on, and its board unless that file has an error. */
interface Paired {
  readonly uri?: vscode.Uri;
  readonly board?: Board;
}

/** Shows each line's result in a moves file, and dims the moves that come after the ending. */
export class LineResults implements vscode.CodeLensProvider, vscode.Disposable {
  private readonly result: vscode.TextEditorDecorationType = vscode.window.createTextEditorDecorationType({
    after: { margin: '0 0 0 2em', fontStyle: 'italic' },
  });
  private readonly ignored: vscode.TextEditorDecorationType = vscode.window.createTextEditorDecorationType({
    opacity: '0.35',
  });
  private readonly lenses: LensRefresher = new LensRefresher();
  readonly onDidChangeCodeLenses: vscode.Event<void> = this.lenses.event;
  private readonly redraws: CancelPrevious = new CancelPrevious();
  private readonly redrawing: Debounce = new Debounce(() => inBackground(this.redraw()));
  /** The board of each moves file, kept until some board's file changes. */
  private boards: WeakMap<vscode.TextDocument, Promise<Paired>> = new WeakMap();
  /** The URIs of those boards. */
  private readonly boardsInUse: Set<string> = new Set();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly services: Services) {
    const soon = (): void => this.redrawing.schedule(30);
    const touched = ({ uri }: vscode.TextDocument): void =>
      this.boardsInUse.has(uri.toString()) ? this.refresh() : soon();
    const watchers = BOARD_EXTENSIONS.map((extension) =>
      vscode.workspace.createFileSystemWatcher(`**/*${extension}`),
    );
    const fileEvents = watchers.flatMap((watcher) => [
      watcher.onDidChange,
      watcher.onDidCreate,
      watcher.onDidDelete,
    ]);
    this.subscriptions = vscode.Disposable.from(
      this.result,
      this.ignored,
      this.lenses,
      ...watchers,
      ...fileEvents.map((event) => event(() => this.refresh())),
      services.pairing.onDidChange(() => this.refresh()),
      services.documents.onDidEdit(touched),
      vscode.workspace.onDidCloseTextDocument(touched),
      vscode.window.onDidChangeVisibleTextEditors(soon),
      vscode.window.onDidChangeTextEditorVisibleRanges(soon),
      vscode.languages.registerCodeLensProvider(MOVES_FILES, this),
    );
    soon();
  }

  async provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    const paired = await this.pairedWith(document);
    const lens = (line: number, title: string, command: string): vscode.CodeLens =>
      new vscode.CodeLens(new vscode.Range(line, 0, line, 0), {
        title,
        command,
        arguments: [document.uri, line],
      });
    const lines = Array.from(
      { length: paired.board ? Math.min(document.lineCount, MAX_LENSES) : 0 },
      (_, line) => line,
    );
    return [
      ...lines
        .filter((line) => !document.lineAt(line).isEmptyOrWhitespace)
        .map((line) => lens(line, 'Play', 'maze.playLine')),
      lens(0, describePairing(paired), 'maze.pickSettings'),
    ];
  }

  dispose(): void {
    this.redrawing.cancel();
    this.subscriptions.dispose();
  }

  /** Looks for each moves file's board anew. */
  private refresh(): void {
    this.boards = new WeakMap();
    this.boardsInUse.clear();
    this.lenses.refresh();
    this.redrawing.schedule(30);
  }

  private pairedWith(document: vscode.TextDocument): Promise<Paired> {
    const { pairing, documents } = this.services;
    const find = async (): Promise<Paired> => {
      const kind = movesKindOf(document);
      const uri = kind && (await pairing.boardFor(document.uri, kind));
      if (!uri) return {};
      this.boardsInUse.add(uri.toString());
      const revision = await documents.read(uri).catch(ignoreUserError);
      // A document without a board's extension may have become a board of another game.
      return { uri, board: revision?.kind?.game === kind.game ? revision.board : undefined };
    };
    const found = this.boards.get(document) ?? find();
    this.boards.set(document, found);
    return found;
  }

  private async redraw(): Promise<void> {
    const signal = this.redraws.begin();
    for (const editor of vscode.window.visibleTextEditors) {
      const kind = movesKindOf(editor.document);
      if (!kind) continue;
      const { board } = await this.pairedWith(editor.document);
      if (signal.aborted) return;
      const results: vscode.DecorationOptions[] = [];
      const ignored: vscode.Range[] = [];
      for (const { text, range } of linesInView(editor)) {
        const result = board && resultOfLine({ game: kind.game, board }, kind.format, text);
        if (result) results.push(decoration(range.end, result));
        if (result?.ignoredFrom !== undefined)
          ignored.push(range.with(range.start.translate(0, result.ignoredFrom)));
      }
      editor.setDecorations(this.result, results);
      editor.setDecorations(this.ignored, ignored);
    }
  }
}

function describePairing({ uri, board }: Paired): string {
  if (!uri) return 'Pick the settings to run on…';
  return board ? `Runs on ${baseName(uri)}` : `${baseName(uri)} has errors`;
}

function linesInView({ document, visibleRanges }: vscode.TextEditor): vscode.TextLine[] {
  const first = Math.max(0, (visibleRanges[0]?.start.line ?? 0) - 50);
  const last = Math.min(document.lineCount - 1, (visibleRanges.at(-1)?.end.line ?? 0) + 50);
  return Array.from({ length: last - first + 1 }, (_, offset) => document.lineAt(first + offset));
}

function decoration(at: vscode.Position, { text, won }: LineResult): vscode.DecorationOptions {
  const colour = won === undefined ? 'editorCodeLens.foreground' : won ? 'charts.green' : 'errorForeground';
  return {
    range: new vscode.Range(at, at),
    renderOptions: { after: { contentText: text, color: new vscode.ThemeColor(colour) } },
  };
}
