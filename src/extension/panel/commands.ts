import * as vscode from 'vscode';
import { freshSeed } from '../../clock';
import { GOALS, type Solution } from '../../core/game';
import { isSeed } from '../../core/random';
import { UserError } from '../../core/user-error';
import { formatByName, GAMES, gameWithId } from '../../games';
import { Session } from '../../session/session';
import type { Commands } from '../features';
import { activeFile, openDocument } from '../workspace/files';
import { baseName, uriArgument } from '../workspace/uris';
import type { GamePanel } from './panel';
import type { Panels } from './panels';

export function panelCommands(panels: Panels): Commands {
  const inTurn =
    (job: (panel: GamePanel, argument: unknown) => unknown): Commands[string] =>
    async (argument) => {
      const panel = await panels.target();
      return panel.run(() => job(panel, argument));
    };
  const actions = GAMES.flatMap(({ controls }) => controls.map(({ action }) => action));
  const solve = async (uri: unknown, goal: unknown): Promise<Solution | undefined> =>
    (await settled(panels, uriArgument(uri))).player.guide.solve(
      GOALS.find((known) => known === goal) ?? 'shortest',
    );

  return {
    ...Object.fromEntries(actions.map((action) => [action, inTurn((panel) => control(panel, action))])),
    play: (uri) => play(panels, uriArgument(uri)),
    playDefault: (id) => playDefault(panels, id),
    undo: inTurn(({ player }) => player.undo()),
    redo: inTurn(({ player }) => player.redo()),
    restart: inTurn(({ player }) => player.restart()),
    describe: inTurn(({ player }) => player.describe()),
    newGame: inTurn(({ player }, seed) => player.newGame(isSeed(seed) ? seed : undefined)),
    save: inTurn((panel, path) => panel.save({ path: pathIn(path) })),
    saveAs: inTurn((panel, path) => panel.save({ path: pathIn(path), ask: true })),
    hint: async () => (await settled(panels)).player.guide.hint(),
    solve,
    solveGold: (uri) => solve(uri, 'gold'),
  };
}

function pathIn(argument: unknown): string | vscode.Uri | undefined {
  return typeof argument === 'string' && argument !== '' ? argument : uriArgument(argument);
}

/** The panel, once all that was asked of it is done. A search then runs beside later commands, which cancel it. */
async function settled(panels: Panels, uri?: vscode.Uri): Promise<GamePanel> {
  const panel = await panels.target(uri);
  return panel.run(() => panel);
}

async function play(panels: Panels, given: vscode.Uri | undefined): Promise<void> {
  const uri = given ?? panels.focused?.uri ?? activeFile() ?? panels.subject()?.uri;
  if (!uri) throw new UserError('Open a board first, or run Maze: Play Default Board.');
  if (formatByName(baseName(uri), openDocument(uri)?.languageId)?.moveLists)
    await vscode.commands.executeCommand('maze.playLine', uri);
  else await panels.open(uri, true);
}

async function playDefault(panels: Panels, id: unknown): Promise<void> {
  const game = gameWithId(String(id)) ?? GAMES[0];
  const name = `default${game.extension}`;
  const session = Session.begin(game, name, game.defaultBoard, freshSeed());
  await panels.open(vscode.Uri.from({ scheme: 'maze-default', path: `/${name}` }), true, session);
}

function control(panel: GamePanel, action: string): Promise<string | undefined> {
  const { title, controls } = panel.session.game;
  const found = controls.find((candidate) => candidate.action === action);
  if (!found) throw new UserError(`${title} has no such command.`);
  return panel.enter(found.command);
}
