import * as vscode from 'vscode';
import { resultOf } from '../../core/console';
import type { Board, MoveLists } from '../../core/game';
import { formatByName, GAMES } from '../../games';
import { LensRefresher } from '../language/lens-refresher';
import { Debounce, Latest, runTask } from '../scheduling';
import { currentRevision } from '../workspace/revision';
import { baseName } from '../workspace/uris';
import type { Pairing } from './pairing';

/** Lines beyond these get no Play link of their own. Play Board plays the line at the cursor. */
const MAX_LENSES = 1000;
/** A longer line is not run as it is typed. */
const MAX_LINE_LENGTH = 20_000;

const BOARD_EXTENSIONS = GAMES.filter((game) => game.moveLists).map((game) => game.extension);

/** The settings that a moves file runs on, and their board unless they have an error. */
interface Paired {
  readonly uri?: vscode.Uri;
  readonly board?: Board;
}

/** Shows each line's result in a moves file, and dims the moves that come too late. */
export class LineResults implements vscode.CodeLensProvider, vscode.Disposable {
  private readonly result: vscode.TextEditorDecorationType = vscode.window.createTextEditorDecorationType({
    after: { margin: '0 0 0 2em', fontStyle: 'italic' },
  });
  private readonly ignored: vscode.TextEditorDecorationType = vscode.window.createTextEditorDecorationType({
    opacity: '0.35',
  });
  private readonly lenses: LensRefresher = new LensRefresher();
  readonly onDidChangeCodeLenses: vscode.Event<void> = this.lenses.event;
  private readonly redraws: Latest = new Latest();
  private readonly redrawing: Debounce = new Debounce(() => void this.redraw());
  /** The board of each moves file, kept until some settings file changes. */
  private boards: WeakMap<vscode.TextDocument, Promise<Paired>> = new WeakMap();
  private readonly subscriptions: vscode.Disposable[];

  constructor(private readonly pairing: Pairing) {
    const soon = (): void => this.redrawing.schedule(30);
    const touched = ({ uri }: vscode.TextDocument): void =>
      BOARD_EXTENSIONS.some((extension) => uri.path.endsWith(extension)) ? this.refresh() : soon();
    const watchers = BOARD_EXTENSIONS.map((extension) =>
      vscode.workspace.createFileSystemWatcher(`**/*${extension}`),
    );
    this.subscriptions = [
      this.result,
      this.ignored,
      this.lenses,
      ...watchers,
      ...watchers
        .flatMap((watcher) => [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete])
        .map((event) => event(() => this.refresh())),
      vscode.workspace.onDidChangeTextDocument(({ document }) => touched(document)),
      vscode.workspace.onDidCloseTextDocument(touched),
      vscode.window.onDidChangeVisibleTextEditors(soon),
      vscode.window.onDidChangeTextEditorVisibleRanges(soon),
    ];
    soon();
  }

  /** Looks for each moves file's board anew. */
  refresh(): void {
    this.boards = new WeakMap();
    this.lenses.refresh();
    this.redrawing.schedule(30);
  }

  async provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    const { uri, board } = await this.boardOf(document);
    const lens = (line: number, title: string, command: string): vscode.CodeLens =>
      new vscode.CodeLens(new vscode.Range(line, 0, line, 0), {
        title,
        command,
        arguments: [document.uri, line],
      });
    const pick = lens(
      0,
      !uri
        ? 'Pick the settings to run on…'
        : board
          ? `Runs on ${baseName(uri)}`
          : `${baseName(uri)} has errors`,
      'maze.pickSettings',
    );
    const lines = Array.from(
      { length: board ? Math.min(document.lineCount, MAX_LENSES) : 0 },
      (_, line) => line,
    );
    return [
      ...lines
        .filter((line) => !document.lineAt(line).isEmptyOrWhitespace)
        .map((line) => lens(line, 'Play', 'maze.playLine')),
      pick,
    ];
  }

  dispose(): void {
    this.redrawing.cancel();
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private boardOf(document: vscode.TextDocument): Promise<Paired> {
    const find = async (): Promise<Paired> => {
      const format = formatByName(baseName(document.uri), document.languageId);
      const uri =
        format?.moveLists && (await this.pairing.boardFor(document.uri, format.game, format.moveLists));
      const revision = uri && (await currentRevision(uri).catch(() => undefined));
      return { uri, board: revision && (await runTask(revision.read())).board };
    };
    const found = this.boards.get(document) ?? find();
    this.boards.set(document, found);
    return found;
  }

  private async redraw(): Promise<void> {
    const token = this.redraws.begin();
    for (const editor of vscode.window.visibleTextEditors) {
      const moveLists = formatByName(baseName(editor.document.uri), editor.document.languageId)?.moveLists;
      if (!moveLists) continue;
      const { board } = await this.boardOf(editor.document);
      if (token.isCancellationRequested) return;
      const runs = board ? linesInView(editor).flatMap((line) => run(board, moveLists, line) ?? []) : [];
      editor.setDecorations(
        this.result,
        runs.map(({ result }) => result),
      );
      editor.setDecorations(
        this.ignored,
        runs.flatMap(({ ignored }) => ignored ?? []),
      );
    }
  }
}

function linesInView({ document, visibleRanges }: vscode.TextEditor): vscode.TextLine[] {
  const first = Math.max(0, (visibleRanges[0]?.start.line ?? 0) - 50);
  const last = Math.min(document.lineCount - 1, (visibleRanges.at(-1)?.end.line ?? 0) + 50);
  return Array.from({ length: last - first + 1 }, (_, offset) => document.lineAt(first + offset));
}

function run(
  board: Board,
  moveLists: MoveLists,
  { text, range }: vscode.TextLine,
): { result: vscode.DecorationOptions; ignored?: vscode.Range } | undefined {
  const say = (contentText: string, colour: string): vscode.DecorationOptions => ({
    range: new vscode.Range(range.end, range.end),
    renderOptions: { after: { contentText, color: new vscode.ThemeColor(colour) } },
  });
  if (text.length > MAX_LINE_LENGTH)
    return { result: say("Too long to run here. Use 'maze turtle'.", 'editorCodeLens.foreground') };
  const moves = moveLists.parse(text);
  if (!moves?.length) return undefined;
  const play = board.start(0);
  let used = 0;
  while (used < moves.length && !play.ending) play.perform(moves[used++].command);
  const colour = !play.ending
    ? 'editorCodeLens.foreground'
    : play.ending.won
      ? 'charts.green'
      : 'errorForeground';
  return {
    result: say(resultOf(play).trim(), colour),
    ignored: used < moves.length ? range.with(range.start.translate(0, moves[used].column)) : undefined,
  };
}
