import * as vscode from 'vscode';
import { joinLines } from '../../core/text/lines';
import { count } from '../../core/text/phrases';
import { UserError } from '../../core/user-error';
import type { Verification } from '../../core/verification';
import { keepFaults } from '../../verify/fault-files';
import { describeVerification, summarize } from '../../verify/report';
import { SOLVER, type Subject } from '../../verify/subjects';
import { verifierFor } from '../../verify/verify';
import { inBackground } from '../errors';
import { focusSettled, plainText } from '../messages';
import type { Platform } from '../platform';
import { pickExercise } from './pick-exercise';
import type { Services } from '../services';
import { programSettings, setProgramCommand, verifySetting } from '../settings';
import { signalOf } from '../tasks';
import { exerciseOptions, withSettingNames } from './exercise-options';
import { KEPT_IN } from './differences';
import { checkMayRun, saveSources, usersProgram } from '../users-program';
import { mazeAtHand, type OpenBoards } from '../watch/maze-at-hand';
import { askForSolver } from '../watch/run-solver';
import { workspaceFolderFor } from '../workspace/uris';
import { ReportDocument } from './report';

const TITLE = 'Verify My Program';
const CHANGE_COMMAND = 'Change Command…';

/** What is verified, and where. Only a solver has a sample. */
interface Job {
  readonly subject: Subject;
  readonly folder: vscode.Uri;
  readonly sample?: vscode.Uri;
}

/** Runs Verify My Program, and shows its report. */
export class ProgramVerifier implements vscode.Disposable {
  private readonly report: ReportDocument = new ReportDocument();

  constructor(
    private readonly services: Services,
    private readonly panels: OpenBoards,
  ) {}

  /**
   * It asks for the exercise unless `id` names one. Without `sample` or its setting, a solver's sample is the maze at hand.
   * Undefined if the user cancels, or the command cannot be used.
   */
  async verify(id: unknown, sample?: vscode.Uri): Promise<Verification['status'] | undefined> {
    const folders = vscode.workspace.workspaceFolders ?? [];
    checkMayRun(this.services.platform, folders[0]?.uri);
    await focusSettled();
    const atHand = mazeAtHand(this.panels);
    const folder =
      folders.length > 1 && !sample
        ? (await vscode.window.showWorkspaceFolderPick())?.uri
        : workspaceFolderFor(sample);
    const subject = folder && (await pickExercise(id, TITLE, 'Which exercise does it solve?'));
    if (!subject) return undefined;
    const takesAtHand = atHand?.scheme === 'file' && verifySetting('sample', folder).length === 0;
    const job = { subject, folder, sample: sample ?? (takesAtHand ? atHand : undefined) };
    if (!(programSettings(subject, folder).command || (await askCommand(job)))) return undefined;
    return this.verifyIn(job);
  }

  dispose(): void {
    this.report.dispose();
  }

  private async verifyIn(job: Job): Promise<Verification['status'] | undefined> {
    const { subject, folder } = job;
    let result: Verification | undefined;
    try {
      result = await run(this.services.platform, job);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      inBackground(this.offerAnotherCommand(error.message, job));
    }
    if (!result) return undefined;

    const { status, rules, faults } = result;
    const differences = this.services.writer.folder(vscode.Uri.joinPath(folder, KEPT_IN));
    const kept = await keepFaults(differences, result, subject.exercise.rules);
    const keptAs = kept.map((name) => differences.pathOf(name));
    // A message of several lines holds what the program printed, which a notification has no room for.
    if (status !== 'could-not-start' || result.message?.includes('\n'))
      await this.report.show(withSettingNames(subject, joinLines(describeVerification(result, keptAs))));
    if (status === 'passed') {
      void vscode.window.showInformationMessage(summarize(result));
    } else if (status === 'needs-review') {
      void vscode.window.showWarningMessage(`${summarize(result)} The report says what to look at.`);
    } else if (![...rules.values()].some((rule) => rule.status === 'passed')) {
      inBackground(this.offerAnotherCommand(faults.at(0)?.message ?? summarize(result), job));
    } else {
      const departs = `Your program departs from the rules in ${count(faults.length, 'way')}. Each is kept in ${KEPT_IN}.`;
      void vscode.window.showWarningMessage(
        faults.length > 0 ? departs : plainText(result.message ?? summarize(result)),
      );
    }
    return status;
  }

  private async offerAnotherCommand(problem: string, job: Job): Promise<void> {
    const [firstLine] = withSettingNames(job.subject, problem).split('\n');
    const choice = await vscode.window.showErrorMessage(plainText(firstLine), CHANGE_COMMAND);
    if (choice && (await askCommand(job))) await this.verifyIn(job);
  }
}

/** Asks for the command, and keeps it in the folder's settings. */
async function askCommand({ subject, folder }: Job): Promise<boolean> {
  if (subject === SOLVER) return askForSolver(TITLE, folder);
  const typed = await vscode.window.showInputBox({
    title: TITLE,
    prompt: 'The command that runs your program, without its file arguments',
    placeHolder: `java ${subject.exercise.entryNames[0]}`,
    value: programSettings(subject, folder).command,
    ignoreFocusOut: true,
  });
  if (typed) await setProgramCommand(subject.id, folder, typed);
  return Boolean(typed);
}

async function run(platform: Platform, { subject, folder, sample }: Job): Promise<Verification | undefined> {
  await saveSources(programSettings(subject, folder).command);
  const values = await exerciseOptions(subject, folder, sample);
  if (!values) return undefined;
  const verify = verifierFor(subject, { options: values });
  const options = {
    title: 'Verifying your program',
    location: vscode.ProgressLocation.Notification,
    cancellable: true,
  };
  return vscode.window.withProgress(options, async (progress, token) => {
    const program = usersProgram(platform, subject, folder, signalOf(token));
    try {
      return await verify(program, (runs) =>
        progress.report({ message: `run ${runs}`, increment: 100 / subject.exercise.usualRuns }),
      );
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    }
  });
}
