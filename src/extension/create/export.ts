import * as vscode from 'vscode';
import { newOptions } from '../../core/game';
import { UserError } from '../../core/user-error';
import { requireBoard } from '../../games/files';
import {
  formatByName,
  hasExtension,
  PICTURE_FORMATS,
  PICTURE_SEED,
  pictureOf,
  type ReadBuilt,
  SVG,
} from '../../render/picture';
import { focusSettled, plainText } from '../messages';
import type { Panels } from '../panel/panels';
import type { Services } from '../services';
import { choicesOf, solverDeadline } from '../settings';
import { askDestination, mayReplace } from '../workspace/destination';
import { baseName, homeOf, stemOf } from '../workspace/uris';
import { withProgress } from './progress';

/** Runs Export Picture. A board that is being played is drawn with that game's seed and choices. */
export async function exportPicture(
  { context, documents, platform, writer }: Services,
  panels: Panels,
  given: vscode.Uri | undefined,
): Promise<void> {
  const uri = given ?? panels.subject()?.uri;
  if (!uri) throw new UserError('Open a board first.');
  const panel = panels.find(uri);
  const session = await panel?.inTurn(() => panel.controller.session);
  const { game, board } =
    session && !session.problem ? session.history : requireBoard(await documents.read(uri));
  const options = session?.history.options ?? newOptions(game, PICTURE_SEED, choicesOf(game));

  const routes = (game.solver?.goals ?? []).map((goal) => ({ label: goal.pictureLabel, goal }));
  await focusSettled();
  const choice = await vscode.window.showQuickPick(
    [{ label: 'The board alone', goal: undefined }, ...routes],
    { title: 'Export Picture' },
  );
  if (!choice) return;
  const picture = await withProgress(
    'Drawing the board',
    pictureOf(game, board, choice.goal, options, solverDeadline()),
  );
  if (!picture) return;
  const destination = await askDestination(
    platform,
    'Export Picture',
    homeOf(uri),
    `${stemOf(uri, game.format.extensions[0])}.svg`,
    completePictureName,
  );
  if (!destination || !(await mayReplace(destination))) return;
  const format = formatByName(baseName(destination.uri), PICTURE_FORMATS) ?? SVG;
  await writer.write(destination.uri, await format.encode(picture, builtFiles(context)), { named: format });
  void vscode.window
    .showInformationMessage(plainText(`Exported ${baseName(destination.uri)}.`), 'Open')
    .then((open) => open && vscode.commands.executeCommand('vscode.open', destination.uri));
}

function completePictureName(name: string): string {
  if (formatByName(name, PICTURE_FORMATS)) return name;
  if (!hasExtension(name)) return `${name}.svg`;
  throw new UserError('End the name in .svg or .png. Export as Playable Page… writes .html.');
}

export function builtFiles({ extensionUri }: vscode.ExtensionContext): ReadBuilt {
  return async (name) => vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'dist', name));
}
