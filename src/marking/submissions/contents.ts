// The files of a submission, held in memory between the original and the scratch copy.
import { createHash } from 'node:crypto';
import { UserError } from '../../core/user-error';
import { listFiles } from '../languages';
import { join, partsOf } from '../languages/paths';
import { isLitter } from './litter';

export const MAX_BYTES = 100 * 1024 * 1024;
const MAX_ENTRIES = 10_000;

export interface FileData {
  readonly bytes: Uint8Array;
  readonly isExecutable: boolean;
}

/** Says whether a file starts with `#!` and a path. */
export function isScript({ bytes }: FileData): boolean {
  return /^#! ?\//.test(String.fromCharCode(...bytes.subarray(0, 4)));
}

export class Contents {
  /** Keyed by paths with forward slashes, none of which leads out of its folder. */
  readonly files: Map<string, FileData> = new Map();
  /** The paths of links and devices. */
  readonly leftOut: string[] = [];
  /** The names in an archive that led out of its folder. */
  readonly strays: string[] = [];
  /** Further sentences on how the files were read. */
  readonly remarks: string[] = [];
  private bytes: number = 0;
  private entries: number = 0;

  /**
   * Counts a file or a folder, before it is read.
   * @throws UserError if that is too much.
   */
  reserve(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > MAX_BYTES) throw new UserError('Its files come to more than the limit of 100 MiB.');
    if (++this.entries > MAX_ENTRIES)
      throw new UserError('It has more than the limit of 10,000 files and folders.');
  }

  /**
   * Counts an entry of an archive that is unpacked into `folder`. Returns its path, unless it is left out.
   * @throws UserError if that is too much.
   */
  admit(name: string, folder: string, bytes: number, isFile: boolean): string | undefined {
    const path = join(name.replace(/^[a-z]:/i, ''));
    if (path === '' || partsOf(path).some(isLitter)) return undefined;
    this.reserve(bytes);
    if (!isFile) this.leftOut.push(name);
    else if (/^(\/|[a-z]:)/i.test(name) || partsOf(name).includes('..')) this.strays.push(name);
    return isFile ? join(folder, path) : undefined;
  }

  get notes(): string[] {
    const notes = [...this.remarks];
    if (this.leftOut.length > 0)
      notes.push(`Links and special files were left out: ${listFiles(this.leftOut)}.`);
    if (this.strays.length > 0)
      notes.push(`These led out of the archive's folder, and were put inside it: ${listFiles(this.strays)}.`);
    return notes;
  }

  /** Times and the order of files make no difference to the digest. */
  digest(): string {
    const hash = createHash('sha256').update(JSON.stringify(this.notes));
    for (const [path, { bytes, isExecutable }] of [...this.files].sort(([a], [b]) => (a < b ? -1 : 1)))
      hash.update(JSON.stringify([path, bytes.length, isExecutable])).update(bytes);
    return hash.digest('hex');
  }
}
