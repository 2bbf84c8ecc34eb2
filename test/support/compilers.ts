// The compilers that only the tests of marking need. Run as a script, this installs them.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { installFromCondaForge } from '../../src/tooling/packages';
import { DOWNLOADS } from './paths';

const FOLDER = path.join(DOWNLOADS, 'jdk-25-dotnet-10');

export const hasNewCompilers = process.platform !== 'win32' && fs.existsSync(FOLDER);

/** An environment in which `javac` is that of Java 25, and `dotnet` has an SDK. */
export const WITH_NEW_COMPILERS = {
  ...process.env,
  JAVA_HOME: undefined,
  DOTNET_ROOT: undefined,
  PATH: [path.join(FOLDER, 'bin'), path.join(FOLDER, 'lib/dotnet'), process.env.PATH].join(path.delimiter),
};

if (process.argv.includes('--install-compilers'))
  installFromCondaForge(FOLDER, ['openjdk=25', 'dotnet-sdk=10']);
