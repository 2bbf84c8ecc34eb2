import type * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { GameController } from '../../session/controller';
import type { Services } from '../services';
import { statOf } from '../workspace/files';
import { baseName } from '../workspace/uris';

/** Appends the moves played so far to the board's moves file, as one line. */
export async function appendRun(
  controller: GameController,
  board: vscode.Uri,
  { pairing, writer }: Services,
): Promise<void> {
  const { game, progress } = controller.history;
  const format = game.movesFormat;
  const run = format?.writeLine(progress.done);
  if (!format || !run) throw new UserError('There are no moves to append yet.');
  const uri = await pairing.movesFor(board, { game, format });
  if (!uri) return;
  if (await statOf(uri))
    await writer.edit(uri, (text) => [
      { start: text.length, end: text.length, text: `${/[^\r\n]$/.test(text) ? '\n' : ''}${run}\n` },
    ]);
  else await writer.write(uri, `${run}\n`);
  controller.dispatch({ type: 'print', text: `Appended the run to ${baseName(uri)}.`, note: true });
}
