import { Command } from 'commander';
import { deadlineIn } from '../../clock';
import { solverOf } from '../../core/game';
import { runSync } from '../../core/task';
import { joinLines } from '../../core/text/lines';
import { count, list } from '../../core/text/phrases';
import { addChoiceFlags } from '../choices';
import { startPlay } from '../console';
import { EXIT, exitWith } from '../exit';
import { loadBoard, readBoardText } from '../files';
import { addImportFlags, type ImportFlags, importOptionsOf } from '../importing';
import {
  chooseGoal,
  goalOption,
  GOALS,
  jsonOption,
  RANDOM_GAMES,
  seedOption,
  timeLimitOption,
} from '../options';
import { printError, printExact, printJson } from '../terminal';

interface SolveOptions extends ImportFlags {
  readonly goal: string;
  readonly seed?: number;
  readonly timeLimit: number;
  readonly json?: boolean;
}

export const solveCommand: Command = addImportFlags(addChoiceFlags(new Command('solve')))
  .description('print commands that win a board')
  .argument('<file>', 'a board, DEFAULT, or - for standard input')
  .addOption(
    goalOption('--goal <goal>', GOALS.map((goal) => goal.description).join(', or ')).default(GOALS[0].id),
  )
  .addOption(seedOption(`the game to win, for ${RANDOM_GAMES}`))
  .addOption(timeLimitOption)
  .addOption(jsonOption)
  .action(exitWith(solve));

async function solve(file: string, options: SolveOptions): Promise<number> {
  const gameBoard = await loadBoard(file, await readBoardText(file), {
    review: false,
    options: importOptionsOf(options),
  });
  if (!gameBoard) return EXIT.failure;
  const solver = solverOf(gameBoard.game);
  const isGoalGiven = solveCommand.getOptionValueSource('goal') === 'cli';
  const goal = chooseGoal(gameBoard.game, isGoalGiven ? options.goal : undefined);
  const play = startPlay(gameBoard, options);
  const { status, commands, totals, bound, reason } = runSync(
    solver.solve(play, goal, deadlineIn(options.timeLimit)),
  );

  if (options.json) {
    // The JSON has `gold` for every game.
    const numbers = reason ? { steps: null, gold: null } : { steps: commands.length, gold: 0, ...totals };
    await printJson({ status, ...numbers, bound, commands, reason, seed: play.seed }, 0);
  } else if (reason) {
    printError(`${file}: ${status}: ${reason}\n`);
  } else {
    await printExact(solver.writeRoute?.(commands) ?? joinLines(commands));
    if (status === 'found') {
      const amounts = Object.entries(totals ?? {}).map(([name, amount]) => `${amount} ${name}`);
      printError(
        `${file}: found: ${list([count(commands.length, 'step'), ...amounts])}, not proved to be the best.\n`,
      );
      if (bound !== undefined) printError(`${file}: no route has more than ${bound} ${goal.total}.\n`);
    }
  }
  return reason ? EXIT.failure : EXIT.success;
}
