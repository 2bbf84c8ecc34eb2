import * as vscode from 'vscode';
import { CancelPrevious } from '../../core/cancel-previous';
import type { Verdict } from '../../core/solver';
import type { Problem } from '../../core/text/problem';
import { type FileKind, type FileReading, kindByName } from '../../games/files';
import { allProblems } from '../../language/problems';
import { verdictOn } from '../../language/verdict';
import { readRecording } from '../../recordings/read';
import { TEST_LANGUAGE } from '../../recordings/recording';
import { Debounce } from '../debounce';
import { inBackground } from '../errors';
import { affectsChoices, choicesOf, solverDeadline } from '../settings';
import { runTask } from '../tasks';
import type { Documents } from '../workspace/documents';
import { whenOpen } from '../workspace/tabs';
import { baseName } from '../workspace/uris';

/** A search that ends sooner shows only its verdict. A report before it would flicker, and delay it. */
const REPORT_DELAY_MS = 100;

/** What is known of one document. It may lag the text by a moment. */
interface Analysis {
  readonly runs: CancelPrevious;
  /** The document version that the problems belong to. */
  version: number;
  problems: readonly Problem[];
  verdict: Verdict | undefined;
  kind?: FileKind;
}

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

  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly documents: Documents) {
    this.subscriptions = vscode.Disposable.from(
      this.diagnostics,
      this.verdicts,
      whenOpen('*', (document) => this.consider(document)),
      vscode.workspace.onDidCloseTextDocument((document) => this.drop(document)),
      // A search of the old text would only compete with the typing.
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) this.analyses.get(document)?.runs.cancel();
      }),
      documents.onDidEdit((document) => inBackground(this.analyse(document))),
      vscode.workspace.onDidChangeConfiguration((event) => {
        for (const [document, { kind }] of this.analyses)
          if (kind && affectsChoices(event, kind.game)) inBackground(this.analyse(document));
      }),
    );
  }

  /** Takes on a document, even if its name does not say that it is a board. */
  include(document: vscode.TextDocument): void {
    if (this.analyses.has(document)) return;
    this.analyses.set(document, {
      runs: new CancelPrevious(),
      version: -1,
      problems: [],
      verdict: undefined,
    });
    if (!isNamed(document)) this.announceBoards();
    inBackground(this.analyse(document));
  }

  /** Says whether a document was found to be a board, although its name and its language do not say so. */
  isUnnamedBoard(document: vscode.TextDocument): boolean {
    return this.covers(document) && !isNamed(document);
  }

  covers(document: vscode.TextDocument): boolean {
    return this.analyses.has(document);
  }

  kindOf(document: vscode.TextDocument): FileKind | undefined {
    return this.analyses.get(document)?.kind;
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
    this.subscriptions.dispose();
  }

  /** The old side of a diff is not the user's to fix. */
  private consider(document: vscode.TextDocument): void {
    if (isNamed(document) && document.uri.scheme !== 'git') this.include(document);
  }

  /** Tells the menus which other files are boards. */
  private announceBoards(): void {
    const boards = [...this.analyses.keys()].filter((document) => !isNamed(document));
    void vscode.commands.executeCommand(
      'setContext',
      'maze.boards',
      boards.map(({ uri }) => uri),
    );
  }

  private drop(document: vscode.TextDocument): void {
    const analysis = this.analyses.get(document);
    if (!analysis) return;
    analysis.runs.cancel();
    this.analyses.delete(document);
    this.diagnostics.delete(document.uri);
    if (!isNamed(document)) this.announceBoards();
  }

  private async analyse(document: vscode.TextDocument): Promise<void> {
    const analysis = this.analyses.get(document);
    if (!analysis) return;
    const signal = analysis.runs.begin();
    const { version } = document;
    const reading: FileReading =
      document.languageId === TEST_LANGUAGE
        ? readRecording(document.getText())
        : this.documents.revisionOf(document);
    const problems = await runTask(allProblems(reading), signal);
    if (!problems || document.version !== version) return;
    analysis.version = version;
    analysis.kind = reading.kind;
    analysis.problems = problems;
    this.diagnostics.set(document.uri, problems.map(toDiagnostic));

    const announce = (verdict: Verdict): void => {
      analysis.verdict = verdict;
      this.verdicts.fire(document);
    };
    const choices = reading.kind && choicesOf(reading.kind.game);
    let report = '';
    const reporting = new Debounce(() => announce({ winnable: 'unknown', text: report }));
    const verdict = await runTask(verdictOn(reading, solverDeadline(), choices), signal, (text) => {
      report = text;
      reporting.schedule(REPORT_DELAY_MS);
    });
    reporting.cancel();
    if (verdict) announce(verdict);
  }
}

function isNamed({ uri, languageId }: vscode.TextDocument): boolean {
  return languageId === TEST_LANGUAGE || kindByName(baseName(uri), languageId) !== undefined;
}
