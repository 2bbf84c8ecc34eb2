import { freshSeed } from '../../clock';
import type { Game } from '../../core/game';
import { completeOptions, type GeneratorOptions } from '../../core/generator';
import { runSync } from '../../core/task';
import { formatByName } from '../../games';
import { asUsageError, EXIT, UsageError } from '../exit';
import { writeOutput } from '../output';
import { printError } from '../terminal';

export function generate(game: Game, options: Partial<GeneratorOptions> & { out?: string }): number {
  const named = formatByName(options.out ?? '');
  if (named && (named.game !== game || named.moveLists))
    throw new UsageError(
      `'${options.out}' would be read as another format. End the name in ${game.extension}.`,
    );
  const seed = options.seed ?? freshSeed();
  const text = asUsageError(() =>
    runSync(game.generate(completeOptions(game.recipes, { ...options, seed }))),
  );
  if (options.seed === undefined) printError(`Seed: ${seed}\n`);
  writeOutput(text, options.out);
  return EXIT.success;
}
