// The options of an exercise, which the command takes as flags and the editor as settings.
import * as vscode from 'vscode';
import type { ExerciseOption, OptionValues } from '../../core/exercise';
import type { Game } from '../../core/game';
import { UserError } from '../../core/user-error';
import { verifySetting } from '../settings';
import { statOf, textOnDisk } from '../workspace/files';
import { resolvePath } from '../workspace/uris';

/**
 * Reads the settings that apply in a folder, and the files that they name.
 * @throws UserError if such a file cannot be read.
 */
export async function exerciseOptions({ exercise }: Game, folder: vscode.Uri): Promise<OptionValues> {
  const values: Record<string, string[]> = {};
  for (const option of exercise?.options ?? []) {
    const given = verifySetting(option.setting, folder);
    if (given.length === 0) continue;
    values[option.name] = option.value === 'file' ? [given[0], await read(option, given[0], folder)] : given;
  }
  return values;
}

async function read({ setting }: ExerciseOption, name: string, folder: vscode.Uri): Promise<string> {
  const uri = resolvePath(vscode.workspace.getWorkspaceFolder(folder)?.uri ?? folder, name);
  if (!(await statOf(uri)))
    throw new UserError(`The setting maze.verify.${setting} names '${name}', and there is no such file.`);
  return textOnDisk(uri);
}

/** Rewords the verifier's advice for the editor, by naming the setting in place of each flag. */
export function withSettingNames({ exercise }: Game, text: string): string {
  return text.replace(/--([a-z-]+)/g, (flag, name) => {
    const option = exercise?.options?.find((declared) => declared.name === name);
    return option ? `the setting maze.verify.${option.setting}` : flag;
  });
}
