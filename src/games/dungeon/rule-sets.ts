import { UserError } from '../../core/user-error';
import { type BotTurn, chaserTurn, randomTurn } from './bot';
import type { BotType } from './choices';
import { looterTurn } from './looter';
import { spawn } from './spawn';

/** The rules that turn a seed into a game. */
export interface RuleSet {
  readonly version: number;
  readonly spawn: typeof spawn;
  readonly botTurns: Readonly<Record<BotType, BotTurn>>;
}

/** The rule sets, oldest first. Stored games name a version, so a change of rules is a new entry. */
export const RULE_SETS: readonly RuleSet[] = [
  {
    version: 1,
    spawn,
    botTurns: { chaser: chaserTurn, random: randomTurn, looter: looterTurn, none: (bot) => bot },
  },
];

/** @throws UserError if there are no rules with this version. The default is the newest. */
export function ruleSet(version: number = RULE_SETS[RULE_SETS.length - 1].version): RuleSet {
  const rules = RULE_SETS.find((known) => known.version === version);
  if (!rules)
    throw new UserError(
      `This game needs version ${version} of the dungeon's rules. Update Maze Workbench to play it.`,
    );
  return rules;
}
