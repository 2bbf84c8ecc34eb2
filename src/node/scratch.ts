import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { wordsOf } from '../core/console';
import { UserError } from '../core/user-error';
import { type BoardFile, plainName } from '../recordings/recording';
import { readText } from './files';

/**
 * A folder for one run of an outside program. Every file name in a test is turned into a path in here,
 * and back again in the program's output. The folder's own path has no space, which would split a save
 * command, and no capital, so that a program that lower-cases a name still writes inside it.
 */
export class Scratch {
  private readonly root: string = makeFolder();
  private readonly saves: string = path.join(this.root, 'saves');
  /** The names that are not plain, and the paths that stand in for them. */
  private readonly standIns: Map<string, string> = new Map();

  constructor() {
    fs.mkdirSync(this.saves);
  }

  /** Writes a file for the program to read, and returns its path. */
  provide({ name, text }: BoardFile): string {
    const file = path.join(fs.mkdtempSync(path.join(this.root, 'in')), path.basename(name));
    fs.writeFileSync(file, text);
    return file;
  }

  lock(name: string): void {
    fs.writeFileSync(this.pathFor(name), '', { mode: 0o444 });
  }

  pathFor(name: string): string {
    if (plainName(name) === name) return path.join(this.saves, name);
    const file = this.standIns.get(name) ?? this.standIn(name, this.standIns.size + 1);
    this.standIns.set(name, file);
    return file;
  }

  /** Every word after `save` is rewritten, since a faulty program may write a file even if there are two. */
  rewrite(command: string): string {
    if (wordsOf(command)[0]?.toLowerCase() !== 'save') return command;
    let index = 0;
    return command.replace(/\S+/g, (word) => (index++ === 0 ? word : this.pathFor(word)));
  }

  restoreNames(output: string): string {
    for (const [name, file] of this.standIns) output = output.replaceAll(file, () => name);
    return output.replaceAll(this.saves + path.sep, '');
  }

  savedFiles(): Map<string, string> {
    const entries = fs.existsSync(this.saves) ? fs.readdirSync(this.saves, { withFileTypes: true }) : [];
    const readable = entries
      .filter((entry) => entry.isFile())
      .flatMap(({ name }): [string, string][] => {
        try {
          return [[name, readText(path.join(this.saves, name))]];
        } catch {
          return [];
        }
      });
    return new Map(readable);
  }

  /** A path that behaves as the name would in an empty folder, and is spelled like no other. */
  private standIn(name: string, number: number): string {
    const plain = plainName(name);
    if (plain !== undefined)
      return [this.saves, ...new Array<string>(number).fill('.'), plain].join(path.sep);
    const folder = path.join(this.root, `folder-${number}-`);
    if (!/(^|[/\\])\.*$/.test(name)) return path.join(folder, 'missing');
    fs.mkdirSync(folder);
    return folder;
  }

  remove(): void {
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

function makeFolder(): string {
  const candidates =
    process.platform === 'win32'
      ? [os.tmpdir(), process.env.PUBLIC ?? ''].map((base) => base.toLowerCase())
      : [os.tmpdir(), '/tmp', '/var/tmp'];
  for (const base of candidates.filter(
    (candidate) => path.isAbsolute(candidate) && /^[a-z\d_.:~/\\-]+$/.test(candidate),
  )) {
    const folder = path.join(base, `maze-${randomBytes(8).toString('hex')}`);
    try {
      fs.mkdirSync(folder, { mode: 0o700 });
      return folder;
    } catch {
      // The next candidate may be writable.
    }
  }
  throw new UserError(
    'No scratch folder could be made. Set TMPDIR to a writable folder whose path has no spaces or capitals.',
  );
}
