// Marks a class. Submissions go side by side, and each is written out as soon as it is done.
import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import * as fs from 'node:fs';
import * as os from 'node:os';
import pLimit from 'p-limit';
import { count } from '../core/text/phrases';
import { messageOf, UserError } from '../core/user-error';
import { unmarked } from './result';
import type { ReportAssets } from './reports/html';
import type { FailedRequest, MarkedRule, MarkingRequest, MarkingResult } from './request';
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
import { blamesFullDisk, isFolder, readText, withFsErrors } from '../node/files';
import { check, type Setup } from './check';
import { confinementFor } from './confinement';
import { Contents } from './submissions/contents';
import { readFolder, readSubmission } from './submissions/read';
import { ResultsFolder, type SubmissionRecord } from './reports/folder';
import { ThrottledWriter } from './reports/throttled-writer';
import { findSubmissions, nameSubmissions, type Submission } from './submissions/names';
import { Toolbox } from './toolbox';

const MAX_REASONS = 3;
const MIN_FREE_BYTES = 1024 * 1024;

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
  const files = findSubmissions(request.submissions, request.out, [
    request.starter,
    request.weights,
    request.gradescope,
  ]);
  if (request.gradescope !== undefined && files.length > 1)
    throw new UserError(`Gradescope's results are for one submission, and there are ${files.length}.`);
  const [buildWords, program] = [request.build, request.program].map((command) =>
    command === undefined ? undefined : splitCommand(command, process.platform),
  );
  const given = { build: buildWords, program };
  const starter = await readStarter(request);
  const confinement = await confinementFor(request, given);
  const results = new ResultsFolder(request.out, build.report);
  const submissions = await nameSubmissions(files, results, async (file) =>
    digestOf(await read(file, request)),
  );
  return new Marker(request, build, submissions, results, { given, starter, confinement }).run();
}

/**
 * Writes Gradescope's results for a run that was refused or has failed.
 * @throws UserError if they cannot be written either.
 */
export async function reportFailure(request: FailedRequest, build: Build): Promise<void> {
  let rules = weightedRules(request.rules);
  try {
    rules = weightedRules(request.rules, request.weights);
  } catch (error) {
    // The weights may be the very cause of the failure.
    if (!(error instanceof UserError)) throw error;
  }
  const marked = score('', '', unmarked(request.message), rules);
  await new ResultsFolder(request.out, build.report).writeGradescope(request.gradescope, marked);
}

