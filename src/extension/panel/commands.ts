import * as vscode from 'vscode';
import type { Game } from '../../core/game';
import { isSeed } from '../../core/random';
import type { Solution } from '../../core/solver';
import { UserError } from '../../core/user-error';
import { DEFAULT_GAME, GAMES, gameWithId } from '../../games';
import { kindByName } from '../../games/files';
import type { Commands } from '../commands';
import { mazeAtHand } from '../watch/maze-at-hand';
import { activeFile, findDocument } from '../workspace/tabs';
import { baseName, lastExtension, uriArgument } from '../workspace/uris';
import { defaultGame } from './open-game';
import type { GamePanel, PanelRequest } from './panel';
import type { Panels } from './panels';

export function panelCommands(panels: Panels): Commands {
  const send = async (request: PanelRequest, uri?: unknown): Promise<unknown> =>
    (await panels.target(uriArgument(uri))).dispatch(request);
  // A solution's totals, such as its gold, are fields of the command's result.
  const solve = async (uri: unknown, goal: unknown): Promise<unknown> => {
    // A link above the text names its board. The panel then takes the keyboard, so that its keys are not typed into the file.
    const given = uriArgument(uri);
    const panel = await (given ? panels.open(given, true) : panels.target());
    const solution = (await panel.dispatch({ type: 'solve', goal })) as Solution | undefined;
    return solution && { ...solution, ...solution.totals };
  };

  const commands: Record<string, Commands[string]> = {
    play: (uri) => play(panels, uriArgument(uri)),
    playDefault: (id) => playDefault(panels, gameWithId(id) ?? DEFAULT_GAME),
    newGame: (seed) => send({ type: 'newGame', seed: isSeed(seed) ? seed : undefined }),
    save: (path) => send({ type: 'save', path: pathIn(path) }),
    saveAs: (path) => send({ type: 'save', path: pathIn(path), ask: true }),
    async run(uri) {
      if (!uriArgument(uri) && !panels.subject()) await playDefault(panels, DEFAULT_GAME);
      await send({ type: 'startWatch' }, uri);
    },
    runSolver(uri) {
      const file = uriArgument(uri) ?? mazeAtHand(panels);
      if (!file) throw new UserError('Open a maze that your solver reads first.');
      return send({ type: 'runSolver' }, file);
    },
    appendRun: (uri) => send({ type: 'appendRun' }, uri),
  };
  for (const type of ['undo', 'redo', 'restart', 'describe', 'hint', 'nextBoard'] as const)
    commands[type] = (): Promise<unknown> => send({ type });
  for (const { action } of GAMES.flatMap(({ controls }) => controls))
    commands[action] = async (): Promise<unknown> => useControl(await panels.target(), action);
  for (const { action, id } of GAMES.flatMap(({ solver }) => solver?.goals ?? []))
    commands[action] = (uri, goal): Promise<unknown> => solve(uri, typeof goal === 'string' ? goal : id);
  return commands;
}

function pathIn(argument: unknown): string | vscode.Uri | undefined {
  return typeof argument === 'string' && argument !== '' ? argument : uriArgument(argument);
}

async function play(panels: Panels, given: vscode.Uri | undefined): Promise<void> {
  const uri = given ?? panels.focused?.uri ?? activeFile() ?? panels.subject()?.uri;
  if (!uri) throw new UserError('Open a board first, or run Maze: Play Default Board.');
  if (kindByName(baseName(uri), findDocument(uri)?.languageId)?.holds === 'moves')
    await vscode.commands.executeCommand('maze.playLine', uri);
  // A picture has no text for a game to follow.
  else if (lastExtension(uri) === '.png') await vscode.commands.executeCommand('maze.import', uri);
  else await panels.open(uri, true);
}

async function playDefault(panels: Panels, game: Game): Promise<void> {
  const { uri, session } = defaultGame(game);
  await panels.open(uri, true, session);
}

function useControl(panel: GamePanel, action: string): Promise<unknown> {
  const control = panel.game.controls.find((candidate) => candidate.action === action);
  if (!control) throw new UserError(`${panel.game.title} has no such command.`);
  return panel.dispatch({ type: 'command', line: control.command });
}
