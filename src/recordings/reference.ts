import { GameConsole } from '../core/console';
import type { Board } from '../core/play';
import { plainName } from '../core/program';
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
  if (!file) return { ...script, replies: repliesWithoutBoard(script) };
  const board = openBoard(script, file);
  const replies = script.sequences ? sequenceReplies(script, board) : consoleReplies(script, board);
  return { ...script, replies };
}

function repliesWithoutBoard({ game, start, commands }: Script): Reply[] {
  const usageError = start.kind === 'arguments' ? game.exercise?.refuseArguments?.(start.names) : undefined;
  return [{ text: usageError ?? '' }, ...commands.map(() => EMPTY_REPLY), EMPTY_REPLY];
}

function sequenceReplies({ game, options, commands }: Script, board: Board): Reply[] {
  const results = commands.map((line) => {
    const gameConsole = new GameConsole(game, game.start(board, options));
    return gameConsole.enter(line)?.turn ? { text: gameConsole.result } : EMPTY_REPLY;
  });
  return [EMPTY_REPLY, ...results, EMPTY_REPLY];
}

function consoleReplies({ game, options, commands, readOnly }: Script, board: Board): Reply[] {
  let saved: string | undefined;
  const gameConsole = new GameConsole(game, game.start(board, options), (file, text) => {
    const name = plainName(file);
    if (name !== undefined && name !== readOnly) saved = text;
    return saved !== undefined;
  });
  const opening = { text: gameConsole.opening };
  const replies = commands.map((command): Reply => {
    saved = undefined;
    const text = gameConsole.run([command]).at(0)?.text ?? '';
    return saved === undefined ? { text } : { text, saved };
  });
  return [opening, ...replies, { text: gameConsole.closing }];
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
