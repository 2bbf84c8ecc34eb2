// The ways in which a solver may take its maze. They are tried in a copy of its folder.
import { list } from '../../core/text/phrases';
import { quote } from '../../core/text/printable';
import type { ProgramCopy } from '../../programs/program';
import { namesFile, runSolver, type SolverCall, type SolverRun } from '../../watch/solver/run';

const SOURCE = /\.(?:java|kt|py|[cm]?js|ts|c|cc|cpp|h|hpp|cs|rb|go|rs)$/;
/** A source's string that names a data file in its own folder, or below it. */
const NAMED_FILE = /(?<=["'](?:\.\/)?)\w[\w/-]*\.(?:txt|maze?|in|dat|csv|map)(?=["'])/g;
const MAX_NAMED_FILES = 12;

/** What the user has said about the solver. */
export interface SolverOptions {
  readonly sample: { readonly name: string; readonly text: string };
  readonly stdin: boolean;
  readonly routeFile?: string;
}

export interface Handover {
  /** Says how the program takes its maze, unless the user has said so. */
  readonly note?: string;
  /** @throws UserError if a file cannot be written. */
  run(text: string): Promise<SolverRun>;
}

/** Returns the ways to try, in order. Each also puts the maze in the sample's place. */
export function handoversFor(copy: ProgramCopy, { sample, stdin, routeFile }: SolverOptions): Handover[] {
  const places = placesOf(copy, sample);
  const [path] = places;
  const way = (
    note: string | undefined,
    call: (text: string) => Partial<SolverCall>,
    files: readonly string[] = places,
  ): Handover => ({
    note: note && `It takes its maze ${note}.`,
    run(text) {
      for (const name of files) copy.write(name, text);
      if (routeFile === undefined) return runSolver(copy, { path, ...call(text) });
      // The route of an earlier run must not be taken for this one's.
      if (!files.includes(routeFile)) copy.write(routeFile, '');
      return runSolver(copy, { path, readRouteFile: () => copy.read(routeFile), ...call(text) });
    },
  });
  // A program may put the name of its own folder of mazes before the name that it is given.
  const names = [...new Set([path, baseName(path)])];
  if (namesFile(copy.command))
    return names.map((name) => way(undefined, (text) => ({ path: name, input: stdin ? text : '' })));
  if (stdin) return [way(undefined, (input) => ({ input }))];

  const from = (files: readonly string[]): string =>
    `from ${list(files.map(quote), 'or')}. Copy a maze there to run it`;
  const named = namedFiles(copy).filter((name) => name !== routeFile);
  return [
    way(from(places), () => ({})),
    ...names.map((name) => way('as a file that its last argument names', () => ({ args: [name] }))),
    way('on standard input', (input) => ({ input })),
    ...names.map((name) => way('as a file whose name it asks for', () => ({ input: `${name}\n` }))),
    ...(named.some((name) => !places.includes(name)) ? [way(from(named), () => ({}), named)] : []),
  ];
}

/** Finds the sample in the folder by its text, and else by its name. If it is not there, it goes at the top. */
function placesOf({ texts }: ProgramCopy, { name, text }: SolverOptions['sample']): string[] {
  const given = `/${name.replaceAll('\\', '/')}`;
  const isNamed = (each: string): boolean => given.endsWith(`/${each}`);
  const all = [...texts.keys()].sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
  const found = all.filter((each) => texts.get(each) === text || baseName(each) === baseName(given));
  return found.length > 0 ? found : [baseName(given)];
}

function namedFiles({ texts }: ProgramCopy): string[] {
  const names = [...texts].flatMap(([name, text]) =>
    SOURCE.test(name) ? (text.match(NAMED_FILE) ?? []) : [],
  );
  return [...new Set(names)].slice(0, MAX_NAMED_FILES);
}

function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
