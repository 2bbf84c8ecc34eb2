// The flags for the games' choices, such as `--variant`.
import { type Command, Option } from 'commander';
import { type Choice, type Game, newOptions, offers } from '../core/game';
import type { Choices, Options, Play } from '../core/play';
import { GAMES } from '../games';
import { printError } from './terminal';

/** A subcommand's parsed flags, among which are those that `addChoiceFlags` added. */
export type ChoiceFlags = object;

/** The flags that decide how a game starts. `seed` is set only if the user gave one. */
export type StartFlags = ChoiceFlags & { readonly seed?: number };

const CHOICES: readonly Choice[] = GAMES.flatMap(({ choices = [] }) => choices);

/** Adds a flag for each choice that the games declare. Games that share a name share the flag. `optionsFrom` reads them. */
export function addChoiceFlags<C extends Command>(command: C, games: readonly Game[] = GAMES): C {
  const declared = games.flatMap(({ choices = [] }) => choices);
  for (const name of new Set(declared.map((choice) => choice.name))) {
    const namesakes = declared.filter((choice) => choice.name === name);
    const values = [...new Set(namesakes.flatMap((choice) => Object.keys(choice.values)))];
    const sentence = namesakes[0].description;
    const help = `${sentence[0].toLowerCase()}${sentence.slice(1).replace(/\.$/, '')}; ${values[0]} if not given`;
    command.addOption(new Option(`--${name} <name>`, help).choices(values));
  }
  return command;
}

/** Returns the options for a new game. */
export function optionsFrom(game: Game, defaultSeed: number, flags: StartFlags): Options {
  return newOptions(game, flags.seed ?? defaultSeed, choicesIn(flags));
}

/** Prints a note for each flag that applies to none of the boards' games, once for each game. */
export function noteIgnored(ofBoards: readonly Game[], flags: StartFlags): void {
  const games = [...new Set(ofBoards)];
  if (flags.seed !== undefined && !games.some((game) => game.ruleVersions)) {
    for (const { title } of games)
      printError(`note: ${title} leaves nothing to chance, so --seed is ignored.\n`);
  }
  for (const [name, value] of Object.entries(choicesIn(flags))) {
    if (games.some((game) => offers(game, name, value))) continue;
    for (const { title, choices } of games) {
      const lacking = choices?.some((choice) => choice.name === name) ? `${name} '${value}'` : name;
      printError(`note: ${title} has no ${lacking}, so --${name} is ignored.\n`);
    }
  }
}

/** Prints a note for each flag that a saved game overrules. */
export function noteOverruled(game: Game, { seed, choices = {} }: Play, flags: StartFlags): void {
  if (flags.seed !== undefined && game.ruleVersions && seed === undefined)
    printError('note: This saved game goes on with its own seed, so --seed is ignored.\n');
  for (const [name, value] of Object.entries(choicesIn(flags))) {
    if (name in choices && choices[name] !== value)
      printError(
        `note: This saved game goes on with the ${name} '${choices[name]}', so --${name} is ignored.\n`,
      );
  }
}

function choicesIn(flags: ChoiceFlags): Choices {
  const isChoice = (entry: [string, unknown]): entry is [string, string] =>
    CHOICES.some(({ name }) => name === entry[0]) && typeof entry[1] === 'string';
  return Object.fromEntries(Object.entries(flags).filter(isChoice));
}
