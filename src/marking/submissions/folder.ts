// Reads files from the disk, without changing them.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { printable } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import { causeOf, isSameFile, isSystemError, withFsErrors } from '../../node/files';
import { join } from '../languages/paths';
import type { Contents } from './contents';
import { isLitter } from './litter';

interface FolderOptions {
  /** A folder to leave out, since the results are written there. */
  readonly out: string;
  /** Without this, a link is followed only to a file in the same folder tree. */
  readonly trustsLinks?: boolean;
}

/**
 * Adds a folder's files, or one file, to `contents` under the path `place`.
 * @throws UserError if a file cannot be read, or there is too much.
 */
export async function addFromDisk(
  top: string,
  place: string,
  contents: Contents,
  { out, trustsLinks }: FolderOptions,
): Promise<void> {
  const root = withFsErrors(() => fs.realpathSync(top));
  const mayFollow = (link: string): boolean =>
    fs.existsSync(link) &&
    fs.statSync(link).isFile() &&
    (trustsLinks === true || fs.realpathSync(link).startsWith(root + path.sep));

  const pending = [''];
  for (const below of pending) {
    const [file, name] = [path.join(root, below), join(place, below)];
    try {
      const stats = await fs.promises.lstat(file);
      if (stats.isDirectory()) {
        if (isSameFile(file, out)) continue;
        contents.reserve(0);
        for (const child of (await fs.promises.readdir(file)).sort())
          if (!isLitter(child)) pending.push(join(below, child));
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
}
