// Reads a zip file or a jar. The library stops an entry as soon as it grows past the size that it declares.
import { isUtf8 } from 'node:buffer';
import CRC32 from 'crc-32';
import { type Entry, fromBufferPromise, getFileNameLowLevel, type ZipFile } from 'yauzl';
import { printable } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import type { Contents } from './contents';

const FILE_TYPE = 0o170000;
const UTF8_FLAG = 0x800;
const LINK = 0o120000;
/** The record that ends a zip file. Its last field is the length of the comment that follows it. */
const END_RECORD = { signature: 'PK\x05\x06', length: 22 };

/** @throws UserError if there is too much or it is locked, and the library's own errors if it is broken. */
export async function readZip(bytes: Buffer, folder: string, contents: Contents): Promise<void> {
  // The library would refuse the whole archive for one name that leads out of it.
  const zip = await fromBufferPromise(withoutTail(bytes), { decodeStrings: false });
  for await (const entry of zip.eachEntry())
    await readEntry(zip, entry, nameOfEntry(entry), folder, contents);
}

/** Some sites and mail programs add bytes after the end, which the library would refuse. */
function withoutTail(bytes: Buffer): Buffer {
  const start = bytes.lastIndexOf(END_RECORD.signature, -END_RECORD.length);
  const end = start + END_RECORD.length;
  return start < 0 || end > bytes.length ? bytes : bytes.subarray(0, end + bytes.readUInt16LE(end - 2));
}

export function nameOfEntry(entry: Entry): string {
  // A name is in CP437 unless it is flagged as UTF-8, but many tools write UTF-8 without the flag.
  const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
  return getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
}

/** Adds an entry to `contents`, as the file `name` under `folder`. It throws as `readZip` does. */
export async function readEntry(
  zip: ZipFile,
  entry: Entry,
  name: string,
  folder: string,
  contents: Contents,
): Promise<void> {
  if (name.endsWith('/')) return;
  const mode = entry.externalFileAttributes >>> 16;
  const path = contents.admit(name, folder, entry.uncompressedSize, (mode & FILE_TYPE) !== LINK);
  if (path === undefined) return;
  if (entry.isEncrypted()) throw new UserError('The zip file needs a password.');
  // One buffer is filled, as gathering the chunks would copy a large file several times.
  const bytes = Buffer.alloc(entry.uncompressedSize);
  let length = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry))
    length += (chunk as Buffer).copy(bytes, length);
  if (CRC32.buf(bytes) >>> 0 !== entry.crc32)
    throw new UserError(`The zip file is damaged: '${printable(name)}' does not match its checksum.`);
  contents.files.set(path, { bytes, isExecutable: (mode & 0o111) !== 0 });
}
