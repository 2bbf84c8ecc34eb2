// The shells of Windows pass wildcards on as they are, so the command expands them itself.
import * as fs from 'node:fs';
import * as path from 'node:path';
import type * as Tinyglobby from 'tinyglobby';
import { isFolder, isSameFile } from '../node/files';

const WILDCARD = /[*?]/;

/** A name that exists as it was typed is never a pattern. */
export function isPattern(name: string): boolean {
  return WILDCARD.test(name) && !fs.existsSync(name);
}

/** Replaces each pattern with its matches, in order. Like a shell, it leaves a pattern that matches nothing. */
export function expandWildcards(names: readonly string[], wanted: 'files' | 'folders' | 'both'): string[] {
  return names.flatMap((name) => {
    if (!isPattern(name)) return name;
    const matches = matchesOf(name).filter(
      (match) => wanted === 'both' || isFolder(match) === (wanted === 'folders'),
    );
    return matches.length > 0 ? matches : name;
  });
}

function matchesOf(typed: string): string[] {
  const pattern = typed.replaceAll('\\', '/');
  const folder = pattern.slice(0, pattern.lastIndexOf('/', pattern.search(WILDCARD)) + 1);
  // Brackets are common in names, so only the wildcards keep their meaning.
  const glob = pattern.slice(folder.length).replace(/[()[\]{}!+@|]/g, '\\$&');
  // The library is slow to load, and few runs have a pattern.
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Its ES module cannot run in a CommonJS bundle.
  const tinyglobby = require('tinyglobby') as typeof Tinyglobby;
  return tinyglobby
    .globSync(glob, {
      cwd: path.resolve(folder),
      onlyFiles: false,
      onlyDirectories: glob.endsWith('/'),
      expandDirectories: false,
      caseSensitiveMatch: process.platform !== 'win32',
      fs: { readdirSync: entriesThroughLinks as unknown as typeof fs.readdirSync },
    })
    .map((match) => path.join(folder, match.replace(/\/$/, '')))
    .sort();
}

/** The library never matches a link to a folder, so each link is shown to it as what it leads to. */
function entriesThroughLinks(folder: string): fs.Dirent[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isSymbolicLink()) return entry;
    const link = path.join(folder, entry.name);
    if (leadsBack(link)) return [];
    return Object.assign(entry, { isDirectory: () => isFolder(link), isFile: () => !isFolder(link) });
  });
}

/** Says whether a link leads to a folder on its own path, which makes a loop. */
function leadsBack(link: string): boolean {
  for (let at = link; at !== path.dirname(at); at = path.dirname(at))
    if (isSameFile(link, path.dirname(at))) return true;
  return false;
}
