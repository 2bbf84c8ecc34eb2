// The files in which faults are kept.
import { GAMES } from '../games';

const RULE_IDS = GAMES.flatMap(({ exercise }) => exercise?.rules.map(({ id }) => id) ?? []);

/** Says whether a verification keeps faults under this name. Without `rules`, any rule of any exercise counts. */
export function isKeptFault(name: string, rules: readonly string[] = RULE_IDS): boolean {
  return rules.includes(/^(.*?)(?:-\d+)?\.(?:mazetest|txt)$/.exec(name)?.[1] ?? '');
}
