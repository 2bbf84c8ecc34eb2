import * as fs from 'node:fs';
import * as path from 'node:path';
import { Command, Option } from 'commander';
import type { Program } from '../../core/program';
import { applyEdits } from '../../core/text/edits';
import { joinLines } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import { externalProgram } from '../../node/external-program';
import { readText, withFsErrors } from '../../node/files';
import { acceptEdits } from '../../recordings/accept';
import { inParallel } from '../../recordings/program';
import { TEST_EXTENSION } from '../../recordings/recording';
import { type ReadBeside, runTest, type TestResult } from '../../recordings/run';
import { evidence, indent } from '../../verify/report';
import { asUsageError, EXIT, exitWith } from '../exit';
import { readFile, writeOutput } from '../files';
import { interruptible } from '../interrupt';
import { jsonOption, timeoutOption } from '../options';
import { print, printError, printJson } from '../terminal';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- Its ES module cannot run in a CommonJS bundle.
import tinyglobby = require('tinyglobby');

interface TestOptions {
  readonly program?: string;
  readonly cwd: string;
  readonly timeout: number;
  readonly accept?: boolean;
  readonly json?: boolean;
}

export const testCommand = new Command('test')
  .description('run recorded games on the built-in engine, or on your program')
  .argument('<path...>', '.mazetest files, or folders of them')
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

function test(
  paths: readonly string[],
  { program: command, cwd, timeout, accept, json }: TestOptions,
): Promise<number> {
  return interruptible(async (signal) => {
    const program =
      command === undefined
        ? undefined
        : asUsageError(() => externalProgram(command, { cwd, timeoutSeconds: timeout, signal }));
    const files = [...new Set(paths.flatMap(findTests))];
    if (files.length === 0)
      throw new UserError(`There are no ${TEST_EXTENSION} files in ${paths.join(', ')}.`);
    if (accept) for (const file of files) await acceptFile(file);

    const results = await inParallel(files, program?.parallel ?? 1, async (file) => {
      const result = await runFile(file, program);
      if (!json) await print(describe(file, result));
      return { file, ...result };
    });
    const total = (...statuses: TestResult['status'][]): number =>
      results.filter(({ status }) => statuses.includes(status)).length;
    const counts = { passed: total('passed'), failed: total('failed', 'error'), skipped: total('skipped') };
    const skipped = counts.skipped > 0 ? `, ${counts.skipped} skipped` : '';
    if (json) await printJson({ ...counts, tests: results.map(asJson) });
    else await print(`${counts.passed} passed, ${counts.failed} failed${skipped}\n`);
    return counts.failed > 0 ? EXIT.failure : EXIT.success;
  });
}

/** Returns the tests in a folder and its subfolders, except hidden ones and `node_modules`. Any other path is one test. */
function findTests(start: string): string[] {
  if (!fs.existsSync(start) || !fs.statSync(start).isDirectory()) return [start];
  const options = { cwd: start, caseSensitiveMatch: false, ignore: '**/node_modules/**' };
  // The library passes over a folder that it cannot read, which would skip its tests in silence.
  for (const folder of ['.', ...tinyglobby.globSync('**', { ...options, onlyDirectories: true })])
    withFsErrors(() => fs.accessSync(path.join(start, folder), fs.constants.R_OK));
  // This key sorts paths folder by folder.
  const sortKey = (file: string): string => file.replaceAll('/', '\0');
  return tinyglobby
    .globSync([`**/*${TEST_EXTENSION}`, `**/.*${TEST_EXTENSION}`], options)
    .sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1))
    .map((file) => path.join(start, file));
}

function beside(file: string): ReadBeside {
  return (relative) => readText(path.join(path.dirname(file), relative));
}

async function runFile(file: string, program: Program | undefined): Promise<TestResult> {
  const text = readFile(file);
  return typeof text === 'string'
    ? runTest(text, beside(file), program && (() => program))
    : { status: 'error', message: text.message, line: 0 };
}

/** Rewrites a failing test. A test that cannot be run is left alone, and the run that follows reports it. */
async function acceptFile(file: string): Promise<void> {
  if ((await runFile(file, undefined)).status !== 'failed') return;
  const text = readText(file);
  await writeOutput(applyEdits(text, await acceptEdits(text, beside(file))), file);
  printError(`Accepted the new output in ${file}\n`);
}

function describe(file: string, { status, message, line, difference, board }: TestResult): string {
  if (status === 'passed') return `passed  ${file}\n`;
  return joinLines([
    `${status.padEnd(7)} ${file}:${line + 1}`,
    ...indent([message, ...evidence(difference, board)]),
  ]);
}

function asJson({ file, status, message, line, difference, board }: TestResult & { file: string }): object {
  if (status === 'passed') return { file, status };
  const lines = difference && {
    expected: difference.expected?.[difference.line] ?? null,
    actual: difference.actual?.[difference.line] ?? null,
  };
  return { file, status, message, line: line + 1, ...lines, board };
}
