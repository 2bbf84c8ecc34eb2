// Reads a zip file. The library stops an entry as soon as it grows past the size that it declares.
import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import CRC32 from 'crc-32';
import { type Entry, fromBufferPromise, getFileNameLowLevel, type ZipFile } from 'yauzl';
import { printable } from '../../core/text/printable';
import { messageOf, UserError } from '../../core/user-error';
import { isLitter } from './litter';
import { join, partsOf } from '../languages/paths';
import type { Contents } from './contents';

const FILE_TYPE = 0o170000;
const UTF8_FLAG = 0x800;
const LINK = 0o120000;

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/**
 * Adds an archive's files to `contents`, under `folder`.
 * @throws UserError if the archive is broken or too large.
 */
export async function readArchive(bytes: Uint8Array, folder: string, contents: Contents): Promise<void> {
  try {
    const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    // The library would refuse the whole archive for one name that leads out of it.
    const zip = await fromBufferPromise(whole, { decodeStrings: false });
    for await (const entry of zip.eachEntry()) await readEntry(zip, entry, folder, contents);
  } catch (error) {
    if (error instanceof UserError) throw error;
    // The library's errors have no class of their own.
    throw new UserError(`It is damaged, or is not a zip file: ${printable(messageOf(error))}`);
  }
}

async function readEntry(zip: ZipFile, entry: Entry, folder: string, contents: Contents): Promise<void> {
  // A name is in CP437 unless it is flagged as UTF-8, but many tools write UTF-8 without the flag.
  const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
  const name = getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
  const path = join(name.replace(/^[a-z]:/i, ''));
  if (name.endsWith('/') || path === '' || partsOf(path).some(isLitter)) return;
  contents.reserve(entry.uncompressedSize);
  const mode = entry.externalFileAttributes >>> 16;
  if ((mode & FILE_TYPE) === LINK) {
    contents.leftOut.push(name);
    return;
  }
  if (/^(\/|[a-z]:)/i.test(name) || partsOf(name).includes('..')) contents.strays.push(name);
  if (entry.isEncrypted()) throw new UserError('The zip file needs a password.');
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (CRC32.buf(bytes) >>> 0 !== entry.crc32)
    throw new UserError(`The zip file is damaged: '${printable(name)}' does not match its checksum.`);
  contents.files.set(join(folder, path), { bytes, isExecutable: (mode & 0o111) !== 0 });
}