/** Returns a submission's files, or the reason why they cannot be read. */
async function read(file: string, { out, build, program }: MarkingRequest): Promise<Contents | string> {
  try {
    return await readSubmission(file, out, [build, program].join(' ').trim());
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

function digestOf(contents: Contents | string): string {
  return typeof contents === 'string' ? contents : contents.digest();
}

/** @throws UserError if a submission may have failed only because the scratch folders' disk is full. */
function checkDisk({ result }: SubmissionRecord): void {
  const { message = '', isUnmarked, status } = result;
  if (isUnmarked && blamesFullDisk(message)) throw new UserError(message);
  const { blocks, bavail, bsize } = withFsErrors(
    () => fs.statfsSync(os.tmpdir()),
    `Cannot use '${os.tmpdir()}'. `,
  );
  if (status !== 'passed' && blocks > 0 && bavail * bsize < MIN_FREE_BYTES)
    throw new UserError(`Programs have no room to run in '${os.tmpdir()}'. The disk is full.`);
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

function weightedRules(rules: readonly MarkedRule[], file?: string): WeightedRule[] {
  const ids = rules.map(({ id }) => id);
  const weights = file === undefined ? undefined : readWeights(file, readNamed(file), ids);
  return rules.map((rule) => ({
    ...rule,
    weight: weights?.get(rule.id) ?? 1,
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
  private readonly marked: Map<string, Marked> = new Map();
  /** What went wrong in the marker itself. The first is thrown once everything else is written. */
  private readonly errors: unknown[] = [];
  private runs: number = 0;

  constructor(
    private readonly request: MarkingRequest,
    build: Build,
    private readonly submissions: readonly Submission[],
    private readonly results: ResultsFolder,
    prepared: Pick<Setup, 'given' | 'starter' | 'confinement'>,
  ) {
    const { examiner, timeoutSeconds, jobs = os.availableParallelism() } = request;
    const { given, starter, confinement } = prepared;
    const { signal } = this.stop;
    // Each process that is running listens to the signal.
    setMaxListeners(0, signal);
    const onRun = (): void => {
      this.runs++;
      this.tell();
    };
    const shared = { ...prepared, timeoutSeconds, signal, turns: pLimit(jobs) };
    this.setup = { ...shared, examiner, toolbox: new Toolbox(shared), onRun };

    this.rules = weightedRules(examiner.rules, request.weights);
    this.conditions = JSON.stringify([
      build.id,
      examiner.game.id,
      examiner.options,
      given,
      starter.digest(),
      timeoutSeconds,
      process.platform,
      confinement.mechanism?.id,
      request.allowRead,
    ]);
  }

  async run(): Promise<MarkingResult> {
    const { request, submissions, results, stop, setup } = this;
    await results.prepare(
      submissions.map(({ name }) => name),
      request.gradescope,
    );
    const failures: unknown[] = [];
    request.signal.addEventListener('abort', () => stop.abort());
    if (request.signal.aborted) stop.abort();
    const classFiles = new ThrottledWriter(() => this.results.writeClass(this.marks()));
    this.tell();
    await pLimit(setup.turns.concurrency).map(submissions, async (submission) => {
      try {
        stop.signal.throwIfAborted();
        await this.mark(submission);
        // The results of a whole earlier run are not given up for a part of this one.
        if (!results.hadResults) classFiles.changed();
      } catch (error) {
        // A file is in the way or a disk has failed, so there is no use in going on.
        if (!stop.signal.aborted) failures.push(error);
        stop.abort();
      }
    });

    if (failures.length > 0) {
      if (!results.hadResults && this.marked.size > 0) await classFiles.flush().catch(() => undefined);
      throw failures[0];
    }
    const html = await classFiles.flush();
    if (this.errors.length > 0) throw this.errors[0];
    const marks = this.marks();
    if (request.gradescope !== undefined) {
      const stopped = score('', '', unmarked('The marking was stopped before its end.'), this.rules);
      await results.writeGradescope(request.gradescope, marks.marked.at(0) ?? stopped);
    }
    const left = marks.marked.filter(({ mark }) => mark === undefined);
    const reasons = [...new Set(left.map(({ result }) => result.message?.split('\n')[0]))];
    const more = reasons.length > MAX_REASONS ? ['The report has the other reasons.'] : [];
    const failure = [
      `${count(left.length, 'submission')} could not be marked.`,
      ...reasons.slice(0, MAX_REASONS),
      ...more,
    ].join(' ');
    return {
      summary: summaryOf(marks),
      failure: left.length > 0 ? failure : undefined,
      report: { path: this.results.reportPath, html },
    };
  }

  private async mark({ name, path }: Submission): Promise<void> {
    const earlier = await this.results.readRecord(name);
    const { record, digest } = await this.examine(path, earlier);
    if (record !== earlier) checkDisk(record);
    // A piece of a string keeps all of that string in memory, and a program may have printed megabytes.
    const marked = score(name, path, structuredClone(record.result), this.rules);
    await this.results.writeStudent(marked, record, digest);
    this.marked.set(name, marked);
    const verdict = marked.mark === undefined ? record.result.message?.split('\n')[0] : verdictOf(marked);
    this.tell(
      `${name}: ${markText(marked)}${marked.mark === undefined ? '.' : ','} ${verdict}${record === earlier ? ' (unchanged)' : ''}`,
    );
  }

  /** Returns the earlier record itself if nothing has changed. It rejects only if the work is cancelled. */
  private async examine(
    path: string,
    earlier: SubmissionRecord | undefined,
  ): Promise<{ record: SubmissionRecord; digest: string }> {
    const { signal, toolbox } = this.setup;
    let digest = '';
    try {
      const contents = await read(path, this.request);
      digest = digestOf(contents);
      if (typeof contents === 'string') throw new UserError(`The submission cannot be read. ${contents}`);
      const key = createHash('sha256').update(this.conditions).update(digest).digest('hex');
      if (earlier?.key === key && (await toolbox.areCurrent(earlier.tools)))
        return { record: earlier, digest };
      const checked = await check(contents, this.setup);
      signal.throwIfAborted();
      return { record: { key: checked.result.isUnmarked ? null : key, ...checked }, digest };
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof UserError)) this.errors.push(error);
      return { record: { key: null, result: unmarked(messageOf(error)), tests: [], tools: {} }, digest };
    }
  }

  private marks(): ClassMarks {
    const names = this.submissions.map(({ name }) => name);
    return {
      game: this.request.examiner.game,
      confinement: this.setup.confinement.mechanism?.id ?? 'none',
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
