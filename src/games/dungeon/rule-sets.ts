import { UserError } from '../../core/user-error';
import { botTurn } from './bot';
import { spawn } from './spawn';

/** The rules that turn a seed into a game. */
export interface RuleSet {
  readonly spawn: typeof spawn;
  readonly botTurn: typeof botTurn;
}

/** The rule sets by version, oldest first. Stored games name a version, so a change of rules is a new entry. */
export const RULE_SETS: ReadonlyMap<number, RuleSet> = new Map([[1, { spawn, botTurn }]]);

export const NEWEST_RULES = Math.max(...RULE_SETS.keys());

/** @throws UserError if there are no rules with this version. */
export function ruleSet(version: number): RuleSet {
  const rules = RULE_SETS.get(version);
  if (!rules)
    throw new UserError(
      `This game needs version ${version} of the dungeon's rules. Update Maze Workbench to play it.`,
    );
  return rules;
}
