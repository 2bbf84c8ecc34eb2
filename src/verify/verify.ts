// The way into the verifier, for `maze verify`, `maze mark` and the editor.

import type { Examination, Exercise, InteractiveExercise, OptionValues } from '../core/exercise';
import type { Game } from '../core/game';
import type { Program, ProgramCopy } from '../programs/program';
import { list } from '../core/text/phrases';
import { quote } from '../core/text/printable';
import { UserError } from '../core/user-error';
import { couldNotStart, type Verification } from '../core/verification';
import { judge } from './judge';
import { CaseRunner } from './runner';
import { isScripted, type Subject } from './subjects';
import { buildSuite, DEFAULT_SUITE_SEED, type Suite } from './suite';

export interface VerifyOptions {
  /** Decides the random games. */
  readonly seed?: number;
  /** The ids of the rules to check. Without it, all are checked. */
  readonly rules?: readonly string[];
  /** The values of the exercise's own options. */
  readonly options?: OptionValues;
  /** Takes the place of the exercise's own suite and rules, as when a teacher has changed them. */
  readonly suite?: Suite;
}

/** Checks one program. `onRun` is told how often it has been started so far. */
export type Verifier = (program: Program, onRun?: (runs: number) => void) => Promise<Verification>;

/**
 * Prepares to check any number of programs against an exercise.
 * @throws UserError if the game has no exercise, or an option does not fit it.
 */
export function verifierFor(
  subject: Game | Subject,
  { seed = DEFAULT_SUITE_SEED, rules, options = {}, suite }: VerifyOptions = {},
): Verifier {
  const { exercise, title } = subject;
  if (!exercise) throw new UserError(`${title} is not an exercise.`);
  const foreign = Object.keys(options).find(
    (name) => !exercise.options?.some((option) => option.name === name),
  );
  if (foreign !== undefined) throw new UserError(`--${foreign} does not apply to ${title}.`);
  const request = { seed, options, rules: askedRules(suite?.exercise ?? exercise, rules) };
  if (isScripted(subject))
    return scriptedVerifier(suite ?? buildSuite(subject, subject.exercise, seed), request);
  const judged = exercise as InteractiveExercise;
  judged.checkOptions?.(options);
  return (program, onRun = () => undefined) => verifyInteractive(judged, program, { ...request, onRun });
}

function askedRules(exercise: Exercise, asked: readonly string[] | undefined): string[] {
  const ids = exercise.rules.map(({ id }) => id);
  const unknown = asked?.find((id) => !ids.includes(id));
  if (unknown !== undefined)
    throw new UserError(`There is no rule ${quote(unknown)}. The rules are ${list(ids)}.`);
  return ids.filter((id) => asked?.includes(id) ?? true);
}

function scriptedVerifier(suite: Suite, { rules, options }: Omit<Examination, 'onRun'>): Verifier {
  const translate = suite.exercise.translator?.(options);
  return async (program, onRun = () => undefined) => {
    let runs = 0;
    const counted: Program = {
      ...program,
      run: (invocation) => program.run(invocation).finally(() => onRun(++runs)),
    };
    const translation = (await translate?.(counted)) ?? {
      program: counted,
      notes: [],
      leftOut: new Map<string, string>(),
    };
    if ('failure' in translation) return couldNotStart(translation.failure, runs, rules, 'verifier');
    const result = await judge(suite, new CaseRunner(translation.program, translation.leftOut), rules);
    return { ...result, runs, notes: [...translation.notes, ...result.notes] };
  };
}

async function verifyInteractive(
  exercise: InteractiveExercise,
  program: Program,
  examination: Examination,
): Promise<Verification> {
  let copy: ProgramCopy | undefined;
  try {
    copy = program.copy();
    return await exercise.judge(copy, examination);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return couldNotStart(error.message, 0, examination.rules, 'verifier');
  } finally {
    copy?.remove();
  }
}
