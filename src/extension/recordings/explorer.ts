import * as vscode from 'vscode';
import { joinLines } from '../../core/text/lines';
import type { Difference } from '../../recordings/compare';
import { contrast, lineStyle } from '../../recordings/explain';
import { TEST_EXTENSION } from '../../recordings/recording';
import { type ReadBeside, runTest, type TestResult } from '../../recordings/run-test';
import { briefEvidence } from '../../verify/faults';
import { evidenceLines, indent } from '../../verify/report';
import { explain, inBackground } from '../errors';
import type { Services } from '../services';
import { signalOf } from '../tasks';
import { usersProgram } from '../users-program';
import { isKeptDifference } from '../verify/differences';
import type { Documents } from '../workspace/documents';
import { statOf } from '../workspace/files';
import { baseName, folderInWorkspace, folderOf, stemOf } from '../workspace/uris';
import { findTests, watchForTests } from './discovery';

/** In an output this short, a difference is plain without a diff. */
const MAX_LINES_WITHOUT_DIFF = 4;

export function besideTest(documents: Documents, test: vscode.Uri): ReadBeside {
  return (path) => documents.text(vscode.Uri.joinPath(folderOf(test), path));
}

/** Lists the workspace's recorded games in the Test Explorer, and runs them. */
export class TestExplorer implements vscode.Disposable {
  private created: { controller: vscode.TestController; builtIn: vscode.TestRunProfile } | undefined;
  private readonly subscriptions: vscode.Disposable[] = [
    watchForTests(
      (uri) => this.add(uri),
      () => inBackground(this.discover()),
    ),
  ];

  constructor(private readonly services: Services) {}

  get controller(): vscode.TestController {
    return this.tree.controller;
  }

  /** A controller adds the Testing view to the window, so none is made until there is a test. */
  private get tree(): NonNullable<TestExplorer['created']> {
    if (this.created) return this.created;
    const controller = vscode.tests.createTestController('maze', 'Recorded Games');
    const addProfile = (label: string, onProgram: boolean): vscode.TestRunProfile =>
      controller.createRunProfile(
        label,
        vscode.TestRunProfileKind.Run,
        async (request, token) => {
          // The editor takes the run to be over when this promise settles.
          await this.run(request, token, onProgram);
        },
        !onProgram,
      );
    this.created = { controller, builtIn: addProfile('Built-in Engine', false) };
    if (this.services.platform.localProgram) addProfile('My Program', true);
    controller.resolveHandler = controller.refreshHandler = (): Promise<void> => this.discover();

    // Deleting or moving a folder reports only the folder, so every deletion is looked at.
    const watcher = vscode.workspace.createFileSystemWatcher('**', true, false, false);
    this.subscriptions.push(
      controller,
      watcher,
      watcher.onDidChange((uri) => {
        const changed = controller.items.get(uri.toString());
        if (changed) controller.invalidateTestResults(changed);
      }),
      watcher.onDidDelete((uri) => this.removeUnder(uri)),
      vscode.workspace.onDidRenameFiles(() => this.discover()),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.discover()),
    );
    return this.created;
  }

  add(uri: vscode.Uri): vscode.TestItem {
    const known = this.controller.items.get(uri.toString());
    if (known) return known;
    const item = this.controller.createTestItem(uri.toString(), stemOf(uri, TEST_EXTENSION), uri);
    item.description = folderInWorkspace(uri);
    item.range = new vscode.Range(0, 0, 0, 0);
    this.controller.items.add(item);
    return item;
  }

  /** Runs some files on the built-in engine, so that the explorer shows how they stand now. */
  async rerun(tests: readonly vscode.Uri[]): Promise<void> {
    const source = new vscode.CancellationTokenSource();
    await this.run(
      new vscode.TestRunRequest(
        tests.map((uri) => this.add(uri)),
        undefined,
        this.tree.builtIn,
      ),
      source.token,
      false,
    );
    source.dispose();
  }

  /**
   * Brings the list up to date. Files may move while the search runs, and the watcher reports that first.
   * So wherever the search and the list disagree, the file itself is looked at.
   */
  async discover(): Promise<void> {
    const found = await findTests();
    const disputed = new Map(found.map((uri) => [uri.toString(), uri]));
    for (const [id, { uri }] of this.created?.controller.items ?? []) {
      if (!disputed.delete(id) && uri) disputed.set(id, uri);
    }
    await Promise.all(
      Array.from(disputed, async ([id, uri]) => {
        if (vscode.workspace.getWorkspaceFolder(uri) && (await statOf(uri))) this.add(uri);
        else this.created?.controller.items.delete(id);
      }),
    );
  }

  async run(
    request: vscode.TestRunRequest,
    token: vscode.CancellationToken,
    onProgram: boolean,
  ): Promise<TestResult[]> {
    if (!request.include) await this.discover();
    const items = (request.include ?? Array.from(this.controller.items, ([, item]) => item)).filter(
      (item) => !request.exclude?.includes(item),
    );
    const run = this.controller.createTestRun(request);
    const results: TestResult[] = [];
    for (const item of items) run.enqueued(item);
    for (const item of items) {
      if (token.isCancellationRequested || !item.uri) continue;
      run.started(item);
      const started = performance.now();
      // A kept difference is about the user's program. On the built-in engine it could only pass.
      const usesProgram = onProgram || isKeptDifference(item.uri);
      const result = await this.runFile(item.uri, usesProgram, token);
      if (!token.isCancellationRequested)
        report(run, item, item.uri, result, performance.now() - started, usesProgram);
      results.push(result);
    }
    run.end();
    return results;
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private async runFile(
    uri: vscode.Uri,
    onProgram: boolean,
    token: vscode.CancellationToken,
  ): Promise<TestResult> {
    const { documents, platform } = this.services;
    const folder = vscode.workspace.getWorkspaceFolder(uri)?.uri;
    try {
      return await runTest(
        await documents.text(uri),
        besideTest(documents, uri),
        onProgram ? (game) => usersProgram(platform, game, folder, signalOf(token)) : undefined,
      );
    } catch (error) {
      return {
        status: 'error',
        message: token.isCancellationRequested ? 'The run was cancelled.' : explain(error),
        line: 0,
      };
    }
  }

  private removeUnder(uri: vscode.Uri): void {
    for (const [id] of [...this.controller.items])
      if (`${id}/`.startsWith(`${uri.toString()}/`)) this.controller.items.delete(id);
  }
}

