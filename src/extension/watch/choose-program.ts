// Asks which program is to play, and offers the starters in media/starters/<game>.
import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { focusSettled } from '../messages';
import type { Services } from '../services';
import { watchedCommand, programSettings, setProgramCommand } from '../settings';
import { filesIn, textOnDisk, unusedName } from '../workspace/files';
import { baseName, lastExtension, resolvePath, stemOf } from '../workspace/uris';

const TITLE = 'Watch My Program Play';

/** The panel that a starter must not cover. A new panel learns its column late, so that is read only when needed. */
export interface Beside {
  readonly column: vscode.ViewColumn | undefined;
}

interface Starter extends vscode.QuickPickItem {
  readonly source: vscode.Uri;
  /** The program that runs the source file. */
  readonly runner: string;
}

/** Returns the command that the user picked, and keeps it in the folder's settings. Undefined if they cancel. */
export async function askForProgram(
  services: Services,
  game: Game,
  folder: vscode.Uri,
  panel: Beside,
): Promise<string | undefined> {
  const own = { label: 'Type a Command…', description: 'for a program that you have' };
  const starters = await startersFor(services, game);
  const current = watchedCommand(game, folder);
  await focusSettled();
  const picked = await vscode.window.showQuickPick(current ? [own, ...starters] : [...starters, own], {
    title: TITLE,
    placeHolder: 'Start from a short program that works, or use your own',
    ignoreFocusOut: true,
  });
  if (!picked) return undefined;
  const command = await ('source' in picked
    ? copyStarter(services, picked, resolvePath(folder, programSettings(game, folder).cwd), panel)
    : askCommand(game, current));
  if (command) await setProgramCommand(`player.${game.id}`, folder, command);
  return command;
}

async function startersFor({ context, platform }: Services, game: Game): Promise<Starter[]> {
  const languages = [
    { name: 'Python', extension: '.py', runner: platform.python ?? 'python3' },
    { name: 'JavaScript', extension: '.mjs', runner: 'node' },
    { name: 'Java', extension: '.java', runner: 'java' },
  ];
  const sources = await filesIn(vscode.Uri.joinPath(context.extensionUri, 'media', 'starters', game.id), '');
  return languages.flatMap(({ name, extension, runner }) =>
    sources
      .filter((source) => lastExtension(source) === extension)
      .map((source) => ({ label: `${name} Starter`, description: baseName(source), source, runner })),
  );
}

/** Copies a starter under a name that is not taken, opens it beside the panel, and returns its command. */
async function copyStarter(
  { writer }: Services,
  { source, runner }: Starter,
  folder: vscode.Uri,
  panel: Beside,
): Promise<string> {
  const extension = lastExtension(source);
  const uri = await unusedName(folder, stemOf(source, extension), extension);
  await writer.write(uri, await textOnDisk(source));
  const { One, Two } = vscode.ViewColumn;
  const viewColumn = panel.column === One ? Two : One;
  await vscode.window.showTextDocument(uri, { viewColumn, preview: false, preserveFocus: true });
  return `${runner} ${baseName(uri)}`;
}

async function askCommand(game: Game, value: string): Promise<string | undefined> {
  const typed = await vscode.window.showInputBox({
    title: TITLE,
    prompt: `The command that runs your program. ${game.hidesBoard ? 'It gets no map.' : "The board's path is added to it."}`,
    placeHolder: 'python3 player.py',
    value,
    ignoreFocusOut: true,
  });
  return typed?.trim();
}
