import * as vscode from 'vscode';
import type { Game } from '../core/game';
import type { Program } from '../programs/program';
import { UserError } from '../core/user-error';
import type { Platform } from './platform';
import { programSettings } from './settings';
import { baseName, resolvePath } from './workspace/uris';

/** Throws a `UserError` where no outside program may run. */
export function checkMayRun(
  platform: Platform,
  folder: vscode.Uri | undefined,
): asserts folder is vscode.Uri {
  if (!platform.localProgram)
    throw new UserError('Programs cannot run in a browser. Use desktop VS Code or a remote window.');
  if (!vscode.workspace.isTrusted)
    throw new UserError(
      'Your program runs only in a trusted workspace. Use Manage Workspace Trust to allow it.',
    );
  if (folder?.scheme !== 'file')
    throw new UserError('Your program needs a folder on disk to run in. Open its folder first.');
}

/** The user's program for a game, as the settings of a workspace folder give it. */
export function usersProgram(
  platform: Platform,
  game: Pick<Game, 'id'>,
  folder: vscode.Uri | undefined,
  signal: AbortSignal,
): Program {
  checkMayRun(platform, folder);
  const { command, cwd, timeoutSeconds } = programSettings(game, folder);
  const limits = { cwd: resolvePath(folder, cwd).fsPath, timeoutSeconds, signal };
  const program = command && platform.localProgram?.(command, limits);
  if (!program)
    throw new UserError(`Name your program in the setting maze.program.${game.id}, such as "java MazeGame".`);
  return program;
}

/** Saves the open files that the command names, so that the program runs as it was last typed. */
export async function saveSources(command: string): Promise<void> {
  const names = command.split(/[\s"'/\\]/);
  for (const document of vscode.workspace.textDocuments)
    if (document.isDirty && !document.isUntitled && names.includes(baseName(document.uri)))
      await document.save();
}
