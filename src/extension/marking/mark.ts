import * as vscode from 'vscode';
import { printable } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import { examinerFor } from '../../marking/examiner';
import { summaryOf } from '../../marking/score';
import type { MarkingProgress, MarkingRequest, MarkingResult, Review } from '../../marking/request';
import type { Subject } from '../../verify/subjects';
import { confirm, focusSettled, plainText } from '../messages';
import { Queue } from '../queue';
import type { Services } from '../services';
import { programSettings } from '../settings';
import { signalOf } from '../tasks';
import { checkMayRun } from '../users-program';
import { exerciseOptions } from '../verify/exercise-options';
import { pickExercise } from '../verify/pick-exercise';
import { baseName, folderOf, uriArgument } from '../workspace/uris';
import { type Choices, pickClass, placeOf, RESULTS_FOLDER, review, submissionsIn, TITLE } from './choices';
import { pickMarks } from './pick-marks';
import { type ReportHost, ReportTab } from './report-tab';
import { SourceViewer } from './source';

const UNCONFINED_CHOICE = 'run Mark Submissions again, and turn Confinement off';

/** Runs Mark Submissions and Review Marks, and shows the report. */
export class ClassMarker implements ReportHost, vscode.Disposable {
  readonly turns: Queue = new Queue();
  readonly sources: SourceViewer = new SourceViewer();
  private tab: ReportTab | undefined;

  constructor(readonly services: Services) {}

  /**
   * It asks nothing if `id` names a game and `uri` is the class's folder or download, and then uses that class's last
   * choices. Returns the summary, or undefined if the user cancels a question.
   */
  async mark(id: unknown, uri: unknown): Promise<string | undefined> {
    const { platform, context } = this.services;
    const given = uriArgument(uri);
    // With no folder open, any folder on disk may be picked.
    checkMayRun(platform, given ?? vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file('/'));
    await focusSettled();
    const game = await pickExercise(id, TITLE, 'Which exercise was set?');
    const picked = game && (given ?? (await pickClass()));
    if (!game || !picked) return undefined;
    const { folder, download } = await placeOf(picked);
    checkMayRun(platform, folder);

    const key = `marking ${game.id} ${folder.toString()}`;
    const last = { ...context.workspaceState.get<Choices>(key, {}), download };
    const choices = given && game.id === id ? last : await review(folder, last);
    if (!choices) return undefined;
    await context.workspaceState.update(key, choices);

    const result = await this.turns.add(() => this.run(game, folder, choices));
    if (!result) return undefined;
    await this.show(folderOf(vscode.Uri.file(result.report)));
    if (result.failure !== undefined) void vscode.window.showErrorMessage(plainText(result.failure));
    else this.announce(result);
    return result.summary;
  }

  /** Opens the report of a folder of marks, and runs no program. Returns undefined if the user cancels. */
  async review(uri: unknown): Promise<string | undefined> {
    if (!this.services.platform.reviewMarks)
      throw new UserError('Marks cannot be reviewed in a browser. Use desktop VS Code or a remote window.');
    const out = uriArgument(uri) ?? (await pickMarks());
    return out && this.show(out);
  }

  /** Runs one submission with the options that it was last marked with, and the student's own. */
  async runAgain(review: Review, out: vscode.Uri, name: string): Promise<void> {
    checkMayRun(this.services.platform, out);
    const { gameId, path, wasConfined, options } = await review.lastRunOf(name);
    const game = await pickExercise(gameId, TITLE, 'Which exercise was set?');
    if (!game) return;
    const detail = 'The class was marked without it. The program can read and change whatever you can.';
    if (!wasConfined && !(await confirm('Run this submission without confinement?', detail, 'Run'))) return;
    const result = await this.withProgress({
      ...options,
      isUnconfined: !wasConfined,
      unconfinedChoice: UNCONFINED_CHOICE,
      examiner: examinerFor(game, { options: options.optionValues }),
      submissions: [path],
      again: name,
      out: out.fsPath,
    });
    if (result?.failure !== undefined) void vscode.window.showErrorMessage(plainText(result.failure));
  }

  dispose(): void {
    this.tab?.dispose();
    this.sources.dispose();
  }

  private async run(game: Subject, folder: vscode.Uri, choices: Choices): Promise<MarkingResult | undefined> {
    const options = await exerciseOptions(game, folder);
    if (!options) return undefined;
    return this.withProgress({
      ...choices,
      allowRead: choices.allowRead === undefined ? [] : [choices.allowRead],
      isUnconfined: choices.unconfined !== undefined,
      unconfinedChoice: UNCONFINED_CHOICE,
      examiner: examinerFor(game, { options }),
      submissions: await submissionsIn(folder, choices),
      out: vscode.Uri.joinPath(folder, RESULTS_FOLDER).fsPath,
      timeoutSeconds: programSettings(game, folder).timeoutSeconds,
    });
  }

  private async withProgress(
    request: Omit<MarkingRequest, 'signal' | 'onProgress'>,
  ): Promise<MarkingResult | undefined> {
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

  /** Returns the class's summary. */
  private async show(out: vscode.Uri): Promise<string | undefined> {
    const review = await this.services.platform.reviewMarks?.(out.fsPath);
    if (!review) return undefined;
    const shown = await this.turns.add(() => review.refresh());
    const title = `Marks for ${baseName(/^(maze-)?marks$/.test(baseName(out)) ? folderOf(out) : out)}`;
    this.tab?.dispose();
    this.tab = new ReportTab(this, review, out, title, shown);
    return summaryOf(shown.marks);
  }

  private announce({ summary, report }: MarkingResult): void {
    const place = vscode.workspace.asRelativePath(folderOf(vscode.Uri.file(report)));
    void vscode.window.showInformationMessage(
      plainText(`The marks and feedback are in ${place}. ${summary}`),
    );
  }
}
