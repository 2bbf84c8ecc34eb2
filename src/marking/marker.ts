// Marks a class. Submissions go side by side, and each is written out as soon as it is done.
import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import * as os from 'node:os';
import pLimit from 'p-limit';
import { count } from '../core/text/phrases';
import { messageOf, UserError } from '../core/user-error';
import { gradescopeJson } from './reports/json';
import { neverRan, unmarked } from './result';
import type { ReportAssets } from './reports/html';
import type { MarkingRequest, MarkingResult } from './request';
import {
  type ClassMarks,
  type Marked,
  markText,
  score,
  summaryOf,
  verdictOf,
  type WeightedRule,
} from './score';
import { readWeights } from './weights';
import { splitCommand } from '../node/command-line';
import { externalProgram } from '../node/external-program';
import { isFolder, readText } from '../node/files';
import { check, type Setup } from './check';
import { Contents } from './submissions/contents';
import { readFolder, readSubmission } from './submissions/read';
import { ResultsFolder, type SubmissionRecord, write } from './reports/folder';
import { ThrottledWriter } from './reports/throttled-writer';
import { nameSubmissions, type Submission } from './submissions/names';

/** What the build puts into the marker's bundle. */
export interface Build {
  /** A digest of the product's sources and libraries. */
  readonly id: string;
  readonly report: ReportAssets;
}

/**
 * If the signal is aborted, this stops, writes what is done, and returns.
 * @throws UserError if the request is wrong, or the results cannot be written.
 */
export async function markClass(request: MarkingRequest, build: Build): Promise<MarkingResult> {
  const submissions = nameSubmissions(request.submissions, request.out, request.starter);
  if (request.gradescope !== undefined && submissions.length > 1)
    throw new UserError(`Gradescope's results are for one submission, and there are ${submissions.length}.`);
  return new Marker(request, build, submissions, await readStarter(request)).run();
}

async function readStarter({ starter, out }: MarkingRequest): Promise<Contents> {
  if (starter === undefined) return new Contents();
  if (!isFolder(starter)) throw new UserError(`The starter '${starter}' is not a folder. Check the path.`);
  try {
    const contents = await readFolder(starter, { out, trustsLinks: true });
    if (contents.leftOut.length > 0) throw new UserError(`'${contents.leftOut[0]}' does not lead to a file.`);
    return contents;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`The starter '${starter}' cannot be used. ${error.message}`);
  }
}

function weightedRules(
  { examiner, weights: file }: MarkingRequest,
  respectsReadOnly: boolean,
): WeightedRule[] {
  const ids = examiner.rules.map(({ id }) => id);
  const weights = file === undefined ? undefined : readWeights(file, readNamed(file), ids);
  const uncheckable = examiner.uncheckableRules(respectsReadOnly);
  return examiner.rules.map((rule) => ({
    ...rule,
    weight: weights?.get(rule.id) ?? 1,
    uncheckable: uncheckable.get(rule.id),
  }));
}

function readNamed(file: string): string {
  try {
    return readText(file);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`Cannot read '${file}'. ${error.message}`) : error;
  }
}

class Marker {
  private readonly stop: AbortController = new AbortController();
  private readonly setup: Setup;
  /** All that decides a result, but for the submission itself. Weights are applied afterwards. */
  private readonly conditions: string;
  private readonly rules: readonly WeightedRule[];
  private readonly results: ResultsFolder;
  private readonly marked: Map<string, Marked> = new Map();
  /** What went wrong in the marker itself. The first is thrown once everything else is written. */
  private readonly errors: unknown[] = [];
  private runs: number = 0;

