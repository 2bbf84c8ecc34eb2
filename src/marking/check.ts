// Builds one submission in a sandbox, gives it to the verifier, and finds out whose fault a failure is.
import { decode } from '../core/text/decode';
import { splitLines } from '../core/text/lines';
import { printable } from '../core/text/printable';
import { UserError } from '../core/user-error';
import type { Evidence } from '../core/verification';
import { isFolder } from '../node/files';
import { localProgram } from '../node/local-program';
import { commandText } from '../programs/command-text';
import type { ProgramEnd } from '../programs/program';
import type { SubmissionCopy } from './copy';
import { excuseFor } from './excuses';
import { type GivenCommands, layOut, listFiles, plan } from './languages';
import { hintsFor } from './languages/entry';
import { JVM_OPTIONS } from './languages/java';
import type { Commands, Tree, Words } from './languages/language';
import { relative, shallowestFirst, sideWordsIn } from './languages/paths';
import { holdsOnlyDocuments, isData } from './languages/place';
import type { Examiner } from './request';
import { neverRan, type Result, unmarked, verified } from './result';
import { type Contents, isScript } from './submissions/contents';
import type { Toolbox } from './toolbox';
import { hasFailed, isInstalledTool, type Step, Workshop, type WorkshopSetup } from './workshop';

/** What is the same for every submission. */
export interface Setup extends WorkshopSetup {
  readonly examiner: Examiner;
  readonly given: GivenCommands;
  readonly starter: Contents;
  readonly toolbox: Toolbox;
  readonly onRun: () => void;
}

export interface Checked {
  readonly result: Result;
  /** The text of each fault's test, by its file's name. */
  readonly tests: readonly { readonly name: string; readonly text: string }[];
  /** The version of each tool that the result depends on, by its command. */
  readonly tools: Readonly<Record<string, string>>;
}

