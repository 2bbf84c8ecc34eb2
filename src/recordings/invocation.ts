// Turns a script into the arguments and the input that an outside program gets.
import pMap from 'p-map';
import type { Invocation, Piece } from '../programs/program';
import { printable, quote } from '../core/text/printable';
import { UserError } from '../core/user-error';
import type { BoardFile, Script } from './recording';

export const READ_ONLY_UNCHECKED =
  'No file is read-only for an administrator, so this cannot be checked here. Run it as an ordinary user.';

/**
 * Says how a program is called for a script. Unless the exercise has a convention of its own, the program
 * gets the board's path or `DEFAULT`, `--seed N` for a random game, `--<name> <value>` for each choice that is not
 * the default, and the commands on standard input.
 * @throws UserError if a command is not safe to give to a program.
 */
export function invocationOf(script: Script, board: BoardFile | undefined): Invocation {
  const { game, start, commands, options, sequences, readOnly } = script;
  // A program may break a line or trim a word at a control character, and so see a save outside the scratch folder.
  const unsafe = commands.find((command) => printable(command) !== command);
  if (unsafe !== undefined)
    throw new UserError(
      `The command ${quote(unsafe)} has a control character, so it is not given to a program.`,
    );
  if (board && game.exercise?.invocation)
    return { readOnly, ...game.exercise.invocation(board, commands, sequences) };

  const args: Piece[] = [];
  if (start.kind === 'arguments') args.push(...start.names.map((name) => ({ name })));
  else args.push(board && start.kind !== 'default' ? board : 'DEFAULT');
  if (game.ruleVersions) args.push('--seed', String(options.seed));
  for (const [name, value] of Object.entries(options.choices ?? {})) args.push(`--${name}`, value);
  return { args, input: commands.flatMap((command) => [...piecesOf(command), '\n']), readOnly };
}

/** Makes a file name of every word after `save`, since a faulty program may write a file even for `saved a b`. */
function piecesOf(command: string): Piece[] {
  const verb = /^\s*save\S*/i.exec(command)?.[0];
  if (verb === undefined) return [command];
  const wordsAndSpaces = command.slice(verb.length).split(/(\S+)/);
  return [verb, ...wordsAndSpaces.map((part) => (part.trim() === '' ? part : { name: part }))];
}

/** Maps several items at once. After an error it waits for the calls under way, so that no program is left running. */
export async function inParallel<T, R>(
  items: readonly T[],
  concurrency: number,
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const started: Promise<R>[] = [];
  try {
    return await pMap(items, (item, index) => (started[index] = work(item)), { concurrency });
  } finally {
    await Promise.allSettled(started);
  }
}
