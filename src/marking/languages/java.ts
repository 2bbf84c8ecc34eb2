// Only the entry point and the files that it needs are compiled, so that a broken test or an old copy costs nothing.
import type { Commands, Language, Source, Tools, Tree } from './language';
import { commonFolder, folderOf, join, nameOf, partsOf, relative, stemOf } from './paths';

/** A short run starts sooner without the optimising compiler, and a stopped one then leaves no file behind. */
export const JVM_OPTIONS = ['-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const TOKEN = /[\p{L}\p{N}_$]+|[{}(.]/gu;
const TYPE_KEYWORDS = ['class', 'interface', 'enum', 'record'];

interface JavaFile {
  readonly path: string;
  readonly code: string;
  readonly packageName: string;
  /** The top-level types that it declares. */
  readonly types: readonly string[];
  /** The first of them that has a `main` method. */
  readonly main: string | undefined;
  /** Every word in its code, but for the types that it declares. */
  readonly words: ReadonlySet<string>;
}

export const JAVA: Language = {
  pattern: /\.java$/,
  scan(paths, tree) {
    const files = paths.map((path) => scanFile(path, tree.text(path)));
    const declarers = new Map<string, JavaFile[]>();
    for (const file of files)
      for (const type of file.types) declarers.set(type, [...(declarers.get(type) ?? []), file]);
    return files.map((file): Source => ({
      path: file.path,
      root: rootOf(file),
      starts: file.main === undefined ? 'no' : 'yes',
      uses: [...file.words].flatMap((word) => meantBy(file, declarers.get(word) ?? [], tree)),
      commands: (needed, cwd, tools) => commandsFor(file, needed, cwd, tree, tools),
    }));
  },
};

function scanFile(path: string, text: string): JavaFile {
  const code = text.replace(COMMENT_OR_LITERAL, ' ');
  const tokens = code.match(TOKEN) ?? [];
  const words = new Set(tokens);
  const types: string[] = [];
  let main: string | undefined;
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    const next = tokens.at(index + 1);
    if (token === '{') depth++;
    else if (token === '}') depth--;
    else if (token === 'void' && next === 'main' && tokens[index + 2] === '(' && depth <= 1)
      main ??= types.at(-1) ?? stemOf(path);
    else if (TYPE_KEYWORDS.includes(token) && next && tokens[index - 1] !== '.') {
      words.delete(next);
      if (depth === 0) types.push(next);
    }
  }
  const packageName = /\bpackage\s+([\p{L}\p{N}_$.]+)\s*;/u.exec(code)?.[1] ?? '';
  return { path, code, packageName, types: types.length > 0 ? types : [stemOf(path)], main, words };
}

/** Of the files that declare a name, returns the nearest in each package that `user` can see. */
function meantBy(user: JavaFile, declarers: readonly JavaFile[], tree: Tree): string[] {
  const distance = ({ path }: JavaFile): number =>
    partsOf(path).length - 2 * partsOf(commonFolder(path, user.path)).length;
  const ranked = declarers.toSorted(
    (a, b) =>
      Number(tree.isOwn(b.path)) - Number(tree.isOwn(a.path)) ||
      distance(a) - distance(b) ||
      nameOf(a.path).length - nameOf(b.path).length,
  );
  const nearest = new Map<string, string>();
  for (const { path, packageName } of ranked) {
    const isVisible =
      packageName === user.packageName || (packageName !== '' && user.code.includes(`${packageName}.`));
    if (isVisible && !nearest.has(packageName)) nearest.set(packageName, path);
  }
  return [...nearest.values()];
}

/** A file that was handed in without its package's folders has its own folder as the root. */
function rootOf({ path, packageName }: JavaFile): string {
  const folder = folderOf(path);
  const packageFolder = packageName.replaceAll('.', '/');
  return `/${folder}`.endsWith(`/${packageFolder}`)
    ? join(folder.slice(0, folder.length - packageFolder.length))
    : folder;
}

function commandsFor(
  file: JavaFile,
  needed: readonly string[],
  cwd: string,
  tree: Tree,
  { delimiter }: Tools,
): Commands {
  const className = [file.packageName, file.main ?? stemOf(file.path)].filter(Boolean).join('.');
  const classFile = `${className.replaceAll('.', '/')}.class`;
  // Stale classes are gone by now, so this one comes from the marker's own build command.
  const built = tree.paths.find((path) => `/${path}`.endsWith(`/${classFile}`) && tree.isOwn(path));
  const classes = built === undefined ? cwd : join(built.slice(0, -classFile.length));
  const jars = tree.paths.filter((path) => path.endsWith('.jar'));
  const entries = [...new Set([classes, cwd, rootOf(file), ...jars])].map((path) => relative(cwd, path));
  const classPath = ['-cp', entries.join(delimiter)];
  const program = ['java', ...JVM_OPTIONS, ...classPath, className];
  if (built !== undefined) return { build: [], program };
  const options = [
    ...JVM_OPTIONS.map((option) => `-J${option}`),
    '-encoding',
    'UTF-8',
    '-proc:none',
    '-nowarn',
  ];
  const sources = needed.map((path) => relative(cwd, path));
  return { build: [['javac', ...options, ...classPath, '-d', '.', ...sources]], program, recode: needed };
}
