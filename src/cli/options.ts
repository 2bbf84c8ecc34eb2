// The arguments and options that several subcommands share.
import { Argument, InvalidArgumentError, Option } from 'commander';
import { type Game, solverOf } from '../core/game';
import { DEFAULT_TIMEOUT_SECONDS } from '../programs/program';
import { isSeed, MAX_SEED } from '../core/random';
import { DEFAULT_TIME_LIMIT_SECONDS, type Goal, goalWithId } from '../core/solver';
import { wholeNumber } from '../core/text/numbers';
import { list } from '../core/text/phrases';
import { GAMES } from '../games';
import { printError } from './terminal';

const MAX_SECONDS = 86_400;
const MAX_JOBS = 256;

/** The goals of all games, each id once. */
export const GOALS: readonly Goal[] = GAMES.flatMap((game) => game.solver?.goals ?? []).filter(
  (goal, index, goals) => goals.findIndex(({ id }) => id === goal.id) === index,
);

/** Names the games that take a seed, for the help. */
export const RANDOM_GAMES = list(
  GAMES.filter((game) => game.ruleVersions).map(({ id }) => `a ${id}`),
  'or',
);

export function parseDecimal(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Use a number such as 2 or 0.25.');
  return Number(text);
}

function parseSeconds(text: string): number {
  const seconds = parseDecimal(text);
  if (seconds <= 0 || seconds > MAX_SECONDS)
    throw new InvalidArgumentError(`Use a number of seconds above 0, up to ${MAX_SECONDS}.`);
  return seconds;
}

/** Takes the id of one of these. The action gets the game. */
export function gameArgument(games: readonly Pick<Game, 'id'>[]): Argument {
  const ids = list(
    games.map(({ id }) => id),
    'or',
  );
  return new Argument('<game>', ids).argParser((id) => {
    const game = games.find((candidate) => candidate.id === id);
    if (!game) throw new InvalidArgumentError(`Use ${ids}.`);
    return game;
  });
}

export type GameWith<Part extends keyof Game> = Game & Required<Pick<Game, Part>>;

export function goalOption(flags: string, description: string): Option {
  return new Option(flags, description).choices(GOALS.map(({ id }) => id));
}

/**
 * Returns the goal that an option names. A game that lacks it uses its default goal, with a note.
 * @throws UserError if the game has no solver.
 */
export function chooseGoal(game: Game, id: string | undefined): Goal {
  const goal = goalWithId(solverOf(game), id);
  if (id !== undefined && goal.id !== id)
    printError(`note: ${game.title} has no goal '${id}', so '${goal.id}' is used.\n`);
  return goal;
}

export function seedOption(description: string): Option {
  return new Option('--seed <N>', description).argParser((text) => {
    const seed = wholeNumber(text);
    if (!isSeed(seed)) throw new InvalidArgumentError(`Use a whole number from 0 to ${MAX_SEED}.`);
    return seed;
  });
}

export const timeLimitOption = new Option(
  '--time-limit <seconds>',
  'when to settle for the best route so far',
)
  .argParser(parseSeconds)
  .default(DEFAULT_TIME_LIMIT_SECONDS);
export const timeoutOption = new Option('--timeout <seconds>', 'the time limit for each run of the program')
  .argParser(parseSeconds)
  .default(DEFAULT_TIMEOUT_SECONDS);
export const jsonOption = new Option('--json', 'print the result as JSON');
export const outOption = new Option('--out <file>', 'write to this file instead of standard output');
export const jobsOption = new Option('--jobs <N>', 'how many programs run at once').argParser((text) => {
  const jobs = wholeNumber(text);
  if (!jobs || jobs > MAX_JOBS) throw new InvalidArgumentError(`Use a whole number from 1 to ${MAX_JOBS}.`);
  return jobs;
});

/** Parses an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
