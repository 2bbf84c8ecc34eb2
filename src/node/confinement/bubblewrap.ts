// Confinement on Linux. The program gets a file system, a network and a process table of its own, so
// nothing that it starts can outlive it.
import * as fs from 'node:fs';
import { readFileSync } from 'node:fs';
import * as os from 'node:os';
import { dirname } from 'node:path';
import { isFolder } from '../files';
import { LIMITS } from './limits';
import type { Mechanism } from './mechanism';

const NAMESPACES = ['pid', 'net', 'ipc', 'uts', 'cgroup-try'].map((name) => `--unshare-${name}`);
const RIGHTS_TO_CHANGE_USER = ['SETUID', 'SETGID', 'DAC_OVERRIDE'].flatMap((name) => [
  '--cap-add',
  `CAP_${name}`,
]);

/** Before Linux 5.14, a limit on processes also counts those that the user has outside the sandbox. */
const COUNTS_PER_SANDBOX = os.release().localeCompare('5.14', 'en', { numeric: true }) >= 0;

export const BUBBLEWRAP: Mechanism = {
  id: 'bubblewrap',
  tool: 'bwrap',
  advice:
    "Install the package bubblewrap, as with 'sudo apt install bubblewrap'. Ubuntu 24.04 also needs its AppArmor profile: 'sudo apt install apparmor-profiles', copy /usr/share/apparmor/extra-profiles/bwrap-userns-restrict to /etc/apparmor.d, and 'sudo systemctl reload apparmor'. Most containers do not let it work.",
  changesUser: true,
  argumentsFor({ accesses, writable, temporary, cwd, user }) {
    // Nothing can be mounted on a path that has not been made yet, or has gone.
    const present = accesses.filter(({ path }) => fs.existsSync(path));
    const masks = present
      .filter(({ path, isReadable }) => !isReadable && isFolder(path))
      .map(({ path }) => path);
    const mounts = present.map(({ path, isReadable, target }) => {
      if (target !== undefined) return ['--symlink', target, path];
      if (masks.includes(path)) return ['--tmpfs', path];
      return ['--ro-bind', isReadable ? path : '/dev/null', path];
    });
    // The folders above a mount would otherwise be made for root alone.
    const mount = (words: string[]): string[] => ['--dir', dirname(words[words.length - 1]), ...words];
    // Root mounts the tools, since only root may be able to reach them, and then gives up its rights.
    const asUser = [
      'setpriv',
      `--reuid=${user}`,
      `--regid=${user}`,
      '--clear-groups',
      '--inh-caps=-all',
      '--',
    ];
    // These hold until the watchdog next looks, so that a burst cannot harm the machine.
    const backstops = [
      '--core=0',
      `--fsize=${atMost('file size', LIMITS.disk.most + 1)}`,
      ...(COUNTS_PER_SANDBOX || user !== undefined
        ? [`--nproc=${atMost('processes', 2 * LIMITS.processes.most)}`]
        : []),
    ];
    return [
      ...[...NAMESPACES, '--die-with-parent', '--hostname', 'sandbox', '--cap-drop', 'ALL'],
      ...(user === undefined ? ['--unshare-user-try'] : RIGHTS_TO_CHANGE_USER),
      ...['--proc', '/proc', '--dev', '/dev', '--bind', temporary, '/tmp', '--bind', temporary, '/dev/shm'],
      ...[...mounts, ...writable.map((folder) => ['--bind', folder, folder])].flatMap(mount),
      // What is written to these would take memory, and escape the limit on disk.
      ...[...masks, '/dev', '/'].flatMap((folder) => ['--remount-ro', folder]),
      ...['--chdir', cwd, '--'],
      ...(user === undefined ? [] : asUser),
      ...['prlimit', ...backstops, '--'],
    ];
  },
};

/** A process may not raise a limit that it has inherited, so this returns the lower of that and the wanted one. */
function atMost(limit: string, wanted: number): number {
  const inherited = new RegExp(`^Max ${limit} +\\S+ +(\\d+)`, 'm').exec(
    readFileSync('/proc/self/limits', 'latin1'),
  );
  return Math.min(wanted, Number(inherited?.[1] ?? wanted));
}
