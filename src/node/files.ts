import * as fs from 'node:fs';
import * as path from 'node:path';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../core/limits';
import { decode } from '../core/text/decode';
import { messageOf, UserError } from '../core/user-error';

export class TooLarge extends UserError {}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder. Check the path.',
  ENOTDIR: 'Part of the path is not a folder. Check the path.',
  EISDIR: 'This is a folder. Name a file.',
  EEXIST: 'A file of that name is in the way.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk quota is used up.',
  EFBIG: 'The file would be larger than this system allows.',
  ELOOP: 'The path is a loop of symbolic links.',
  ENAMETOOLONG: 'The name is too long.',
  ERR_INVALID_ARG_VALUE: 'This is not a possible file name.',
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
}

/** Runs a file operation, and turns the system's errors into refusals in plain words. */
export function withFsErrors<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(causeOf(error));
  }
}

/** Reads no more than the limit, even from a device or a pipe that never ends. */
export function readText(file: string): string {
  return withFsErrors(() => {
    const descriptor = fs.openSync(file, 'r');
    try {
      const stats = fs.fstatSync(descriptor);
      if (stats.isDirectory()) throw new UserError(CAUSES.EISDIR);
      if (stats.size > MAX_FILE_BYTES) throw new TooLarge(FILE_TOO_LARGE);
      // Pages of the buffer that are never filled cost no memory.
      const buffer = Buffer.allocUnsafe((stats.isFile() && stats.size > 0 ? stats.size : MAX_FILE_BYTES) + 1);
      let length = 0;
      for (let read = 1; read > 0 && length < buffer.length; length += read)
        read = fs.readSync(descriptor, buffer, length, buffer.length - length, null);
      if (length > MAX_FILE_BYTES) throw new TooLarge(FILE_TOO_LARGE);
      return decode(buffer.subarray(0, length));
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

/**
 * Writes a sibling file and renames it over the target, so that a failure leaves the old file whole.
 * It follows symbolic links, keeps the file's mode, and refuses a read-only file even to an administrator.
 */
export function writeAtomic(file: string, text: string): void {
  withFsErrors(() => {
    const old = fs.statSync(file, { throwIfNoEntry: false });
    if (old?.isDirectory() || /[/\\]$/.test(file)) throw new UserError(CAUSES.EISDIR);
    if (old && !old.isFile()) throw new UserError('This is not an ordinary file.');
    if (old && isReadOnly(file)) throw new UserError('The file is read-only.');
    const target = followLinks(file);
    if (!fs.existsSync(path.dirname(target))) throw new UserError('Its folder does not exist.');

    const sibling = path.join(path.dirname(target), `.maze-${process.pid}-${Date.now().toString(36)}.tmp`);
    const descriptor = fs.openSync(sibling, 'wx');
    try {
      try {
        fs.writeFileSync(descriptor, text);
        if (old) fs.fchmodSync(descriptor, old.mode);
        fs.fsyncSync(descriptor);
        if (fs.fstatSync(descriptor).size !== Buffer.byteLength(text)) throw new UserError(CAUSES.ENOSPC);
      } finally {
        fs.closeSync(descriptor);
      }
      fs.renameSync(sibling, target);
    } catch (error) {
      fs.rmSync(sibling, { force: true });
      throw error;
    }
  });
}

/** For a file that exists. */
export function isReadOnly(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.W_OK);
    return (fs.statSync(file).mode & 0o222) === 0;
  } catch {
    return true;
  }
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. A loop has failed `stat` by now. */
function followLinks(file: string): string {
  while (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) {
    file = path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file));
  }
  return file;
}
