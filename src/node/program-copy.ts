import * as fs from 'node:fs';
import * as path from 'node:path';
import type { Conversation, ProgramCopy, ProgramEnd } from '../core/conversation';
import { UserError } from '../core/user-error';
import { ProcessConversation } from './conversation';
import { isFolder, readText, withFsErrors } from './files';
import type { ProcessOptions } from './process';
import { makeFolder, removeFolder } from './scratch';

const MAX_FILES = 20_000;
const MAX_BYTES = 500 * 1024 * 1024;
const MAX_TEXT_BYTES = 64 * 1024;
/** These hold a program's libraries, and nothing that is changed. So they are linked to, not copied. */
const LINKED = /^(node_modules|\.?venv|\..+)$/;

/** A copy of the folder that a program runs in. */
export class FolderCopy implements ProgramCopy {
  readonly command: readonly string[];
  readonly timeoutSeconds: number;
  readonly texts: Map<string, string> = new Map();
  private readonly root: string = makeFolder();
  private files: number = 0;
  private bytes: number = 0;

  /**
   * `onEnd` is told how each conversation ended.
   * @throws UserError if the folder cannot be copied, or is too large.
   */
  constructor(
    command: readonly string[],
    private readonly options: ProcessOptions,
    private readonly onEnd: (end: ProgramEnd) => void = () => undefined,
  ) {
    // A path that leads out of the folder must lead to the same place from the copy.
    const parent = path.resolve(options.cwd, '..');
    this.command = command.map((word) => word.replace(/(?<=^|[:;=])\.\.(?=[/\\:;]|$)/g, () => parent));
    this.timeoutSeconds = options.timeoutSeconds;
    try {
      withFsErrors(() => this.copyFolder(''), `The folder '${options.cwd}' cannot be copied. `);
    } catch (error) {
      this.remove();
      throw error;
    }
  }

  absolutePath(name: string): string {
    return path.resolve(this.root, name);
  }

  write(name: string, text: string): void {
    const file = this.absolutePath(name);
    const relative = path.relative(this.root, file);
    if (
      path.isAbsolute(relative) ||
      relative
        .split(path.sep)
        .slice(0, -1)
        .some((part) => LINKED.test(part))
    )
      throw new UserError(`'${name}' is not a place in the program's own folder. Give a relative path.`);
    withFsErrors(() => {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.rmSync(file, { force: true, maxRetries: 3 });
      fs.writeFileSync(file, text);
    }, `'${name}' cannot be written in the copy of the program's folder. `);
  }

  start(command: readonly string[]): Conversation {
    const conversation = new ProcessConversation(command, { ...this.options, cwd: this.root });
    return {
      get end(): ProgramEnd | undefined {
        return conversation.end;
      },
      send: (line) => conversation.send(line),
      receive: (milliseconds) => conversation.receive(milliseconds),
      close: () => conversation.close().then(() => this.onEnd(conversation.end ?? {})),
    };
  }

  remove(): void {
    removeFolder(this.root);
  }

  private copyFolder(folder: string): void {
    for (const entry of fs.readdirSync(path.resolve(this.options.cwd, folder))) {
      const name = path.posix.join(folder, entry);
      const [from, to] = [path.resolve(this.options.cwd, name), this.absolutePath(name)];
      if (from === this.root || !fs.existsSync(from)) continue;
      this.checkSize(fs.statSync(from).size);
      if (!isFolder(from)) {
        this.copyFile(name, from, to);
      } else if (LINKED.test(entry)) {
        fs.symlinkSync(from, to, 'junction');
      } else {
        fs.mkdirSync(to);
        this.copyFolder(name);
      }
    }
  }

  private copyFile(name: string, from: string, to: string): void {
    const stats = fs.statSync(from);
    if (!stats.isFile()) return;
    fs.copyFileSync(from, to);
    const text = stats.size <= MAX_TEXT_BYTES ? readText(to) : '\0';
    if (!text.includes('\0')) this.texts.set(name, text);
  }

  private checkSize(bytes: number): void {
    this.bytes += bytes;
    if (++this.files > MAX_FILES || this.bytes > MAX_BYTES)
      throw new UserError(
        `The program runs in a copy of '${this.options.cwd}', which has more than 20,000 files or 500 MB. Run it from a folder of its own.`,
      );
  }
}
