import type { RuleStatement } from '../core/exercise';
import type { Subject } from '../verify/subjects';
import { verifierFor, type VerifyOptions } from '../verify/verify';
import type { Examiner } from './request';

/** This is the one way by which the verifier's options reach the marker. */
export function examinerFor(game: Subject, options: VerifyOptions): Examiner {
  const rules: readonly RuleStatement[] = (options.suite ?? game).exercise.rules;
  const { named = [], packs = [], chosen = [] } = options.suite ?? {};
  const expected = [...named, ...packs, ...chosen].map(({ testCase, recording }) => [
    testCase,
    recording.replies,
  ]);
  return {
    game: { id: game.id, title: game.title },
    rules: rules.map(({ id, statement }) => ({ id, statement })),
    entryNames: game.exercise.entryNames,
    options: JSON.stringify({ ...options, suite: expected }),
    optionNames: game.exercise.options?.map(({ name }) => name) ?? [],
    optionValues: options.options ?? {},
    verify: verifierFor(game, options),
    withOptions: (values) => examinerFor(game, { ...options, options: { ...options.options, ...values } }),
  };
}
