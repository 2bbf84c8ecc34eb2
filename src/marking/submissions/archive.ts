import { printable } from '../../core/text/printable';
import { messageOf, UserError } from '../../core/user-error';
import type { Contents } from './contents';
import { isTar, readTar } from './tar';
import { readZip } from './zip';

/** The endings of the archives that can be opened. */
export const OPENABLE = /\.(zip|jar|tar|tgz|tar\.gz)$/i;
/** How the other kinds start: RAR, 7-Zip, xz, bzip2 and Zstandard. */
const OTHER_KIND = /^(Rar!|7z\xbc\xaf|\xfd7zXZ|BZh|\(\xb5\/\xfd)/;

export function isArchive(name: string): boolean {
  return OPENABLE.test(name) || /\.(rar|7z|gz|xz|bz2|zst)$/i.test(name);
}

/**
 * Adds an archive's files to `contents`, under `folder`. Its bytes tell its kind, as its name may be wrong.
 * @throws UserError if the archive is broken, too large, or of another kind.
 */
export async function readArchive(bytes: Uint8Array, folder: string, contents: Contents): Promise<void> {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = whole.toString('latin1', 0, 5);
  const kind = isTar(whole) && !start.startsWith('PK\x03\x04') ? 'tar' : 'zip';
  if (kind === 'zip' && OTHER_KIND.test(start))
    throw new UserError(
      'Only zip, jar, tar and tar.gz archives can be opened. Replace this one with the files in it, and mark again.',
    );
  try {
    await (kind === 'tar' ? readTar : readZip)(whole, folder, contents);
  } catch (error) {
    if (error instanceof UserError) throw error;
    // The libraries' errors have no class of their own.
    throw new UserError(`It is damaged, or is not a ${kind} file: ${printable(messageOf(error))}`);
  }
}
