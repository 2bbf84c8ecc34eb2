// The report of one folder of marks, in which the marker makes decisions.
import * as v from 'valibot';
import * as vscode from 'vscode';
import { joinLines, splitLines } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import {
  DECISIONS_FILE,
  type DecisionChange,
  EMPTY_DECISIONS,
  EXERCISE_KEYS,
} from '../../marking/decisions/decision';
import type { Review, ReviewedClass } from '../../marking/request';
import { FromReview, type ReviewState } from '../../protocol';
import { inBackground } from '../errors';
import type { Queue } from '../queue';
import type { Services } from '../services';
import { statOf } from '../workspace/files';
import { findDocument, groupShowing } from '../workspace/tabs';
import { sameUri } from '../workspace/uris';
import type { SourceViewer } from './source';

export interface ReportHost {
  readonly services: Services;
  readonly sources: SourceViewer;
  /** All that writes to a folder of marks waits its turn here. */
  readonly turns: Queue;
  runAgain(review: Review, out: vscode.Uri, name: string): Promise<void>;
}

export class ReportTab implements vscode.Disposable {
  private readonly tab: vscode.WebviewPanel;
  private readonly decisions: vscode.Uri;
  private isClosed: boolean = false;

  constructor(
    private readonly host: ReportHost,
    private readonly review: Review,
    private readonly out: vscode.Uri,
    title: string,
    private shown: ReviewedClass,
  ) {
    this.decisions = vscode.Uri.joinPath(out, DECISIONS_FILE);
    this.tab = vscode.window.createWebviewPanel('maze.marks', title, vscode.ViewColumn.Active, {
      enableScripts: true,
      enableFindWidget: true,
      retainContextWhenHidden: true,
      localResourceRoots: [],
    });
    const saves = vscode.workspace.onDidSaveTextDocument(({ uri }) => {
      if (sameUri(uri, this.decisions)) inBackground(host.turns.add(() => this.refresh()));
    });
    this.tab.onDidDispose(() => {
      this.isClosed = true;
      saves.dispose();
    });
    this.tab.webview.onDidReceiveMessage((message: unknown) =>
      inBackground(this.receive(v.parse(FromReview, message))),
    );
    this.tab.webview.html = shown.html;
  }

  dispose(): void {
    this.tab.dispose();
  }

  private async receive(message: FromReview): Promise<void> {
    const { turns, sources } = this.host;
    switch (message.type) {
      case 'ready':
        return this.post();
      case 'openDecisions':
        return this.openDecisions();
      case 'openSource':
        return sources.open(message.name, await this.review.filesOf(message.name));
      case 'confirm':
        return turns.add(() => this.refresh(message.name));
      case 'points':
        return this.decide(
          message.name,
          message.points.map(([id, points]) => ({ path: ['rules', id], value: points ?? undefined })),
        );
      case 'comment':
        return this.decide(message.name, [{ path: ['comment'], value: message.text.trim() || undefined }]);
      case 'run':
        return this.run(message);
    }
  }

  /** Only the options that were changed in the page are written. */
  private async run({ name, options }: Extract<FromReview, { type: 'run' }>): Promise<void> {
    const before = stateOf(this.shown).students.find((student) => student.name === name)?.texts;
    const changes = (['build', 'program', 'answers', 'mapAt'] as const).flatMap((key) => {
      const text = options[key];
      if (text === undefined || text === before?.[key]) return [];
      const value = key === 'answers' ? splitLines(text) : text.trim();
      return [{ path: [key], value: value.length > 0 ? value : undefined }];
    });
    if (changes.length > 0) await this.decide(name, changes);
    await this.host.turns.add(async () => {
      await this.host.runAgain(this.review, this.out, name);
      await this.refresh();
    });
  }

  /** A file with unsaved changes is edited in its editor, and saved with them. */
  private decide(name: string, changes: readonly DecisionChange[]): Promise<void> {
    const { documents, writer } = this.host.services;
    const uri = this.decisions;
    return this.host.turns.add(async () => {
      const isDirty = (): boolean => findDocument(uri)?.isDirty === true;
      const before = isDirty() || (await statOf(uri)) ? await documents.text(uri) : '';
      const after = await this.review.decide(before, name, changes);
      if (isDirty()) await writer.writeThroughEditor(uri, after);
      else await writer.write(uri, after, { isOurs: (text) => text === before });
      await this.refresh();
    });
  }

  private async openDecisions(): Promise<void> {
    const uri = this.decisions;
    if (!(await statOf(uri))) await this.host.services.writer.write(uri, EMPTY_DECISIONS);
    await vscode.window.showTextDocument(uri, {
      viewColumn: groupShowing(uri)?.viewColumn ?? vscode.ViewColumn.Beside,
    });
  }

  private async refresh(confirmed?: string): Promise<void> {
    this.shown = await this.review.refresh(confirmed);
    await this.post();
  }

  private async post(): Promise<void> {
    if (!this.isClosed) await this.tab.webview.postMessage(stateOf(this.shown));
  }
}

function stateOf({ marks, html, optionNames, problem }: ReviewedClass): ReviewState {
  const exerciseKeys = (['answers', 'mapAt'] as const).filter((key) =>
    optionNames.includes(EXERCISE_KEYS[key]),
  );
  return {
    html,
    problem: problem && printable(problem),
    rules: marks.rules,
    optionKeys: ['build', 'program', ...exerciseKeys],
    students: marks.marked.map(({ name, scores, decision }) => {
      const { build = '', program = '', answers = [], mapAt = '' } = decision?.own ?? {};
      const comment = decision?.comment ?? '';
      return {
        name,
        given: scores.map(({ decided }) => decided?.points ?? null),
        texts: { comment, build, program, answers: joinLines(answers), mapAt },
      };
    }),
  };
}
