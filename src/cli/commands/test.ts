import * as fs from 'node:fs';
import * as path from 'node:path';
import { applyEdits } from '../../core/text/edits';
import { joinLines } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import { externalProgram } from '../../node/external-program';
import { readText, withFsErrors } from '../../node/files';
import { acceptEdits } from '../../recordings/accept';
import { inParallel, type Program } from '../../recordings/program';
import { TEST_EXTENSION } from '../../recordings/recording';
import { type ReadBeside, runTest, type TestResult } from '../../recordings/run';
import { evidence, indent } from '../../verify/report';
import { asUsageError, EXIT } from '../exit';
import { interruptible } from '../interrupt';
import { writeOutput } from '../output';
import { readFile } from '../reading';
import { flush, print, printError, printJson } from '../terminal';

export interface TestOptions {
  readonly program?: string;
  readonly cwd: string;
  readonly timeout: number;
  readonly accept?: boolean;
  readonly json?: boolean;
}

export function test(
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
      if (!json) print(describe(file, result));
      flush();
      return { file, ...result };
    });
    const total = (...statuses: TestResult['status'][]): number =>
      results.filter(({ status }) => statuses.includes(status)).length;
    const counts = { passed: total('passed'), failed: total('failed', 'error'), skipped: total('skipped') };
    if (json) printJson({ ...counts, tests: results.map(asJson) });
    else
      print(
        `${counts.passed} passed, ${counts.failed} failed${counts.skipped > 0 ? `, ${counts.skipped} skipped` : ''}\n`,
      );
    return counts.failed > 0 ? EXIT.failure : EXIT.success;
  });
}

function findTests(start: string): string[] {
  if (!fs.existsSync(start) || !fs.statSync(start).isDirectory()) return [start];
  const entries = withFsErrors(() => fs.readdirSync(start, { withFileTypes: true })).sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  return entries.flatMap((entry) => {
    if (!entry.isDirectory())
      return entry.name.toLowerCase().endsWith(TEST_EXTENSION) ? [path.join(start, entry.name)] : [];
    return entry.name.startsWith('.') || entry.name === 'node_modules'
      ? []
      : findTests(path.join(start, entry.name));
  });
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

/** A test that cannot be run is left alone here, and reported by the run that follows. */
async function acceptFile(file: string): Promise<void> {
  if ((await runFile(file, undefined)).status !== 'failed') return;
  const text = readText(file);
  writeOutput(applyEdits(text, await acceptEdits(text, beside(file))), file);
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
