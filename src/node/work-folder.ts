import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { UserError } from '../core/user-error';
import { isSystemError, orElse } from './files';

/**
 * A temporary folder that an outside program works in. The program may have put links there, so no method
 * follows one. Names are relative to the folder. The methods throw the system's errors as they are.
 */
export class WorkFolder {
  /** It has no space, which would split a command, and no capital, in case a program lower-cases a path. */
  readonly root: string;

  /** `owner` is the id of the user that the program runs as, if that is not the current one. */
  constructor(
    private readonly owner?: number,
    parent: string = os.tmpdir(),
  ) {
    this.root = makeRoot(parent);
    this.handOver(this.root);
  }

  /** @throws UserError if the name leads out of the folder, by itself or through a link. */
  pathOf(name: string, shownAs: string = name): string {
    const file = path.resolve(this.root, name);
    if (!this.isInside(file))
      throw new UserError(`'${shownAs}' is not a place in the program's own folder. Give a relative path.`);
    return file;
  }

  /** Makes a folder and any that are missing above it. Returns its path. */
  makeFolder(name: string): string {
    const folder = this.pathOf(name);
    if (fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
    if (folder !== this.root) this.makeFolder(path.dirname(folder));
    fs.mkdirSync(folder);
    this.handOver(folder);
    return folder;
  }

  /** Writes a file, in place of any file or link of that name. Returns its path. */
  write(name: string, content: string | Uint8Array, mode: number = 0o644): string {
    this.pathOf(path.dirname(name), name);
    const file = path.join(this.makeFolder(path.dirname(name)), path.basename(name));
    fs.rmSync(file, { force: true, maxRetries: 3 });
    fs.writeFileSync(file, content, { flag: 'wx', mode });
    this.handOver(file);
    return file;
  }

  /** Lists a folder. One that is missing, locked or behind a link has no entries. */
  entries(name: string): fs.Dirent[] {
    const folder = path.resolve(this.root, name);
    return orElse([], () => (this.isInside(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : []));
  }

  /** Lists all that is in a folder and below it, but for what `isLeftOut` names. Each folder comes before its files. */
  *walk(
    name: string = '',
    isLeftOut?: (entry: fs.Dirent) => boolean,
  ): Generator<{ name: string; entry: fs.Dirent }> {
    for (const entry of this.entries(name)) {
      if (isLeftOut?.(entry)) continue;
      const child = path.posix.join(name, entry.name);
      yield { name: child, entry };
      if (entry.isDirectory()) yield* this.walk(child, isLeftOut);
    }
  }

  /** Takes the folder's path out of what a program has printed. */
  withoutPath(text: string): string {
    return text.replaceAll(this.root + path.sep, '').replaceAll(this.root, '.');
  }

  /** On Windows, a folder that is still in use cannot be removed. It is left for the system to clear. */
  remove(): void {
    orElse(undefined, () => {
      // A program may have locked its own folders.
      if (fs.existsSync(this.root)) fs.chmodSync(this.root, 0o700);
      // A name that is not UTF-8 cannot be spelled here, but `rmSync` removes it all the same.
      for (const { name, entry } of this.walk())
        if (entry.isDirectory()) orElse(undefined, () => fs.chmodSync(this.pathOf(name), 0o700));
      fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 2 });
    });
  }

  private isInside(file: string): boolean {
    if (file === this.root) return true;
    if (!file.startsWith(this.root + path.sep) || !this.isInside(path.dirname(file))) return false;
    return fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() !== true;
  }

  private handOver(file: string): void {
    if (this.owner !== undefined) fs.lchownSync(file, this.owner, this.owner);
  }
}

function makeRoot(parent: string): string {
  const candidates =
    process.platform === 'win32'
      ? [parent, process.env.PUBLIC ?? ''].map((base) => base.toLowerCase())
      : [parent, '/tmp', '/var/tmp'].filter(fs.existsSync).map((base) => fs.realpathSync(base));
  for (const base of candidates) {
    if (!path.isAbsolute(base) || !/^[a-z\d_.:~/\\-]+$/.test(base)) continue;
    const folder = path.join(base, `maze-${randomBytes(8).toString('hex')}`);
    try {
      fs.mkdirSync(folder, { mode: 0o700 });
      return folder;
    } catch (error) {
      // The next candidate may be writable.
      if (!isSystemError(error)) throw error;
    }
  }
  throw new UserError(
    'No scratch folder could be made. Set TMPDIR to a writable folder whose path has no spaces or capitals.',
  );
}
