// Watch My Program Play.
import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import type { Program } from '../../programs/program';
import { UserError } from '../../core/user-error';
import type { Action } from '../../session/actions';
import { inBackground } from '../errors';
import { plainText } from '../messages';
import type { Services } from '../services';
import { programSettings, watchedCommand } from '../settings';
import { checkMayRun, saveSources } from '../users-program';
import { resolvePath, workspaceFolderFor } from '../workspace/uris';
import { askForProgram, type Beside } from './choose-program';

const CHANGE_PROGRAM = 'Change Program…';

/** What watching needs of a board's panel. */
interface WatchingPanel extends Beside {
  readonly uri: vscode.Uri;
  readonly game: Game;
  reveal(focus: boolean): Promise<void>;
  dispatch(action: Action): Promise<unknown>;
}

/** Lets the user's program play a panel's board. It asks for the program if there is none yet, or with `ask`. */
export async function watchProgram(services: Services, panel: WatchingPanel, ask: boolean): Promise<void> {
  const { game } = panel;
  const folder = workspaceFolderFor(panel.uri);
  checkMayRun(services.platform, folder);
  const command =
    (!ask && watchedCommand(game, folder)) || (await askForProgram(services, game, folder, panel));
  if (!command) return;
  let program: Program | undefined;
  try {
    program = programFor(services, game, folder, command);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const choice = vscode.window.showErrorMessage(plainText(error.message), CHANGE_PROGRAM);
    inBackground(choice.then((chosen) => chosen && watchProgram(services, panel, true)));
  }
  if (!program) return;
  await saveSources(command);
  await panel.reveal(true);
  await panel.dispatch({ type: 'watch', program });
}

function programFor(
  { platform }: Services,
  game: Game,
  folder: vscode.Uri,
  command: string,
): Program | undefined {
  const { cwd, timeoutSeconds } = programSettings(game, folder);
  return platform.localProgram?.(command, { cwd: resolvePath(folder, cwd).fsPath, timeoutSeconds });
}
