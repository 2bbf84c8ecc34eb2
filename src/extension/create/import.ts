// Import Maze…: makes a board of a file, a picture, the selection or the clipboard.
import * as vscode from 'vscode';
import { freshSeed } from '../../clock';
import { UserError } from '../../core/user-error';
import type { Imported } from '../../notations/imported';
import type { Source as Content } from '../../notations/notation';
import { notationsFor, sourceOf } from '../../notations/sources';
import { Session } from '../../session/session';
import { Source } from '../../session/source';
import { focusSettled } from '../messages';
import type { Panels } from '../panel/panels';
import type { Services } from '../services';
import { bytesOnDisk, unusedName } from '../workspace/files';
import { activeFile, findDocument } from '../workspace/tabs';
import { baseName, folderOf, isOnFileSystem, stemOf, uriArgument } from '../workspace/uris';
import { openNew } from './new-board';

/** A maze to import, with the file that it is in, if any. */
interface Origin {
  readonly uri?: vscode.Uri;
  readonly source: Source;
}

const PASTED = 'imported';
/** The folder of the mazes that have no file yet, since something is left to settle. */
const UNFINISHED = vscode.Uri.from({ scheme: 'maze-import', path: '/' });

/** Returns the new board, or undefined if the user cancels or has yet to settle the maze in a panel. */
export async function importMaze(
  services: Services,
  panels: Panels,
  argument: unknown,
): Promise<vscode.Uri | undefined> {
  const file = uriArgument(argument);
  const origin = await (file ? fromFile(services, panels, file) : askForOrigin(services, panels));
  if (!origin) return undefined;
  const { source } = origin;
  const draft = origin.uri?.scheme === UNFINISHED.scheme ? origin.uri : undefined;
  const name = origin.uri ? baseName(origin.uri) : PASTED;
  const stem = draft ? name : name.replace(/(?<=.)\.[^.]*$/, '');
  if (source.request) {
    // The panel's Import button runs this command again, on the maze as it is then settled.
    const uri = draft ?? (await unusedName(UNFINISHED, stem, '', (other) => panels.hasGame(other)));
    await panels.open(uri, true, Session.imported(baseName(uri), source, freshSeed()));
    return undefined;
  }
  const { imported } = source;
  const uri = await openNew(services.writer, imported.game, stem, imported.text);
  await writeMoves(services, imported, uri);
  const panel = await panels.open(uri, true);
  if (draft) await panels.forget(draft);
  await panel.dispatch({ type: 'print', text: imported.summary, note: true });
  return uri;
}

/** A file that is being played is taken as its panel shows it, with all that was chosen there. */
async function fromFile({ documents }: Services, panels: Panels, uri: vscode.Uri): Promise<Origin> {
  const panel = panels.find(uri);
  const played = await panel?.inTurn(() => {
    const { source, problem } = panel.controller.session;
    return problem || source?.isStale ? undefined : source?.cancelled();
  });
  if (played) return { uri, source: played };
  const isText = !isOnFileSystem(uri) || findDocument(uri)?.isDirty;
  return { uri, source: await read(isText ? await documents.text(uri) : sourceOf(await bytesOnDisk(uri))) };
}

/** Of several mazes, the user is asked for one. */
async function read(content: Content): Promise<Source> {
  try {
    const source = Source.of({ content, notations: await notationsFor(content) });
    return source.imported.mazes === undefined
      ? source
      : Source.of(source.input, { number: 1 }).asking('number');
  } catch (error) {
    throw error instanceof UserError ? new UserError(`Nothing was imported. ${error.message}`) : error;
  }
}

async function askForOrigin(services: Services, panels: Panels): Promise<Origin | undefined> {
  const choices: (vscode.QuickPickItem & { read(): Promise<Origin | undefined> })[] = [];
  const offerFile = (label: string, uri: vscode.Uri): number =>
    choices.push({ label, description: baseName(uri), read: () => fromFile(services, panels, uri) });
  const panel = panels.focused;
  if (panel?.controller.session.source) offerFile('The maze that is being played', panel.uri);
  const editor = vscode.window.activeTextEditor;
  if (editor && !editor.selection.isEmpty) {
    const text = editor.document.getText(editor.selection);
    choices.push({ label: 'The selection', read: async () => ({ source: await read(text) }) });
  }
  const active = activeFile();
  if (active) offerFile('This file', active);
  choices.push(
    {
      label: 'The clipboard',
      read: async () => ({ source: await read(await vscode.env.clipboard.readText()) }),
    },
    {
      label: 'Another file…',
      description: 'a text or a PNG picture',
      async read() {
        const [uri] =
          (await vscode.window.showOpenDialog({ title: 'Import Maze', openLabel: 'Import' })) ?? [];
        return uri && fromFile(services, panels, uri);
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
