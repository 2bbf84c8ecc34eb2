import * as vscode from 'vscode';
import type { Goal } from '../../core/game';
import { UserError } from '../../core/user-error';
import { PICTURE_SEED, pictureOf } from '../../render/picture';
import { focusSettled, plainText } from '../messages';
import { startSession } from '../panel/boards';
import type { Panels } from '../panel/panels';
import { solverDeadline } from '../settings';
import { askDestination, mayReplace } from '../workspace/destination';
import { baseName, homeOf, stemOf } from '../workspace/uris';
import type { FileWriter } from '../workspace/writer';
import { withProgress } from './progress';

const ROUTES: Readonly<Record<Goal, string>> = {
  shortest: 'With the shortest route',
  gold: 'With the route for the most gold',
};

export async function exportPicture(
  panels: Panels,
  writer: FileWriter,
  given: vscode.Uri | undefined,
): Promise<void> {
  const uri = given ?? panels.subject()?.uri;
  if (!uri) throw new UserError('Open a board first.');
  const panel = panels.find(uri);
  const { game, playthrough } =
    panel && !panel.session.problem ? await panel.run(() => panel.session) : await startSession(uri);

  const items = [
    { label: 'The board alone', goal: undefined },
    ...game.goals.map((goal) => ({ label: ROUTES[goal], goal })),
  ];
  await focusSettled();
  const choice = await vscode.window.showQuickPick(items, { title: 'Export Picture' });
  const svg =
    choice &&
    (await withProgress(
      'Drawing the board',
      pictureOf(playthrough.board, choice.goal, panel ? playthrough.seed : PICTURE_SEED, solverDeadline()),
    ));
  const destination =
    svg && (await askDestination('Export Picture', homeOf(uri), `${stemOf(uri, game.extension)}.svg`));
  if (!destination || !(await mayReplace(destination))) return;
  await writer.write(destination.uri, svg);
  void vscode.window
    .showInformationMessage(plainText(`Exported ${baseName(destination.uri)}.`), 'Open')
    .then((open) => open && vscode.commands.executeCommand('vscode.open', destination.uri));
}
