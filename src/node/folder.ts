import * as fs from 'node:fs';
import * as path from 'node:path';
import { MAX_PICTURE_BYTES } from '../core/limits';
import { decode } from '../core/text/decode';
import { UserError } from '../core/user-error';
import { type AnyOutput, type Folder, WriteError } from '../core/writer';
import { isFolder, isSystemError, withFsErrors, writeAtomic } from './files';

/** Nothing that we write is larger, so a larger file need not be read. */
const MAX_BYTES = 4 * MAX_PICTURE_BYTES;

/**
 * Returns a folder on this machine, which is made when a file is written to it. Without `root`, names are
 * paths as the user typed them, and no folder is made.
 */
export function localFolder(root?: string): Folder {
  const pathOf = (name: string): string => (root === undefined ? name : path.join(root, name));

  /** Every text is on the disk before the first file is replaced, so a full disk replaces none. */
  async function replace(files: readonly AnyOutput[]): Promise<void> {
    if (files.length === 0) return;
    const file = pathOf(files[0].name);
    if (root !== undefined) makeFolder(path.dirname(file));
    try {
      await writeAtomic(file, files[0].text, () => replace(files.slice(1)));
    } catch (error) {
      const needsName = error instanceof UserError && !(error instanceof WriteError);
      throw needsName ? new WriteError(file, error.message) : error;
    }
  }

  return {
    pathOf,
    replace,
    async read(name) {
      const file = pathOf(name);
      const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
      if (!stats?.isFile()) return undefined;
      const text = stats.size > MAX_BYTES ? undefined : await textIfReadable(file);
      return { name: path.basename(fs.realpathSync(file)), text };
    },
    list: async (subfolder) =>
      isFolder(pathOf(subfolder)) ? fs.promises.readdir(pathOf(subfolder)).catch(ignoreSystemError([])) : [],
    remove: (name) =>
      Promise.resolve(withFsErrors(() => fs.rmSync(pathOf(name)), `Cannot remove '${pathOf(name)}'. `)),
  };
}

export function makeFolder(folder: string): void {
  withFsErrors(() => fs.mkdirSync(folder, { recursive: true }), `Cannot make the folder '${folder}'. `);
}

function textIfReadable(file: string): Promise<string | undefined> {
  return fs.promises.readFile(file).then(decode, ignoreSystemError(undefined));
}

function ignoreSystemError<T>(instead: T): (error: unknown) => T {
  return (error) => {
    if (isSystemError(error)) return instead;
    throw error;
  };
}
