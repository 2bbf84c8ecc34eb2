import * as vscode from 'vscode';
import { printable } from '../../core/text/printable';
import { examinerFor } from '../../marking/examiner';
import type { MarkingProgress, MarkingResult } from '../../marking/request';
import { focusSettled, plainText } from '../messages';
import type { Services } from '../services';
import { programSettings } from '../settings';
import { signalOf } from '../tasks';
import { checkMayRun } from '../users-program';
import { exerciseOptions } from '../verify/exercise-options';
import { type GameWithExercise, pickExercise } from '../verify/pick-exercise';
import { baseName, uriArgument } from '../workspace/uris';
import { type Choices, pickClassFolder, RESULTS_FOLDER, review, submissionsIn, TITLE } from './choices';

/** Runs Mark Submissions, and shows its report. */
export class ClassMarker implements vscode.Disposable {
  private tab: vscode.WebviewPanel | undefined;

  constructor(private readonly services: Services) {}

  /**
   * It asks nothing if `id` names a game and `uri` is the class's folder, and then uses that class's last
   * choices. Returns the summary, or undefined if the user cancels a question.
   */
  async mark(id: unknown, uri: unknown): Promise<string | undefined> {
    const { platform, context } = this.services;
    const given = uriArgument(uri);
    // With no folder open, any folder on disk may be picked.
    checkMayRun(platform, given ?? vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file('/'));
    await focusSettled();
    const game = await pickExercise(id, TITLE, 'Which exercise was set?');
    const folder = game && (given ?? (await pickClassFolder()));
    if (!game || !folder) return undefined;
    checkMayRun(platform, folder);

    const key = `marking ${game.id} ${folder.toString()}`;
    const last = context.workspaceState.get<Choices>(key, {});
    const choices = given && game.id === id ? last : await review(folder, last);
    if (!choices) return undefined;
    await context.workspaceState.update(key, choices);

    const result = await this.run(game, folder, choices);
    if (!result) return undefined;
    this.show(`Marks for ${baseName(folder)}`, result.report.html);
    if (result.failure !== undefined) void vscode.window.showErrorMessage(plainText(result.failure));
    else this.announce(result);
    return result.summary;
  }

  dispose(): void {
    this.tab?.dispose();
  }

  private async run(
    game: GameWithExercise,
    folder: vscode.Uri,
    choices: Choices,
  ): Promise<MarkingResult | undefined> {
    const request = {
      ...choices,
      allowRead: choices.allowRead === undefined ? [] : [choices.allowRead],
      isUnconfined: choices.unconfined !== undefined,
      unconfinedChoice: 'run Mark Submissions again, and turn Confinement off',
      examiner: examinerFor(game, { options: await exerciseOptions(game, folder) }),
      submissions: await submissionsIn(folder, choices),
      out: vscode.Uri.joinPath(folder, RESULTS_FOLDER).fsPath,
      timeoutSeconds: programSettings(game, folder).timeoutSeconds,
    };
    const options = { title: 'Marking', location: vscode.ProgressLocation.Notification, cancellable: true };
    return vscode.window.withProgress(options, async (progress, token) => {
      const onProgress = ({ done, total, runs, finished }: MarkingProgress): void => {
        if (finished !== undefined)
          progress.report({
            message: plainText(printable(`${done} of ${total}. ${finished}`)),
            increment: 100 / total,
          });
        else if (runs === 0) progress.report({ message: `${done} of ${total}` });
      };
      return this.services.platform.markSubmissions?.({ ...request, signal: signalOf(token), onProgress });
    });
  }

  /** The page is the very text of report.html. It may load nothing, and has no way to call the editor. */
  private show(title: string, html: string): void {
    this.tab?.dispose();
    this.tab = vscode.window.createWebviewPanel('maze.marks', title, vscode.ViewColumn.Active, {
      enableScripts: true,
      enableFindWidget: true,
      retainContextWhenHidden: true,
      localResourceRoots: [],
    });
    this.tab.webview.html = html;
  }

  private announce({ summary, report }: MarkingResult): void {
    const place = vscode.workspace.asRelativePath(vscode.Uri.joinPath(vscode.Uri.file(report.path), '..'));
    void vscode.window.showInformationMessage(
      plainText(`The marks and feedback are in ${place}. ${summary}`),
    );
  }
}
