import { Command } from 'commander';
import { deadlineIn } from '../../clock';
import type { Game } from '../../core/game';
import type { Program } from '../../programs/program';
import { runSync } from '../../core/task';
import { joinLines } from '../../core/text/lines';
import { DEFAULT_GAME } from '../../games';
import { localProgram } from '../../node/local-program';
import { type Best, findBest } from '../../watch/best';
import { playToEnd } from '../../watch/play-to-end';
import { Referee } from '../../watch/referee';
import { tableLines, type Row } from '../../watch/table';
import { addChoiceFlags, noteIgnored, noteOverruled, optionsFrom } from '../choices';
import { asUsageError, EXIT, exitWith } from '../exit';
import { checkInputs, DEFAULT, loadBoard, readBoardText, readMatch } from '../files';
import { addImportFlags, importOptionsOf } from '../importing';
import { interruptible } from '../interrupt';
import { jsonOption, RANDOM_GAMES, seedOption, timeLimitOption, timeoutOption } from '../options';
import { print, printError, printJson, showProgress } from '../terminal';
import { expandWildcards } from '../wildcards';
import { isSolver, type SolverFlags, watchSolver } from './watch-solver';

const DEFAULT_SEED = 1;

interface WatchFlags extends SolverFlags {
  readonly program: string;
  readonly seed?: number;
  readonly timeout: number;
  readonly timeLimit: number;
  readonly json?: boolean;
}

export const watchCommand: Command = addImportFlags(addChoiceFlags(new Command('run')))
  .description('let your own program play or solve boards, and compare it with the best')
  .argument('<board...>', 'boards, patterns such as *.maze, DEFAULT, or - for standard input')
  .requiredOption(
    '--program <command>',
    'a player, which prints one command a line, or a solver: "python3 solve.py {file}"',
  )
  .option('--stdin', 'for a solver: give it the maze on standard input')
  .option('--route-file <path>', 'for a solver: the file that it writes its route to')
  .addOption(seedOption(`the game to play, for ${RANDOM_GAMES}; ${DEFAULT_SEED} if not given`))
  .addOption(timeoutOption)
  .addOption(timeLimitOption)
  .addOption(jsonOption)
  .action(exitWith(watchBoards));

async function watchBoards(boards: readonly string[], flags: WatchFlags): Promise<number> {
  checkInputs(boards);
  const limits = { cwd: process.cwd(), timeoutSeconds: flags.timeout };
  const program = asUsageError(() => localProgram(flags.program, limits));
  if (isSolver(program, flags)) return watchSolver(expandWildcards(boards, 'files'), program, flags);
  const games = new Set<Game>();
  const rows: Row[] = [];
  for (const file of expandWildcards(boards, 'files')) {
    const text = await (file === DEFAULT ? readBoardText(file) : readMatch(file));
    let cause = '';
    const onRefused = (why: string): void => void (cause = why);
    const found = await loadBoard(file, text, { review: false, options: importOptionsOf(flags), onRefused });
    if (!found) {
      rows.push({ file, result: 'error', message: `The board cannot be read. ${cause}`, steps: 0, gold: 0 });
      continue;
    }
    if (!games.has(found.game)) noteIgnored([found.game], flags);
    games.add(found.game);
    const options = optionsFrom(found.game, DEFAULT_SEED, flags);
    rows.push(await play(file, program, new Referee({ ...found, options }), flags));
  }
  if (flags.json) await printJson({ runs: rows.map(asJson) });
  else await print(joinLines(tableLines(rows)));
  return rows.every(({ result }) => result === 'won') ? EXIT.success : EXIT.failure;
}

async function play(file: string, program: Program, referee: Referee, flags: WatchFlags): Promise<Row> {
  noteOverruled(referee.start.game, referee.play, flags);
  const onErrors = (text: string): void => printError(text.replaceAll('\r', ''));
  const end = await interruptible((signal) => playToEnd(program, referee, { signal, onErrors }));
  showProgress(`Finding the best for ${file}`);
  const { solver } = referee.start.game;
  const bestFor = (total?: string): Best | undefined => {
    const goal = solver?.goals.find((candidate) => candidate.total === total);
    return goal && runSync(findBest(referee, goal, deadlineIn(flags.timeLimit)));
  };
  const { totals, seed } = referee.play;
  const bestSteps = bestFor();
  // As in `maze solve`, a game without gold has 0 of it.
  const bestGold = totals?.gold === undefined ? bestSteps && { score: 0, isProved: true } : bestFor('gold');
  showProgress('');
  const isHopeless = solver && !bestSteps && end.result !== 'error';
  const steps = referee.moves.length;
  const mayBeSolver = referee.fault !== undefined && steps === 0 && referee.start.game === DEFAULT_GAME;
  let { message } = end;
  if (isHopeless) message += ' The solver found no win either.';
  if (mayBeSolver)
    message += ' If it solves the whole maze at once, put {file} in its command, or give --stdin.';
  return { file, result: end.result, message, steps, gold: totals?.gold ?? 0, bestSteps, bestGold, seed };
}

function asJson(row: Row): object {
  const { file, result, steps, gold, bestSteps, bestGold, message, seed } = row;
  const unproved = (['bestSteps', 'bestGold'] as const).filter((name) => row[name]?.isProved === false);
  return {
    file,
    result,
    steps,
    gold,
    bestSteps: bestSteps?.score ?? null,
    bestGold: bestGold?.score ?? null,
    unproved: unproved.length > 0 ? unproved : undefined,
    message: result === 'won' ? undefined : message,
    seed,
  };
}