function report(
  run: vscode.TestRun,
  item: vscode.TestItem,
  uri: vscode.Uri,
  { status, message, line, difference, board }: TestResult,
  milliseconds: number,
  onProgram: boolean,
): void {
  const details =
    status === 'passed' ? [] : indent([message, ...evidenceLines(briefEvidence(difference, board))]);
  run.appendOutput(joinLines([`${status} ${baseName(uri)}`, ...details]).replaceAll('\n', '\r\n'));
  if (status === 'passed') return run.passed(item, milliseconds);
  if (status === 'skipped') return run.skipped(item);

  const location = new vscode.Location(uri, new vscode.Position(line, 0));
  if (!difference)
    return run.errored(item, Object.assign(new vscode.TestMessage(message), { location }), milliseconds);
  const contextValue = onProgram ? undefined : 'maze.acceptable';
  const failures = failureMessages(message, difference, board);
  run.failed(
    item,
    failures.map((failure) => Object.assign(failure, { location, contextValue })),
    milliseconds,
  );
}

/**
 * The editor labels the failing line with the first line of the first message. That message is not a diff, since
 * the label of a diff has only the two ends of each side, which are often equal. Longer outputs get a diff as well.
 */
function failureMessages(
  message: string,
  difference: Difference,
  board: string | undefined,
): vscode.TestMessage[] {
  const { expected = [], actual = [] } = difference;
  const headline = contrast(difference);
  const summary = new vscode.TestMessage(
    joinLines([...(headline ? [headline] : []), message, ...evidenceLines(briefEvidence(undefined, board))]),
  );
  if (Math.max(expected.length, actual.length) <= MAX_LINES_WITHOUT_DIFF) return [summary];
  const side = (lines: readonly string[]): string => joinLines(lines.map(lineStyle(difference)));
  return [summary, vscode.TestMessage.diff(message, side(expected), side(actual))];
}
