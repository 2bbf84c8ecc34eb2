import * as fs from 'node:fs';
import * as path from 'node:path';
import { UserError } from '../core/user-error';
import { readText } from './files';
import type { WorkFolder } from './work-folder';

const MAX_FILES = 20_000;
const MAX_BYTES = 500 * 1024 * 1024;
const MAX_TEXT_BYTES = 64 * 1024;
/** These hold a program's libraries, and nothing that is changed. So they are linked to, not copied. */
const LIBRARIES = /^(node_modules|venv|\..+)$/;

/**
 * Copies a program's folder, and returns its small text files by name. With `followsLinks`, what a link
 * leads to is copied. Without it, the link itself is, and nothing is read through it.
 * @throws UserError if the folder is too large.
 */
export function copyFolder(source: string, copy: WorkFolder, followsLinks: boolean): Map<string, string> {
  const texts = new Map<string, string>();
  const folders = [''];
  let [files, bytes] = [0, 0];
  for (const folder of folders) {
    for (const entry of fs.readdirSync(path.join(source, folder))) {
      const name = path.posix.join(folder, entry);
      const from = path.resolve(source, name);
      if (from === copy.root || (followsLinks && !fs.existsSync(from))) continue;
      const stats = followsLinks ? fs.statSync(from) : fs.lstatSync(from);
      bytes += stats.size;
      if (++files > MAX_FILES || bytes > MAX_BYTES)
        throw new UserError(
          `The program runs in a copy of '${source}', which has more than 20,000 files or 500 MB. Run it from a folder of its own.`,
        );
      if (stats.isSymbolicLink()) {
        fs.symlinkSync(fs.readlinkSync(from), copy.pathOf(name));
      } else if (stats.isDirectory() && LIBRARIES.test(entry)) {
        fs.symlinkSync(from, copy.pathOf(name), 'junction');
      } else if (stats.isDirectory()) {
        copy.makeFolder(name);
        folders.push(name);
      } else if (stats.isFile()) {
        const file = copy.write(name, fs.readFileSync(from), stats.mode & 0o777);
        const text = stats.size <= MAX_TEXT_BYTES ? readText(file) : '\0';
        if (!text.includes('\0')) texts.set(name, text);
      }
    }
  }
  return texts;
}
