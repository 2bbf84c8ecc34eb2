import type { RuleStatement } from '../core/exercise';
import type { Game } from '../core/game';
import { verifierFor, type VerifyOptions } from '../verify/verify';
import type { Examiner } from './request';

/** This is the one way by which the verifier's options reach the marker. They must be plain JSON data. */
export function examinerFor(game: Game & Required<Pick<Game, 'exercise'>>, options: VerifyOptions): Examiner {
  const rules: readonly RuleStatement[] = game.exercise.rules;
  return {
    game: { id: game.id, title: game.title },
    rules: rules.map(({ id, statement }) => ({ id, statement })),
    entryNames: game.exercise.entryNames,
    options: JSON.stringify(options),
    verify: verifierFor(game, options),
  };
}