/** @throws UserError if this machine cannot make the scratch copy. */
export function check(contents: Contents, setup: Setup): Promise<Checked> {
  return Workshop.use(setup, async (workshop) => {
    const notes = contents.notes;
    if (contents.files.size === 0)
      return { result: { ...withoutProgram(workshop.copy.tree()), notes }, tests: [], tools: {} };
    workshop.cwd = fill(workshop.copy, contents, setup, notes);
    const attempt = new Attempt(workshop, setup, notes);
    const result = await attempt.run();
    const { failure } = workshop.site;
    if (failure !== undefined) throw new UserError(`Its sandbox could not start: ${failure}`);
    return {
      result: { ...result, notes: [...notes, ...result.notes] },
      tests: result.isUnmarked ? [] : attempt.tests,
      tools: await setup.toolbox.versionsOf([...attempt.tools]),
    };
  });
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

/** The way of one submission from its files to its result. */
class Attempt {
  /** The commands of this machine that it has used. */
  readonly tools: Set<string> = new Set();
  tests: Checked['tests'] = [];
  private sources: string = '';

  constructor(
    private readonly workshop: Workshop,
    private readonly setup: Setup,
    private readonly notes: string[],
  ) {}

  async run(): Promise<Result> {
    const { workshop, notes } = this;
    const { given, examiner, toolbox } = this.setup;
    const givenFailure = await this.build(given.build ? [given.build] : []);
    if (givenFailure) return this.buildFailed(givenFailure);

    const tree = workshop.copy.tree();
    const tools = await toolbox.toolsFor(tree);
    const found = plan(tree, workshop.cwd, given, hintsFor(examiner), tools);
    if (!found) return withoutProgram(tree);
    if (found.lacks !== undefined) return unmarked(found.lacks);
    notes.push(...found.notes);
    this.sources = (found.recode ?? []).map((name) => tree.text(name)).join('\n');
    workshop.prepare(found);

    const made = found.make && (await this.make(found.make));
    if (made) this.use(found.build);
    if (typeof made === 'string') return this.verify([...tools.unbuffered, made]);
    const failure = await this.build(found.build);
    if (failure) return this.buildFailed(failure, found, made);
    if (made) notes.push('Its makefile did not make one program, so the sources were compiled without it.');
    return this.verify(found.program);
  }

  private use(commands: readonly Words[]): void {
    for (const [first] of commands) if (isInstalledTool(first)) this.tools.add(first);
  }

  private build(commands: readonly Words[]): Promise<Step | undefined> {
    this.use(commands);
    return this.workshop.build(commands);
  }

  /** Returns the path of the program, if the command makes one beside any tests. */
  private async make(words: Words): Promise<string | Step> {
    const { copy, cwd } = this.workshop;
    const before = copy.programs();
    this.use([words]);
    const step = await this.workshop.run(words);
    const made = [...copy.programs()]
      .filter(([name, time]) => before.get(name) !== time)
      .map(([name]) => name);
    const programs = made.filter((name) => made.every((other) => sideWordsIn(name) <= sideWordsIn(other)));
    return programs.length === 1 && !hasFailed(step) ? `./${relative(cwd, programs[0])}` : step;
  }

  /** `make` is the submission's own way to build, which failed first. */
  private async buildFailed(step: Step, commands?: Commands, make?: Step): Promise<Result> {
    const { abnormalEnd, status, printed, words } = step;
    if (abnormalEnd?.kind === 'could-not-start' && isInstalledTool(words[0]))
      return unmarked(abnormalEnd.message);
    const message =
      abnormalEnd?.message.replace('The program', 'The build') ?? `The build ended with ${status}.`;
    const result = neverRan('build-failed', message, evidenceOf(step));
    if (abnormalEnd?.kind === 'limit' || abnormalEnd?.kind === 'flood') return result;
    const said = [message, printed, make?.printed].join('\n');
    const excuse = commands?.excuse?.(printed) ?? (await this.excuseFor(said));
    return excuse === undefined ? ((await this.brokenTool()) ?? result) : unmarked(excuse, evidenceOf(step));
  }

  private async verify(words: Words): Promise<Result> {
    const { options, cwd } = this.workshop;
    this.use([words]);
    const errors = new Set<string>();
    let startFailure: string | undefined;
    let hasPassedLimit = false;
    const onEnd = ({ abnormalEnd, crash }: ProgramEnd): void => {
      // A program that has removed its own folder cannot start either.
      if (abnormalEnd?.kind === 'could-not-start' && isFolder(options.cwd))
        startFailure = abnormalEnd.message;
      hasPassedLimit ||= abnormalEnd?.kind === 'limit';
      if (crash !== undefined) errors.add(crash);
      this.setup.onRun();
    };
    const verification = await this.setup.examiner.verify(localProgram(words, { ...options, onEnd }));
    if (startFailure !== undefined && isInstalledTool(words[0])) return unmarked(startFailure);
    this.tests = verification.faults.map(({ file }) => file);
    const result = { ...verified(verification), ran: { command: asTyped(words), folder: printable(cwd) } };
    if (result.status === 'passed' || hasPassedLimit) return result;

    // Java tells of a failed start on its standard output, which only the evidence has.
    const shown =
      errors.size > 0 ? result.faults.flatMap(({ evidence }) => evidence.flatMap(({ lines }) => lines)) : [];
    const excuse = await this.excuseFor([startFailure, ...errors, ...shown].join('\n'));
    if (excuse !== undefined) return unmarked(excuse, [{ title: 'How it ended', lines: [...errors] }]);
    const hasWorked = Object.values(result.rules).some((rule) => rule?.status === 'passed');
    return (hasWorked ? undefined : await this.brokenTool()) ?? result;
  }

  private async excuseFor(printed: string): Promise<string | undefined> {
    const versions = await this.setup.toolbox.versionsOf([...this.tools]);
    return excuseFor({ printed, sources: this.sources, versions });
  }

  private async brokenTool(): Promise<Result | undefined> {
    const step = await this.setup.toolbox.faultIn([...this.tools]);
    if (!step) return undefined;
    const why =
      step.abnormalEnd?.message ?? `'${asTyped(step.words.slice(0, 1))}' fails even on a correct program.`;
    return unmarked(`A tool of this machine does not work. ${why}`, evidenceOf(step));
  }
}

/** Files of an unknown kind may be a solution in another language. */
function withoutProgram(tree: Tree): Result {
  const files = tree.paths.filter((path) => tree.isOwn(path)).sort(shallowestFirst);
  const holds = `The submission holds ${files.length > 0 ? listFiles(files) : 'no files'}.`;
  return holdsOnlyDocuments(tree)
    ? neverRan('could-not-start', `No program was found. ${holds}`)
    : unmarked(
        `No Java, Python, JavaScript, C#, C or C++ was found. Other languages need a build and a program command. ${holds}`,
      );
}

function evidenceOf({ printed, words }: Step): Evidence[] {
  return [
    { title: 'What the build printed', lines: splitLines(printed) },
    { title: 'The command', lines: [asTyped(words)] },
  ];
}

/** Spells a command as a student would type it. */
function asTyped(words: Words): string {
  const shown = words
    .slice(words[0] === 'stdbuf' ? 2 : 0)
    .filter((word) => !JVM_OPTIONS.includes(word.replace(/^-J/, '')));
  return commandText(
    shown.map((word) => (word === process.execPath ? 'node' : word.replace(/^.*(?=csc\.dll$)/, ''))),
  );
}
