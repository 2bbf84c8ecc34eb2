// Decides where a submission is built and run, and with which commands.
import { list } from '../../core/text/phrases';
import { printable } from '../../core/text/printable';
import { findEntry, type Hints, isSource } from './entry';
import type { Commands, Tools, Tree, Words } from './language';
import { join, nameOf, stemOf } from './paths';
import { folderForEntry, folderNamedBy, projectFolder, topFolder } from './place';

const MAX_LISTED = 6;

/** The marker's own `--build` and `--program`. */
export interface GivenCommands {
  readonly build?: Words;
  readonly program?: Words;
}

export interface Layout {
  /** The folder that the commands run in. */
  readonly cwd: string;
  /** Returns where a file of the starter belongs: a source with the sources, and any other in `cwd`. */
  placeOf(starterFile: string): string;
}

export interface Plan extends Commands {
  readonly notes: readonly string[];
}

/** Takes the student's own files, before the starter's are added. */
export function layOut(tree: Tree, given: GivenCommands, hints: Hints): Layout {
  const commands = [given.build, given.program].filter((command) => command !== undefined);
  const entry = needsEntry(given) ? findEntry(tree, withNamesFrom(given, hints)) : undefined;
  const cwd =
    folderNamedBy(commands, tree) ??
    (given.build && projectFolder(tree)) ??
    (entry && folderForEntry(entry, tree)) ??
    projectFolder(tree) ??
    topFolder(tree);
  const sources = entry && commands.length === 0 ? entry.source.root : cwd;
  return { cwd, placeOf: (file) => join(isSource(file) ? sources : cwd, file) };
}

/**
 * Returns what is left to do once the starter has been added, and any given build has run.
 * Returns undefined if there is no program to run.
 */
export function plan(
  tree: Tree,
  cwd: string,
  given: GivenCommands,
  hints: Hints,
  tools: Tools,
): Plan | undefined {
  const { build, program } = given;
  if (program && (build || !needsEntry(given))) return { build: [], program, notes: [] };
  const entry = findEntry(tree, withNamesFrom(given, hints));
  if (program && !entry?.source.path.endsWith('.java')) return { build: [], program, notes: [] };
  if (!entry) return undefined;
  const commands = entry.source.commands(entry.needed, cwd, tools);
  if (program) return { ...commands, program, notes: [] };
  const choice = `${listFiles([entry.source.path])} was taken as the entry point, and not ${listFiles(entry.rivals)}.`;
  return { ...commands, notes: entry.rivals.length > 0 ? [choice] : [] };
}

/** The sources matter if the program is to be found, or is a Java class that they are to give. */
function needsEntry({ program }: GivenCommands): boolean {
  if (!program) return true;
  return stemOf(program[0].replaceAll('\\', '/')) === 'java' && !program.includes('-jar');
}

function withNamesFrom({ program }: GivenCommands, hints: Hints): Hints {
  if (!program) return hints;
  return { names: program.slice(1).map((word) => nameOf(word.replaceAll('.', '/'))), phrases: [] };
}

/** "'a', 'b' and 3 more". */
export function listFiles(paths: readonly string[]): string {
  const shown = paths.slice(0, MAX_LISTED).map((path) => `'${printable(path)}'`);
  return list(paths.length > MAX_LISTED ? [...shown, `${paths.length - MAX_LISTED} more`] : shown);
}
