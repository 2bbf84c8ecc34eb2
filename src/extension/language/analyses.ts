import * as vscode from 'vscode';
import { allProblems, type Reading, type Verdict } from '../../core/game';
import type { Task } from '../../core/task';
import type { Problem } from '../../core/text/problem';
import { formatByName } from '../../games';
import { readRecording } from '../../recordings/read';
import { TEST_LANGUAGE } from '../../recordings/recording';
import { Debounce, Latest, runTask, typingPause } from '../scheduling';
import { solverDeadline } from '../settings';
import { readDocument } from '../workspace/revision';
import { baseName } from '../workspace/uris';

/** What is known of one document. It may lag the text by a moment. */
interface Analysis {
  readonly typing: Debounce;
  readonly runs: Latest;
  /** The document version that the problems belong to. */
  version: number;
  problems: readonly Problem[];
  verdict: Verdict | undefined;
}

const HAS_ERRORS: Verdict = { winnable: false, text: 'Has errors' };

export function rangeOf({ from, to }: Problem): vscode.Range {
  return new vscode.Range(from.line, from.column, to.line, to.column);
}

export function toDiagnostic(problem: Problem): vscode.Diagnostic {
  const severity =
    problem.severity === 'error' ? vscode.DiagnosticSeverity.Error : vscode.DiagnosticSeverity.Warning;
  return Object.assign(new vscode.Diagnostic(rangeOf(problem), problem.message, severity), {
    code: problem.code,
    source: 'maze',
  });
}

/** Reads and judges each open board as it is typed, in the background. */
export class Analyses implements vscode.Disposable {
  private readonly analyses: Map<vscode.TextDocument, Analysis> = new Map();
  private readonly diagnostics: vscode.DiagnosticCollection =
    vscode.languages.createDiagnosticCollection('maze');
  private readonly verdicts: vscode.EventEmitter<vscode.TextDocument> = new vscode.EventEmitter();
  readonly onDidChangeVerdict: vscode.Event<vscode.TextDocument> = this.verdicts.event;

  private readonly subscriptions: vscode.Disposable[] = [
    this.diagnostics,
    this.verdicts,
    vscode.workspace.onDidOpenTextDocument((document) => this.consider(document)),
    vscode.workspace.onDidCloseTextDocument((document) => this.drop(document)),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      const analysis = this.analyses.get(document);
      if (!analysis || contentChanges.length === 0) return;
      analysis.runs.cancel();
      analysis.typing.schedule(typingPause(document.lineCount));
    }),
  ];

  constructor() {
    for (const document of vscode.workspace.textDocuments) this.consider(document);
  }

  /** Takes on a document that its name does not mark as a board. */
  include(document: vscode.TextDocument): void {
    if (this.analyses.has(document)) return;
    const analysis: Analysis = {
      typing: new Debounce(() => void this.analyse(document, analysis)),
      runs: new Latest(),
      version: -1,
      problems: [],
      verdict: undefined,
    };
    this.analyses.set(document, analysis);
    analysis.typing.schedule(0);
  }

  covers(document: vscode.TextDocument): boolean {
    return this.analyses.has(document);
  }

  verdictOf(document: vscode.TextDocument): Verdict | undefined {
    return this.analyses.get(document)?.verdict;
  }

  /** The problems of the text as it stands, or none if they are not known yet. */
  problemsOf(document: vscode.TextDocument): readonly Problem[] {
    const analysis = this.analyses.get(document);
    return analysis?.version === document.version ? analysis.problems : [];
  }

  dispose(): void {
    for (const document of this.analyses.keys()) this.drop(document);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  /** The old side of a diff is not the user's to mend. */
  private consider(document: vscode.TextDocument): void {
    const { uri, languageId } = document;
    const ours = languageId === TEST_LANGUAGE || formatByName(baseName(uri), languageId);
    if (ours && uri.scheme !== 'git') this.include(document);
  }

  private drop(document: vscode.TextDocument): void {
    const analysis = this.analyses.get(document);
    if (!analysis) return;
    analysis.typing.cancel();
    analysis.runs.cancel();
    this.analyses.delete(document);
    this.diagnostics.delete(document.uri);
  }

  private async analyse(document: vscode.TextDocument, analysis: Analysis): Promise<void> {
    const token = analysis.runs.begin();
    const reviewed = await runTask(review(document), token);
    if (!reviewed) return;
    const { board, problems } = reviewed;
    analysis.version = document.version;
    analysis.problems = problems;
    this.diagnostics.set(document.uri, analysis.problems.map(toDiagnostic));

    const announce = (verdict: Verdict): void => {
      analysis.verdict = verdict;
      this.verdicts.fire(document);
    };
    const verdict = board
      ? await runTask(board.verdict(solverDeadline()), token, (text) => announce({ winnable: true, text }))
      : HAS_ERRORS;
    if (verdict) announce(verdict);
  }
}

function* review(document: vscode.TextDocument): Task<Reading> {
  if (document.languageId === TEST_LANGUAGE) return readRecording(document.getText());
  const reading = yield* readDocument(document);
  return { board: reading.board, problems: yield* allProblems(reading) };
}
