import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { orElse } from '../../src/node/files';

export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    // In a container, a process that has ended may never be collected. It counts as gone.
    return process.platform !== 'linux' || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    if (error.code !== 'ESRCH' && error.code !== 'ENOENT') throw error;
    return false;
  }
}

/** Returns the command lines that hold a text. A confined program's own process id means nothing outside its sandbox. */
export function processesNamed(text) {
  const lines =
    process.platform === 'linux'
      ? fs
          .readdirSync('/proc')
          .map((pid) => orElse('', () => fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8')))
      : execFileSync('ps', ['-Aww', '-o', 'command='], { encoding: 'utf8' }).split('\n');
  return lines.filter((line) => line.includes(text));
}
