import { GameConsole } from '../core/console';
import type { Board } from '../core/play';
import { plainName } from '../programs/file-names';
import { describeFirstError } from '../core/text/problem';
import { UserError } from '../core/user-error';
import type { BoardFile, Recording, Reply, Script } from './recording';

const EMPTY_REPLY: Reply = { text: '' };
/** A board with more squares than this is too large to show in a report. */
const MAX_SQUARES_SHOWN = 20_000;

/** @throws UserError if the board has an error. */
export function openBoard({ game }: Script, file: BoardFile): Board {
  const { board, problems } = game.format.read(file.text, file.name);
  if (board) return board;
  throw new UserError(`The board ${file.name} has an error. ${describeFirstError(problems)}`);
}

/** Returns the script with the replies that the built-in engine gives. */
export function record(script: Script, file: BoardFile | undefined): Recording {
  return { ...script, replies: [...repliesTo(script, file)] };
}

/** Gives the built-in engine's replies one at a time, since all of them together may not fit in memory. */
export function repliesTo(script: Script, file: BoardFile | undefined): Iterable<Reply> {
  if (!file) return repliesWithoutBoard(script);
  const board = openBoard(script, file);
  return script.sequences ? sequenceReplies(script, board) : consoleReplies(script, board);
}

function repliesWithoutBoard({ game, start, commands }: Script): Reply[] {
  const usageError = start.kind === 'arguments' ? game.exercise?.refuseArguments?.(start.names) : undefined;
  return [{ text: usageError ?? '' }, ...commands.map(() => EMPTY_REPLY), EMPTY_REPLY];
}

function* sequenceReplies({ game, options, commands }: Script, board: Board): Generator<Reply> {
  yield EMPTY_REPLY;
  for (const line of commands) {
    const gameConsole = new GameConsole(game, game.start(board, options));
    const { turn, text = '' } = gameConsole.enter(line) ?? {};
    yield { text: turn ? gameConsole.result : text };
  }
  yield EMPTY_REPLY;
}

function* consoleReplies({ game, options, commands, readOnly }: Script, board: Board): Generator<Reply> {
  let saved: string | undefined;
  const gameConsole = new GameConsole(game, game.start(board, options), (file, text) => {
    const name = plainName(file);
    if (name !== undefined && name !== readOnly) saved = text;
    return saved !== undefined;
  });
  yield { text: gameConsole.opening };
  for (const command of commands) {
    saved = undefined;
    const text = gameConsole.run([command]).at(0)?.text ?? '';
    yield saved === undefined ? { text } : { text, saved };
  }
  yield { text: gameConsole.closing };
}

/** Returns the board as text, as it stands before a step's command. A large board gives undefined. */
export function boardBefore(script: Script, file: BoardFile, step: number): string | undefined {
  const { game, options, commands, sequences } = script;
  const board = openBoard(script, file);
  if (board.size.width * board.size.height > MAX_SQUARES_SHOWN) return undefined;
  const play = game.start(board, options);
  if (!sequences) new GameConsole(game, play).run(commands.slice(0, Math.max(0, step - 1)));
  return play.toText?.() ?? play.save();
}
