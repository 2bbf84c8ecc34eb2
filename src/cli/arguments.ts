// The subcommands and their options.

import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { DEFAULT_TIME_LIMIT_SECONDS, type Game, GOALS } from '../core/game';
import { DIFFICULTIES, type GeneratorOptions } from '../core/generator';
import { isSeed, MAX_SEED } from '../core/random';
import { wholeNumber } from '../core/text/numbers';
import { list } from '../core/text/phrases';
import { GAMES } from '../games';
import { DEFAULT_TIMEOUT_SECONDS } from '../recordings/program';
import { PICTURE_SEED } from '../render/picture';
import { DEFAULT_SUITE_SEED } from '../verify/suite';
import type { RenderOptions } from './commands/render';
import type { SolveOptions } from './commands/solve';
import type { TestOptions } from './commands/test';
import type { VerifyOptions } from './commands/verify';
import { EXIT, UsageError } from './exit';
import { print, printError } from './terminal';

function parseSeed(text: string): number {
  const seed = wholeNumber(text);
  if (!isSeed(seed)) throw new InvalidArgumentError(`Use a whole number from 0 to ${MAX_SEED}.`);
  return seed;
}

function parseSide(text: string): number {
  const side = wholeNumber(text);
  if (side === undefined) throw new InvalidArgumentError('Use a whole number.');
  return side;
}

function parseDecimal(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Use a number such as 2 or 0.25.');
  return Number(text);
}

function parseSeconds(text: string): number {
  const seconds = parseDecimal(text);
  if (seconds <= 0 || seconds > 86_400)
    throw new InvalidArgumentError('Use a number of seconds above 0, up to 86400.');
  return seconds;
}

function gameArgument(games: readonly Game[]): Argument {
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

const seed = (what: string): Option => new Option('--seed <N>', what).argParser(parseSeed);
const timeLimit = (): Option =>
  new Option('--time-limit <seconds>', 'when to settle for the best route so far')
    .argParser(parseSeconds)
    .default(DEFAULT_TIME_LIMIT_SECONDS);
const timeout = (): Option =>
  new Option('--timeout <seconds>', 'the time limit for each run of the program')
    .argParser(parseSeconds)
    .default(DEFAULT_TIMEOUT_SECONDS);
const json = (): Option => new Option('--json', 'print the result as JSON');
const out = (): Option => new Option('--out <file>', 'write to this file instead of standard output');

/** Each subcommand is loaded only when it runs, so that none pays for the others' start-up. */
export async function dispatch(args: readonly string[]): Promise<number> {
  let status: number = EXIT.success;
  const maze = new Command('maze')
    .description('Play, check, solve and make grid games kept in text files.')
    .version(version)
    .configureOutput({ writeOut: print, writeErr: printError })
    .showHelpAfterError()
    .exitOverride();

  // full.ts runs `play` itself. This entry is for the help.
  maze
    .command('play')
    .description("play a maze, or any other game's board")
    .argument('<file>', 'a board, or DEFAULT');

  maze
    .command('dungeon')
    .description('play Dungeons of Doom')
    .argument('[file]', 'a map, or DEFAULT; asked for if not given')
    .addOption(seed('decides where the actors start and how the bot wanders'))
    .action(async (file: string | undefined, options: { seed?: number }) => {
      status = (await import('./commands/dungeon')).dungeon(file, options);
    });

  maze
    .command('turtle')
    .description("run each line of a moves file on a turtle's minefield")
    .argument('<settings>', 'a .turtle.json file')
    .argument('<moves>', 'a .moves file')
    .option('--numbered', "put 'Sequence N: ' before each result")
    .action(async (settings: string, moves: string, options: { numbered?: boolean }) => {
      status = (await import('./commands/turtle')).turtle(settings, moves, options);
    });

  maze
    .command('check')
    .description('report the problems in boards, moves files and recorded games')
    .argument('<file...>')
    .addOption(json())
    .action(async (files: string[], options: { json?: boolean }) => {
      status = (await import('./commands/check')).check(files, options);
    });

  maze
    .command('solve')
    .description('print commands that win a board')
    .argument('<file>', 'a board, or DEFAULT')
    .addOption(
      new Option('--goal <goal>', 'the fewest steps, or the most gold').choices(GOALS).default(GOALS[0]),
    )
    .addOption(seed('the game to win, for a dungeon'))
    .addOption(timeLimit())
    .addOption(json())
    .action(async (file: string, options: SolveOptions) => {
      status = (await import('./commands/solve')).solve(file, options);
    });

  maze
    .command('generate')
    .description('make a board that can be won')
    .addArgument(gameArgument(GAMES))
    .option('--width <N>', 'in squares', parseSide)
    .option('--height <N>', 'in squares', parseSide)
    .addOption(seed('the same options and seed give the same board'))
    .option(
      '--style <style>',
      GAMES.map(({ id, recipes }) => `${id}: ${Object.keys(recipes.styles).join(', ')}`).join('; '),
    )
    .addOption(new Option('--difficulty <level>', 'medium unless given').choices(DIFFICULTIES))
    .option(
      '--density <share>',
      "the share of a minefield's tiles that are mines, such as 0.25",
      parseDecimal,
    )
    .addOption(out())
    .action(async (game: Game, options: Partial<GeneratorOptions> & { out?: string }) => {
      status = (await import('./commands/generate')).generate(game, options);
    });

  maze
    .command('render')
    .description('draw a board as SVG')
    .argument('<file>', 'a board, or DEFAULT')
    .addOption(new Option('--route <goal>', 'draw a winning route too').choices(GOALS))
    .addOption(seed('the game whose route is drawn, for a dungeon').default(PICTURE_SEED))
    .addOption(timeLimit())
    .addOption(out())
    .action(async (file: string, options: RenderOptions) => {
      status = (await import('./commands/render')).render(file, options);
    });

  maze
    .command('test')
    .description('run recorded games on the built-in engine, or on your program')
    .argument('<path...>', '.mazetest files, or folders of them')
    .option('--program <command>', 'your program, in quotes: "java MazeGame"')
    .option('--cwd <dir>', 'the folder that the program runs in', '.')
    .addOption(timeout())
    .addOption(
      new Option('--accept', "rewrite failing tests to expect the built-in engine's output").conflicts(
        'program',
      ),
    )
    .addOption(json())
    .action(async (paths: string[], options: TestOptions) => {
      status = await (await import('./commands/test')).test(paths, options);
    });

  maze
    .command('verify')
    .description('find where your program departs from the rules')
    .addArgument(gameArgument(GAMES.filter((game) => game.exercise)))
    .argument('[dir...]', 'more folders for --cwd, so that --cwd class/* works')
    .requiredOption('--program <command>', 'your program, in quotes: "java MazeGame"')
    .option(
      '--cwd <dir>',
      'the folder that the program runs in; repeat it for a whole class',
      (folder: string, earlier: string[] = []) => [...earlier, folder],
    )
    .addOption(seed('decides the random games').default(DEFAULT_SUITE_SEED))
    .addOption(timeout())
    .option('--out <dir>', 'write the suite and the differences to this folder')
    .addOption(json())
    .action(async (game: Game, more: string[], options: VerifyOptions) => {
      if (more.length > 0 && !options.cwd)
        throw new UsageError(
          `'${more[0]}' is not expected here. Put a command of several words in quotes: --program "java MazeGame".`,
        );
      const cwd = options.cwd && [...options.cwd, ...more];
      if (game.exercise)
        status = await (await import('./commands/verify')).verify(game, game.exercise, { ...options, cwd });
    });

  try {
    await maze.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
    throw error;
  }
}
