import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { decode } from '../core/text/decode';
import { UserError } from '../core/user-error';
import { isLitter } from './submissions/litter';
import type { Tree } from './languages/language';
import { join, partsOf } from './languages/paths';
import { causeOf, codeOf, isSystemError, withFsErrors } from '../node/files';
import { windowsNameError } from '../node/windows-names';
import { type FileData, isScript } from './submissions/contents';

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

/** The scratch copy of one submission. */
export class ScratchCopy {
  private readonly root: string = withFsErrors(
    () => fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'maze-mark-'))),
    'No scratch folder could be made. ',
  );
  private readonly starterFiles: Set<string> = new Set();

  pathOf(name: string): string {
    return path.join(this.root, name);
  }

  /**
   * Returns false if the name is taken, or impossible on this system. A file is never replaced.
   * @throws UserError if the disk fails.
   */
  async add(name: string, data: FileData, from: 'student' | 'starter'): Promise<boolean> {
    if (process.platform === 'win32' && name.split(/[/\\]/).some(windowsNameError)) return false;
    const file = this.pathOf(name);
    // A zip file made on Windows has no modes, and a script in it must still run.
    const mode = data.isExecutable || isScript(data) ? 0o755 : 0o644;
    try {
      await fs.promises.mkdir(path.dirname(file), { recursive: true });
      await fs.promises.writeFile(file, data.bytes, { flag: 'wx', mode });
    } catch (error) {
      if (!isSystemError(error)) throw error;
      if (NAME_ERRORS.includes(codeOf(error) ?? '')) return false;
      throw new UserError(`The scratch copy cannot be written. ${causeOf(error)}`);
    }
    if (from === 'starter') this.starterFiles.add(name);
    return true;
  }

  delete(name: string): void {
    withFsErrors(() => fs.rmSync(this.pathOf(name), { force: true }));
  }

  /** Returns the files as they are now. */
  tree(): Tree {
    const texts = new Map<string, string>();
    return {
      paths: withFsErrors(() => this.filesIn('')),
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
    const file = this.pathOf(name);
    withFsErrors(() => fs.writeFileSync(file, decode(fs.readFileSync(file))));
  }

  /** Takes the scratch folder's path out of what a program has printed. */
  withoutPath(text: string): string {
    return text.replaceAll(this.root + path.sep, '').replaceAll(this.root, '.');
  }

  /** A folder that is in use or locked cannot be removed. It is left for the system to clear. */
  async remove(): Promise<void> {
    try {
      await fs.promises.rm(this.root, { recursive: true, force: true, maxRetries: 2 });
    } catch (error) {
      if (!isSystemError(error)) throw error;
    }
  }

  private read(name: string): string {
    const file = this.pathOf(name);
    return fs.statSync(file).size > MAX_SOURCE_BYTES ? '' : decode(fs.readFileSync(file));
  }

  private filesIn(folder: string): string[] {
    const entries = fs.readdirSync(this.pathOf(folder), { withFileTypes: true });
    return entries.flatMap((entry) => {
      const name = join(folder, entry.name);
      if (isLitter(entry.name) || partsOf(name).includes('node_modules')) return [];
      if (entry.isDirectory()) return this.filesIn(name);
      return entry.isFile() ? name : [];
    });
  }
}
