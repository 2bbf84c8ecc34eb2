// Installs the build tools if they are missing or differ from the lock file, so that every script works on a fresh clone.

import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
const { packages } = read('package-lock.json');
const upToDate = Object.keys(packages[''].devDependencies).every(
  (name) => read(`node_modules/${name}/package.json`).version === packages[`node_modules/${name}`].version,
);

// The flags undo what npm passes down when it prepares a global install from a git URL.
if (!upToDate)
  execSync('npm ci --global=false --ignore-scripts --include=dev --dry-run=false', {
    stdio: ['ignore', 2, 2],
  });
