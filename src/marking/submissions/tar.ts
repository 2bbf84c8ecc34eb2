// Reads a tar file, plain or compressed with gzip.
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Parser } from 'tar/parse';
import type { ReadEntry } from 'tar/read-entry';
import { codeOf } from '../../node/files';
import { type Contents, MAX_BYTES } from './contents';

const BLOCK = 512;
const FILE_TYPES = ['File', 'OldFile', 'ContiguousFile'];

export function isTar(bytes: Buffer): boolean {
  return isGzip(bytes) || bytes.toString('latin1', 257, 262) === 'ustar';
}

function isGzip(bytes: Buffer): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** @throws UserError if there is too much, and the library's own errors if the archive is broken. */
export async function readTar(packed: Buffer, folder: string, contents: Contents): Promise<void> {
  // Headers and litter take room too, so this limit is wider than the one on the files.
  const maxOutputLength = 2 * MAX_BYTES;
  const bytes = isGzip(packed)
    ? await promisify(gunzip)(packed, { maxOutputLength }).catch((error: unknown) => {
        if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') contents.reserve(maxOutputLength);
        throw error;
      })
    : packed;
  if (isGzip(bytes) || !isTar(bytes)) throw new Error('What was compressed is not a tar file.');

  // The parser is synchronous, as it is given everything at once and has nothing to decompress.
  const parser = new Parser({ strict: true, zstd: false, brotli: false });
  let hasEnd = false;
  const take = (entry: ReadEntry): void => {
    const isFile = FILE_TYPES.includes(entry.type);
    const path =
      entry.type === 'Directory' ? undefined : contents.admit(entry.path, folder, entry.size, isFile);
    const chunks: Buffer[] = [];
    const isExecutable = ((entry.mode ?? 0) & 0o111) !== 0;
    if (path !== undefined)
      entry.on('end', () => contents.files.set(path, { bytes: Buffer.concat(chunks), isExecutable }));
    entry.on('data', (chunk) => chunks.push(chunk));
  };
  parser.on('entry', take);
  parser.on('ignoredEntry', (entry: ReadEntry) => contents.admit(entry.path, folder, 0, false));
  parser.on('nullBlock', () => (hasEnd = true));
  await new Promise((resolve, reject) => {
    parser.on('end', resolve).on('error', reject);
    parser.end(bytes.subarray(0, bytes.length - (bytes.length % BLOCK)));
  });
  if (!hasEnd) throw new Error('Its end is missing.');
}
