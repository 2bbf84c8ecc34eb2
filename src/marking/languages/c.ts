// C and C++. Without a makefile that works, only the entry point and the files that it needs are compiled.
import type { Commands, Language, Source, Tools, Tree } from './language';
import { distance, folderOf, join, nameOf, relative, sideWordsIn, stemOf, withFoldersAbove } from './paths';

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;
const TOKEN = /\w+(?:::~?\w+)*|[{}(;=[]/g;
const HEADER = /\.(h|hh|hpp|hxx|tpp|inl)$/;
const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
/** A statement with one of these words defines nothing that another file can link to. */
const NOT_LINKED = ['static', 'extern', 'typedef', 'using'];
const OUTPUT = 'maze-program';
/** Older compilers accept these faults, and the mark must not depend on the compiler's age. */
const LENIENT_C = [
  'implicit-function-declaration',
  'implicit-int',
  'int-conversion',
  'incompatible-pointer-types',
];

interface CFile {
  readonly path: string;
  /** Each file of the submission that it includes, and the folder from which that name leads there. */
  readonly includes: readonly { readonly path: string; readonly folder: string }[];
  /** The functions and variables that it defines, such as `main` or `Board::draw`. */
  readonly defines: readonly string[];
  readonly words: ReadonlySet<string>;
}

export const C: Language = {
  pattern: /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|tpp|inl)$/,
  scan(paths, tree) {
    const files = paths.map((path) => scanFile(path, tree.text(path), paths));
    const libraries = files.filter(({ path, defines }) => !HEADER.test(path) && !defines.includes('main'));
    const definers = new Map<string, string[]>();
    for (const { path, defines } of libraries)
      for (const name of defines) definers.set(name, [...(definers.get(name) ?? []), path]);

    return files.map((file): Source => {
      const included = file.includes.map(({ path }) => path);
      const isPaired = (path: string): boolean => [file.path, ...included].map(stemOf).includes(stemOf(path));
      const best = (rivals: readonly string[]): string[] =>
        rivals
          .toSorted(
            (a, b) =>
              Number(tree.isOwn(b)) - Number(tree.isOwn(a)) ||
              Number(isPaired(b)) - Number(isPaired(a)) ||
              sideWordsIn(a) - sideWordsIn(b) ||
              distance(a, file.path) - distance(b, file.path) ||
              a.length - b.length,
          )
          .slice(0, 1);
      const paired = libraries.filter(
        ({ path }) => HEADER.test(file.path) && stemOf(path) === stemOf(file.path),
      );
      const called = [...definers].filter(
        ([name]) => file.words.has(name.split('::')[0]) && !file.defines.includes(name),
      );
      const makefile = withFoldersAbove(folderOf(file.path))
        .flatMap((folder) => MAKEFILES.map((name) => join(folder, name)))
        .find((path) => tree.paths.includes(path));
      const root = folderOf(makefile ?? file.path);
      return {
        path: file.path,
        root,
        starts: file.defines.includes('main') ? 'yes' : 'no',
        uses: [
          ...included,
          ...best(paired.map(({ path }) => path)),
          ...called.flatMap(([, all]) => best(all)),
        ],
        commands: (needed, cwd, tools) => ({
          ...commandsFor(
            files.filter(({ path }) => needed.includes(path)),
            cwd,
            tools,
          ),
          // With -B, no program or object file that was handed in is trusted.
          make: makefile === undefined ? undefined : ['make', '-B', '-C', relative(cwd, root)],
          recode: paths,
        }),
      };
    });
  },
};

function scanFile(path: string, text: string, paths: Tree['paths']): CFile {
  const includes = [...text.matchAll(INCLUDE)].flatMap(([, name]) => {
    const beside = join(folderOf(path), name);
    if (paths.includes(beside)) return { path: beside, folder: folderOf(path) };
    return paths
      .filter((other) => `/${other}`.endsWith(`/${name}`) && other !== path)
      .sort((a, b) => distance(a, path) - distance(b, path))
      .slice(0, 1)
      .map((other) => ({ path: other, folder: join(other.slice(0, -name.length)) }));
  });
  const tokens =
    text
      .replace(COMMENT_OR_LITERAL, ' ')
      .replace(/^[ \t]*#.*/gm, '')
      .match(TOKEN) ?? [];
  return {
    path,
    includes,
    defines: definitionsIn(tokens),
    words: new Set(tokens.flatMap((token) => token.split('::'))),
  };
}

function definitionsIn(tokens: readonly string[]): string[] {
  const names: string[] = [];
  let statement: string[] = [];
  let depth = 0;
  for (const token of tokens) {
    if (token === '}') depth = Math.max(0, depth - 1);
    else if (depth > 0) depth += Number(token === '{');
    else if (token !== '{' && token !== ';') statement.push(token);
    else {
      const end = statement.findIndex((each) => '(=['.includes(each));
      const isFunction = statement[end] === '(';
      const isType = end < 0 && (token === '{' || /^(struct|class|enum)$/.test(statement.at(-2) ?? ''));
      const name = (end < 0 ? statement : statement.slice(0, end)).at(-1);
      const isLinked = !statement.some((word) => NOT_LINKED.includes(word));
      if (name && statement.length > 1 && isLinked && (isFunction ? token === '{' : !isType))
        names.push(name);
      // What a namespace holds is still at the top level.
      if (token === '{' && statement[0] !== 'namespace') depth++;
      statement = [];
    }
  }
  return names;
}

function commandsFor(files: readonly CFile[], cwd: string, { cc, cxx, unbuffered }: Tools): Commands {
  const includes = files.flatMap((file) => file.includes);
  const compiled = files
    .map(({ path }) => path)
    .filter((path) => files.length === 1 || !includes.some((include) => include.path === path))
    .filter((path, _, all) => !HEADER.test(path) || all.length === 1);
  const isC = (path: string): boolean => nameOf(path).endsWith('.c');
  const folders = [...new Set(includes.map(({ folder }) => relative(cwd, folder)))];
  const compiler = compiled.every(isC)
    ? [cc, '-std=gnu17', '-fcommon', ...LENIENT_C.map((name) => `-Wno-${name}`)]
    : [cxx, '-std=gnu++2a'];
  const sources = compiled.flatMap((path) => ['-x', isC(path) ? 'c' : 'c++', relative(cwd, path)]);
  const searched = folders.flatMap((folder) => ['-idirafter', folder]);
  return {
    build: [[...compiler, '-w', ...searched, ...sources, '-o', OUTPUT, '-lm', '-pthread']],
    program: [...unbuffered, `./${OUTPUT}`],
  };
}
