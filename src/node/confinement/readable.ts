// Decides what a confined program may read: the system, the tools on the PATH, and what the user has allowed.
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { isFolder, orElse } from '../files';

const SYSTEM =
  process.platform === 'darwin'
    ? [
        '/usr',
        '/bin',
        '/sbin',
        '/private/etc',
        '/private/var/select',
        '/private/var/db/timezone',
        '/System/Library',
        '/System/Cryptexes',
        '/System/Volumes/Preboot',
        '/Library',
        '/Applications/Xcode.app',
      ]
    : ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc', '/nix/store', '/sys/devices/system/cpu'];

/** The variables by which tools find their own installation. They are passed on, and their folders can be read. */
export const TOOL_HOMES: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    ['JAVA_HOME', 'DOTNET_ROOT', 'PYENV_ROOT', 'CONDA_PREFIX', 'GOROOT'].map((name) => [
      name,
      process.env[name],
    ]),
  ),
  // Without this one, rustup looks in the home folder, and the program's is empty.
  RUSTUP_HOME: process.env.RUSTUP_HOME ?? realPath(path.join(os.homedir(), '.rustup')).at(0),
};

/** A folder of commands belongs to an installation if one of these stands beside it. */
const SIGNS_OF_INSTALLATION = ['lib', 'libexec', 'versions', 'installs'];

/** A path that can be read, or one that cannot although it lies within another that can. */
export interface Access {
  readonly path: string;
  readonly isReadable: boolean;
  /** Set if the path leads through a link. It is then where the link leads. */
  readonly target?: string;
}

/**
 * Returns the paths in the order in which they apply, so a later one overrides an earlier one that it lies in.
 * `commands` are folders of commands, and `programs` are single commands. `allowed` are any paths.
 * `hidden` can never be read, and need not exist yet.
 */
export function accessTo(
  commands: readonly string[],
  programs: readonly string[],
  allowed: readonly string[],
  hidden: readonly string[],
): Access[] {
  const personal = [os.homedir(), path.join(os.homedir(), '.local'), process.cwd()].flatMap(realPath);
  const secret = hidden.map(futurePath);
  const isShareable = (place: string): boolean =>
    realPath(place).some((real) => ![...personal, ...secret].some((own) => isWithin(own, real)));
  const installation = (folder: string): string[] => {
    const root = path.dirname(folder);
    if (!/^(s?bin|shims|condabin)$/.test(path.basename(folder))) return [];
    if (!SIGNS_OF_INSTALLATION.some((name) => isFolder(path.join(root, name)))) return [];
    return isShareable(root) ? [root] : [path.join(root, 'lib')];
  };
  const tools = [
    ...commands.flatMap((folder) => [folder, ...installation(folder)]),
    ...[...programs, ...[...programs, ...commands.flatMap(linksIn)].flatMap(linkTargets)].flatMap((file) => [
      file,
      ...installation(path.dirname(file)),
    ]),
    ...Object.values(TOOL_HOMES).flatMap((folder) => folder ?? []),
  ].filter(
    (place) =>
      path.isAbsolute(place) && !SYSTEM.some((system) => isWithin(place, system)) && isShareable(place),
  );

  const readable = (place: string): Access[] =>
    realPath(place).flatMap((real) => [
      { path: real, isReadable: true },
      ...(real === path.resolve(place)
        ? []
        : [{ path: path.resolve(place), isReadable: true, target: real }]),
    ]);
  const unreadable = (place: string): Access => ({ path: place, isReadable: false });
  // The sort keeps this order among equal paths. A personal folder that the user has allowed stays readable.
  const wishes = [
    ...personal.filter((own) => SYSTEM.some((system) => own.startsWith(system + path.sep))).map(unreadable),
    ...[...SYSTEM, ...tools, ...allowed].flatMap(readable),
    ...secret.map(unreadable),
  ].sort((a, b) => a.path.length - b.path.length);

  const accesses: Access[] = [];
  for (const wish of wishes) if (isReadable(wish.path, accesses) !== wish.isReadable) accesses.push(wish);
  return accesses;
}

export function isReadable(file: string, accesses: readonly Access[]): boolean {
  return accesses.findLast((access) => isWithin(file, access.path))?.isReadable ?? false;
}

export function isWithin(file: string, folder: string): boolean {
  return file === folder || file.startsWith(path.join(folder, path.sep));
}

/** Returns the links in a folder that lead to a file. */
function linksIn(folder: string): string[] {
  const entries = orElse([], () => fs.readdirSync(folder, { withFileTypes: true }));
  return entries
    .flatMap((entry) => (entry.isSymbolicLink() ? path.join(folder, entry.name) : []))
    .filter((link) => fs.existsSync(link) && !isFolder(link));
}

/** Returns each path on the way from a link to its file. A command is lost if any one of them is missing. */
function linkTargets(file: string): string[] {
  const next = orElse(undefined, () => path.resolve(futurePath(path.dirname(file)), fs.readlinkSync(file)));
  return next === undefined ? realPath(file) : [next, ...linkTargets(next)];
}

/** Returns the real path that a file has, or will have once it is made. */
export function futurePath(file: string): string {
  const { dir, base } = path.parse(path.resolve(file));
  return realPath(file).at(0) ?? path.join(futurePath(dir), base);
}

/** Returns nothing for a path that leads nowhere. */
function realPath(file: string): string[] {
  return orElse([], () => [fs.realpathSync.native(file)]);
}
