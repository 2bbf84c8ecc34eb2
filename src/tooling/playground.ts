// A git-ignored copy of the sample boards. Files that are already there keep their changes.

import * as fs from 'node:fs';
import * as path from 'node:path';
import { CACHE, SAMPLES } from './paths';

export const PLAYGROUND = path.join(CACHE, 'playground');

fs.cpSync(SAMPLES, PLAYGROUND, { recursive: true, force: false });
