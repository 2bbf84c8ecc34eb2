// Paths inside a submission. They have forward slashes, and the top folder is the empty path.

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
