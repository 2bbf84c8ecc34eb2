import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { joinLines } from '../../core/text/lines';
import { count } from '../../core/text/phrases';
import { UserError } from '../../core/user-error';
import type { Verification } from '../../core/verification';
import { keepFaults } from '../../verify/fault-files';
import { describeVerification, summarize } from '../../verify/report';
import { verifierFor } from '../../verify/verify';
import { inBackground } from '../errors';
import { focusSettled, plainText } from '../messages';
import type { Platform } from '../platform';
import { pickExercise } from './pick-exercise';
import type { Services } from '../services';
import { programSettings, setProgramCommand } from '../settings';
import { signalOf } from '../tasks';
import { exerciseOptions, withSettingNames } from './exercise-options';
import { KEPT_IN } from './differences';
import { checkMayRun, usersProgram } from '../users-program';
import { ReportDocument } from './report';

const TITLE = 'Verify My Program';
const CHANGE_COMMAND = 'Change Command…';

/** Runs Verify My Program, and shows its report. */
export class ProgramVerifier implements vscode.Disposable {
  private readonly report: ReportDocument = new ReportDocument();

  constructor(private readonly services: Services) {}

  /** It asks for the game unless `id` names one. Undefined if the user cancels, or the command cannot be used. */
  async verify(id: unknown): Promise<Verification['status'] | undefined> {
    const folders = vscode.workspace.workspaceFolders ?? [];
    checkMayRun(this.services.platform, folders[0]?.uri);
    await focusSettled();
    const folder = (folders.length > 1 ? await vscode.window.showWorkspaceFolderPick() : folders[0])?.uri;
    const game = folder && (await pickExercise(id, TITLE, 'Which exercise does it solve?'));
    if (!game || !(programSettings(game, folder).command || (await askCommand(game, folder))))
      return undefined;
    return this.verifyIn(game, folder);
  }

  dispose(): void {
    this.report.dispose();
  }

  private async verifyIn(game: Game, folder: vscode.Uri): Promise<Verification['status'] | undefined> {
    let result: Verification | undefined;
    try {
      result = await run(this.services.platform, game, folder);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      inBackground(this.offerAnotherCommand(error.message, game, folder));
    }
    if (!result) return undefined;

    const { status, rules, faults } = result;
    const differences = this.services.writer.folder(vscode.Uri.joinPath(folder, KEPT_IN));
    const kept = await keepFaults(differences, result, game.exercise?.rules ?? []);
    const keptAs = kept.map((name) => differences.pathOf(name));
    // A message of several lines holds what the program printed, which a notification has no room for.
    if (status !== 'could-not-start' || result.message?.includes('\n'))
      await this.report.show(withSettingNames(game, joinLines(describeVerification(result, keptAs))));
    if (status === 'passed') {
      void vscode.window.showInformationMessage(summarize(result));
    } else if (status === 'needs-review') {
      void vscode.window.showWarningMessage(`${summarize(result)} The report says what to look at.`);
    } else if (![...rules.values()].some((rule) => rule.status === 'passed')) {
      inBackground(this.offerAnotherCommand(faults.at(0)?.message ?? summarize(result), game, folder));
    } else {
      const departs = `Your program departs from the rules in ${count(faults.length, 'way')}. Each is kept in ${KEPT_IN}.`;
      void vscode.window.showWarningMessage(
        faults.length > 0 ? departs : plainText(result.message ?? summarize(result)),
      );
    }
    return status;
  }

  private async offerAnotherCommand(problem: string, game: Game, folder: vscode.Uri): Promise<void> {
    const [firstLine] = withSettingNames(game, problem).split('\n');
    const choice = await vscode.window.showErrorMessage(plainText(firstLine), CHANGE_COMMAND);
    if (choice && (await askCommand(game, folder))) await this.verifyIn(game, folder);
  }
}

/** Asks for the command, and keeps it in the folder's settings. */
async function askCommand(game: Game, folder: vscode.Uri): Promise<boolean> {
  const typed = await vscode.window.showInputBox({
    title: TITLE,
    prompt: 'The command that runs your program, without its file arguments',
    placeHolder: `java ${game.exercise?.entryNames[0]}`,
    value: programSettings(game, folder).command,
    ignoreFocusOut: true,
  });
  if (typed) await setProgramCommand(game.id, folder, typed);
  return Boolean(typed);
}

async function run(platform: Platform, game: Game, folder: vscode.Uri): Promise<Verification | undefined> {
  const verify = verifierFor(game, { options: await exerciseOptions(game, folder) });
  const options = {
    title: 'Verifying your program',
    location: vscode.ProgressLocation.Notification,
    cancellable: true,
  };
  return vscode.window.withProgress(options, async (progress, token) => {
    const program = usersProgram(platform, game, folder, signalOf(token));
    try {
      return await verify(program, (runs) =>
        progress.report({ message: `run ${runs}`, increment: 100 / (game.exercise?.usualRuns ?? 1) }),
      );
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    }
  });
}
