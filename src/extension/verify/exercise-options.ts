// The options of an exercise, which the command takes as flags and the editor as settings.
import * as vscode from 'vscode';
import type { ExerciseOption, OptionValues } from '../../core/exercise';
import { UserError } from '../../core/user-error';
import { SOLVER, type Subject } from '../../verify/subjects';
import { verifySetting } from '../settings';
import { statOf, textOnDisk } from '../workspace/files';
import { resolvePath } from '../workspace/uris';

/**
 * Reads the settings that apply in a folder, and the files that they name. A solver's sample is the one given here,
 * or else the setting's, or else it is asked for. Undefined if the user cancels.
 * @throws UserError if such a file cannot be read.
 */
export async function exerciseOptions(
  subject: Subject,
  folder: vscode.Uri,
  sample?: vscode.Uri,
): Promise<OptionValues | undefined> {
  const values: Record<string, string[]> = {};
  for (const option of subject.exercise.options ?? []) {
    const given = verifySetting(option.setting, folder);
    if (given.length === 0) continue;
    values[option.name] = option.value === 'file' ? [given[0], await read(option, given[0], folder)] : given;
  }
  if (subject !== SOLVER || (!sample && 'sample' in values)) return values;
  const file = sample ?? (await askForSample(folder));
  return (
    file && { ...values, sample: [vscode.workspace.asRelativePath(file, false), await textOnDisk(file)] }
  );
}

async function askForSample(defaultUri: vscode.Uri): Promise<vscode.Uri | undefined> {
  const title = 'Pick a maze that the solver reads, as a sample of its notation';
  return (await vscode.window.showOpenDialog({ title, defaultUri, openLabel: 'Use as Sample' }))?.[0];
}

async function read({ setting }: ExerciseOption, name: string, folder: vscode.Uri): Promise<string> {
  const uri = resolvePath(vscode.workspace.getWorkspaceFolder(folder)?.uri ?? folder, name);
  if (!(await statOf(uri)))
    throw new UserError(`The setting maze.verify.${setting} names '${name}', and there is no such file.`);
  return textOnDisk(uri);
}

/** Rewords the verifier's advice for the editor, by naming the setting in place of each flag. */
export function withSettingNames({ exercise }: Subject, text: string): string {
  return text.replace(/--([a-z-]+)/g, (flag, name) => {
    const option = exercise.options?.find((declared) => declared.name === name);
    return option ? `the setting maze.verify.${option.setting}` : flag;
  });
}
