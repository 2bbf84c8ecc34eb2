// Turns a game that was played into a recording.
import { withChoices } from '../core/game';
import type { History } from '../core/history';
import { quote } from '../core/text/printable';
import { type BoardFile, ownBoard, type Recording, type Reply, type Script } from './recording';
import { record } from './reference';

/**
 * Records a game on the board in `file`. The test names the board by `path` if there is one, and else holds its text.
 * A game may keep a start that its seed no longer gives, since its board was edited. The test then holds a save of that start.
 */
export function recordPlayed(history: History, file: BoardFile, path: string | undefined): Recording {
  const { game, board, progress } = history;
  const { setup, ...options } = withChoices(game, history.options, history.play.choices);
  const saved = history.resumedFrom ?? game.start(board, { ...options, setup }).save();
  let start: Script['start'] =
    path === undefined ? { kind: 'text', text: file.text } : { kind: 'file', path };
  if (saved !== game.start(board, options).save()) start = { kind: 'text', text: saved };
  const script = { game, options, start, commands: progress.done, sequences: false };
  return record(script, ownBoard(script) ?? file);
}

/**
 * Says where a recording prints something other than the game did.
 * A history does not know what came of a save, so `shown` gives the replies that the player saw.
 */
export function describeDepartures(
  { played }: History,
  { replies }: Recording,
  shown: readonly { readonly command?: string; readonly text: string }[],
): string[] {
  const unmatched = [...shown];
  const sentences = new Set<string>();
  for (const [index, { command, text }] of played.entries()) {
    const reply = replies[index + 1];
    if (reply.text === text) continue;
    const match = unmatched.findIndex((entry) => entry.command === command && entry.text === reply.text);
    if (match === -1) sentences.add(describeDeparture(command, reply));
    else unmatched.splice(match, 1);
  }
  return [...sentences];
}

function describeDeparture(command: string, { text, saved }: Reply): string {
  if (text === '') return `In the test, ${quote(command)} prints nothing, because the game has ended.`;
  const verb = saved === undefined ? 'fails' : 'succeeds';
  return `In the test, ${quote(command)} ${verb}, because a test saves into an empty folder, where only a plain name works.`;
}