  constructor(
    private readonly request: MarkingRequest,
    build: Build,
    private readonly submissions: readonly Submission[],
    starter: Contents,
  ) {
    const { examiner, timeoutSeconds, jobs = os.availableParallelism() } = request;
    const [buildWords, program] = [request.build, request.program].map((command) =>
      command === undefined ? undefined : splitCommand(command, process.platform),
    );
    const given = { build: buildWords, program };
    const { signal } = this.stop;
    // Each process that is running listens to the signal.
    setMaxListeners(0, signal);
    const onRun = (): void => {
      this.runs++;
      this.tell();
    };
    this.setup = { examiner, given, starter, timeoutSeconds, signal, turns: pLimit(jobs), onRun };

    const { respectsReadOnly } = externalProgram([], { cwd: '.', timeoutSeconds, signal });
    this.rules = weightedRules(request, respectsReadOnly);
    this.conditions = JSON.stringify([
      build.id,
      examiner.game.id,
      examiner.options,
      given,
      starter.digest(),
      timeoutSeconds,
      process.platform,
      respectsReadOnly,
    ]);
    this.results = new ResultsFolder(request.out, build.report);
  }

  async run(): Promise<MarkingResult> {
    const { request, submissions, stop, setup } = this;
    request.signal.addEventListener('abort', () => stop.abort());
    if (request.signal.aborted) stop.abort();
    const classFiles = new ThrottledWriter(() => this.results.writeClass(this.marks()));
    this.tell();
    await pLimit(setup.turns.concurrency).map(submissions, async (submission) => {
      try {
        stop.signal.throwIfAborted();
        await this.mark(submission);
        classFiles.changed();
      } catch (error) {
        // Only the results folder can fail here, and then there is no use in going on.
        if (!stop.signal.aborted) this.errors.unshift(error);
        stop.abort();
      }
    });

    const html = await classFiles.flush();
    if (this.errors.length > 0) throw this.errors[0];
    const marks = this.marks();
    const [first] = marks.marked;
    if (request.gradescope !== undefined && first?.mark !== undefined)
      await write(request.gradescope, gradescopeJson(first));
    const left = marks.marked.filter(({ mark }) => mark === undefined);
    const reasons = new Set(left.map(({ outcome }) => outcome.message));
    const failure = [`${count(left.length, 'submission')} could not be marked.`, ...reasons].join(' ');
    return {
      summary: summaryOf(marks),
      failure: left.length > 0 ? failure : undefined,
      report: { path: this.results.reportPath, html },
    };
  }

  private async mark({ name, path }: Submission): Promise<void> {
    const earlier = this.results.readRecord(name);
    const record = await this.examine(path, earlier);
    // A piece of a string keeps all of that string in memory, and a program may have printed megabytes.
    const marked = score(name, path, structuredClone(record.outcome), this.rules);
    await this.results.writeStudent(marked, record, earlier);
    this.marked.set(name, marked);
    this.tell(
      `${name}: ${markText(marked)}, ${verdictOf(marked)}${record === earlier ? ' (unchanged)' : ''}`,
    );
  }

  /** Returns the earlier record itself if nothing has changed. It rejects only if the work is cancelled. */
  private async examine(path: string, earlier: SubmissionRecord | undefined): Promise<SubmissionRecord> {
    const { given, signal } = this.setup;
    let contents: Contents | undefined;
    try {
      contents = await readSubmission(path, this.request.out, !given.build && !given.program);
      const key = createHash('sha256').update(this.conditions).update(contents.digest()).digest('hex');
      if (earlier?.key === key) return earlier;
      const checked = await check(contents, this.setup);
      signal.throwIfAborted();
      return { key: checked.outcome.isUnmarked ? null : key, ...checked };
    } catch (error) {
      signal.throwIfAborted();
      const isExpected = error instanceof UserError;
      if (!isExpected) this.errors.push(error);
      const outcome =
        isExpected && !contents
          ? neverRan('could-not-start', `The submission cannot be read. ${error.message}`)
          : unmarked(messageOf(error));
      return { key: null, outcome, tests: [] };
    }
  }

  private marks(): ClassMarks {
    const names = this.submissions.map(({ name }) => name);
    return {
      game: this.request.examiner.game,
      rules: this.rules,
      marked: names.flatMap((name) => this.marked.get(name) ?? []),
      pending: names.filter((name) => !this.marked.has(name)),
    };
  }

  private tell(finished?: string): void {
    this.request.onProgress({
      done: this.marked.size,
      total: this.submissions.length,
      runs: this.runs,
      finished,
    });
  }
}
