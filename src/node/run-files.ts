import * as path from 'node:path';
import { UserError } from '../core/user-error';
import { plainName } from '../programs/file-names';
import type { Piece } from '../programs/program';
import { readText } from './files';
import type { WorkFolder } from './work-folder';

/** The folder that starts empty, and that the program may write to. */
const OUTPUT = 'out';

/** The files of one run. Every file name in an invocation is turned into a path, and back again in the program's output. */
export class RunFiles {
  private readonly output: string;
  /** The path that is used in place of each name that is not plain. */
  private readonly substitutes: Map<string, string> = new Map();
  private inputs: number = 0;

  constructor(private readonly folder: WorkFolder) {
    this.output = folder.makeFolder(OUTPUT);
  }

  /** Returns what the program is given for a piece. A file that the program is to read is written first. */
  expand(piece: Piece): string {
    if (typeof piece === 'string') return piece;
    if (!('text' in piece)) return this.pathFor(piece.name);
    const file = this.folder.write(`in${++this.inputs}/${path.basename(piece.name)}`, piece.text);
    return piece.hidesExtension ? file.slice(0, file.length - path.extname(file).length) : file;
  }

  createReadOnly(name: string): void {
    this.folder.write(path.relative(this.folder.root, this.pathFor(name)), '', 0o444);
  }

  restoreNames(text: string): string {
    for (const [name, file] of this.substitutes) text = text.replaceAll(file, () => name);
    return text.replaceAll(this.output + path.sep, '');
  }

  /** Returns the text of each file that the program wrote. A file that cannot be read counts as not written. */
  writtenFiles(): Map<string, string> {
    const files = new Map<string, string>();
    for (const { name } of this.folder.entries(OUTPUT).filter((entry) => entry.isFile())) {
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
    const folder = `folder-${number}-`;
    const namesFolder = /(^|[/\\])\.*$/.test(name);
    return namesFolder ? this.folder.makeFolder(folder) : path.join(this.folder.root, folder, 'missing');
  }
}
