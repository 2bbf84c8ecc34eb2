// Only the entry point and the files that it needs are compiled, so that a broken test or an old copy costs nothing.
import type { Commands, Language, Source, Tools, Tree } from './language';
import { commonFolder, distance, folderOf, join, nameOf, relative, stemOf, withFoldersAbove } from './paths';

export const JVM_OPTIONS = [
  // A short run starts sooner without the optimising compiler, and a stopped one then leaves no file behind.
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  // Windows and macOS would give it the marker's own language, and before Java 18 their encoding.
  ...['file', 'stdout', 'stderr'].map((name) => `-D${name}.encoding=UTF-8`),
  '-Duser.language=en',
  '-Duser.country=US',
];

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const TOKEN = /[\p{L}\p{N}_$]+|[{}(.]/gu;
const RESOURCES = /^(.*?\/)??(resources?|res)(?=\/)/i;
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
    const resources = [...new Set(tree.paths.flatMap((path) => RESOURCES.exec(path)?.[0] ?? []))];
    const declarers = new Map<string, JavaFile[]>();
    for (const file of files)
      for (const type of file.types) declarers.set(type, [...(declarers.get(type) ?? []), file]);
    return files.map((file): Source => ({
      path: file.path,
      root: rootOf(file),
      home: homeOf(file, resources),
      starts: file.main === undefined ? 'no' : 'yes',
      uses: [...file.words].flatMap((word) => meantBy(file, declarers.get(word) ?? [], tree)),
      commands: (needed, cwd, tools) =>
        commandsFor(file, needed, resourcesOf(file, resources), cwd, tree, tools),
    }));
  },
};

function scanFile(path: string, text: string): JavaFile {
  const code = text.replace(COMMENT_OR_LITERAL, ' ');
  const tokens = code.match(TOKEN) ?? [];
  const words = new Set(tokens);
  const types: string[] = [];
  let main: string | undefined;
  let isCompact = false;
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    const next = tokens.at(index + 1);
    if (token === '{') depth++;
    else if (token === '}') depth--;
    else if (token === 'void' && next === 'main' && tokens[index + 2] === '(' && depth <= 1) {
      // Since Java 25, a file with methods at its top level is one class, which is named after it.
      isCompact ||= depth === 0;
      main ??= types.at(-1) ?? stemOf(path);
    } else if (TYPE_KEYWORDS.includes(token) && next && tokens[index - 1] !== '.') {
      words.delete(next);
      if (depth === 0) types.push(next);
    }
  }
  const packageName = /\bpackage\s+([\p{L}\p{N}_$.]+)\s*;/u.exec(code)?.[1] ?? '';
  if (isCompact) return { path, code, packageName, types: [stemOf(path)], main: stemOf(path), words };
  return { path, code, packageName, types: types.length > 0 ? types : [stemOf(path)], main, words };
}

/** Of the files that declare a name, returns the nearest in each package that `user` can see. */
function meantBy(user: JavaFile, declarers: readonly JavaFile[], tree: Tree): string[] {
  const ranked = declarers.toSorted(
    (a, b) =>
      Number(tree.isOwn(b.path)) - Number(tree.isOwn(a.path)) ||
      distance(a.path, user.path) - distance(b.path, user.path) ||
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

/** Returns the folders of resources that stand beside a file's sources, or beside a folder above them. */
function resourcesOf(file: JavaFile, resources: readonly string[]): string[] {
  return withFoldersAbove(rootOf(file)).flatMap((above) =>
    resources.filter((each) => folderOf(each) === above),
  );
}

/** A project with resources runs from a folder that holds them, as it does in an IDE. */
function homeOf(file: JavaFile, resources: readonly string[]): string {
  const root = rootOf(file);
  return resourcesOf(file, resources).reduce(commonFolder, root.replace(/(^|\/)src\/main\/java$/, ''));
}

/** Returns the name that the compiler demands for a file with this text. */
export function fileNameFor(text: string): string {
  const { code, types } = scanFile('Main.java', text);
  const named = code.matchAll(
    /\bpublic\s+(?:\w+\s+){0,2}?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu,
  );
  return `${Array.from(named, ([, name]) => name).find((name) => types.includes(name)) ?? types[0]}.java`;
}

function commandsFor(
  file: JavaFile,
  needed: readonly string[],
  resources: readonly string[],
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
  const entries = [...new Set([classes, cwd, rootOf(file), ...resources, ...jars])].map((path) =>
    relative(cwd, path),
  );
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
