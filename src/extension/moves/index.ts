import * as vscode from 'vscode';
import type { Game, MoveLists } from '../../core/game';
import { isCount } from '../../core/guards';
import { UserError } from '../../core/user-error';
import { formatByName } from '../../games';
import type { Feature, Features } from '../features';
import { MOVE_LISTS } from '../language/selectors';
import type { GamePanel } from '../panel/panel';
import type { Panels } from '../panel/panels';
import { activeFile, statOf } from '../workspace/files';
import { baseName, uriArgument } from '../workspace/uris';
import { FileWriter } from '../workspace/writer';
import { Pairing } from './pairing';
import { LineResults } from './results';

export async function start({ context, platform, panel }: Features): Promise<Feature> {
  const { panels } = await panel.get();
  const pairing = new Pairing(context.workspaceState);
  const results = new LineResults(pairing);
  return {
    subscriptions: [results, vscode.languages.registerCodeLensProvider(MOVE_LISTS, results)],
    commands: {
      async pickSettings(argument) {
        const { document, game } = await movesFile(argument);
        await pairing.pickBoard(document.uri, game);
        results.refresh();
      },
      async playLine(argument, line) {
        const { document, game, moveLists } = await movesFile(argument);
        const board =
          (await pairing.boardFor(document.uri, game, moveLists)) ??
          (await pairing.pickBoard(document.uri, game));
        results.refresh();
        if (board)
          await playLine(panels, board, document, moveLists, isCount(line) ? line : lineAtCursor(document));
      },
      appendRun: async (argument) =>
        appendRun(await panels.target(uriArgument(argument)), pairing, new FileWriter(platform)),
    },
  };
}

async function movesFile(
  argument: unknown,
): Promise<{ document: vscode.TextDocument; game: Game; moveLists: MoveLists }> {
  const uri = uriArgument(argument) ?? activeFile();
  const document = uri && (await vscode.workspace.openTextDocument(uri));
  const format = document && formatByName(baseName(document.uri), document.languageId);
  if (!document || !format?.moveLists) throw new UserError('Open a moves file first.');
  return { document, game: format.game, moveLists: format.moveLists };
}

function lineAtCursor(document: vscode.TextDocument): number {
  return (
    vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.selection.active.line ??
    0
  );
}

async function playLine(
  panels: Panels,
  board: vscode.Uri,
  document: vscode.TextDocument,
  moveLists: MoveLists,
  line: number,
): Promise<void> {
  const moves = moveLists.parse(document.lineAt(Math.min(line, document.lineCount - 1)).text);
  if (!moves) throw new UserError(`Line ${line + 1} has an error, so it cannot be played.`);
  const panel = await panels.open(board, moves.length === 0);
  await panel.run(async () => {
    panel.player.restart();
    if (moves.length > 0)
      await panel.player.playback.begin(
        `Line ${line + 1} of ${baseName(document.uri)}`,
        moves.map(({ command }) => ({ command })),
        true,
      );
  });
}

async function appendRun(panel: GamePanel, pairing: Pairing, writer: FileWriter): Promise<void> {
  const { game, playthrough } = panel.session;
  const run = game.moveLists?.write(playthrough.progress.done);
  if (!game.moveLists || !run) throw new UserError('There are no moves to append yet.');
  const uri = await pairing.movesFor(panel.uri, game, game.moveLists);
  if (!uri) return;
  if (!(await statOf(uri))) await writer.write(uri, `${run}\n`);
  else
    await writer.edit(uri, (text) => [
      { start: text.length, end: text.length, text: `${/[^\r\n]$/.test(text) ? '\n' : ''}${run}\n` },
    ]);
  panel.player.note(`Appended the run to ${baseName(uri)}.`);
}
