// Picks the VS Code to run, and sets it up on first use. It prefers what is already on the machine.

import * as fs from 'node:fs';
import * as path from 'node:path';
import { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { installFromCondaForge, onPath } from './packages';
import { DOWNLOADS } from './paths';

export const CURRENT = { desktop: '1.114.0', server: '4.114.0' };
export const OLDEST = { desktop: '1.99.3', server: '4.99.4' };

export interface Editor {
  readonly kind: 'desktop' | 'code-server';
  readonly name: string;
  /** This takes the usual command-line options, such as --install-extension. */
  readonly command: readonly string[];
  readonly executable?: string;
}

/** These keep desktop VS Code from opening anything that waits for a person. */
export const NO_WELCOME = ['--skip-welcome', '--skip-release-notes'];

const INSTALLED = [
  '/usr/share/code/code',
  '/Applications/Visual Studio Code.app/Contents/MacOS/Code',
  '/Applications/Visual Studio Code.app/Contents/MacOS/Electron',
  path.join(process.env.LOCALAPPDATA ?? '/', 'Programs/Microsoft VS Code/Code.exe'),
  path.join(process.env.ProgramFiles ?? '/', 'Microsoft VS Code/Code.exe'),
];

export async function findEditor(version = CURRENT): Promise<Editor> {
  const wanted = process.env.MAZE_EDITOR;
  if (wanted && wanted !== 'desktop' && wanted !== 'code-server') {
    if (!fs.existsSync(wanted))
      throw new Error(
        `MAZE_EDITOR must be desktop, code-server or the path of VS Code's executable. There is no file ${wanted}.`,
      );
    if (version === CURRENT) return desktop(path.resolve(wanted), wanted);
  }
  const hasScreen =
    process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
  const desktopWorks = wanted !== 'code-server' && hasScreen;
  const installed = version === CURRENT && INSTALLED.find((file) => fs.existsSync(file));
  const prefix = path.join(DOWNLOADS, `code-server-${version.server}`);
  const entry = path.join(prefix, 'share/code-server/out/node/entry.js');

  if (desktopWorks && installed) return desktop(installed, 'the installed VS Code');
  if (wanted !== 'desktop' && (fs.existsSync(entry) || onPath('micromamba'))) {
    installFromCondaForge(prefix, [`code-server=${version.server}`]);
    // The wrapper in bin/ needs its own Node on PATH, and splits arguments at spaces.
    return {
      kind: 'code-server',
      name: `code-server ${version.server}`,
      command: [path.join(prefix, 'bin/node'), entry],
    };
  }
  if (!desktopWorks)
    throw new Error(
      'No VS Code can run here. Install micromamba for code-server, or give desktop VS Code a display, as with xvfb-run.',
    );
  const downloaded = await downloadAndUnzipVSCode({ version: version.desktop, cachePath: DOWNLOADS });
  // On macOS the executable is named Code from 1.110. The library's release for Node 20 knows only the old name.
  const renamed = downloaded.replace(/MacOS\/Electron$/, 'MacOS/Code');
  return desktop(fs.existsSync(renamed) ? renamed : downloaded, `VS Code ${version.desktop}`);
}

function desktop(executable: string, name: string): Editor {
  return { kind: 'desktop', name, executable, command: [resolveCliPathFromVSCodeExecutablePath(executable)] };
}
