// Marks a class. Submissions go side by side, and each is written out as soon as it is done.
import { setMaxListeners } from 'node:events';
import * as os from 'node:os';
import pLimit from 'p-limit';
import { count, list } from '../core/text/phrases';
import { quote } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { isSameFile } from '../node/files';
import type { Setup } from './check';
import { ClassList } from './class-list';
import { confinementFor } from './confinement';
import { isEarlier } from './downloads/attempts';
import { findSources } from './downloads/download';
import { prepareUploads } from './gradebook/uploads';
import { readStarter, weightedRules } from './inputs';
import { digestOfContents, givenCommands, Measurer, read } from './measure';
import { ResultsFolder } from './reports/folder';
import type { ReportAssets } from './reports/html';
import { ThrottledWriter } from './reports/throttled-writer';
import type { FailedRequest, MarkingRequest, MarkingResult } from './request';
import { unmarked } from './result';
import { type Marked, markText, score, summaryOf, verdictOf } from './score';
import { findSubmissions, nameSubmissions, type Submission } from './submissions/names';
import { Toolbox } from './toolbox';

const MAX_REASONS = 3;

/** What the build puts into the marker's bundle. */
export interface Build {
  /** A digest of the product's sources and libraries. */
  readonly id: string;
  readonly report: ReportAssets;
  /** The report's script and style in the editor, where it takes decisions. */
  readonly review: ReportAssets;
}

/**
 * If the signal is aborted, this stops, writes what is done, and returns.
 * @throws UserError if the request is wrong, or the results cannot be written.
 */
export async function markClass(request: MarkingRequest, build: Build): Promise<MarkingResult> {
  const { sources, notes } = await sourcesOf(request);
  if (request.gradescope !== undefined && sources.length > 1)
    throw new UserError(`Gradescope's results are for one submission, and there are ${sources.length}.`);
  const given = givenCommands(request);
  const starter = await readStarter(request);
  const confinement = await confinementFor(request, given);
  const results = new ResultsFolder(request.out, build.report);
  const named = await nameSubmissions(sources, results, async (path) =>
    digestOfContents(await read({ path }, request)),
  );

  const { examiner, weights, again } = request;
  const superseded = again === undefined ? await supersededAmong(named, results) : [];
  if (superseded.length > 0) {
    const names = list(superseded.map(({ name }) => quote(name)));
    notes.push(`Not marked again, as later work has been marked from another download: ${names}.`);
  }
  const submissions = named.filter((each) =>
    again === undefined ? !superseded.includes(each) : each.name === again,
  );
  if (again !== undefined && submissions.length === 0)
    throw new UserError(`The submission ${quote(again)} is no longer where it was.`);
  const settings = {
    notes,
    gradebook: await prepareUploads(request, named, results),
    game: examiner.game,
    optionNames: examiner.optionNames,
    confinement: confinement.mechanism?.id ?? ('none' as const),
    rules: weightedRules(examiner.rules, weights),
    names: submissions.map(({ name }) => name),
  };
  const classList = await (again === undefined
    ? ClassList.join(results, settings, weights !== undefined)
    : ClassList.open(results));
  classList.readDecisions();
  return new Marker(request, build, submissions, results, classList, { given, starter, confinement }).run();
}

/** Returns the submissions whose student already has a mark for later work. */
async function supersededAmong(
  submissions: readonly Submission[],
  results: ResultsFolder,
): Promise<Submission[]> {
  const recorded = new Set(await results.recorded());
  return submissions.filter((submission) => {
    const origin = results.ledger.origins.get(submission.name);
    return origin?.student !== undefined && recorded.has(origin.name) && isEarlier(submission, origin);
  });
}

