import * as os from 'node:os';
import * as path from 'node:path';

/** This is also right in the bundles of the benchmark and the tests, which lie as deep. */
export const ROOT = path.resolve(__dirname, '../..');
export const VSIX = path.join(ROOT, 'maze-workbench.vsix');
export const SAMPLES = path.join(ROOT, 'media/samples');
/** This folder is git-ignored, and belongs to this checkout. */
export const CACHE = path.join(ROOT, '.cache');
/** This folder holds editors and other programs, and is shared by all checkouts. */
export const DOWNLOADS = path.join(
  process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'),
  'maze-workbench',
);
