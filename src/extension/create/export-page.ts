import * as vscode from 'vscode';
import { runTask } from '../../clock';
import { newOptions } from '../../core/game';
import { decode } from '../../core/text/decode';
import { count, list } from '../../core/text/phrases';
import { UserError } from '../../core/user-error';
import { byName } from '../../games/level-names';
import { allProblems } from '../../language/problems';
import { PAGE, TEMPLATE_FILE, toHtml } from '../../playable/html';
import { type Level, levelOf, possibleLevels, setOf, whyLeftOut } from '../../playable/levels';
import { formatByName, hasExtension, PICTURE_SEED } from '../../render/picture';
import { Session } from '../../session/session';
import { ignoreUserError } from '../errors';
import { focusSettled, plainText } from '../messages';
import { isSave } from '../panel/levels';
import type { Panels } from '../panel/panels';
import type { Services } from '../services';
import { choicesOf } from '../settings';
import { askDestination, mayReplace } from '../workspace/destination';
import { filesIn, statOf } from '../workspace/files';
import { baseName, folderOf, homeOf, isOnFileSystem, uriArgument } from '../workspace/uris';
import { builtFiles } from './export';

const TITLE = 'Export as Playable Page';

/**
 * Runs Export as Playable Page. The explorer passes the file that was clicked, and then all that are selected.
 * With one board, the user may take its whole folder instead.
 */
export async function exportPage(
  services: Services,
  panels: Panels,
  given: unknown,
  selected: unknown,
): Promise<void> {
  const several = Array.isArray(selected) ? selected.flatMap((each) => uriArgument(each) ?? []) : [];
  const first = uriArgument(given) ?? panels.subject()?.uri;
  if (!first) throw new UserError('Open a board first.');
  const places =
    several.length > 1
      ? several.sort((a, b) => byName(a.path, b.path))
      : await askBoardOrFolder(services, first);
  if (!places) return;

  const leftOut: string[] = [];
  const boards: vscode.Uri[] = [];
  for (const place of places)
    boards.push(...((await isFolder(place)) ? await levelsIn(services, place, leftOut) : [place]));
  const levels: Level[] = [];
  for (const board of boards) levels.push(await levelFrom(services, panels, board));

  const home = homeOf(boards[0]);
  const stem = levels.length > 1 && home ? baseName(home) : baseName(boards[0]).replace(/(\.[a-z]+)+$/i, '');
  const destination = await askDestination(
    services.platform,
    TITLE,
    home,
    `${stem || 'levels'}.html`,
    completePageName,
  );
  if (!destination || !(await mayReplace(destination))) return;
  const { uri } = destination;
  const template = decode(await builtFiles(services.context)(TEMPLATE_FILE));
  const set = setOf(levels, baseName(uri).replace(/\.[^.]*$/, ''));
  await services.writer.write(uri, toHtml(template, set), { named: PAGE });
  announce(uri, levels.length, leftOut, await unwinnableAmong(services, boards));
}

/** Returns the names of the boards that cannot be won. */
async function unwinnableAmong({ documents }: Services, boards: readonly vscode.Uri[]): Promise<string[]> {
  const names: string[] = [];
  for (const uri of boards) {
    const revision = await documents.read(uri).catch(ignoreUserError);
    const problems = revision && (await runTask(allProblems(revision), new AbortController().signal));
    if (problems?.some(({ code }) => code === 'cannot-be-won' || code === 'too-few-steps'))
      names.push(baseName(uri));
  }
  return names;
}

async function isFolder(uri: vscode.Uri): Promise<boolean> {
  return isOnFileSystem(uri) && (((await statOf(uri))?.type ?? 0) & vscode.FileType.Directory) !== 0;
}

async function possibleLevelsIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const names = (await filesIn(folder, '')).map(baseName);
  return possibleLevels(names).map((name) => vscode.Uri.joinPath(folder, name));
}

/** Asks only if the board's folder has another board. */
async function askBoardOrFolder({ documents }: Services, uri: vscode.Uri): Promise<vscode.Uri[] | undefined> {
  if (!isOnFileSystem(uri) || (await isFolder(uri))) return [uri];
  const folder = folderOf(uri);
  for (const other of await possibleLevelsIn(folder)) {
    if (baseName(other) === baseName(uri) || !(await documents.read(other).catch(ignoreUserError))?.board)
      continue;
    await focusSettled();
    const choices = [
      { label: 'This board', description: baseName(uri), places: [uri] },
      { label: 'Every board in its folder', description: 'as a set of levels', places: [folder] },
    ];
    return (await vscode.window.showQuickPick(choices, { title: TITLE }))?.places;
  }
  return [uri];
}

/** Returns a folder's levels, and adds the names of the texts that are none to `leftOut`. */
async function levelsIn(services: Services, folder: vscode.Uri, leftOut: string[]): Promise<vscode.Uri[]> {
  const levels: vscode.Uri[] = [];
  for (const uri of await possibleLevelsIn(folder)) {
    const revision = await naming(uri, () => services.documents.read(uri));
    if (whyLeftOut(baseName(uri), revision) ?? (await isSave(services, uri, revision)))
      leftOut.push(baseName(uri));
    else levels.push(uri);
  }
  if (levels.length === 0) throw new UserError(`There is no board in ${baseName(folder)}.`);
  return levels;
}

/** A board that is being played keeps that game's seed and choices. The page starts at the start of the board. */
function levelFrom({ documents }: Services, panels: Panels, uri: vscode.Uri): Promise<Level> {
  return naming(uri, async () => {
    const panel = panels.find(uri);
    const playing = await panel?.inTurn(() => panel.controller.session);
    const { history, text, source } =
      playing && !playing.problem
        ? playing
        : Session.begin(baseName(uri), await documents.read(uri), PICTURE_SEED, choicesOf);
    if (source?.request) throw new UserError('Play it first, and settle how it is read.');
    const { game, options } = history;
    // A panel draws a seed even for a game that has no use for one. It must not make the level look new.
    return levelOf(
      history,
      text,
      game.ruleVersions ? options : newOptions(game, PICTURE_SEED, options.choices),
    );
  });
}

/** Adds the file's name to a refusal, since a set has several. */
async function naming<T>(uri: vscode.Uri, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(`${baseName(uri)} cannot be exported. ${error.message}`)
      : error;
  }
}

function completePageName(name: string): string {
  if (formatByName(name, [PAGE])) return name;
  if (hasExtension(name)) throw new UserError('End the name in .html.');
  return `${name}.html`;
}

function announce(
  page: vscode.Uri,
  levels: number,
  leftOut: readonly string[],
  unwinnable: readonly string[],
): void {
  const but = unwinnable.length > 0 ? `, but ${list(unwinnable)} cannot be won` : '';
  const others = leftOut.length > 0 ? ` Left out, as saved games or not boards: ${list(leftOut)}.` : '';
  const message = `Exported ${baseName(page)}, with ${count(levels, 'level')}${but}. Open it in a web browser to play.${others}`;
  // The user's browser cannot reach a file of another machine.
  const offers = page.scheme === 'file' && !vscode.env.remoteName ? ['Open in Browser'] : [];
  void vscode.window
    .showInformationMessage(plainText(message), ...offers)
    .then((open) => (open ? vscode.env.openExternal(page) : undefined));
}