function sourcesOf(request: MarkingRequest): ReturnType<typeof findSources> {
  const { out, starter, weights, gradescope, gradebook } = request;
  const isOwn = (file: string): boolean =>
    [out, starter, weights, gradescope, gradebook].some((own) => own !== undefined && isSameFile(file, own));
  const files = findSubmissions(request.submissions, out, isOwn);
  return findSources(files, { out, isOwn, mayBeClass: gradescope === undefined });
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

class Marker {
  private readonly stop: AbortController = new AbortController();
  private readonly jobs: number;
  private readonly measurer: Measurer;
  /** Those that this run has marked. */
  private readonly done: Marked[] = [];
  private runs: number = 0;

  constructor(
    private readonly request: MarkingRequest,
    build: Build,
    private readonly submissions: readonly Submission[],
    private readonly results: ResultsFolder,
    private readonly list: ClassList,
    prepared: Pick<Setup, 'given' | 'starter' | 'confinement'>,
  ) {
    const { examiner, timeoutSeconds, jobs = os.availableParallelism() } = request;
    const { signal } = this.stop;
    // Each process that is running listens to the signal.
    setMaxListeners(0, signal);
    const onRun = (): void => {
      this.runs++;
      this.tell();
    };
    const shared = { ...prepared, timeoutSeconds, signal, turns: pLimit(jobs) };
    this.jobs = jobs;
    this.measurer = new Measurer(request, build.id, {
      ...shared,
      examiner,
      toolbox: new Toolbox(shared),
      onRun,
    });
  }

  async run(): Promise<MarkingResult> {
    const { request, submissions, results, list, stop } = this;
    await results.prepare(list.settings.names, request.gradescope);
    const failures: unknown[] = [];
    request.signal.addEventListener('abort', () => stop.abort());
    if (request.signal.aborted) stop.abort();
    const classFiles = new ThrottledWriter(() => list.write());
    this.tell();
    await pLimit(this.jobs).map(submissions, async (submission) => {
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
      if (!results.hadResults && this.done.length > 0) await classFiles.flush().catch(() => undefined);
      throw failures[0];
    }
    await list.writeRest();
    await classFiles.flush();
    if (this.measurer.errors.length > 0) throw this.measurer.errors[0];
    if (request.gradescope !== undefined) {
      const stopped = score('', '', unmarked('The marking was stopped before its end.'), list.settings.rules);
      await results.writeGradescope(request.gradescope, this.done.at(0) ?? stopped);
    }
    const marks = list.marks();
    const kept = submissions.length - this.done.length - marks.pending.length;
    const stopped =
      kept > 0 ? ` The marking was stopped, and left ${count(kept, 'earlier result')} in place.` : '';
    return {
      summary: summaryOf(marks) + stopped,
      notes: marks.notes ?? [],
      failure: failureIn(this.done),
      report: results.reportPath,
    };
  }

  private async mark(submission: Submission): Promise<void> {
    const { results, list } = this;
    const { name, path } = submission;
    const earlier = await results.readRecord(name);
    // Running one student again must not judge them by another text than their class.
    const expects = earlier?.options?.examinerDigest;
    if (this.request.again !== undefined && expects !== this.measurer.options.examinerDigest)
      throw new UserError(
        `${quote(name)} was judged by a reference or tests that cannot be repeated here. Delete records/${name}.json, and mark the submission as before.`,
      );
    const own = list.decisionOn(name)?.own ?? {};
    const { record, isUnchanged } = await this.measurer.measure(submission, own, earlier);
    const marked = list.enter(name, record, earlier);
    results.ledger.add(results.originOf(name, path, record.digest, submission));
    await results.writeStudent(marked, record);
    this.done.push(marked);
    const verdict = marked.mark === undefined ? record.result.message?.split('\n')[0] : verdictOf(marked);
    this.tell(
      `${name}: ${markText(marked)}${marked.mark === undefined ? '.' : ','} ${verdict}${isUnchanged ? ' (unchanged)' : ''}`,
    );
  }

  private tell(finished?: string): void {
    this.request.onProgress({
      done: this.done.length,
      total: this.submissions.length,
      runs: this.runs,
      finished,
    });
  }
}

/** Says why some have no mark, if any have none. */
function failureIn(marked: readonly Marked[]): string | undefined {
  const left = marked.filter(({ mark }) => mark === undefined);
  if (left.length === 0) return undefined;
  const reasons = [...new Set(left.map(({ result }) => result.message?.split('\n')[0]))];
  const more = reasons.length > MAX_REASONS ? ['The report has the other reasons.'] : [];
  const opening = `${count(left.length, 'submission')} could not be marked.`;
  return [opening, ...reasons.slice(0, MAX_REASONS), ...more].join(' ');
}
