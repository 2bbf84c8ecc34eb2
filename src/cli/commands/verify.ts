import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { Command } from 'commander';
import { joinLines } from '../../core/text/lines';
import { externalProgram } from '../../node/external-program';
import { isFolder, withFsErrors } from '../../node/files';
import type { Verification } from '../../core/verification';
import { isKeptFault } from '../../verify/fault-files';
import { classTable, describeVerification, indent } from '../../verify/report';
import { buildSuite, DEFAULT_SUITE_SEED, suiteFiles } from '../../verify/suite';
import { verifierFor } from '../../verify/verify';
import { asUsageError, EXIT, exitWith, UsageError } from '../exit';
import { addExerciseOptions, exerciseOptions } from '../exercise-options';
import { STANDARD_STREAM } from '../files';
import { interruptible, stopIfInterrupted } from '../interrupt';
import {
  collect,
  gameArgument,
  type GameWith,
  jobsOption,
  jsonOption,
  seedOption,
  timeoutOption,
} from '../options';
import { replaceFile } from '../output';
import { print, printError, printJson, showProgress } from '../terminal';
import { expandWildcards } from '../wildcards';

const DIFFERENCES = 'differences';

interface VerifyOptions {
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
  .addArgument(gameArgument('exercise'))
  .argument('[dir...]', 'more folders for --cwd, so that --cwd class/* works')
  .requiredOption('--program <command>', 'your program, in quotes: "java MazeGame"')
  .option('--cwd <dir>', 'the folder that the program runs in; repeat it for a whole class', collect)
  .addOption(seedOption('decides the random games').default(DEFAULT_SUITE_SEED))
  .option('--rule <id>', 'check only this rule; repeat it for several', collect)
  .addOption(timeoutOption)
  .addOption(jobsOption)
  .option('--out <dir>', 'write the suite and the differences to this folder')
  .addOption(jsonOption)
  .action(exitWith(verifyFolders));
addExerciseOptions(verifyCommand);

function verifyFolders(
  game: GameWith<'exercise'>,
  moreFolders: readonly string[],
  options: VerifyOptions,
): Promise<number> {
  const { program: command, cwd, seed, rule: asked, timeout, jobs, out, json } = options;
  if (moreFolders.length > 0 && !cwd)
    throw new UsageError(
      `'${moreFolders[0]}' is not expected here. Put a command of several words in quotes: --program "java MazeGame".`,
    );
  if (out === STANDARD_STREAM)
    throw new UsageError('--out takes a folder here, not standard output. Name one.');
  const { exercise } = game;
  const folders = [...new Set(expandWildcards([...(cwd ?? ['.']), ...moreFolders], 'folders'))];
  const isClass = folders.length > 1;
  const verify = asUsageError(() =>
    verifierFor(game, { seed, rules: asked, options: exerciseOptions(options) }),
  );
  const rules = exercise.rules
    .filter(({ id }) => asked?.includes(id) ?? true)
    .map(({ id, statement }) => ({ id, statement }));
  const ruleIds = rules.map(({ id }) => id);
  return interruptible(async (signal) => {
    const programs = folders.map((folder) =>
      asUsageError(() => externalProgram(command, { cwd: folder, timeoutSeconds: timeout, jobs, signal })),
    );
    if (out !== undefined) {
      const files = 'judge' in exercise ? [] : suiteFiles(buildSuite(game, exercise, seed));
      for (const [name, text] of files) {
        await stopIfInterrupted(signal);
        await writeInto(out, name, text);
      }
      withFsErrors(() => clearDifferences(path.join(out, DIFFERENCES), ruleIds));
    }

    const results = new Map<string, Verification>();
    const reports: object[] = [];
    let differences = out && path.join(out, DIFFERENCES);
    for (const [index, folder] of folders.entries()) {
      const result = await verify(programs[index], progress(isClass ? folder : command, exercise.usualRuns));
      showProgress('');
      await stopIfInterrupted(signal);
      results.set(folder, result);
      const subfolder = isClass ? `${index + 1}-${path.basename(path.resolve(folder))}` : '';
      const kept: string[] = [];
      for (const fault of result.faults) {
        signal.throwIfAborted();
        differences ??= temporaryFolder(signal);
        kept.push(await writeInto(path.join(differences, subfolder), fault.file.name, fault.file.text));
      }
      const lines = describeVerification(result, kept);
      if (json) reports.push(asJson(folder, result, kept));
      else await print(joinLines(isClass ? [folder, ...indent(lines), ''] : lines));
    }
    if (json) await printJson({ game: game.id, seed, rules, programs: reports });
    else if (isClass) await print(joinLines(classTable(results, ruleIds)));
    return [...results.values()].every(({ status }) => status === 'passed') ? EXIT.success : EXIT.failure;
  });
}

/** Makes a folder for the differences, which is removed again if the run is interrupted. */
function temporaryFolder(signal: AbortSignal): string {
  const folder = withFsErrors(() => fs.mkdtempSync(path.join(os.tmpdir(), 'maze-differences-')));
  signal.addEventListener('abort', () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Removes what an earlier run kept, for one program or a class, so that it is not taken for this run's. */
function clearDifferences(folder: string, rules: readonly string[]): void {
  for (const entry of isFolder(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : []) {
    const file = path.join(folder, entry.name);
    if (entry.isFile() && isKeptFault(entry.name, rules)) fs.rmSync(file);
    if (!entry.isDirectory() || !/^\d+-/.test(entry.name)) continue;
    clearDifferences(file, rules);
    if (fs.readdirSync(file).length === 0) fs.rmdirSync(file);
  }
}

async function writeInto(folder: string, name: string, text: string): Promise<string> {
  withFsErrors(() => fs.mkdirSync(folder, { recursive: true }), `Cannot make the folder '${folder}'. `);
  await replaceFile(path.join(folder, name), text);
  return path.join(folder, name);
}

/** Shows progress. A terminal gets one line that updates, and a log gets a line now and then. */
function progress(label: string, usualRuns: number): (runs: number) => void {
  return (runs) => {
    const text = `${label}: ${runs <= usualRuns ? `run ${runs} of about ${usualRuns}` : `run ${runs}, looking into a difference`}`;
    if (process.stderr.isTTY) showProgress(text);
    else if (runs % 40 === 0) printError(`${text}\n`);
  };
}

function asJson(
  cwd: string,
  { status, message, runs, rules, faults, notes }: Verification,
  kept: readonly string[],
): object {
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
    notes,
  };
}
