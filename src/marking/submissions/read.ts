// Reads a submission or the starter, without changing it.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { printable } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import { isLitter } from './litter';
import { isSource } from '../languages/entry';
import { folderOf, join } from '../languages/paths';
import { causeOf, isFolder, isSameFile, isSystemError, withFsErrors } from '../../node/files';
import { isZip, readArchive } from './archive';
import { Contents, MAX_BYTES } from './contents';

interface FolderOptions {
  /** A folder to leave out, since the results are written there. */
  readonly out: string;
  /** Without this, a link is followed only to a file in the same folder tree. */
  readonly trustsLinks?: boolean;
}

/**
 * Returns a submission's files, without litter. `needsSource` is false if the marker has given the commands.
 * @throws UserError if it cannot be read, is too large, or is empty.
 */
export async function readSubmission(file: string, out: string, needsSource: boolean): Promise<Contents> {
  const contents = isFolder(file) ? await readFolder(file, { out }) : await readZip(file);
  const { files } = contents;

  // Course sites hand out a folder for each student, with the student's own zip file in it.
  const [inner, ...otherZips] = [...files].filter(([name]) => isZip(name));
  const isWrapper = files.size === 1 || (needsSource && ![...files.keys()].some(isSource));
  if (inner && otherZips.length === 0 && isWrapper) {
    const [name, { bytes }] = inner;
    files.delete(name);
    await readArchive(bytes, folderOf(name), contents);
  }

  const names = [...files.keys()];
  if (names.some((name) => name.endsWith('.java')))
    for (const name of names) if (name.endsWith('.class')) files.delete(name);
  if (files.size === 0) throw new UserError(['It holds no files.', ...contents.notes].join(' '));
  return contents;
}

async function readZip(file: string): Promise<Contents> {
  const stats = withFsErrors(() => fs.statSync(file));
  if (!isZip(file) || !stats.isFile()) throw new UserError('It is neither a folder nor a .zip file.');
  if (stats.size > MAX_BYTES) throw new UserError('The zip file is larger than the limit of 100 MiB.');
  const bytes = withFsErrors(() => fs.readFileSync(file));
  const contents = new Contents();
  await readArchive(bytes, '', contents);
  return contents;
}

/** @throws UserError if a file cannot be read, or there is too much. */
export async function readFolder(folder: string, { out, trustsLinks }: FolderOptions): Promise<Contents> {
  const root = withFsErrors(() => fs.realpathSync(folder));
  const contents = new Contents();
  const mayFollow = (link: string): boolean =>
    fs.existsSync(link) &&
    fs.statSync(link).isFile() &&
    (trustsLinks === true || fs.realpathSync(link).startsWith(root + path.sep));

  const pending = [''];
  for (const name of pending) {
    const file = path.join(root, name);
    try {
      const stats = await fs.promises.lstat(file);
      if (stats.isDirectory()) {
        if (isSameFile(file, out)) continue;
        contents.reserve(0);
        for (const child of (await fs.promises.readdir(file)).sort())
          if (!isLitter(child)) pending.push(join(name, child));
      } else if (stats.isFile() || mayFollow(file)) {
        const { size, mode } = fs.statSync(file);
        contents.reserve(size);
        const bytes = await fs.promises.readFile(file);
        contents.files.set(name, { bytes, isExecutable: (mode & 0o111) !== 0 });
      } else {
        contents.reserve(0);
        contents.leftOut.push(name);
      }
    } catch (error) {
      if (!isSystemError(error)) throw error;
      throw new UserError(`'${printable(name || '.')}' cannot be read. ${causeOf(error)}`);
    }
  }
  return contents;
}
