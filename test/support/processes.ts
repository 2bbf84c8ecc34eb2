import * as fs from 'node:fs';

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
