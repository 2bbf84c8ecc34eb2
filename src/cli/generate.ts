import { freshSeed } from '../ambient';
import type { Game } from '../engine/game';
import { completeRecipe, type Recipe } from '../engine/recipe';
import { finish } from '../engine/task';
import { formatByName } from '../games';
import { blamingUsage, EXIT, WrongUsage } from './exit';
import { deliver } from './output';
import { printError } from './terminal';

export function generate(game: Game, options: Partial<Recipe> & { out?: string }): number {
  const named = formatByName(options.out ?? '');
  if (named && (named.game !== game || named.moveLists))
    throw new WrongUsage(
      `'${options.out}' would be read as another format. End the name in ${game.extension}.`,
    );
  const seed = options.seed ?? freshSeed();
  const text = blamingUsage(() => finish(game.generate(completeRecipe(game.recipes, { ...options, seed }))));
  if (options.seed === undefined) printError(`Seed: ${seed}\n`);
  deliver(text, options.out);
  return EXIT.success;
}
