// Chooses the folder of a submission that its commands run in.
import { type Entry, isSource } from './entry';
import type { Tree, Words } from './language';
import { commonFolder, folderOf, join, nameOf, shallowestFirst, withFoldersAbove } from './paths';

const PROJECT_FILE =
  /^(makefile|cmakelists\.txt|pom\.xml|build\.gradle(\.kts)?|package\.json|cargo\.toml|go\.mod|.*\.(cs|fs)proj)$/i;
const DOCUMENT = /\.(pdf|docx?|odt|rtf|pages|md|pptx?|xlsx?|png|jpe?g|gif|heic)$/i;
const DATA_FILE = /^[^.]+$|\.(txt|csv|tsv|json|dat|map)$/i;

/** Says by its name whether a file is one that a program reads, and not one that a student is meant to write. */
export function isData(path: string): boolean {
  return DATA_FILE.test(nameOf(path)) && !PROJECT_FILE.test(nameOf(path));
}

export function isDocument(path: string): boolean {
  return DOCUMENT.test(path);
}

/** Says whether a submission plainly holds no program in any language. */
export function holdsOnlyDocuments(tree: Tree): boolean {
  // A script or a compiled program may have no extension.
  const isProgram = (path: string): boolean => /^#!|\0/.test(tree.text(path));
  return tree.paths.every(
    (path) => !tree.isOwn(path) || isDocument(path) || (isData(path) && !isProgram(path)),
  );
}

/**
 * A program reads its own files by relative paths, from wherever its author ran it. So this returns the
 * folder, at or above the sources, from which the most strings in the code name a file.
 */
export function folderForEntry({ source, needed }: Entry, tree: Tree): string {
  if (source.needsRoot) return source.root;
  const data = tree.paths.filter((path) => !isSource(path));
  const existing = new Set(data.flatMap(withFoldersAbove));
  const literals = new Set(
    needed.flatMap((path) =>
      Array.from(tree.text(path).matchAll(/(["'])([\w./\\ -]{2,200})\1/g), (match) =>
        match[2].replaceAll('\\', '/'),
      ),
    ),
  );
  const names = [...literals].filter((literal) => join(literal) !== '');
  const hits = (folder: string): number => names.filter((name) => existing.has(join(folder, name))).length;
  return withFoldersAbove(source.root).reduce(
    (best, folder) => (hits(folder) > hits(best) ? folder : best),
    source.home ?? source.root,
  );
}

/** Returns the folder from which a word of the commands names a file, if there is one. */
export function folderNamedBy(commands: readonly Words[], { paths }: Tree): string | undefined {
  const words = commands.flatMap(([first, ...rest]) => (/[/\\]/.test(first) ? [first, ...rest] : rest));
  const ordered = paths.toSorted(shallowestFirst);
  // A word may be a whole line for a shell, as in `sh -c "cc *.c"`.
  for (const word of words.flatMap((each) => [each, ...each.split(/\s+/)])) {
    const name = word.replaceAll('\\', '/').replace(/^\.\//, '');
    const isPattern = name.startsWith('*.');
    const file = ordered.find((path) => `/${path}`.endsWith(isPattern ? name.slice(1) : `/${name}`));
    if (file !== undefined) return isPattern ? folderOf(file) : join(file.slice(0, -name.length));
  }
  return undefined;
}

/** Returns the folder of the topmost makefile or project file, if there is one. */
export function projectFolder({ paths }: Tree): string | undefined {
  const [file] = paths.filter((path) => PROJECT_FILE.test(nameOf(path))).sort(shallowestFirst);
  return file && folderOf(file);
}

/** Returns the deepest folder that holds every file. */
export function topFolder({ paths }: Tree): string {
  return paths.map(folderOf).reduce(commonFolder, folderOf(paths.at(0) ?? ''));
}
