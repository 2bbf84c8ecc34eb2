// The environment of a program that is not the user's own. It holds nothing of the user's but where the tools are.
import * as path from 'node:path';
import { TOOL_HOMES } from './readable';

const WINDOWS_NEEDS = [
  'SystemRoot',
  'SystemDrive',
  'windir',
  'ComSpec',
  'PATHEXT',
  'ProgramFiles',
  'ProgramData',
];
const PASSED_ON = ['PYENV_VERSION', ...(process.platform === 'win32' ? WINDOWS_NEEDS : [])];

const FIXED = {
  USER: 'student',
  LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
  PYTHONUTF8: '1',
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_NOLOGO: '1',
  // With these, .NET takes no language from the marker's system, and needs no ICU library.
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY: '0',
  // A makefile may ask for the address sanitizer, which would refuse to start under `stdbuf`.
  ASAN_OPTIONS: 'verify_asan_link_order=0:detect_leaks=0',
  // With this feature, .NET maps a file of terabytes, which the limit on a file's size forbids.
  DOTNET_EnableWriteXorExecute: '0',
};

/** Returns the folders of the user's PATH. One that is relative would lead into the program's own folder. */
export function commandFolders(): string[] {
  return [...new Set(process.env.PATH?.split(path.delimiter))].filter((folder) => path.isAbsolute(folder));
}

export function environmentFor(
  commands: readonly string[],
  cwd: string,
  home: string,
  temporary: string,
): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]])),
    ...TOOL_HOMES,
    ...FIXED,
    ...(process.platform === 'win32'
      ? { USERPROFILE: home, APPDATA: home, TEMP: temporary, TMP: temporary }
      : {}),
    PATH: commands.join(path.delimiter),
    PWD: cwd,
    HOME: home,
    TMPDIR: temporary,
  };
}
