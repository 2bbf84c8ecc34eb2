import * as fs from 'node:fs';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../core/limits';
import { decode } from '../core/text/decode';
import { messageOf, UserError } from '../core/user-error';
import { windowsNameError } from './windows-names';

export class FileTooLargeError extends UserError {}

/** The pauses before each new attempt at a file that another program holds, as virus scanners do on Windows. */
const RETRY_DELAYS_MS = [50, 100, 200, 400, 800, 1600];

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

/** Says whether a message of ours gives a full disk, or a limit that acts like one, as its cause. */
export function blamesFullDisk(message: string): boolean {
  return [CAUSES.ENOSPC, CAUSES.EDQUOT, CAUSES.EFBIG].some((cause) => message.includes(cause));
}

/** Says whether an error comes from the operating system or from an impossible name, and so is not a bug. */
export function isSystemError(error: unknown): boolean {
  return error instanceof Error && ('syscall' in error || (codeOf(error) ?? '') in CAUSES);
}

/** Runs a file operation, and turns a system error into a `UserError` whose message starts with `prefix`. */
export function withFsErrors<T>(operation: () => T, prefix: string = ''): T {
  try {
    return operation();
  } catch (error) {
    throw isSystemError(error) ? new UserError(prefix + causeOf(error)) : error;
  }
}

/** Runs a file operation whose failure is no matter, as when a file goes while it is being looked at. */
export function orElse<T>(fallback: T, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return fallback;
  }
}

export function readText(file: string): string {
  return decode(readBytes(file));
}

/** Reads a file with `read`. @throws UserError that names the file. */
export function readNamed<T>(file: string, read: (file: string) => T): T {
  try {
    return read(file);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`Cannot read '${file}'. ${error.message}`) : error;
  }
}

/** Reads no more than the limit, even from a device or a pipe that never ends. */
export function readBytes(file: string): Uint8Array {
  return withFsErrors(() => {
    const descriptor = fs.openSync(file, 'r');
    try {
      const stats = fs.fstatSync(descriptor);
      if (stats.isDirectory()) throw new UserError(CAUSES.EISDIR);
      if (stats.size > MAX_FILE_BYTES) throw new FileTooLargeError(FILE_TOO_LARGE);
      // Pages of the buffer that are never filled cost no memory.
      const buffer = Buffer.allocUnsafe((stats.isFile() && stats.size > 0 ? stats.size : MAX_FILE_BYTES) + 1);
      let length = 0;
      for (let read = 1; read > 0 && length < buffer.length; length += read)
        read = fs.readSync(descriptor, buffer, length, buffer.length - length, null);
      if (length > MAX_FILE_BYTES) throw new FileTooLargeError(FILE_TOO_LARGE);
      return buffer.subarray(0, length);
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

/**
 * Replaces a file in one step, so that a failure leaves the old file whole. It follows symbolic links,
 * and keeps the file's mode. `beforeReplacing` runs once the text is on the disk, and its failure keeps the old file too.
 * This asks no questions: write through `writeFiles` of core/writer.ts.
 * @throws UserError if the file is read-only, has no folder or an impossible name, or cannot be written.
 */
export async function writeAtomic(
  file: string,
  text: string | Uint8Array,
  beforeReplacing?: () => Promise<void>,
): Promise<void> {
  // The library is slow to load, and most runs of the command write nothing.
  const { default: writeFileAtomic } = await import('write-file-atomic');
  const target = withFsErrors(() => writableTarget(file));
  // The library would take a partial write to a full disk for success, so we fill its temporary file ourselves.
  const tmpfileCreated = async (temporary: string): Promise<void> => {
    fs.writeFileSync(temporary, text);
    await beforeReplacing?.();
  };
  for (let attempt = 0; ; attempt++) {
    try {
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The library awaits it, though its types do not say so.
      return await writeFileAtomic(target, '', { tmpfileCreated });
    } catch (error) {
      if (!isSystemError(error)) throw error;
      const isHeld = codeOf(error) === 'EBUSY' || codeOf(error) === 'EPERM';
      if (!isHeld || attempt === RETRY_DELAYS_MS.length) throw new UserError(causeOf(error));
      await sleep(RETRY_DELAYS_MS[attempt]);
    }
  }
}

function writableTarget(file: string): string {
  const nameError = process.platform === 'win32' ? windowsNameError(file) : undefined;
  if (nameError) throw new UserError(nameError);
  const old = fs.statSync(file, { throwIfNoEntry: false });
  if (old?.isDirectory() || /[/\\]$/.test(file)) throw new UserError(CAUSES.EISDIR);
  if (old && !old.isFile()) throw new UserError('This is not an ordinary file.');
  if (old && isReadOnly(file)) throw new UserError('The file is read-only.');
  const target = followLinks(file);
  if (!fs.existsSync(path.dirname(target))) throw new UserError('Its folder does not exist.');
  return target;
}

/** Says whether a file that exists may not be written. A file with no write bit is read-only even to an administrator. */
export function isReadOnly(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.W_OK);
    return (fs.statSync(file).mode & 0o222) === 0;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return true;
  }
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. It must not be given a loop of links. */
export function followLinks(file: string): string {
  while (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) {
    file = path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file));
  }
  return file;
}

/**
 * Says whether two paths lead to one file or folder, whatever their letter case, links or hard links.
 * A path that leads nowhere is the same as no other.
 */
export function isSameFile(a: string, b: string): boolean {
  try {
    const first = fs.statSync(a, { bigint: true });
    const second = fs.statSync(b, { bigint: true });
    // Some network and removable drives have no inodes, and give 0 for every file.
    if (first.ino === 0n || second.ino === 0n) return fs.realpathSync.native(a) === fs.realpathSync.native(b);
    return first.dev === second.dev && first.ino === second.ino;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return false;
  }
}

/** Says whether a path leads to a folder. A path that cannot be followed does not. */
export function isFolder(file: string): boolean {
  return fs.existsSync(file) && fs.statSync(file).isDirectory();
}
