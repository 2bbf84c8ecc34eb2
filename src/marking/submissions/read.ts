// Reads a submission or the starter, without changing it.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { decode } from '../../core/text/decode';
import { printable } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import { isLitter } from './litter';
import { isSource } from '../languages/entry';
import { fileNameFor } from '../languages/java';
import { folderOf, join } from '../languages/paths';
import { causeOf, isFolder, isSameFile, isSystemError, withFsErrors } from '../../node/files';
import { isArchive, readArchive } from './archive';
import { Contents, MAX_BYTES } from './contents';

/** An archive may lie in an archive, to this depth. */
const MAX_NESTING = 3;

interface FolderOptions {
  /** A folder to leave out, since the results are written there. */
  readonly out: string;
  /** Without this, a link is followed only to a file in the same folder tree. */
  readonly trustsLinks?: boolean;
}

/**
 * Returns a submission's files, without litter. `commands` is the text of those that the marker has given.
 * @throws UserError if it cannot be read, or is too large.
 */
export async function readSubmission(file: string, out: string, commands: string): Promise<Contents> {
  const contents = isFolder(file) ? await readFolder(file, { out }) : readFile(file);
  const { files } = contents;

  // Course sites hand out a folder for each student, with the student's own archive in it.
  for (let depth = 0; depth < MAX_NESTING; depth++) {
    const archives = [...files].filter(([name]) => isArchive(name));
    const others = archives.filter(([name]) => !/\.jar$/i.test(name));
    // A jar beside another archive is a library, and one that the marker's commands name is run as it is.
    const wrappers = others.length > 0 || commands.includes('.jar') ? others : archives;
    const isWrapper = files.size === 1 || (commands === '' && ![...files.keys()].some(isSource));
    if (wrappers.length !== 1 || !isWrapper) break;
    const [[name, { bytes }]] = wrappers;
    files.delete(name);
    await readArchive(bytes, folderOf(name), contents);
  }

  const names = [...files.keys()];
  if (names.some((name) => name.endsWith('.java')))
    for (const name of names) if (name.endsWith('.class')) files.delete(name);
  return contents;
}

/** A single file is named after its student, which a Java source may not be. */
function readFile(file: string): Contents {
  const { size, mode } = withFsErrors(() => fs.statSync(file));
  if ((mode & fs.constants.S_IFMT) !== fs.constants.S_IFREG)
    throw new UserError('It is neither a folder nor a file.');
  if (size > MAX_BYTES) throw new UserError('The file is larger than the limit of 100 MiB.');
  const bytes = withFsErrors(() => fs.readFileSync(file));
  const name = file.endsWith('.java') ? fileNameFor(decode(bytes)) : path.basename(file);
  const contents = new Contents();
  contents.files.set(name, { bytes, isExecutable: (mode & 0o111) !== 0 });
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
