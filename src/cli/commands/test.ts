import * as fs from 'node:fs';
import * as path from 'node:path';
import { Command, Option } from 'commander';
import type { Program } from '../../programs/program';
import { applyEdits } from '../../core/text/edits';
import { joinLines } from '../../core/text/lines';
import type { Problem } from '../../core/text/problem';
import { UserError } from '../../core/user-error';
import { localProgram } from '../../node/local-program';
import { isFolder, readText } from '../../node/files';
import { acceptEdits } from '../../recordings/accept';
import { inParallel } from '../../recordings/invocation';
import { TEST_EXTENSION } from '../../recordings/recording';
import { type ReadBeside, runTest, type TestResult } from '../../recordings/run-test';
import { briefEvidence } from '../../verify/faults';
import { evidenceLines, indent } from '../../verify/report';
import { asUsageError, EXIT, exitWith, UsageError } from '../exit';
import { asText, readInput, readMatch, STANDARD_STREAM } from '../files';
import { findTests } from '../find-tests';
import { interruptible, stopIfInterrupted } from '../interrupt';
import { jsonOption, timeoutOption } from '../options';
import { saveFiles } from '../output';
import { print, printError, printJson } from '../terminal';
import { expandWildcards } from '../wildcards';

interface TestOptions {
  readonly program?: string;
  readonly cwd: string;
  readonly timeout: number;
  readonly accept?: boolean;
  readonly json?: boolean;
}

type FileResult = TestResult & { readonly file: string };

export const testCommand = new Command('test')
  .description('run recorded games on the built-in engine, or on your program')
  .argument('<path...>', '.mazetest files, folders of them, patterns, or - for standard input')
  .option('--program <command>', 'your program, in quotes: "java MazeGame"')
  .option('--cwd <dir>', 'the folder that the program runs in', '.')
  .addOption(timeoutOption)
  .addOption(
    new Option('--accept', "rewrite failing tests to expect the built-in engine's output").conflicts(
      'program',
    ),
  )
  .addOption(jsonOption)
  .action(exitWith(test));

async function test(paths: readonly string[], options: TestOptions): Promise<number> {
  const { program: command, timeout, accept, json } = options;
  if (accept && paths.includes(STANDARD_STREAM))
    throw new UsageError('--accept cannot rewrite standard input. Name a file.');
  const cwd = onlyFolder(options.cwd);
  const named = expandWildcards(paths, 'both');
  const isSearched = (name: string): boolean => name !== STANDARD_STREAM && isFolder(name);
  const files = [...new Set(named.flatMap((name) => (isSearched(name) ? findTests(name) : name)))];
  if (files.length === 0) throw new UserError(`There are no ${TEST_EXTENSION} files in ${paths.join(', ')}.`);
  // A pipe can be read only once, and may keep us waiting. So it is read now, while a signal still ends the process at once.
  const piped = new Map<string, string | Problem>();
  for (const file of files.filter(isPiped)) piped.set(file, await readInput(file));
  const read = async (file: string): Promise<string | Problem> =>
    piped.get(file) ?? asText(await readMatch(file));

  const runOne = async (file: string, program?: Program): Promise<FileResult> => {
    const result = await runText(file, await read(file), program);
    if (!json) await print(describe(file, result));
    return { file, ...result };
  };
  if (accept) {
    await interruptible(async (signal) => {
      for (const file of files) await acceptFile(file, await read(file), signal);
    });
  }
  if (command === undefined) return report(await inParallel(files, 1, (file) => runOne(file)), options);
  const results = await interruptible((signal) => {
    const program = asUsageError(() => localProgram(command, { cwd, timeoutSeconds: timeout, signal }));
    return inParallel(files, program.parallel, async (file) => {
      await stopIfInterrupted(signal);
      return runOne(file, program);
    });
  });
  return report(results, options);
}

function onlyFolder(cwd: string): string {
  const folders = expandWildcards([cwd], 'folders');
  if (folders.length > 1)
    throw new UsageError(
      `'${cwd}' matches ${folders.length} folders, but the tests run in one. Name that one.`,
    );
  return folders[0];
}

function isPiped(file: string): boolean {
  return file === STANDARD_STREAM || (fs.existsSync(file) && !fs.statSync(file).isFile());
}

async function report(results: readonly FileResult[], { json }: TestOptions): Promise<number> {
  const total = (...statuses: TestResult['status'][]): number =>
    results.filter(({ status }) => statuses.includes(status)).length;
  const counts = { passed: total('passed'), failed: total('failed', 'error'), skipped: total('skipped') };
  const skipped = counts.skipped > 0 ? `, ${counts.skipped} skipped` : '';
  if (json) await printJson({ ...counts, tests: results.map(asJson) });
  else await print(`${counts.passed} passed, ${counts.failed} failed${skipped}\n`);
  return counts.failed > 0 ? EXIT.failure : EXIT.success;
}

function beside(file: string): ReadBeside {
  return (relative) => readText(path.join(path.dirname(file), relative));
}

async function runText(file: string, text: string | Problem, program?: Program): Promise<TestResult> {
  return typeof text === 'string'
    ? runTest(text, beside(file), program && (() => program))
    : { status: 'error', message: text.message, line: 0 };
}

/** Rewrites a failing test. A test that cannot be run is left alone, and the run that follows reports it. */
async function acceptFile(file: string, text: string | Problem, signal: AbortSignal): Promise<void> {
  await stopIfInterrupted(signal);
  if (typeof text !== 'string' || (await runText(file, text)).status !== 'failed') return;
  let accepted: string;
  try {
    accepted = applyEdits(text, await acceptEdits(text, beside(file)));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return printError(`${file}: ${error.message}\n`);
  }
  await stopIfInterrupted(signal);
  const named = { title: 'the test that was run', extensions: [], recognises: (old: string) => old === text };
  await saveFiles([{ name: file, text: accepted, claim: { named } }]);
  printError(`Accepted the new output in ${file}\n`);
}

function describe(file: string, { status, message, line, difference, board }: TestResult): string {
  if (status === 'passed') return `passed  ${file}\n`;
  return joinLines([
    `${status.padEnd(7)} ${file}:${line + 1}`,
    ...indent([message, ...evidenceLines(briefEvidence(difference, board))]),
  ]);
}

function asJson({ file, status, message, line, difference, board }: FileResult): object {
  if (status === 'passed') return { file, status };
  const lines = difference && {
    expected: difference.expected?.[difference.line] ?? null,
    actual: difference.actual?.[difference.line] ?? null,
  };
  return { file, status, message, line: line + 1, ...lines, board };
}
