import * as fs from 'node:fs';
import * as path from 'node:path';
import { UserError } from '../../core/user-error';
import { isLitter } from './litter';
import { isFolder, isSameFile } from '../../node/files';
import { mayHoldResults } from '../reports/folder';

/** A name must leave room for an extension, and for the ending of a temporary file. */
const MAX_NAME_BYTES = 200;

export interface Submission {
  readonly name: string;
  readonly path: string;
}

/**
 * Gives each submission a name of its own. The starter and the results are not submissions, though
 * a wildcard may match them.
 * @throws UserError if a path leads nowhere, or no submission is left.
 */
export function nameSubmissions(paths: readonly string[], out: string, starter?: string): Submission[] {
  const seen = new Set<string>();
  const taken = new Set<string>();
  const submissions: Submission[] = [];
  for (const file of paths) {
    if (!fs.existsSync(file)) throw new UserError(`There is no submission '${file}'. Check the path.`);
    const resolved = path.resolve(file);
    const isOut = isSameFile(file, out);
    if (isOut && !mayHoldResults(out))
      throw new UserError(`'${out}' is a submission. Name another folder for the results.`);
    const isStarter = starter !== undefined && isSameFile(file, starter);
    if (isOut || isStarter || isLitter(path.basename(resolved)) || seen.has(resolved)) continue;
    seen.add(resolved);

    const usual = usualName(resolved);
    // A name stands for a page and for a folder, on file systems that may ignore letter case.
    const filesOf = (name: string): string[] =>
      [name, `${name}.md`].map((each) => each.normalize().toLowerCase());
    let name = usual;
    for (let number = 2; filesOf(name).some((each) => taken.has(each)); number++)
      name = `${usual} (${number})`;
    for (const each of filesOf(name)) taken.add(each);
    submissions.push({ name, path: file });
  }
  if (submissions.length === 0)
    throw new UserError('There is no submission to mark. Name folders or zip files.');
  return submissions;
}

function usualName(file: string): string {
  const whole = path.basename(file) || 'submission';
  const characters = [...(isFolder(file) ? whole : whole.replace(/(?<=[^.].*)\.zip$/i, ''))];
  while (Buffer.byteLength(characters.join('')) > MAX_NAME_BYTES) characters.pop();
  return characters.join('');
}
