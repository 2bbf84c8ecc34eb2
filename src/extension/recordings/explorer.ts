import * as vscode from 'vscode';
import { joinLines } from '../../core/text/lines';
import { messageOf } from '../../core/user-error';
import { lineStyle } from '../../recordings/explain';
import { TEST_EXTENSION } from '../../recordings/recording';
import { type ReadBeside, runTest, type TestResult } from '../../recordings/run';
import { evidence, indent } from '../../verify/report';
import type { Platform } from '../platform';
import { currentText } from '../workspace/files';
import { baseName, folderOf, stemOf } from '../workspace/uris';
import { findTests, isTest } from './discovery';
import { usersProgram } from './program';

export function besideTest(test: vscode.Uri): ReadBeside {
  return (path) => currentText(vscode.Uri.joinPath(folderOf(test), path));
}

/** Lists the workspace's recorded games in the Test Explorer, and runs them. */
export class TestExplorer implements vscode.Disposable {
  readonly controller: vscode.TestController = vscode.tests.createTestController('maze', 'Recorded Games');
  private readonly builtIn: vscode.TestRunProfile;
  private readonly subscriptions: vscode.Disposable[];

  constructor(private readonly platform: Platform) {
    const { controller } = this;
    const { Run } = vscode.TestRunProfileKind;
    // The editor takes the run to be over when the handler's promise is.
    const handler =
      (outside: boolean) =>
      async (request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> => {
        await this.run(request, token, outside);
      };
    this.builtIn = controller.createRunProfile('Built-in Engine', Run, handler(false), true);
    if (platform.externalProgram) controller.createRunProfile('My Program', Run, handler(true), false);
    controller.resolveHandler = controller.refreshHandler = (): Promise<void> => this.discover();

    // Deleting or moving a folder reports only the folder, so every deletion is looked at.
    const watcher = vscode.workspace.createFileSystemWatcher('**', true, false, false);
    this.subscriptions = [
      controller,
      watcher,
      watcher.onDidChange((uri) => isTest(uri) && controller.invalidateTestResults(this.add(uri))),
      watcher.onDidDelete((uri) => this.removeUnder(uri)),
      vscode.workspace.onDidRenameFiles(() => this.discover()),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.discover()),
    ];
  }

  add(uri: vscode.Uri): vscode.TestItem {
    const known = this.controller.items.get(uri.toString());
    if (known) return known;
    const item = this.controller.createTestItem(uri.toString(), stemOf(uri, TEST_EXTENSION), uri);
    item.description = vscode.workspace.asRelativePath(uri).slice(0, -baseName(uri).length - 1);
    item.range = new vscode.Range(0, 0, 0, 0);
    this.controller.items.add(item);
    return item;
  }

  /** Runs one file on the built-in engine, so that the explorer shows how it stands now. */
  async rerun(uri: vscode.Uri): Promise<void> {
    const source = new vscode.CancellationTokenSource();
    await this.run(new vscode.TestRunRequest([this.add(uri)], undefined, this.builtIn), source.token, false);
    source.dispose();
  }

  async discover(): Promise<void> {
    const found = await findTests();
    this.controller.items.replace(found.map((uri) => this.add(uri)));
  }

  async run(
    request: vscode.TestRunRequest,
    token: vscode.CancellationToken,
    outside: boolean,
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
      const result = await this.runFile(item.uri, outside, token);
      if (!token.isCancellationRequested)
        report(run, item, item.uri, result, performance.now() - started, outside);
      results.push(result);
    }
    run.end();
    return results;
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async runFile(
    uri: vscode.Uri,
    outside: boolean,
    token: vscode.CancellationToken,
  ): Promise<TestResult> {
    const folder = vscode.workspace.getWorkspaceFolder(uri)?.uri;
    try {
      return await runTest(
        await currentText(uri),
        besideTest(uri),
        outside ? (game) => usersProgram(this.platform, game, folder, token) : undefined,
      );
    } catch (error) {
      return { status: 'error', message: messageOf(error), line: 0 };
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
  outside: boolean,
): void {
  const details = status === 'passed' ? [] : indent([message, ...evidence(difference, board)]);
  run.appendOutput(joinLines([`${status} ${baseName(uri)}`, ...details]).replaceAll('\n', '\r\n'));
  if (status === 'passed') return run.passed(item, milliseconds);
  if (status === 'skipped') return run.skipped(item);

  const location = new vscode.Location(uri, new vscode.Position(line, 0));
  if (!difference)
    return run.errored(item, Object.assign(new vscode.TestMessage(message), { location }), milliseconds);
  // The board goes under both sides of the diff, so that it is in view with the difference.
  const side = (lines: readonly string[] = []): string =>
    joinLines(lines.map(lineStyle(difference))) + (board ? `\nThe board at that moment:\n${board}` : '');
  const failure = vscode.TestMessage.diff(message, side(difference.expected), side(difference.actual));
  run.failed(
    item,
    Object.assign(failure, { location, contextValue: outside ? undefined : 'maze.acceptable' }),
    milliseconds,
  );
}
