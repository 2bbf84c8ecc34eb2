// Finds the file that starts a submission's solution, among tests, old copies and other exercises.
import type { Examiner } from '../request';
import { C } from './c';
import { CSHARP } from './csharp';
import { JAR } from './jar';
import { JAVA } from './java';
import { JAVASCRIPT } from './javascript';
import type { Source, Tree } from './language';
import { partsOf, shallowestFirst, sideWordsIn, stemOf } from './paths';
import { PYTHON } from './python';

const LANGUAGES = [JAVA, PYTHON, JAVASCRIPT, CSHARP, C, JAR];
const MAIN_NAMES = ['main', 'index', 'app', 'run', 'game', 'program'];

/** What a solution of the exercise looks like. */
export interface Hints {
  readonly names: readonly string[];
  /** Sentences that a solution prints. */
  readonly phrases: readonly string[];
}

export interface Entry {
  readonly source: Source;
  /** The entry point's path, and those of all the sources that it needs. */
  readonly needed: readonly string[];
  /** Other files that could as well be the entry point. */
  readonly rivals: readonly string[];
}

export function hintsFor({ entryNames, rules }: Pick<Examiner, 'entryNames' | 'rules'>): Hints {
  const quoted = rules.flatMap(({ statement }) => statement.match(/(?<=(?:^|\s)')[^']+(?='(?:\W|$))/g) ?? []);
  return { names: entryNames, phrases: quoted.filter((phrase) => phrase.includes(' ')) };
}

export function isSource(path: string): boolean {
  return LANGUAGES.some(({ pattern }) => pattern.test(path)) && !partsOf(path).includes('node_modules');
}

/** Returns undefined if the student has handed in no source in a known language. */
export function findEntry(tree: Tree, { names, phrases }: Hints): Entry | undefined {
  const paths = tree.paths.filter(isSource);
  const sources = LANGUAGES.flatMap((language) =>
    language.scan(
      paths.filter((path) => language.pattern.test(path)),
      tree,
    ),
  );
  const uses = new Map(sources.map((source) => [source.path, source.uses]));
  const fewestSideWords = Math.min(...paths.filter((path) => tree.isOwn(path)).map(sideWordsIn));
  const isAside = (path: string): boolean => sideWordsIn(path) > fewestSideWords;
  const used = new Set(sources.flatMap((source) => (isAside(source.path) ? [] : source.uses)));
  const printers = new Set(
    paths.filter((path) => phrases.some((phrase) => tree.text(path).includes(phrase))),
  );
  const isNamed = (path: string, wanted: readonly string[]): boolean =>
    wanted.some((name) => plain(name) === plain(stemOf(path)));

  const candidates = sources.flatMap((source) => {
    const { path, starts } = source;
    const needed = reachable(path, uses);
    // The starter's own file is a candidate only if it drives the student's code.
    if (!needed.some((file) => tree.isOwn(file))) return [];
    // The most telling sign comes first.
    const signs = [
      needed.some((file) => printers.has(file) || isNamed(file, names)),
      starts === 'yes' || (starts === 'unless-used' && !used.has(path)),
      !isAside(path),
      needed.some((file) => printers.has(file)),
      source.isDeclared === true,
      isNamed(path, names),
      tree.isOwn(path),
      isNamed(path, MAIN_NAMES),
      starts === 'yes',
    ];
    return { source, needed, rank: signs.map(Number).join('') };
  });
  const [best, ...others] = candidates.sort(
    (a, b) => b.rank.localeCompare(a.rank) || shallowestFirst(a.source.path, b.source.path),
  );
  if (!best) return undefined;
  const rivals = others.filter(({ rank }) => rank === best.rank).map(({ source }) => source.path);
  return { source: best.source, needed: best.needed, rivals };
}

function reachable(start: string, uses: ReadonlyMap<string, readonly string[]>): string[] {
  const found = new Set([start]);
  for (const path of found) for (const next of uses.get(path) ?? []) found.add(next);
  return [...found];
}

/** `MazeGame` and `maze_game` are one name. */
function plain(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}
