import * as fs from 'node:fs';
import { decode } from '../core/text/decode';
import { UserError } from '../core/user-error';
import { causeOf, codeOf, isSystemError, withFsErrors } from '../node/files';
import { windowsNameError } from '../node/windows-names';
import type { WorkFolder } from '../node/work-folder';
import type { Tree } from './languages/language';
import { type FileData, isScript } from './submissions/contents';
import { isLitter } from './submissions/litter';

/** A larger file is not read in the search for the entry point. Nobody wrote it by hand. */
const MAX_SOURCE_BYTES = 1024 * 1024;
/** These errors come from a file's name. Any other is this machine's fault. */
const NAME_ERRORS = [
  'EEXIST',
  'EISDIR',
  'ENOTDIR',
  'ENAMETOOLONG',
  'EINVAL',
  'EILSEQ',
  'ERR_INVALID_ARG_VALUE',
];

/** The files of one submission and of the starter, in the folder where they are built and run. */
export class SubmissionCopy {
  private readonly starterFiles: Set<string> = new Set();

  constructor(readonly folder: WorkFolder) {}

  /**
   * Returns false if the name is taken, or impossible on this system. A file is never replaced.
   * @throws UserError if the disk fails.
   */
  add(name: string, data: FileData, from: 'student' | 'starter'): boolean {
    if (process.platform === 'win32' && name.split(/[/\\]/).some(windowsNameError)) return false;
    try {
      if (fs.existsSync(this.folder.pathOf(name))) return false;
      // A zip file made on Windows has no modes, and a script in it must still run.
      this.folder.write(name, data.bytes, data.isExecutable || isScript(data) ? 0o755 : 0o644);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      if (NAME_ERRORS.includes(codeOf(error) ?? '')) return false;
      throw new UserError(`The scratch copy cannot be written. ${causeOf(error)}`);
    }
    if (from === 'starter') this.starterFiles.add(name);
    return true;
  }

  delete(name: string): void {
    withFsErrors(() => fs.rmSync(this.folder.pathOf(name), { force: true }));
  }

  /** Returns the files as they are now. */
  tree(): Tree {
    const texts = new Map<string, string>();
    const all = [...this.folder.walk('', ({ name }) => isLitter(name) || name === 'node_modules')];
    return {
      paths: all.filter(({ entry }) => entry.isFile()).map(({ name }) => name),
      isOwn: (name) => !this.starterFiles.has(name),
      text: (name) => {
        const text = texts.get(name) ?? withFsErrors(() => this.read(name));
        texts.set(name, text);
        return text;
      },
    };
  }

  /** Writes a source again as UTF-8 with no byte order mark, which is what its compiler is told to expect. */
  recode(name: string): void {
    const bytes = withFsErrors(() => fs.readFileSync(this.folder.pathOf(name)));
    const recoded = Buffer.from(decode(bytes));
    if (!recoded.equals(bytes)) this.replace(name, recoded);
  }

  replace(name: string, content: string | Uint8Array): void {
    withFsErrors(() => this.folder.write(name, content));
  }

  /** Returns when each file that may be a compiled program was written, by its path. */
  programs(): Map<string, number> {
    const found = new Map<string, number>();
    for (const name of this.tree().paths) {
      const { mode, mtimeMs } = withFsErrors(() => fs.statSync(this.folder.pathOf(name)));
      if (name.endsWith('.exe') || (mode & 0o100 && !/\.(o|so|dylib)\b/.test(name))) found.set(name, mtimeMs);
    }
    return found;
  }

  private read(name: string): string {
    const file = this.folder.pathOf(name);
    return fs.statSync(file).size > MAX_SOURCE_BYTES ? '' : decode(fs.readFileSync(file));
  }
}
