import * as vscode from 'vscode';
import type { Verdict } from '../../core/solver';
import { placeVerdict } from '../../language/verdict';
import { baseName } from '../workspace/uris';
import type { Analyses } from './analyses';
import { POSSIBLE_BOARDS } from './selectors';

/** The verdict may stand beside any of this many lines at the top of a text. */
const TOP_LINES = 3;

/**
 * Shows a board's verdict beside the top of its text, and in the status bar, where a screen reader finds it
 * and a narrow editor cannot shorten it. A code lens would come half a second later than either.
 */
export class VerdictDisplay implements vscode.Disposable {
  private readonly note: vscode.TextEditorDecorationType = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    after: {
      margin: '0 0 0 1.5em',
      // The API has no field for a font. This one takes less room, and cannot be taken for the file's text.
      textDecoration: 'none; font-family: system-ui, sans-serif; font-size: 0.85em',
    },
  });
  private readonly status: vscode.StatusBarItem = vscode.window.createStatusBarItem(
    'maze.verdict',
    vscode.StatusBarAlignment.Left,
  );
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly analyses: Analyses) {
    const { window } = vscode;
    this.status.name = 'Maze Verdict';
    this.subscriptions = vscode.Disposable.from(
      this.note,
      this.status,
      analyses.onDidChangeVerdict(() => this.show()),
      window.onDidChangeVisibleTextEditors(() => this.show()),
      window.onDidChangeActiveTextEditor(() => this.showStatus()),
      window.tabGroups.onDidChangeTabGroups(({ opened, closed }) => {
        if (opened.length + closed.length > 0) this.show();
      }),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private verdictOf(document: vscode.TextDocument): Verdict | undefined {
    return vscode.languages.match(POSSIBLE_BOARDS, document) > 0
      ? this.analyses.verdictOf(document)
      : undefined;
  }

  private show(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const verdict = this.verdictOf(editor.document);
      editor.setDecorations(this.note, verdict ? [decoration(editor.document, verdict)] : []);
    }
    this.showStatus();
  }

  /** While no text has the focus, as during play, the status bar speaks of a board that is in sight. */
  private showStatus(): void {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const editor = activeTextEditor ?? visibleTextEditors.find(({ document }) => this.verdictOf(document));
    const verdict = editor && this.verdictOf(editor.document);
    if (!verdict) return this.status.hide();
    const { uri } = editor.document;
    const title = `Play ${baseName(uri)}`;
    this.status.text = verdict.text;
    this.status.tooltip = title;
    this.status.command = { title, command: 'maze.play', arguments: [uri] };
    this.status.accessibilityInformation = { label: `${verdict.text}. ${title}`, role: 'button' };
    this.status.show();
  }
}

function decoration(document: vscode.TextDocument, verdict: Verdict): vscode.DecorationOptions {
  const lengths = Array.from(
    { length: Math.min(TOP_LINES, document.lineCount) },
    (_, line) => document.lineAt(line).text.length,
  );
  // The API does not give an editor's width, so one that shares the window counts as narrow.
  const { line, text } = placeVerdict(verdict.text, lengths, vscode.window.tabGroups.all.length > 1);
  const colour = verdict.winnable === 'no' ? 'editorError.foreground' : 'descriptionForeground';
  return {
    range: new vscode.Range(line, 0, line, 0),
    renderOptions: { after: { contentText: text, color: new vscode.ThemeColor(colour) } },
  };
}
