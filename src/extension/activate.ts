import * as vscode from 'vscode';
import { registerCommands } from './commands';
import { exportPicture } from './create/export';
import { exportPage } from './create/export-page';
import { importMaze } from './create/import';
import { newBoard, openSample } from './create/new-board';
import { saveBoard } from './create/save-untitled';
import { closeLog } from './errors';
import { Analyses } from './language/analyses';
import { claimNamelessBoards } from './language/claim';
import { registerProviders } from './language/providers';
import { ClassMarker } from './marking/mark';
import { movesCommands } from './moves/commands';
import { Pairing } from './moves/pairing';
import { LineResults } from './moves/results';
import { PANEL_VIEW_TYPE } from './page';
import { paint, registerPainter } from './painter/register';
import { panelCommands } from './panel/commands';
import { Panels } from './panel/panels';
import { Store } from './panel/store';
import type { Platform } from './platform';
import { keepBoardPaths } from './recordings/board-paths';
import { recordingCommands } from './recordings/commands';
import { TestExplorer } from './recordings/explorer';
import { ProgramVerifier } from './verify/verify';
import type { Services } from './services';
import { openWalkthrough } from './walkthrough';
import { Documents } from './workspace/documents';
import { Renames } from './workspace/renames';
import { UndoLimits } from './workspace/undo-limits';
import { uriArgument } from './workspace/uris';
import { FileWriter } from './workspace/writer';

/** The host tests use this to see what no editor API shows. It is not exported from an installed extension. */
export interface Internals extends Services {
  readonly panels: Panels;
  readonly explorer: TestExplorer;
}

let closing: (() => Promise<void>) | undefined;

export function activateOn(platform: Platform, context: vscode.ExtensionContext): Internals | undefined {
  const documents = new Documents();
  const renames = new Renames();
  const undoLimits = new UndoLimits(documents);
  const writer = new FileWriter(platform);
  const analyses = new Analyses(documents);
  const pairing = new Pairing(context.workspaceState, renames);
  const store = new Store(context, documents, writer, platform);
  const services = { context, platform, documents, renames, undoLimits, writer, analyses, pairing, store };

  const panels = new Panels(services);
  const marker = new ClassMarker(services);
  const explorer = new TestExplorer(services);
  const verifier = new ProgramVerifier(services, panels);

  context.subscriptions.push(
    documents,
    renames,
    undoLimits,
    analyses,
    pairing,
    panels,
    marker,
    new LineResults(services),
    explorer,
    verifier,
    ...registerProviders(services),
    claimNamelessBoards(services),
    keepBoardPaths(services),
    registerPainter(services, panels),
    vscode.window.registerWebviewPanelSerializer(PANEL_VIEW_TYPE, {
      deserializeWebviewPanel: (tab, state) => panels.restore(tab, state),
    }),
    ...registerCommands({
      ...panelCommands(panels),
      ...movesCommands(services, panels),
      ...recordingCommands(services, panels, explorer),
      new: (request) => newBoard(writer, request),
      import: (uri) => importMaze(services, panels, uri),
      mark: (gameId, folder) => marker.mark(gameId, folder),
      reviewMarks: (folder) => marker.review(folder),
      getStarted: () => openWalkthrough(context),
      openSample: () => openSample(writer, context.extensionUri),
      paint: (uri) => paint(services, panels, uriArgument(uri)),
      saveBoard: () => saveBoard(services),
      export: (uri) => exportPicture(services, panels, uriArgument(uri)),
      exportPage: (uri, selected) => exportPage(services, panels, uri, selected),
      verify: (id, sample) => verifier.verify(id, uriArgument(sample)),
    }),
    new vscode.Disposable(closeLog),
  );
  closing = (): Promise<void> => store.flush();
  return context.extensionMode === vscode.ExtensionMode.Production
    ? undefined
    : { ...services, panels, explorer };
}

/** The editor waits for this, so that the last moves are stored. */
export function deactivate(): Promise<void> | undefined {
  return closing?.();
}
