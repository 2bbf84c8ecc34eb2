// Run My Solver on This Maze.
import * as vscode from 'vscode';
import { printable } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import { DEFAULT_GAME } from '../../games';
import type { GameController } from '../../session/controller';
import type { Session } from '../../session/session';
import type { SolverResult } from '../../session/solver-card';
import { SOLVER } from '../../verify/subjects';
import { type MazeFile, mazeFileOf } from '../../watch/solver/maze-file';
import { namesFile, runSolver } from '../../watch/solver/run';
import { judgeAnswer } from '../../watch/solver/verdict';
import { focusSettled } from '../messages';
import type { Platform } from '../platform';
import { programSettings, setProgramCommand, verifySetting } from '../settings';
import { checkMayRun, saveSources, usersProgram } from '../users-program';
import { statOf, textOnDisk } from '../workspace/files';
import { findDocument } from '../workspace/tabs';
import { relativePath, resolvePath, workspaceFolderFor } from '../workspace/uris';
import { resultOf } from './solver-result';

/** What running a solver needs of a maze's panel. */
interface SolvingPanel {
  readonly uri: vscode.Uri;
  readonly places: { readonly follows: boolean };
  readonly controller: GameController;
  reveal(focus: boolean): Promise<void>;
  inTurn<T>(job: () => T): Promise<T>;
}

/** Runs the user's solver on a panel's own file. It asks for the command if there is none yet, or with `ask`. */
export async function runUsersSolver(platform: Platform, panel: SolvingPanel, ask: boolean): Promise<void> {
  const { uri, controller } = panel;
  const folder = workspaceFolderFor(uri);
  checkMayRun(platform, folder);
  if (controller.session.game !== DEFAULT_GAME)
    throw new UserError('A solver needs a maze. For this board, use Watch My Program Play.');
  if (uri.scheme !== 'file' || !panel.places.follows)
    throw new UserError(
      'A solver reads a file, and this maze has none. Save it, or open a maze that it reads.',
    );
  if (ask || !programSettings(SOLVER, folder).command) {
    await focusSettled();
    if (!(await askForSolver('Run My Solver on This Maze', folder))) return;
  }
  const { command } = programSettings(SOLVER, folder);
  await saveSources(command);
  const document = findDocument(uri);
  if (document?.isDirty && !(await document.save()))
    throw new UserError('The maze could not be saved, so your solver would read an older one.');
  await panel.reveal(true);
  await panel.inTurn(() => {
    const run = (signal: AbortSignal): Promise<SolverResult> => check(platform, folder, panel, signal);
    controller.dispatch({ type: 'solver', job: { command: printable(command), run } });
  });
}

/** Asks for the solver's command, and keeps it in the folder's settings. Says whether one was given. */
export async function askForSolver(title: string, folder: vscode.Uri): Promise<boolean> {
  const typed = await vscode.window.showInputBox({
    title,
    prompt:
      "The command that runs your solver, with {file} for the maze's file. Without that, the maze goes to its standard input.",
    placeHolder: 'python3 solve.py {file}',
    value: programSettings(SOLVER, folder).command,
    ignoreFocusOut: true,
  });
  const command = typed?.trim();
  if (command) await setProgramCommand(SOLVER.id, folder, command);
  return Boolean(command);
}

async function check(
  platform: Platform,
  folder: vscode.Uri,
  { uri, controller }: SolvingPanel,
  signal: AbortSignal,
): Promise<SolverResult> {
  const file = mazeOf(controller.session);
  const program = usersProgram(platform, SOLVER, folder, signal);
  const cwd = resolvePath(folder, programSettings(SOLVER, folder).cwd);
  const isNamed = namesFile(program.command);
  const readsInput = verifySetting('stdin', folder).length > 0;
  const routeFile = verifySetting('routeFile', folder).at(0);
  const run = await runSolver(program, {
    path: pathFrom(cwd, uri),
    input: readsInput || !isNamed ? await textOnDisk(uri) : '',
    readRouteFile: routeFile === undefined ? undefined : await readerOfNext(resolvePath(cwd, routeFile)),
  });
  return resultOf(judgeAnswer(file, run.printed, run), run, isNamed || readsInput);
}

/** @throws UserError if the panel shows another maze than its file holds. */
function mazeOf({ source, text, problem }: Session): MazeFile {
  if (problem) throw new UserError(problem);
  if (!source) return mazeFileOf(text, { text });
  const { content } = source.input;
  if (source.isStale || typeof content !== 'string')
    throw new UserError(
      'The file is no longer read as this maze. Close the panel, and run your solver again.',
    );
  return mazeFileOf(content, source.imported);
}

/** Returns the path as the user would type it, since a solver may have room only for a short one. */
function pathFrom(cwd: vscode.Uri, file: vscode.Uri): string {
  const path = relativePath(cwd, file);
  return path === undefined || /^(-|\.\.\/)/.test(path) ? file.fsPath : path;
}

/** Returns a function that reads a file only if it has been written since, so that an earlier route is not judged. */
async function readerOfNext(file: vscode.Uri): Promise<() => Promise<string | undefined>> {
  const before = await statOf(file);
  return async () => {
    const after = await statOf(file);
    return after && after.mtime !== before?.mtime ? textOnDisk(file) : undefined;
  };
}
