// Builds one submission in a sandbox, and gives it to the verifier.
import * as path from 'node:path';
import type { LimitFunction } from 'p-limit';
import { decode } from '../core/text/decode';
import { splitLines } from '../core/text/lines';
import { printable } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { type Confinement, Sandbox } from '../node/confinement/sandbox';
import { isFolder } from '../node/files';
import { localProgram, MAX_PARALLEL, type ProgramOptions } from '../node/local-program';
import { commandText } from '../programs/command-text';
import { SubmissionCopy } from './copy';
import { type GivenCommands, layOut, listFiles, type Plan, plan } from './languages';
import { hintsFor } from './languages/entry';
import { JVM_OPTIONS } from './languages/java';
import type { Tools, Words } from './languages/language';
import { isData } from './languages/place';
import type { Examiner } from './request';
import { neverRan, type Result, unmarked, verified } from './result';
import { type Contents, isScript } from './submissions/contents';

const BUILD_TIMEOUT_FACTOR = 12;
const MIN_BUILD_SECONDS = 10;

export const TOOLS: Tools = {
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
  readonly confinement: Confinement;
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
  /** Every process waits its turn here, so the last submissions can use all the cores that the others have left. */
  readonly turns: LimitFunction;
  readonly onRun: () => void;
}

export interface Checked {
  readonly result: Result;
  /** The text of each fault's test, by its file's name. */
  readonly tests: readonly { readonly name: string; readonly text: string }[];
}

/** @throws UserError if this machine cannot make the scratch copy. */
export async function check(contents: Contents, setup: Setup): Promise<Checked> {
  const { confinement, timeoutSeconds, signal, turns } = setup;
  const site = new Sandbox(confinement);
  const copy = new SubmissionCopy(site.newFolder());
  try {
    const notes = contents.notes;
    const cwd = fill(copy, contents, setup, notes);
    const options = {
      site,
      cwd: copy.folder.pathOf(cwd),
      folders: [copy.folder],
      timeoutSeconds,
      signal,
      jobs: Math.min(MAX_PARALLEL, turns.concurrency),
      // Conversations need no turns: a submission has one at a time, and no more submissions are open than jobs.
      inTurn: turns,
    };
    const { result, tests } = await buildAndVerify(copy, cwd, options, setup, notes);
    if (site.failure !== undefined) throw new UserError(`Its sandbox could not start: ${site.failure}`);
    return { result: { ...result, notes: [...notes, ...result.notes] }, tests };
  } finally {
    copy.folder.remove();
    site.remove();
  }
}

/** Writes the student's files, and then the starter's. Returns the folder that the commands run in. */
function fill(copy: SubmissionCopy, { files }: Contents, setup: Setup, notes: string[]): string {
  const impossible: string[] = [];
  for (const [name, data] of files) {
    if (!copy.add(name, data, 'student')) impossible.push(name);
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
    copy.add(place, data, 'starter');
  }
  if (replaced.length > 0) notes.push(`The starter's version was used in place of ${listFiles(replaced)}.`);
  return layout.cwd;
}

function linesOf(bytes: Uint8Array): string {
  return splitLines(decode(bytes)).join('\n');
}

async function buildAndVerify(
  copy: SubmissionCopy,
  cwd: string,
  options: ProgramOptions,
  setup: Setup,
  notes: string[],
): Promise<Checked> {
  const { given, examiner } = setup;
  const givenFailure = await build(given.build ? [given.build] : [], options);
  if (givenFailure) return { result: givenFailure, tests: [] };

  let found: Plan;
  try {
    found = plan(copy.tree(), cwd, given, hintsFor(examiner), TOOLS);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { result: neverRan('could-not-start', error.message), tests: [] };
  }
  notes.push(...found.notes);
  for (const name of found.recode ?? []) copy.recode(name);
  const failure = await build(found.build, options);
  if (failure) return { result: failure, tests: [] };

  let startFailure: string | undefined;
  const onEnd: ProgramOptions['onEnd'] = ({ abnormalEnd }) => {
    // A program that has removed its own folder cannot start either.
    if (abnormalEnd?.kind === 'could-not-start' && isFolder(options.cwd)) startFailure = abnormalEnd.message;
    setup.onRun();
  };
  const verification = await examiner.verify(localProgram(found.program, { ...options, onEnd }));
  if (startFailure !== undefined && isInstalledTool(found.program[0]))
    return { result: unmarked(startFailure), tests: [] };
  const ran = { command: asTyped(found.program), folder: printable(cwd) };
  return { result: { ...verified(verification), ran }, tests: verification.faults.map(({ file }) => file) };
}

/** Runs the commands in order. Returns the result if one fails. */
async function build(commands: readonly Words[], options: ProgramOptions): Promise<Result | undefined> {
  const timeoutSeconds = Math.max(MIN_BUILD_SECONDS, BUILD_TIMEOUT_FACTOR * options.timeoutSeconds);
  for (const words of commands) {
    const tool = localProgram(words, { ...options, timeoutSeconds, mergesErrors: true });
    const { abnormalEnd, status, printed } = await tool.run({ args: [], input: [] });
    if (!abnormalEnd && !status) continue;
    if (abnormalEnd?.kind === 'could-not-start' && isInstalledTool(words[0]))
      return unmarked(abnormalEnd.message);
    const message =
      abnormalEnd?.message.replace('The program', 'The build') ?? `The build ended with ${status}.`;
    return neverRan('build-failed', message, [
      { title: 'What the build printed', lines: splitLines(printed) },
      { title: 'The command', lines: [asTyped(words)] },
    ]);
  }
  return undefined;
}

/** Says whether a command's first word names a tool of this machine, and not a file of the submission. */
function isInstalledTool(word: string): boolean {
  if (path.isAbsolute(word)) return true;
  // Windows also looks for a bare name in the current folder, where `game.exe` would be.
  return !/[/\\]/.test(word) && !(process.platform === 'win32' && path.extname(word) !== '');
}

/** Spells a command as a student would type it. */
function asTyped(words: Words): string {
  const shown = words.filter((word) => !JVM_OPTIONS.includes(word.replace(/^-J/, '')));
  return commandText(shown.map((word) => (word === process.execPath ? 'node' : word)));
}
