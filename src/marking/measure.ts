// Takes one submission from its path to its record, and runs nothing if the earlier record still holds.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { messageOf, UserError } from '../core/user-error';
import { splitCommand } from '../node/command-line';
import { blamesFullDisk, withFsErrors } from '../node/files';
import { check, type Setup } from './check';
import { confinementFor } from './confinement';
import { EXERCISE_KEYS, type OwnOptions } from './decisions/decision';
import type { Source } from './downloads/download';
import type { GivenCommands } from './languages';
import { withoutOwnPaths } from './privacy';
import type { SubmissionRecord } from './reports/record';
import type { MarkingRequest, RunOptions } from './request';
import { unmarked } from './result';
import type { Contents } from './submissions/contents';
import type { Submission } from './submissions/names';
import { readSubmission } from './submissions/read';

const MIN_FREE_BYTES = 1024 * 1024;

type Commands = Pick<MarkingRequest, 'build' | 'program'>;

export function givenCommands(commands: Commands): GivenCommands {
  const [build, program] = [commands.build, commands.program].map((command) =>
    command === undefined ? undefined : splitCommand(command, process.platform),
  );
  return { build, program };
}

/** Returns a submission's files, or the reason why they cannot be read. */
export async function read(
  source: Source,
  { out, build, program }: Commands & Pick<MarkingRequest, 'out'>,
): Promise<Contents | string> {
  try {
    return await readSubmission(source, out, [build, program].join(' ').trim());
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

export function digestOfContents(contents: Contents | string): string {
  return typeof contents === 'string' ? contents : contents.digest();
}

export class Measurer {
  /** What went wrong in the marker itself. */
  readonly errors: unknown[] = [];
  readonly options: RunOptions;
  private readonly starterDigest: string;

  constructor(
    private readonly request: MarkingRequest,
    private readonly buildId: string,
    private readonly setup: Setup,
  ) {
    this.options = runOptions(request);
    this.starterDigest = setup.starter.digest();
  }

  /** It rejects only if the work is cancelled, or the disk is full. */
  async measure(
    submission: Submission,
    own: OwnOptions,
    earlier: SubmissionRecord | undefined,
  ): Promise<{ record: SubmissionRecord; isUnchanged: boolean }> {
    const { signal, toolbox } = this.setup;
    const about = {
      path: submission.path,
      student: submission.student,
      digest: '',
      options: this.options,
      own,
    };
    let record: SubmissionRecord;
    try {
      const { build = this.request.build, program = this.request.program } = own;
      const request = { ...this.request, build, program };
      const hasOwnCommands = own.build !== undefined || own.program !== undefined;
      const contents = await read(submission, request);
      const digest = digestOfContents(contents);
      // The commands decide which archives are opened, and a new command is no new version of the files.
      about.digest = hasOwnCommands ? digestOfContents(await read(submission, this.request)) : digest;
      if (typeof contents === 'string') throw new UserError(`The submission cannot be read. ${contents}`);

      const given = givenCommands(request);
      const confinement = hasOwnCommands ? await confinementFor(request, given) : this.setup.confinement;
      const setup = { ...this.setup, given, confinement, examiner: this.examinerWith(own) };
      const key = this.keyOf(setup, digest);
      const mayKeep = request.again === undefined && earlier?.key === key;
      if (mayKeep && (await toolbox.areCurrent(earlier.tools)))
        return { record: { ...earlier, ...about }, isUnchanged: true };
      const checked = await check(contents, setup);
      signal.throwIfAborted();
      record = { key: checked.result.isUnmarked ? null : key, ...about, ...checked };
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof UserError)) this.errors.push(error);
      record = { key: null, ...about, result: unmarked(messageOf(error)), tests: [], tools: {} };
    }
    checkDisk(record);
    const { result, tests } = record;
    return {
      record: { ...record, ...withoutOwnPaths({ result, tests }, this.typedPaths(own)) },
      isUnchanged: false,
    };
  }

  /** Returns what the marker has typed that may be a path. */
  private typedPaths(own: OwnOptions): string[] {
    const { build = [], program = [] } = givenCommands({ ...this.request, ...own });
    return [...build, ...program, ...(this.request.allowRead ?? []).map((file) => path.resolve(file))];
  }

  private examinerWith({ answers, mapAt }: OwnOptions): Setup['examiner'] {
    const { examiner } = this.setup;
    if (answers === undefined && mapAt === undefined) return examiner;
    return examiner.withOptions({
      ...(answers && { [EXERCISE_KEYS.answers]: answers }),
      ...(mapAt !== undefined && { [EXERCISE_KEYS.mapAt]: [mapAt] }),
    });
  }

  /** Returns a digest of all that decides a result. Weights are applied afterwards. */
  private keyOf({ examiner, given, timeoutSeconds, confinement }: Setup, digest: string): string {
    const conditions = [
      this.buildId,
      examiner.game.id,
      examiner.options,
      given,
      this.starterDigest,
      timeoutSeconds,
      process.platform,
      confinement.mechanism?.id,
      this.request.allowRead ?? [],
    ];
    return createHash('sha256').update(JSON.stringify(conditions)).update(digest).digest('hex');
  }
}

function runOptions(request: MarkingRequest): RunOptions {
  const { starter, build, program, allowRead, timeoutSeconds, examiner } = request;
  return {
    starter: starter && path.resolve(starter),
    build,
    program,
    allowRead: allowRead?.map((file) => path.resolve(file)),
    timeoutSeconds,
    optionValues: examiner.optionValues,
    examinerDigest: createHash('sha256').update(examiner.options).digest('hex'),
  };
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
