import { deadlineIn } from '../../clock';
import type { Goal } from '../../core/game';
import { runSync } from '../../core/task';
import { joinLines } from '../../core/text/lines';
import { count } from '../../core/text/phrases';
import { loadBoard } from '../boards';
import { startPlay } from '../console';
import { EXIT } from '../exit';
import { print, printError } from '../terminal';

export interface SolveOptions {
  readonly goal: Goal;
  readonly seed?: number;
  readonly timeLimit: number;
  readonly json?: boolean;
}

export function solve(file: string, { goal, seed, timeLimit, json }: SolveOptions): number {
  const loaded = loadBoard(file);
  if (!loaded) return EXIT.failure;
  const play = startPlay(loaded.board, seed);
  const { status, commands, gold, reason } = runSync(play.solve(goal, deadlineIn(timeLimit)));
  const { moveLists } = loaded.game;

  if (json) {
    const numbers = reason ? { steps: null, gold: null } : { steps: commands.length, gold };
    print(`${JSON.stringify({ status, ...numbers, commands, reason, seed: play.seed })}\n`);
  } else if (reason) {
    printError(`${file}: ${status}: ${reason}\n`);
  } else {
    print(moveLists ? `${commands.join(',')}\n` : joinLines(commands));
    if (status === 'found')
      printError(
        `${file}: found: ${count(commands.length, 'step')} and ${gold} gold, not proved to be the best.\n`,
      );
  }
  return reason ? EXIT.failure : EXIT.success;
}
