import * as vscode from 'vscode';
import { newOptions } from '../../core/game';
import { UserError } from '../../core/user-error';
import { requireBoard } from '../../games/files';
import { PICTURE, PICTURE_SEED, pictureOf } from '../../render/picture';
import { focusSettled, plainText } from '../messages';
import type { Panels } from '../panel/panels';
import type { Services } from '../services';
import { choicesOf, solverDeadline } from '../settings';
import { askDestination, mayReplace, withExtension } from '../workspace/destination';
import { baseName, homeOf, stemOf } from '../workspace/uris';
import { withProgress } from './progress';

/** Runs Export Picture. A board that is being played is drawn with that game's seed and choices. */
export async function exportPicture(
  { documents, platform, writer }: Services,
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
  const svg = await withProgress(
    'Drawing the board',
    pictureOf(game, board, choice.goal, options, solverDeadline()),
  );
  if (!svg) return;
  const destination = await askDestination(
    platform,
    'Export Picture',
    homeOf(uri),
    `${stemOf(uri, game.format.extensions[0])}.svg`,
    completePictureName,
  );
  if (!destination || !(await mayReplace(destination))) return;
  await writer.write(destination.uri, svg, { named: PICTURE });
  void vscode.window
    .showInformationMessage(plainText(`Exported ${baseName(destination.uri)}.`), 'Open')
    .then((open) => open && vscode.commands.executeCommand('vscode.open', destination.uri));
}

function completePictureName(name: string): string {
  if (/\.(png|jpe?g|gif|webp|bmp|pdf)$/i.test(name))
    throw new UserError('The picture is an SVG. End the name in .svg.');
  return withExtension(name, '.svg');
}
