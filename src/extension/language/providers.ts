import * as vscode from 'vscode';
import type { Explanation } from '../../core/format';
import { smallestEdit } from '../../core/text/edits';
import { isPreferred } from '../../core/text/problem';
import type { Revision } from '../../games/files';
import { canonicalText } from '../../language/canonical';
import { explainChoice } from '../../language/choice-hover';
import { TEST_LANGUAGE } from '../../recordings/recording';
import type { Services } from '../services';
import { runTask, signalOf } from '../tasks';
import { toTextEdits, toWorkspaceEdit, withLineBreaksOf } from '../workspace/edits';
import { type Analyses, rangeOf, toDiagnostic } from './analyses';
import { LensRefresher } from './lens-refresher';
import { BOARD_FILES, MOVES_FILES, POSSIBLE_BOARDS } from './selectors';
import { VerdictDisplay } from './verdicts';

export function registerProviders({ analyses, documents }: Services): vscode.Disposable[] {
  const { languages } = vscode;
  const lenses = new LensRefresher();
  return [
    new VerdictDisplay(analyses),
    lenses,
    analyses.onDidChangeVerdict(() => lenses.refresh()),
    languages.registerCodeLensProvider(POSSIBLE_BOARDS, {
      onDidChangeCodeLenses: lenses.event,
      provideCodeLenses: (document) => (analyses.covers(document) ? boardLenses(document, analyses) : []),
    }),
    languages.registerCodeLensProvider({ language: TEST_LANGUAGE }, { provideCodeLenses: testLenses }),
    languages.registerHoverProvider(POSSIBLE_BOARDS, {
      provideHover: (document, position, token) =>
        analyses.covers(document)
          ? hover(document, documents.revisionOf(document), position, token)
          : undefined,
    }),
    languages.registerHoverProvider({ language: TEST_LANGUAGE }, { provideHover: testHover }),
    languages.registerCodeActionsProvider([...POSSIBLE_BOARDS, ...MOVES_FILES], new QuickFixes(analyses), {
      providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
    }),
    // JSON has a formatter of its own, which keeps comments.
    languages.registerDocumentFormattingEditProvider(
      [...BOARD_FILES.filter(({ language }) => language), ...MOVES_FILES],
      { provideDocumentFormattingEdits: (document) => format(document, documents.revisionOf(document)) },
    ),
  ];
}

function topLens({ uri }: vscode.TextDocument, title: string, command: string): vscode.CodeLens {
  return new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), { title, command, arguments: [uri] });
}

function testLenses(document: vscode.TextDocument): vscode.CodeLens[] {
  return [topLens(document, 'Play Step by Step', 'maze.playTest')];
}

/** Play is always offered, so that the text does not jump when an error comes and goes. */
function boardLenses(document: vscode.TextDocument, analyses: Analyses): vscode.CodeLens[] {
  const verdict = analyses.verdictOf(document);
  const kind = analyses.kindOf(document);
  const goals = verdict && verdict.winnable !== 'no' ? (kind?.game.solver?.goals ?? []) : [];
  return [
    topLens(document, 'Play', 'maze.play'),
    ...goals.map(({ label, action }) => topLens(document, label, `maze.${action}`)),
  ];
}

async function hover(
  document: vscode.TextDocument,
  { kind, board, isTidied }: Revision,
  position: vscode.Position,
  token: vscode.CancellationToken,
): Promise<vscode.Hover | undefined> {
  const task =
    board && !isTidied ? kind?.game.format.explain?.(board, document.offsetAt(position)) : undefined;
  const explanation = task && (await runTask(task, signalOf(token)));
  if (!explanation) return undefined;
  const { span } = explanation;
  return new vscode.Hover(
    markdownOf(explanation),
    new vscode.Range(document.positionAt(span.start), document.positionAt(span.end)),
  );
}

function testHover(document: vscode.TextDocument, position: vscode.Position): vscode.Hover | undefined {
  const { text, range } = document.lineAt(position);
  const explanation = explainChoice(text);
  return explanation && new vscode.Hover(markdownOf(explanation), range);
}

function markdownOf({ title, detail }: Omit<Explanation, 'span'>): vscode.MarkdownString {
  return new vscode.MarkdownString(`**${title}**\n\n${detail}`);
}

class QuickFixes implements vscode.CodeActionProvider {
  /** The edits are worked out only for the fix that is chosen. */
  private readonly edits: WeakMap<vscode.CodeAction, () => vscode.WorkspaceEdit | undefined> = new WeakMap();

  constructor(private readonly analyses: Analyses) {}

  provideCodeActions(document: vscode.TextDocument, range: vscode.Range): vscode.CodeAction[] {
    const { version } = document;
    const onTheseLines = this.analyses
      .problemsOf(document)
      .filter(({ from, to }) => from.line <= range.end.line && to.line >= range.start.line);
    const underCursor = onTheseLines.filter((problem) => rangeOf(problem).intersection(range));
    return (underCursor.length > 0 ? underCursor : onTheseLines.slice(0, 1)).flatMap((problem) =>
      problem.fixes.map((fix) => {
        const action = new vscode.CodeAction(fix.title, vscode.CodeActionKind.QuickFix);
        action.diagnostics = [toDiagnostic(problem)];
        action.isPreferred = isPreferred(fix, problem);
        this.edits.set(action, () =>
          document.version === version ? toWorkspaceEdit(document, fix.edits()) : undefined,
        );
        return action;
      }),
    );
  }

  resolveCodeAction(action: vscode.CodeAction): vscode.CodeAction {
    action.edit = this.edits.get(action)?.();
    return action;
  }
}

function format(document: vscode.TextDocument, revision: Revision): vscode.TextEdit[] {
  const canonical = canonicalText(revision);
  if (canonical === undefined) return [];
  return toTextEdits(document, smallestEdit(revision.text, withLineBreaksOf(document, canonical)));
}
