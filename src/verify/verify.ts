// The way into the verifier, for `maze verify`, `maze mark` and the editor.

import type { Game } from '../core/game';
import type { Program } from '../core/program';
import { list } from '../core/text/phrases';
import { quote } from '../core/text/printable';
import { UserError } from '../core/user-error';
import type { Verification } from '../core/verification';
import { READ_ONLY_UNCHECKED } from '../recordings/program';
import { judge } from './judge';
import { CaseRunner } from './runner';
import { buildSuite, DEFAULT_SUITE_SEED } from './suite';

export interface VerifyOptions {
  /** Decides the random games. */
  readonly seed?: number;
  /** The ids of the rules to check. Without it, all are checked. */
  readonly rules?: readonly string[];
}

/** Checks one program. `onRun` is told how often it has been started so far. */
export type Verifier = (program: Program, onRun?: (runs: number) => void) => Promise<Verification>;

/**
 * Prepares to check any number of programs against a game's exercise.
 * @throws UserError if the game has no exercise, or an option does not fit it.
 */
export function verifierFor(game: Game, { seed = DEFAULT_SUITE_SEED, rules }: VerifyOptions = {}): Verifier {
  const { exercise, title } = game;
  if (!exercise) throw new UserError(`${title} is not an exercise.`);
  const ids = exercise.rules.map(({ id }) => id);
  const unknown = rules?.find((id) => !ids.includes(id));
  if (unknown !== undefined)
    throw new UserError(`There is no rule ${quote(unknown)}. The rules are ${list(ids)}.`);
  const asked = ids.filter((id) => rules?.includes(id) ?? true);
  const suite = buildSuite(game, exercise, seed);
  return (program, onRun = () => undefined) => judge(suite, new CaseRunner(program, onRun), asked);
}

/** Returns the rules that no program can be checked for on this machine, each with the reason. */
export function uncheckableRules({ exercise }: Game, respectsReadOnly: boolean): Map<string, string> {
  const rules = respectsReadOnly ? [] : (exercise?.rules ?? []);
  return new Map(
    rules
      .filter(({ cases }) => cases.some(({ readOnly }) => readOnly))
      .map(({ id }) => [id, READ_ONLY_UNCHECKED]),
  );
}
