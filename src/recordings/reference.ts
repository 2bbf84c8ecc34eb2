// Runs scripts on the built-in engine.

import { resultOf, saveReply } from '../core/console';
import type { Board, Play } from '../core/game';
import { runSync } from '../core/task';
import { describeFirstError } from '../core/text/problem';
import { UserError } from '../core/user-error';
import { type BoardFile, plainName, type Recording, type Reply, type Script } from './recording';

export function openBoard({ game }: Script, file: BoardFile): Board {
  const { board, problems } = runSync(game.read(file.text, file.name));
  if (board) return board;
  throw new UserError(`The board ${file.name} has an error. ${describeFirstError(problems)}`);
}

/** The script, with the replies that the built-in engine gives. */
export function record(script: Script, file: BoardFile | undefined): Recording {
  const { game, start, commands, seed } = script;
  const silence = { text: '' };
  if (!file) {
    const refusal = start.kind === 'arguments' ? game.exercise?.refuse?.(start.names) : undefined;
    return { ...script, replies: [{ text: refusal ?? '' }, ...commands.map(() => silence), silence] };
  }
  const board = openBoard(script, file);
  if (script.sequences) {
    const results = commands.map((line) => {
      const play = board.start(seed);
      return { text: play.perform(line).turn ? resultOf(play) : '' };
    });
    return { ...script, replies: [silence, ...results, silence] };
  }
  const play = board.start(seed);
  const replies = commands.map((command) => (play.ending ? silence : reply(play, command, script)));
  return {
    ...script,
    replies: [{ text: play.opening }, ...replies, { text: play.ending ? '' : play.farewell }],
  };
}

function reply(play: Play, command: string, { readOnly }: Script): Reply {
  const { text, saveAs } = play.perform(command);
  if (saveAs === undefined) return { text };
  const name = plainName(saveAs);
  return name === undefined || name === readOnly
    ? { text: saveReply(saveAs, false) }
    : { text: saveReply(saveAs, true), saved: play.save() };
}

/** The board as it stands before a step's command, as text. A large one is left out. */
export function boardBefore(script: Script, file: BoardFile, step: number): string | undefined {
  const board = openBoard(script, file);
  if (board.size.width * board.size.height > 20_000) return undefined;
  const play = board.start(script.seed);
  for (const command of script.sequences ? [] : script.commands.slice(0, Math.max(0, step - 1))) {
    if (!play.ending) play.perform(command);
  }
  return play.sketch();
}
