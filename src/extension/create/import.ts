// Import Maze…: makes a board of a file, the selection or the clipboard.
import * as vscode from 'vscode';
import { freshSeed } from '../../clock';
import { UserError } from '../../core/user-error';
import { importBoard, requireImported } from '../../notations';
import type { Imported } from '../../notations/imported';
import { Session } from '../../session/session';
import { focusSettled } from '../messages';
import type { Panels } from '../panel/panels';
import type { Services } from '../services';
import { unusedName } from '../workspace/files';
import { baseName, folderOf, isOnFileSystem, stemOf, uriArgument } from '../workspace/uris';
import { openNew } from './new-board';

interface Input {
  readonly stem: string;
  readonly text: string;
}

const PASTED = 'imported';
/** The folder of the mazes that have no file yet, since they lack an end. */
const UNFINISHED = vscode.Uri.from({ scheme: 'maze-import', path: '/' });

/** Returns the new board, or undefined if the user cancels or has yet to click its ends. */
export async function importMaze(
  services: Services,
  panels: Panels,
  argument: unknown,
): Promise<vscode.Uri | undefined> {
  const file = uriArgument(argument);
  const input = file ? await fileInput(services, file) : await askForInput(services);
  if (!input) return undefined;
  const imported = importInput(input);
  if (imported.missing.length > 0) {
    // The ends are clicked in a panel, and saving that game writes the board.
    const uri = await unusedName(UNFINISHED, input.stem, '', (name) => panels.hasGame(name));
    const session = Session.imported(baseName(uri), input.text, freshSeed());
    await panels.open(uri, true, session);
    return undefined;
  }
  const uri = await openNew(services.writer, imported.game, input.stem, imported.text);
  await writeMoves(services, imported, uri);
  const panel = await panels.open(uri, true);
  await panel.dispatch({ type: 'print', text: imported.summary, note: true });
  return uri;
}

function importInput({ text }: Input): Imported {
  try {
    return requireImported(importBoard(text));
  } catch (error) {
    throw error instanceof UserError ? new UserError(`Nothing was imported. ${error.message}`) : error;
  }
}

async function fileInput({ documents }: Services, uri: vscode.Uri): Promise<Input> {
  const stem = baseName(uri).replace(/(?<=.)\.[^.]*$/, '');
  return { stem, text: await documents.text(uri) };
}

async function askForInput(services: Services): Promise<Input | undefined> {
  const editor = vscode.window.activeTextEditor;
  const choices: (vscode.QuickPickItem & { read(): Input | Promise<Input | undefined> })[] = [];
  if (editor && !editor.selection.isEmpty) {
    const text = editor.document.getText(editor.selection);
    choices.push({ label: 'The selection', read: () => ({ stem: PASTED, text }) });
  }
  if (editor) {
    const { uri } = editor.document;
    choices.push({ label: 'This file', description: baseName(uri), read: () => fileInput(services, uri) });
  }
  choices.push(
    {
      label: 'The clipboard',
      read: async () => ({ stem: PASTED, text: await vscode.env.clipboard.readText() }),
    },
    {
      label: 'Another file…',
      async read() {
        const [uri] =
          (await vscode.window.showOpenDialog({ title: 'Import Maze', openLabel: 'Import' })) ?? [];
        return uri && fileInput(services, uri);
      },
    },
  );
  await focusSettled();
  return (
    await vscode.window.showQuickPick(choices, { title: 'Import Maze', placeHolder: 'Where is the maze?' })
  )?.read();
}

/** The moves go beside the board, or into an untitled document if the board is one. */
async function writeMoves({ writer }: Services, { game, moves }: Imported, board: vscode.Uri): Promise<void> {
  const format = game.movesFormat;
  if (moves === undefined || !format) return;
  if (isOnFileSystem(board)) {
    const stem = stemOf(board, game.format.extensions[0]);
    await writer.write(await unusedName(folderOf(board), stem, format.extensions[0]), moves);
  } else {
    const document = await vscode.workspace.openTextDocument({
      language: format.language?.id,
      content: moves,
    });
    await vscode.window.showTextDocument(document, { preview: false });
  }
}
