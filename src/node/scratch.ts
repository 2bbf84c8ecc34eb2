import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { type Piece, plainName } from '../core/program';
import { UserError } from '../core/user-error';
import { isSystemError, readText } from './files';

/**
 * A folder for one run of an outside program. Every file name in an invocation is turned into a path in
 * here, and back again in the program's output. The folder's own path has no space, which would split a
 * command, and no capital, so that a program that lower-cases a name still writes inside it.
 */
export class Scratch {
  private readonly root: string = makeFolder();
  /** The folder that starts empty, and that the program may write to. */
  private readonly output: string = path.join(this.root, 'out');
  /** The path that is used in place of each name that is not plain. */
  private readonly substitutes: Map<string, string> = new Map();

  constructor() {
    fs.mkdirSync(this.output);
  }

  /** Returns what the program is given for a piece. A file that the program is to read is written first. */
  expand(piece: Piece): string {
    if (typeof piece === 'string') return piece;
    if (!('text' in piece)) return this.pathFor(piece.name);
    const file = path.join(fs.mkdtempSync(path.join(this.root, 'in')), path.basename(piece.name));
    fs.writeFileSync(file, piece.text);
    return piece.hidesExtension ? file.slice(0, file.length - path.extname(file).length) : file;
  }

  createReadOnly(name: string): void {
    fs.writeFileSync(this.pathFor(name), '', { mode: 0o444 });
  }

  restoreNames(text: string): string {
    for (const [name, file] of this.substitutes) text = text.replaceAll(file, () => name);
    return text.replaceAll(this.output + path.sep, '');
  }

  /** Returns the text of each file that the program wrote. A file that cannot be read counts as not written. */
  writtenFiles(): Map<string, string> {
    const files = new Map<string, string>();
    const entries = fs.existsSync(this.output) ? fs.readdirSync(this.output, { withFileTypes: true }) : [];
    for (const { name } of entries.filter((entry) => entry.isFile())) {
      try {
        files.set(name, readText(path.join(this.output, name)));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }
    return files;
  }

  private pathFor(name: string): string {
    if (plainName(name) === name) return path.join(this.output, name);
    const file = this.substitutes.get(name) ?? this.substitutePath(name, this.substitutes.size + 1);
    this.substitutes.set(name, file);
    return file;
  }

  /** Returns a path that behaves as the name would in an empty folder. The number makes its spelling unique. */
  private substitutePath(name: string, number: number): string {
    const plain = plainName(name);
    if (plain !== undefined)
      return [this.output, ...new Array<string>(number).fill('.'), plain].join(path.sep);
    const folder = path.join(this.root, `folder-${number}-`);
    const namesFolder = /(^|[/\\])\.*$/.test(name);
    if (!namesFolder) return path.join(folder, 'missing');
    fs.mkdirSync(folder);
    return folder;
  }

  remove(): void {
    removeFolder(this.root);
  }
}

/** On Windows, a folder that is still in use cannot be removed. It is left for the system to clear. */
export function removeFolder(folder: string): void {
  try {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 1 });
  } catch (error) {
    if (!isSystemError(error)) throw error;
  }
}

export function makeFolder(): string {
  const candidates =
    process.platform === 'win32'
      ? [os.tmpdir(), process.env.PUBLIC ?? ''].map((base) => base.toLowerCase())
      : [os.tmpdir(), '/tmp', '/var/tmp'];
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
