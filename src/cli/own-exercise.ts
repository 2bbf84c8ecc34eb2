// The flags by which a teacher changes an exercise: a solution of their own, and recorded games as further rules.
import * as path from 'node:path';
import { Option } from 'commander';
import { UserError } from '../core/user-error';
import { isFolder, readNamed, readText } from '../node/files';
import { localProgram } from '../node/local-program';
import { type TestFile, withRecordedRules } from '../verify/recorded-rules';
import { withReference } from '../verify/reference';
import { isScripted, type Subject } from '../verify/subjects';
import { buildSuite, DEFAULT_SUITE_SEED, type Suite } from '../verify/suite';
import { asUsageError, UsageError } from './exit';
import { exerciseOptions } from './exercise-options';
import { findTests } from './find-tests';
import { collect } from './options';
import { showProgress } from './terminal';
import { expandWildcards } from './wildcards';

export const referenceOption = new Option(
  '--reference <command>',
  'take the expected text from this solution of your own',
);
export const testsOption = new Option(
  '--tests <path>',
  'add a recorded game, or a folder of them, as rules; repeat it for several',
).argParser(collect);

export interface OwnExerciseFlags {
  readonly reference?: string;
  readonly tests?: readonly string[];
  readonly seed?: number;
  readonly timeout: number;
  readonly jobs?: number;
}

/**
 * Returns the suite that the flags ask for, or undefined for the exercise's own.
 * @throws UserError if the solution or a test cannot be used.
 */
export async function ownSuite(
  game: Subject,
  flags: OwnExerciseFlags,
  signal: AbortSignal,
): Promise<Suite | undefined> {
  const { reference, tests, seed = DEFAULT_SUITE_SEED, timeout, jobs } = flags;
  if (reference === undefined && tests === undefined) return undefined;
  if (!isScripted(game))
    throw new UsageError(
      `--${reference === undefined ? 'tests' : 'reference'} does not apply to ${game.title}, whose programs print no fixed text.`,
    );
  const files = expandWildcards(tests ?? [], 'both').flatMap(testsAt);
  const suite = await withRecordedRules(buildSuite(game, game.exercise, seed), files);
  if (reference === undefined) return suite;
  const solution = asUsageError(() =>
    localProgram(reference, { cwd: '.', timeoutSeconds: timeout, jobs, signal }),
  );
  showProgress('Running the reference solution');
  return withReference(suite, solution, exerciseOptions(flags)).finally(() => showProgress(''));
}

function testsAt(place: string): TestFile[] {
  const files = isFolder(place) ? findTests(place) : [place];
  if (files.length === 0) throw new UserError(`The folder '${place}' holds no .mazetest file.`);
  return files.map((file) => ({
    path: file,
    text: readNamed(file, readText),
    readBeside: (name) => readText(path.resolve(file, '..', name)),
  }));
}
