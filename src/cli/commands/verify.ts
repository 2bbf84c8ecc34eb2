import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { isatty } from 'node:tty';
import type { Exercise } from '../../core/exercise';
import type { Game } from '../../core/game';
import { joinLines } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import { externalProgram } from '../../node/external-program';
import { causeOf, withFsErrors } from '../../node/files';
import { TEST_EXTENSION } from '../../recordings/recording';
import { classTable, describeVerification, faultAsTest, indent } from '../../verify/report';
import { buildSuite, RUNS, suiteFiles } from '../../verify/suite';
import { type Verification, verify as verifyProgram } from '../../verify/verify';
import { asUsageError, EXIT } from '../exit';
import { interruptible } from '../interrupt';
import { writeOutput } from '../output';
import { flush, print, printError, printJson } from '../terminal';

const DIFFERENCES = 'differences';

export interface VerifyOptions {
  readonly program: string;
  readonly cwd?: readonly string[];
  readonly seed: number;
  readonly timeout: number;
  readonly out?: string;
  readonly json?: boolean;
}

export function verify(
  game: Game,
  exercise: Exercise,
  { program: command, cwd = ['.'], seed, timeout, out, json }: VerifyOptions,
): Promise<number> {
  return interruptible(async (signal) => {
    const folders = [...new Set(cwd)];
    const programs = folders.map((folder) =>
      asUsageError(() => externalProgram(command, { cwd: folder, timeoutSeconds: timeout, signal })),
    );
    const suite = buildSuite(game, exercise, seed);
    if (out !== undefined) for (const [name, text] of suiteFiles(suite)) writeInto(out, name, text);

    const results = new Map<string, Verification>();
    const reports: object[] = [];
    let keep = out && path.join(out, DIFFERENCES);
    for (const [index, folder] of folders.entries()) {
      const result = await verifyProgram(
        suite,
        programs[index],
        progress(folders.length > 1 ? folder : command),
      );
      if (isatty(2)) printError('\r\x1b[K');
      results.set(folder, result);
      const own = folders.length > 1 ? `${index + 1}-${path.basename(path.resolve(folder))}` : '';
      if (out !== undefined) clearDifferences(path.join(out, DIFFERENCES, own), exercise);
      const kept = result.faults.map((fault) => {
        keep ??= fs.mkdtempSync(path.join(os.tmpdir(), 'maze-differences-'));
        return writeInto(path.join(keep, own), fault.rule + TEST_EXTENSION, faultAsTest(fault));
      });
      const lines = describeVerification(result, kept);
      if (json) reports.push(asJson(folder, result, kept));
      else print(joinLines(own ? [folder, ...indent(lines), ''] : lines));
      flush();
    }
    if (json)
      printJson({
        game: game.id,
        seed,
        rules: exercise.rules.map(({ id, statement }) => ({ id, statement })),
        programs: reports,
      });
    else if (folders.length > 1)
      print(
        joinLines(
          classTable(
            results,
            exercise.rules.map(({ id }) => id),
          ),
        ),
      );
    return [...results.values()].every(({ status }) => status === 'passed') ? EXIT.success : EXIT.failure;
  });
}

/** Removes what an earlier run kept there, which would be taken for this one's. */
function clearDifferences(folder: string, { rules }: Exercise): void {
  for (const { id } of rules)
    withFsErrors(() => fs.rmSync(path.join(folder, id + TEST_EXTENSION), { force: true }));
}

function writeInto(folder: string, name: string, text: string): string {
  try {
    fs.mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UserError(`Cannot make the folder '${folder}'. ${causeOf(error)}`);
  }
  writeOutput(text, path.join(folder, name));
  return path.join(folder, name);
}

/** One line that updates in a terminal, and a line now and then in a log. */
function progress(label: string): (runs: number) => void {
  return (runs) => {
    const text = `${label}: ${runs <= RUNS ? `run ${runs} of about ${RUNS}` : `run ${runs}, shrinking`}`;
    if (isatty(2)) printError(`\r\x1b[K${text}`);
    else if (runs % 50 === 0) printError(`${text}\n`);
  };
}

function asJson(
  cwd: string,
  { status, message, runs, rules, faults }: Verification,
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
  };
}
