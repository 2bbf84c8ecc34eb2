import { Command, InvalidArgumentError, Option } from 'commander';
import { freshSeed } from '../../clock';
import { completeOptions, DIFFICULTIES, type GeneratorOptions } from '../../core/generator';
import { runSync } from '../../core/task';
import { wholeNumber } from '../../core/text/numbers';
import { GAMES } from '../../games';
import { boardOutput } from '../../games/files';
import { asUsageError, EXIT, exitWith } from '../exit';
import { gameArgument, type GameWith, outOption, parseDecimal, seedOption } from '../options';
import { openOutput } from '../output';
import { printError } from '../terminal';

const STYLES = GAMES.flatMap(({ id, generator }) =>
  generator ? [`${id}: ${Object.keys(generator.styles).join(', ')}`] : [],
);
const DENSITIES = GAMES.flatMap(({ generator }) => generator?.density?.description ?? []);

export const generateCommand = new Command('generate')
  .description('make a board that can be won')
  .addArgument(gameArgument('generator'))
  .option('--width <N>', 'in squares', parseSide)
  .option('--height <N>', 'in squares', parseSide)
  .addOption(seedOption('the same options and seed give the same board'))
  .option('--style <style>', STYLES.join('; '))
  .addOption(new Option('--difficulty <level>', 'medium unless given').choices(DIFFICULTIES))
  .option('--density <share>', `${DENSITIES.join('; ')}, such as 0.25`, parseDecimal)
  .addOption(outOption)
  .action(exitWith(generate));

function parseSide(text: string): number {
  const side = wholeNumber(text);
  if (side === undefined) throw new InvalidArgumentError('Use a whole number.');
  return side;
}

async function generate(
  game: GameWith<'generator'>,
  options: Partial<GeneratorOptions> & { out?: string },
): Promise<number> {
  const { generator } = game;
  const write = await openOutput(options.out, boardOutput(game));
  const seed = options.seed ?? freshSeed();
  const text = asUsageError(() =>
    runSync(generator.generate(completeOptions(generator, { ...options, seed }))),
  );
  if (options.seed === undefined) printError(`Seed: ${seed}\n`);
  await write(text);
  return EXIT.success;
}
