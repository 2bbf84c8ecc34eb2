// Root may write to any file. On Linux, a run that needs a read-only file is started without that privilege.
import { spawnSync } from 'node:child_process';
import { orElse } from './files';
import { WorkFolder } from './work-folder';

const WITHOUT_OVERRIDE = ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override', '--'];

let canDropOverride: boolean | undefined;

/** Returns the words to put before a command so that it cannot write a read-only file, or undefined if there are none. */
export function readOnlyPrefix(): readonly string[] | undefined {
  if (process.getuid?.() !== 0) return [];
  canDropOverride ??= process.platform === 'linux' && orElse(false, tryDroppingOverride);
  return canDropOverride ? WITHOUT_OVERRIDE : undefined;
}

/** `setpriv` may be missing, or not allowed in a container, so it is tried on a real file. */
function tryDroppingOverride(): boolean {
  const folder = new WorkFolder();
  try {
    const [file, ...options] = WITHOUT_OVERRIDE;
    const test = ['sh', '-c', 'test -r "$0" && ! test -w "$0"', folder.write('locked', '', 0o444)];
    return spawnSync(file, [...options, ...test], { stdio: 'ignore' }).status === 0;
  } finally {
    folder.remove();
  }
}
