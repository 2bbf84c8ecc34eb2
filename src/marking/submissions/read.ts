// Reads a submission, and opens the archives that it is wrapped in.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { decode } from '../../core/text/decode';
import { UserError } from '../../core/user-error';
import { isFolder, withFsErrors } from '../../node/files';
import { refuseDownload, type Source } from '../downloads/download';
import { readWork } from '../downloads/work';
import { isSource } from '../languages/entry';
import { fileNameFor } from '../languages/java';
import { folderOf, join, nameOf } from '../languages/paths';
import { isDocument } from '../languages/place';
import { isArchive, OPENABLE, readArchive } from './archive';
import { Contents, MAX_BYTES } from './contents';
import { addFromDisk } from './folder';

/** An archive may lie in an archive, to this depth. */
const MAX_NESTING = 3;

/**
 * Returns a submission's files, without litter. `commands` is the text of those that the marker has given.
 * @throws UserError if it cannot be read, or is too large.
 */
export async function readSubmission(source: Source, out: string, commands: string): Promise<Contents> {
  const { student, parts } = source;
  const contents = student && parts ? await readWork({ student, parts }) : await readPath(source.path, out);
  const { files } = contents;

  for (let depth = 0; depth < MAX_NESTING; depth++) {
    const wrappers = wrappersIn(contents, commands);
    if (wrappers.length === 0) break;
    for (const [name, { bytes }] of [...files].filter(([name]) => wrappers.includes(name))) {
      // Each of several archives gets a folder, as they may hold files of the same names.
      const own = wrappers.length > 1 ? nameOf(name).replace(OPENABLE, '') : '';
      files.delete(name);
      await readArchive(bytes, join(folderOf(name), own), contents);
    }
    if (!student) await refuseDownload(contents);
  }

  const names = [...files.keys()];
  if (names.some((name) => name.endsWith('.java')))
    for (const name of names) if (name.endsWith('.class')) files.delete(name);
  return contents;
}

/** Returns the archives that hold the program. There are none if it lies beside them. */
function wrappersIn({ files }: Contents, commands: string): string[] {
  const names = [...files.keys()];
  const archives = names.filter(isArchive);
  const others = archives.filter((name) => !/\.jar$/i.test(name));
  // A jar beside another archive is a library, and one that the marker's commands name is run as it is.
  const hasOthers = others.length > 0 || commands.includes('.jar');
  const wrappers = hasOthers ? others : archives.length === 1 ? archives : [];
  const holdsProgram = (name: string): boolean =>
    commands === '' ? isSource(name) : !isDocument(name) && !wrappers.includes(name);
  return names.some(holdsProgram) ? [] : wrappers;
}

async function readPath(file: string, out: string): Promise<Contents> {
  const contents = new Contents();
  if (isFolder(file)) {
    await addFromDisk(file, '', contents, { out });
    return contents;
  }
  const { size, mode } = withFsErrors(() => fs.statSync(file));
  if ((mode & fs.constants.S_IFMT) !== fs.constants.S_IFREG)
    throw new UserError('It is neither a folder nor a file.');
  if (size > MAX_BYTES) throw new UserError('The file is larger than the limit of 100 MiB.');
  const bytes = withFsErrors(() => fs.readFileSync(file));
  // A single file is named after its student, which a Java source may not be.
  const name = file.endsWith('.java') ? fileNameFor(decode(bytes)) : path.basename(file);
  contents.files.set(name, { bytes, isExecutable: (mode & 0o111) !== 0 });
  return contents;
}
