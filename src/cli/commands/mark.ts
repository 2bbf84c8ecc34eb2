import { Command } from 'commander';
import { joinLines } from '../../core/text/lines';
import { count } from '../../core/text/phrases';
import { messageOf, UserError } from '../../core/user-error';
import { splitCommand } from '../../node/command-line';
import { markSubmissions, tellGradescope } from '../../marking';
import { examinerFor } from '../../marking/examiner';
import type { MarkingProgress, MarkingResult } from '../../marking/request';
import { type Subject, SUBJECTS } from '../../verify/subjects';
import { asUsageError, EXIT, exitWith, UsageError } from '../exit';
import { addExerciseOptions, exerciseOptions } from '../exercise-options';
import { STANDARD_STREAM } from '../files';
import { interruptible } from '../interrupt';
import { collect, gameArgument, jobsOption, timeoutOption } from '../options';
import { type OwnExerciseFlags, ownSuite, referenceOption, testsOption } from '../own-exercise';
import { print, printError, showProgress } from '../terminal';
import { expandWildcards } from '../wildcards';

interface MarkOptions extends OwnExerciseFlags {
  readonly out: string;
  readonly build?: string;
  readonly program?: string;
  readonly starter?: string;
  readonly weights?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly jobs?: number;
  readonly timeout: number;
  readonly gradescope?: string;
  readonly unconfined?: boolean;
  readonly allowRead?: readonly string[];
}

export const markCommand = new Command('mark')
  .description("mark a class's programs as they were handed in")
  .addArgument(gameArgument(SUBJECTS))
  .argument(
    '<submission...>',
    "a course system's download, or a folder, an archive or a file for each student",
  )
  .requiredOption('--out <dir>', 'write the marks, the feedback and the report to this folder')
  .option('--gradebook <file>', "the course system's own sheet, of which a copy is filled")
  .option('--column <name>', 'the assignment in that sheet, if it has several')
  .option('--build <command>', 'what builds a submission; Java, Python, JavaScript, C#, C and C++ need none')
  .option('--program <command>', 'what runs a submission; those languages need none')
  .option('--starter <dir>', 'files to add to each submission')
  .option('--weights <file>', 'the weights of rules, as JSON or CSV; any other weighs 1')
  .option(
    '--allow-read <path>',
    'let submissions read this file or folder too; repeat it for several',
    collect,
  )
  .option('--unconfined', 'do not confine submissions, as in a container that holds nothing else')
  .addOption(referenceOption)
  .addOption(testsOption)
  .addOption(jobsOption)
  .addOption(timeoutOption)
  .option('--gradescope <file>', "also write Gradescope's results.json, for one submission")
  .action(exitWith(mark));
addExerciseOptions(markCommand);

async function mark(game: Subject, names: readonly string[], options: MarkOptions): Promise<number> {
  const { out, weights, gradescope } = options;
  if (out === STANDARD_STREAM || out === '') throw new UsageError('--out takes a folder here. Name one.');
  if (gradescope === STANDARD_STREAM || gradescope === '')
    throw new UsageError('--gradescope takes a file. Name one.');
  if (options.column !== undefined && options.gradebook === undefined)
    throw new UsageError('--column picks an assignment in a sheet. Name that sheet with --gradebook.');
  const { summary, notes, failure, report } = await run(game, names, options).catch(
    async (error: unknown) => {
      if (gradescope !== undefined) {
        const request = { rules: game.exercise.rules, out, weights, gradescope, message: messageOf(error) };
        // If this file cannot be written either, the first failure is still the one to report.
        await tellGradescope(request).catch(() => undefined);
      }
      throw error;
    },
  );
  await print(joinLines([summary, ...notes, `The report is ${report}`]));
  if (failure !== undefined) throw new UserError(failure);
  return EXIT.success;
}

async function run(game: Subject, names: readonly string[], options: MarkOptions): Promise<MarkingResult> {
  const { out, build, program, starter, weights, jobs, timeout, gradescope, gradebook, column } = options;
  for (const command of [build, program])
    if (command !== undefined) asUsageError(() => splitCommand(command, process.platform));
  const submissions = expandWildcards(names, 'both');
  if (gradescope !== undefined && submissions.length > 1)
    throw new UsageError(`--gradescope is for one submission, and there are ${submissions.length}.`);

  const request = { submissions, out, build, program, starter, weights, jobs, gradescope, gradebook, column };
  const confinement = {
    isUnconfined: options.unconfined,
    allowRead: options.allowRead,
    unconfinedChoice: 'add --unconfined',
  };
  const suite = await interruptible((signal) => ownSuite(game, options, signal));
  const examiner = asUsageError(() => examinerFor(game, { options: exerciseOptions(options), suite }));
  return interruptible((signal) =>
    markSubmissions({
      ...request,
      ...confinement,
      examiner,
      timeoutSeconds: timeout,
      signal,
      onProgress,
    }).finally(() => showProgress('')),
  );
}

/** Each submission gets a line when it is done. A terminal also gets a last line that updates. */
function onProgress({ done, total, runs, finished }: MarkingProgress): void {
  if (finished !== undefined) {
    showProgress('');
    printError(`[${done}/${total}] ${finished}\n`);
  }
  showProgress(`Marked ${done} of ${total}, in ${count(runs, 'run')}`);
}
