// Submissions for `maze mark`, as the files of a folder or as a zip file.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { zipSync } from 'fflate';
import { Header } from 'tar/header';
import { ROOT } from './paths';

const program = (name) => fs.readFileSync(path.join(ROOT, 'test/support/programs', name), 'utf8');

export const JAVA_SOLUTION = program('MazeGame.java');
export const JAVA_DUNGEON = program('GameLogic.java');
/** The Java solution of the maze reads this file. */
export const STARTER = { DEFAULT: '3 20 0 4\n#@ ##  &4#\n##  # ## #\n###  3#   \n#######  #\n' };

/** Under Wine, root can write to a read-only file, though Windows Node cannot tell that it is root. */
const REFUSE_READ_ONLY = "if (fs.existsSync(file) && !(fs.statSync(file).mode & 0o200)) return 'EACCES';";

/** A solution in JavaScript, with some of the faults that the stand-in programs know. */
export function scriptSolution(faults = '', game = 'maze') {
  return {
    'main.js': `process.argv.splice(2, 0, '${game}');\nrequire('./lib/console.cjs');\nif (false) require('./lib/${game}.cjs');\n`,
    'lib/console.cjs': program('main.cjs')
      .replace("read('faults')", JSON.stringify(faults))
      .replace('fs.writeFileSync(', `${REFUSE_READ_ONLY} $&`),
    [`lib/${game}.cjs`]: program(`${game}.cjs`),
  };
}

export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
}

/** A file is its content, or its content and fflate's options for it. */
export function zip(files, options = {}) {
  const entries = Object.entries(files).map(([name, file]) => {
    const [content, own = {}] = Array.isArray(file) ? file : [file];
    return [name, [Buffer.from(content), own]];
  });
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}

/** A file is its content, or its content and the fields of its header. */
export function tar(files) {
  const blocks = Object.entries(files).flatMap(([name, file]) => {
    const [content, fields = {}] = Array.isArray(file) ? file : [file];
    const bytes = Buffer.from(content);
    const header = Buffer.alloc(512);
    new Header({ path: name, size: bytes.length, type: 'File', mode: 0o644, ...fields }).encode(header);
    return [header, bytes, Buffer.alloc(-bytes.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}
