import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { Command } from 'commander';
import { joinLines } from '../../core/text/lines';
import type { Verification } from '../../core/verification';
import { writeFiles } from '../../core/writer';
import { localProgram } from '../../node/local-program';
import { isFolder, withFsErrors } from '../../node/files';
import { localFolder } from '../../node/folder';
import { keepFaults } from '../../verify/fault-files';
import { describeVerification, uncheckedRules } from '../../verify/report';
import { isScripted, type Subject, SUBJECTS } from '../../verify/subjects';
import { buildSuite, DEFAULT_SUITE_SEED, suiteFiles } from '../../verify/suite';
import { verifierFor } from '../../verify/verify';
import { asUsageError, EXIT, exitWith, UsageError } from '../exit';
import { addExerciseOptions, exerciseOptions } from '../exercise-options';
import { STANDARD_STREAM } from '../files';
import { interruptible, stopIfInterrupted } from '../interrupt';
import { collect, gameArgument, jobsOption, jsonOption, seedOption, timeoutOption } from '../options';
import { checkUsage } from '../output';
import { type OwnExerciseFlags, ownSuite, referenceOption } from '../own-exercise';
import { print, printError, printJson, showProgress } from '../terminal';
import { expandWildcards } from '../wildcards';

interface VerifyOptions extends OwnExerciseFlags {
  readonly program: string;
  readonly cwd?: readonly string[];
  readonly seed: number;
  readonly rule?: readonly string[];
  readonly timeout: number;
  readonly jobs?: number;
  readonly out?: string;
  readonly json?: boolean;
}

export const verifyCommand = new Command('verify')
  .description('find where your program departs from the rules')
  .addArgument(gameArgument(SUBJECTS))
  .requiredOption('--program <command>', 'your program, in quotes: "java MazeGame"')
  .option('--cwd <dir>', 'the folder that the program runs in', collect)
  .addOption(seedOption('decides the random games').default(DEFAULT_SUITE_SEED))
  .option('--rule <id>', 'check only this rule; repeat it for several', collect)
  .addOption(referenceOption)
  .addOption(timeoutOption)
  .addOption(jobsOption)
  .option('--out <dir>', 'write the suite and the differences to this folder')
  .addOption(jsonOption)
  .action(exitWith(verifyProgram));
addExerciseOptions(verifyCommand);

function verifyProgram(game: Subject, options: VerifyOptions): Promise<number> {
  const { program: command, seed, rule: asked, timeout, jobs, out, json } = options;
  const cwd = onlyFolder(options.cwd, verifyCommand.args.slice(1));
  if (out === STANDARD_STREAM || out === '')
    throw new UsageError('--out takes a folder here, not standard output. Name one.');
  const { exercise } = game;
  return interruptible(async (signal) => {
    const program = asUsageError(() => localProgram(command, { cwd, timeoutSeconds: timeout, jobs, signal }));
    const suite = await ownSuite(game, options, signal);
    const verify = asUsageError(() =>
      verifierFor(game, { seed, rules: asked, options: exerciseOptions(options), suite }),
    );
    const rules = (suite?.exercise ?? exercise).rules
      .filter(({ id }) => asked?.includes(id) ?? true)
      .map(({ id, statement }) => ({ id, statement }));
    if (out !== undefined && isScripted(game)) {
      const folder = localFolder(out);
      const files = await suiteFiles(suite ?? buildSuite(game, game.exercise, seed), folder);
      await checkUsage(folder, files);
      for (const file of files) {
        await stopIfInterrupted(signal);
        await writeFiles(folder, [file]);
      }
    }

    const result = await verify(program, progress(command, exercise.usualRuns));
    showProgress('');
    await stopIfInterrupted(signal);
    let kept: string[] = [];
    if (out !== undefined || result.faults.length > 0) {
      const folder = localFolder(out === undefined ? temporaryFolder(signal) : path.join(out, 'differences'));
      kept = (await keepFaults(folder, result, rules)).map((name) => folder.pathOf(name));
    }
    if (json) await printJson({ game: game.id, seed, rules, programs: [asJson(cwd, result, kept)] });
    else await print(joinLines(describeVerification(result, kept)));
    return result.status === 'passed' ? EXIT.success : EXIT.failure;
  });
}

/** A shell turns `--cwd class/*` into one folder and some stray words. */
function onlyFolder(cwd: readonly string[] | undefined, strays: readonly string[]): string {
  if (strays.length > 0 && !(cwd && strays.every(isFolder)))
    throw new UsageError(
      `'${strays[0]}' is not expected here. Put a command of several words in quotes: --program "java MazeGame".`,
    );
  const folders = new Set(expandWildcards([...(cwd ?? ['.']), ...strays], 'folders'));
  if (folders.size > 1)
    throw new UsageError(
      `maze verify checks one program, and --cwd names ${folders.size} folders. For a class, use maze mark.`,
    );
  return [...folders][0];
}

/** Makes a folder for the differences, which is removed again if the run is interrupted. */
function temporaryFolder(signal: AbortSignal): string {
  const folder = withFsErrors(() => fs.mkdtempSync(path.join(os.tmpdir(), 'maze-differences-')));
  signal.addEventListener('abort', () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Shows progress. A terminal gets one line that updates, and a log gets a line now and then. */
function progress(label: string, usualRuns: number): (runs: number) => void {
  return (runs) => {
    const text = `${label}: ${runs <= usualRuns ? `run ${runs} of about ${usualRuns}` : `run ${runs}, looking into a difference`}`;
    if (process.stderr.isTTY) showProgress(text);
    else if (runs % 40 === 0) printError(`${text}\n`);
  };
}

function asJson(cwd: string, verification: Verification, kept: readonly string[]): object {
  const { status, message, runs, rules, faults, notes } = verification;
  return {
    cwd,
    status,
    message,
    runs,
    rules: Object.fromEntries([...rules].map(([id, result]) => [id, result.status])),
    differences: faults.map((fault, index) => ({
      rule: fault.rule,
      message: fault.message,
      test: kept[index],
    })),
    unchecked: uncheckedRules(verification).map(({ rules: ids, cause, reason, evidence = [] }) => ({
      rules: ids,
      cause,
      reason,
      evidence,
    })),
    notes,
  };
}
