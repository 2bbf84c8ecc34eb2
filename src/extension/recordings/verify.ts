import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { joinLines } from '../../core/text/lines';
import { count } from '../../core/text/phrases';
import { GAMES } from '../../games';
import { TEST_EXTENSION } from '../../recordings/recording';
import { describeVerification, faultAsTest } from '../../verify/report';
import { buildSuite, DEFAULT_SUITE_SEED, RUNS } from '../../verify/suite';
import { type Fault, type Verification, verify } from '../../verify/verify';
import { ignoreUserError } from '../errors';
import { focusSettled, plainText } from '../messages';
import type { Platform } from '../platform';
import type { Services } from '../services';
import { programSettings } from '../settings';
import { signalOf } from '../tasks';
import { unusedName } from '../workspace/files';
import { checkMayRun, usersProgram } from './program';

const KEPT_IN = 'maze-differences';

/** Runs Verify My Program, and shows its report. */
export class ProgramVerifier implements vscode.Disposable {
  private channel: vscode.OutputChannel | undefined;

  constructor(private readonly services: Services) {}

  /** It asks for the game unless `id` names one. Undefined if the user cancels. */
  async verify(id: unknown): Promise<Verification['status'] | undefined> {
    const folders = vscode.workspace.workspaceFolders ?? [];
    checkMayRun(this.services.platform, folders[0]?.uri);
    await focusSettled();
    const folder = (folders.length > 1 ? await vscode.window.showWorkspaceFolderPick() : folders[0])?.uri;
    const game = folder && (await pickExercise(id));
    if (!game || !(await hasProgram(game, folder))) return undefined;
    const result = await run(this.services.platform, game, folder);
    if (!result) return undefined;

    const kept: string[] = [];
    for (const fault of result.faults)
      kept.push(vscode.workspace.asRelativePath(await keep(fault, folder, this.services)));
    this.report(result, kept);
    return result.status;
  }

  dispose(): void {
    this.channel?.dispose();
  }

  private report(result: Verification, kept: readonly string[]): void {
    const lines = describeVerification(result, kept);
    this.channel ??= vscode.window.createOutputChannel('Maze Workbench');
    this.channel.replace(joinLines(lines));
    this.channel.show(true);
    const summary =
      result.status === 'differs'
        ? `Your program departs from the rules in ${count(kept.length, 'way')}. Each is kept as a test in ${KEPT_IN}.`
        : lines[lines.length - 1];
    void (result.status === 'passed'
      ? vscode.window.showInformationMessage(summary)
      : vscode.window.showWarningMessage(plainText(summary)));
  }
}

async function pickExercise(id: unknown): Promise<Game | undefined> {
  const exercises = GAMES.filter((game) => game.exercise).map((game) => ({ label: game.title, game }));
  const question = { title: 'Verify My Program', placeHolder: 'Which exercise does it solve?' };
  const named = exercises.find(({ game }) => game.id === id);
  return (named ?? (await vscode.window.showQuickPick(exercises, question)))?.game;
}

/** Asks for the command the first time, and keeps it in the folder's settings. */
async function hasProgram(game: Game, folder: vscode.Uri): Promise<boolean> {
  if (programSettings(game, folder).command) return true;
  const typed = await vscode.window.showInputBox({
    title: 'Verify My Program',
    prompt: 'The command that runs your program, without its file arguments',
    placeHolder: 'java MazeGame',
  });
  if (typed)
    await vscode.workspace
      .getConfiguration('maze', folder)
      .update(`program.${game.id}`, typed, vscode.ConfigurationTarget.WorkspaceFolder);
  return Boolean(typed);
}

async function run(platform: Platform, game: Game, folder: vscode.Uri): Promise<Verification | undefined> {
  const options = {
    title: 'Verifying your program',
    location: vscode.ProgressLocation.Notification,
    cancellable: true,
  };
  return vscode.window.withProgress(options, async (progress, token) => {
    const program = usersProgram(platform, game, folder, signalOf(token));
    try {
      const suite = game.exercise && buildSuite(game, game.exercise, DEFAULT_SUITE_SEED);
      return (
        suite &&
        (await verify(suite, program, (runs) =>
          progress.report({ message: `run ${runs}`, increment: 100 / RUNS }),
        ))
      );
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    }
  });
}

/** The same difference keeps the same file. Any other file of that name is left alone. */
async function keep(fault: Fault, folder: vscode.Uri, { documents, writer }: Services): Promise<vscode.Uri> {
  const home = vscode.Uri.joinPath(folder, KEPT_IN);
  const text = faultAsTest(fault);
  const usual = vscode.Uri.joinPath(home, fault.rule + TEST_EXTENSION);
  if ((await documents.text(usual).catch(ignoreUserError)) === text) return usual;
  await vscode.workspace.fs.createDirectory(home);
  const uri = await unusedName(home, fault.rule, TEST_EXTENSION);
  await writer.write(uri, text);
  return uri;
}
