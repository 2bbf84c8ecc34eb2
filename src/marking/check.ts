// Builds one submission in a scratch copy, and gives it to the verifier.
import * as path from 'node:path';
import type { LimitFunction } from 'p-limit';
import type { ProgramEnd } from '../core/conversation';
import type { Program, Run } from '../core/program';
import { decode } from '../core/text/decode';
import { splitLines } from '../core/text/lines';
import { printable } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { neverRan, type Result, unmarked, verified } from './result';
import { type GivenCommands, layOut, listFiles, type Plan, plan } from './languages';
import { hintsFor } from './languages/entry';
import { JVM_OPTIONS } from './languages/java';
import type { Tools, Words } from './languages/language';
import { isData } from './languages/place';
import type { Examiner } from './request';
import { externalProgram } from '../node/external-program';
import { isFolder } from '../node/files';
import { FolderCopy } from '../node/program-copy';
import { runBuild } from './build';
import { type Contents, isScript } from './submissions/contents';
import { ScratchCopy } from './copy';

const BUILD_TIMEOUT_FACTOR = 12;
const MIN_BUILD_SECONDS = 10;

const TOOLS: Tools = {
  python: process.platform === 'win32' ? 'python' : 'python3',
  // In desktop VS Code, this process is the editor and not Node.
  node: process.versions.electron ? 'node' : process.execPath,
  delimiter: path.delimiter,
};

/** What is the same for every submission. */
export interface Setup {
  readonly examiner: Examiner;
  readonly given: GivenCommands;
  readonly starter: Contents;
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
  /** Every process waits its turn here, so the last submissions can use all the cores that the others have left. */
  readonly turns: LimitFunction;
  readonly onRun: () => void;
}

export interface Checked {
  readonly outcome: Result;
  /** The text of each fault's test, by its file's name. */
  readonly tests: readonly { readonly name: string; readonly text: string }[];
}

/** @throws UserError if this machine cannot make the scratch copy. */
export async function check(contents: Contents, setup: Setup): Promise<Checked> {
  const copy = new ScratchCopy();
  try {
    const notes = contents.notes;
    const cwd = await fill(copy, contents, setup, notes);
    const { outcome, tests } = await buildAndVerify(copy, cwd, setup, notes);
    return { outcome: { ...outcome, notes: [...notes, ...outcome.notes] }, tests };
  } finally {
    await copy.remove();
  }
}

/** Writes the student's files, and then the starter's. Returns the folder that the commands run in. */
async function fill(copy: ScratchCopy, { files }: Contents, setup: Setup, notes: string[]): Promise<string> {
  const impossible: string[] = [];
  for (const [name, data] of files) {
    setup.signal.throwIfAborted();
    if (!(await copy.add(name, data, 'student'))) impossible.push(name);
  }
  if (impossible.length > 0)
    notes.push(`These were left out, as no file can have their names here: ${listFiles(impossible)}.`);

  const layout = layOut(copy.tree(), setup.given, hintsFor(setup.examiner));
  const replaced: string[] = [];
  for (const [name, data] of setup.starter.files) {
    const place = layout.placeOf(name);
    const own = files.get(place);
    // A student's copy of a board may have been saved over while playing. Their code is never replaced.
    if (own && isData(name) && !isScript(own) && linesOf(own.bytes) !== linesOf(data.bytes)) {
      copy.delete(place);
      replaced.push(place);
    }
    await copy.add(place, data, 'starter');
  }
  if (replaced.length > 0) notes.push(`The starter's version was used in place of ${listFiles(replaced)}.`);
  return layout.cwd;
}

function linesOf(bytes: Uint8Array): string {
  return splitLines(decode(bytes)).join('\n');
}

async function buildAndVerify(
  copy: ScratchCopy,
  cwd: string,
  setup: Setup,
  notes: string[],
): Promise<Checked> {
  const { given, examiner } = setup;
  const givenFailure = await build(given.build ? [given.build] : [], copy, cwd, setup);
  if (givenFailure) return { outcome: givenFailure, tests: [] };

  let found: Plan;
  try {
    found = plan(copy.tree(), cwd, given, hintsFor(examiner), TOOLS);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { outcome: neverRan('could-not-start', error.message), tests: [] };
  }
  notes.push(...found.notes);
  for (const name of found.recode ?? []) copy.recode(name);
  const failure = await build(found.build, copy, cwd, setup);
  if (failure) return { outcome: failure, tests: [] };

  let isMissing = false;
  const verification = await examiner.verify(
    takingTurns(found.program, copy, cwd, setup, ({ abnormalEnd }) => {
      // A program that has removed its own folder cannot start either.
      if (abnormalEnd?.kind === 'could-not-start' && isFolder(copy.pathOf(cwd)))
        isMissing = isInstalledTool(found.program[0]);
      setup.onRun();
    }),
  );
  if (isMissing) return { outcome: unmarked(`The program '${found.program[0]}' ${CANNOT_START}`), tests: [] };
  const ran = { command: commandText(found.program), folder: printable(cwd) };
  return { outcome: { ...verified(verification), ran }, tests: verification.faults.map(({ file }) => file) };
}

const CANNOT_START = 'cannot be started on this machine. Check its name, and that it is installed.';

/** Runs the commands in order. Returns the outcome if one fails. */
async function build(
  commands: readonly Words[],
  copy: ScratchCopy,
  cwd: string,
  { turns, timeoutSeconds, signal }: Setup,
): Promise<Result | undefined> {
  const limit = Math.max(MIN_BUILD_SECONDS, BUILD_TIMEOUT_FACTOR * timeoutSeconds);
  for (const words of commands) {
    const failure = await turns(() =>
      runBuild(words, { cwd: copy.pathOf(cwd), timeoutSeconds: limit, signal }),
    );
    if (!failure) continue;
    if (!failure.hasStarted && isInstalledTool(words[0]))
      return unmarked(`The program '${words[0]}' ${CANNOT_START}`);
    return neverRan('build-failed', failure.message, [
      { title: 'What the build printed', lines: splitLines(copy.withoutPath(failure.printed)) },
      { title: 'The command', lines: [commandText(words)] },
    ]);
  }
  return undefined;
}

function takingTurns(
  words: Words,
  copy: ScratchCopy,
  cwd: string,
  { turns, timeoutSeconds, signal }: Setup,
  onRun: (end: ProgramEnd) => void,
): Program {
  const options = { cwd: copy.pathOf(cwd), timeoutSeconds, signal, jobs: turns.concurrency };
  const program = externalProgram(words, options);
  return {
    ...program,
    async run(invocation): Promise<Run> {
      const run = await turns(() => program.run(invocation));
      onRun(run);
      return { ...run, crash: run.crash && copy.withoutPath(run.crash) };
    },
    // Conversations need no turns: a submission has one at a time, and no more submissions are open than jobs.
    copy: () => new FolderCopy(words, options, onRun),
  };
}

/** Says whether a command's first word names a tool of this machine, and not a file of the submission. */
function isInstalledTool(word: string): boolean {
  if (path.isAbsolute(word)) return true;
  // Windows also looks for a bare name in the current folder, where `game.exe` would be.
  return !/[/\\]/.test(word) && !(process.platform === 'win32' && path.extname(word) !== '');
}

/** Spells a command as a student would type it. */
function commandText(words: Words): string {
  const shown = words
    .filter((word) => !JVM_OPTIONS.includes(word.replace(/^-J/, '')))
    .map((word) => (word === process.execPath ? 'node' : word));
  return printable(shown.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(' '));
}
