import { execSync } from 'node:child_process';
import { ROOT } from './paths';

/** vsce's search for secrets takes most of its time, and only a package that is published needs it. */
const FLAGS = { build: '', package: '--allow-package-all-secrets --allow-package-env-file' };

/** Runs the npm script `build` or `package` in a project. */
export function make(script, cwd = ROOT) {
  execSync(`npm run --silent ${script} -- ${FLAGS[script]}`, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
}
