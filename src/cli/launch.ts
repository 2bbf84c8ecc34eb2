#!/usr/bin/env node
// The entry point of the `maze` command. It runs dist/command.js, which is main.ts bundled as one function, in ASCII. Compiling that would
// take longer than Node takes to start, so the build keeps V8's compiled code beside it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** build.mjs defines this. V8 itself checks only the length of the source that its code was compiled from. */
declare const BUNDLE_DIGEST: string;

const filename = join(__dirname, 'command.js');

/** Any other Node finds no file of this name, and compiles the bundle itself. */
export const cacheFile = join(
  __dirname,
  `${[BUNDLE_DIGEST, process.version, process.platform, process.arch].join('-')}.cache`,
);

export const script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});

type Bundle = (load: NodeJS.Require, file: string, folder: string) => void;
(script.runInThisContext() as Bundle)(require, filename, __dirname);
