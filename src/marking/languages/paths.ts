// Paths inside a submission. They have forward slashes, and the top folder is the empty path.

const SIDE_WORDS = /^(tests?|testing|tester|spec|old|backups?|bak|copy|drafts?|skeleton|starter)$/i;

export function partsOf(path: string): string[] {
  return path.split('/').filter(Boolean);
}

export function folderOf(path: string): string {
  return partsOf(path).slice(0, -1).join('/');
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Returns a file's name without its extension. */
export function stemOf(path: string): string {
  return nameOf(path).replace(/\.[^.]*$/, '');
}

/** Joins paths, and resolves `.` and `..`. Nothing leads above the top folder. */
export function join(...paths: string[]): string {
  const parts: string[] = [];
  for (const part of paths.flatMap(partsOf)) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

export function commonFolder(a: string, b: string): string {
  const [first, second] = [partsOf(a), partsOf(b)];
  const parting = first.findIndex((part, index) => part !== second[index]);
  return (parting === -1 ? first : first.slice(0, parting)).join('/');
}

/** Returns the path from a folder to a file, spelled so that no program takes it for an option. */
export function relative(folder: string, path: string): string {
  const shared = partsOf(commonFolder(folder, path)).length;
  const up = partsOf(folder).slice(shared).fill('..');
  const result = [...up, ...partsOf(path).slice(shared)].join('/') || '.';
  return /^[-@]/.test(result) ? `./${result}` : result;
}

export function shallowestFirst(a: string, b: string): number {
  return partsOf(a).length - partsOf(b).length || Number(a > b) - Number(a < b);
}

/** Says whether a path is a folder, or lies in it. */
export function isUnder(path: string, folder: string): boolean {
  return commonFolder(path, folder) === folder;
}

export function withFoldersAbove(path: string): string[] {
  return path === '' ? [''] : [path, ...withFoldersAbove(folderOf(path))];
}

/** Ranks paths by how far they are from `from`. The nearest has the least. */
export function distance(path: string, from: string): number {
  return partsOf(path).length - 2 * partsOf(commonFolder(path, from)).length;
}

/** Counts the words of a path that mark a test or an old copy. */
export function sideWordsIn(path: string): number {
  return path.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/).filter((word) => SIDE_WORDS.test(word)).length;
}
