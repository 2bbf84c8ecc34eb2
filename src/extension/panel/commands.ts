import * as vscode from 'vscode';
import { GOALS } from '../../engine/game';
import { freshSeed, MAX_SEED } from '../../engine/random';
import { Refusal } from '../../engine/refusal';
import { formatByName, GAMES, gameWithId } from '../../games';
import { isCount } from '../../protocol';
import { command, uriArgument } from '../commands';
import { activeFile, openDocument } from '../workspace/files';
import { baseName } from '../workspace/uris';
import type { GamePanel } from './panel';
import type { Panels } from './panels';
import { freshProgress, Session } from './session';

export function registerPanelCommands(panels: Panels): vscode.Disposable[] {
  const inTurn = (name: string, job: (panel: GamePanel, argument: unknown) => unknown): vscode.Disposable =>
    command(name, async (argument) => {
      const panel = await panels.target();
      return panel.run(() => job(panel, argument));
    });
  const actions = new Set(GAMES.flatMap(({ controls }) => controls.map(({ action }) => action)));
  const pathIn = (argument: unknown): string | vscode.Uri | undefined =>
    typeof argument === 'string' && argument !== '' ? argument : uriArgument(argument);

  return [
    command('play', (argument) => play(panels, uriArgument(argument))),
    command('playDefault', (id) => playDefault(panels, id)),
    ...[...actions].map((action) => inTurn(action, (panel) => control(panel, action))),
    ...(['undo', 'redo', 'restart', 'describe'] as const).map((name) =>
      inTurn(name, ({ player }) => player[name]()),
    ),
    inTurn('newGame', ({ player }, seed) =>
      player.newGame(isCount(seed) && seed <= MAX_SEED ? seed : undefined),
    ),
    inTurn('save', (panel, path) => panel.save({ path: pathIn(path) })),
    inTurn('saveAs', (panel, path) => panel.save({ path: pathIn(path), ask: true })),
    command('hint', async () => (await settled(panels)).player.guide.hint()),
    command('solve', async (uri, goal) =>
      (await settled(panels, uriArgument(uri))).player.guide.solve(
        GOALS.find((known) => known === goal) ?? 'shortest',
      ),
    ),
    command('solveGold', async (uri) => (await settled(panels, uriArgument(uri))).player.guide.solve('gold')),
  ];
}

/** The panel, once all that was asked of it is done. A search then runs beside later commands, which cancel it. */
async function settled(panels: Panels, uri?: vscode.Uri): Promise<GamePanel> {
  const panel = await panels.target(uri);
  return panel.run(() => panel);
}

async function play(panels: Panels, given: vscode.Uri | undefined): Promise<void> {
  const uri = given ?? panels.focused?.uri ?? activeFile() ?? panels.subject()?.uri;
  if (!uri) throw new Refusal('Open a board first, or run Maze: Play Default Board.');
  if (formatByName(baseName(uri), openDocument(uri)?.languageId)?.moveLists)
    await vscode.commands.executeCommand('maze.playLine', uri);
  else await panels.open(uri, true);
}

async function playDefault(panels: Panels, id: unknown): Promise<void> {
  const game = gameWithId(String(id)) ?? GAMES[0];
  const name = `default${game.extension}`;
  const start = (): Session =>
    new Session(game, name, { text: game.defaultBoard, progress: freshProgress(freshSeed(Math.random())) });
  await panels.open(vscode.Uri.from({ scheme: 'maze-default', path: `/${name}` }), true, start);
}

function control(panel: GamePanel, action: string): Promise<string | undefined> {
  const { title, controls } = panel.session.game;
  const found = controls.find((candidate) => candidate.action === action);
  if (!found) throw new Refusal(`${title} has no such command.`);
  return panel.enter(found.command);
}
