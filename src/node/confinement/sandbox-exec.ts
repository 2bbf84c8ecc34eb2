// Confinement on macOS. In a profile, the last rule that matches a path decides.
import type { Mechanism } from './mechanism';

const BASICS = `(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata ipc-posix-sem ipc-posix-shm)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo") (global-name "com.apple.bsd.dirhelper"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))`;

export const SANDBOX_EXEC: Mechanism = {
  id: 'sandbox-exec',
  tool: '/usr/bin/sandbox-exec',
  advice:
    'It comes with macOS, but cannot be used from within another sandbox. Run the command from Terminal.',
  changesUser: false,
  argumentsFor({ accesses, writable }) {
    const rules = [
      ...accesses.map(({ path, isReadable }) => ({
        path,
        rule: `${isReadable ? 'allow' : 'deny'} file-read*`,
      })),
      ...writable.map((path) => ({ path, rule: 'allow file-read* file-write*' })),
    ];
    // Paths go in as parameters, so no name can change the profile.
    const profile = [BASICS, ...rules.map(({ rule }, index) => `(${rule} (subpath (param "P${index}")))`)];
    return [
      ...rules.flatMap(({ path }, index) => ['-D', `P${index}=${path}`]),
      '-p',
      profile.join('\n'),
      '--',
    ];
  },
};
