import * as vscode from 'vscode';
import type { MovesFormat } from '../../core/format';
import { splitLines } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import type { GameController } from '../../session/controller';
import { isTest } from '../recordings/discovery';
import type { Services } from '../services';
import { unusedName } from '../workspace/files';
import { groupShowing } from '../workspace/tabs';
import { baseName, folderOf, isOnFileSystem, relativePath, sameUri, stemOf } from '../workspace/uris';
import type { MovesKind } from './kinds';
import { exists, namesakeOf } from './pairing';
import { pickFile } from './questions';

/** Appends the moves played so far, as one line, to a moves file that runs on the board. */
export async function appendRun(
  controller: GameController,
  board: vscode.Uri,
  services: Services,
): Promise<void> {
  const { game, progress } = controller.history;
  const format = game.movesFormat;
  const run = format?.writeLine(progress.done);
  if (!format || !run) throw new UserError('There are no moves to append yet.');
  if (isTest(board) || !(await exists(board)))
    throw new UserError(
      'This board has no file of its own for a moves file to run on. Open one, and play that.',
    );
  const note = (text: string): unknown => controller.dispatch({ type: 'print', text, note: true });

  const kind = { game, format };
  const paired = await services.pairing.movesFor(board, kind);
  if (paired.length === 0) paired.push(await newMovesFile(services, board, kind));
  const moves = paired.length === 1 ? paired[0] : await pickFile(paired, 'Append the run to');
  if (!moves) return;
  await services.pairing.noteUsed(moves, board);

  const name = nameFrom(board, moves);
  if (endsWithRun(await services.documents.text(moves), run, format)) {
    note(`This run is already the last line of ${name}.`);
    return;
  }
  await appendLine(services, moves, run);
  note(`Appended the run to ${name}.`);
}

function endsWithRun(text: string, run: string, format: MovesFormat): boolean {
  return format.writeLine(splitLines(text.trimEnd()).slice(-1)) === run;
}

async function appendLine({ documents, writer }: Services, moves: vscode.Uri, line: string): Promise<void> {
  const endingFor = (text: string): string => `${/[^\r\n]$/.test(text) ? '\n' : ''}${line}\n`;
  if (isOnFileSystem(moves))
    return writer.edit(moves, (text) => [{ start: text.length, end: text.length, text: endingFor(text) }]);
  const text = await documents.text(moves);
  await writer.writeThroughEditor(moves, text + endingFor(text));
}

/** Makes a moves file that runs on a board. It is untitled if the board is. */
async function newMovesFile(services: Services, board: vscode.Uri, kind: MovesKind): Promise<vscode.Uri> {
  const { pairing } = services;
  const moves = isOnFileSystem(board)
    ? await fileBeside(services, board, kind)
    : await untitledBeside(board, kind);
  if (!sameUri(await pairing.boardFor(moves, kind), board)) await pairing.pair(moves, board);
  return moves;
}

/** Gives the board's namesake, unless that runs on another board. Then the name gets a number. */
async function fileBeside(
  { pairing, writer }: Services,
  board: vscode.Uri,
  kind: MovesKind,
): Promise<vscode.Uri> {
  const [extension] = kind.format.extensions;
  const namesake = namesakeOf(board, kind);
  if ((await exists(namesake)) && !(await pairing.boardFor(namesake, kind))) return namesake;
  const moves = await unusedName(folderOf(board), stemOf(namesake, extension), extension);
  await writer.write(moves, '');
  return moves;
}

async function untitledBeside(board: vscode.Uri, { format }: MovesKind): Promise<vscode.Uri> {
  const document = await vscode.workspace.openTextDocument({ language: format.language?.id });
  const viewColumn = groupShowing(board)?.viewColumn;
  await vscode.window.showTextDocument(document, { viewColumn, preserveFocus: true, preview: false });
  return document.uri;
}

function nameFrom(board: vscode.Uri, moves: vscode.Uri): string {
  return (isOnFileSystem(board) ? relativePath(folderOf(board), moves) : undefined) ?? baseName(moves);
}
