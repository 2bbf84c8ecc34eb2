import * as vscode from 'vscode';
import { Analyses } from './language/analyses';
import { registerProviders } from './language/providers';
import { registerWakeUp } from './language/wake-up';
import { registerExport } from './making/export';
import { registerNewBoard } from './making/new-board';
import { registerMoves } from './moves/commands';
import { registerPainter } from './painter/register';
import { registerPanelCommands } from './panel/commands';
import { Panels } from './panel/panels';
import type { Platform } from './platform';
import { registerTestCommands } from './tests/commands';
import { TestExplorer } from './tests/explorer';
import { registerVerify } from './tests/verify';
import { FileWriter } from './workspace/writer';

/** For the host tests, which have no other way to see that nothing is left behind. */
export interface Internals {
  readonly panels: Panels;
  readonly explorer: TestExplorer;
  readonly state: vscode.Memento;
}

export function start(context: vscode.ExtensionContext, platform: Platform): Internals | undefined {
  const writer = new FileWriter(platform);
  const analyses = new Analyses();
  const panels = new Panels(context, writer);
  const explorer = new TestExplorer(platform);
  context.subscriptions.push(
    analyses,
    panels,
    explorer,
    ...registerPainter(context.extensionUri, analyses, panels),
    ...registerProviders(analyses),
    ...registerPanelCommands(panels),
    ...registerMoves(context.workspaceState, panels, writer),
    ...registerNewBoard(context.extensionUri, writer),
    ...registerTestCommands(panels, explorer, writer),
    registerExport(panels, writer),
    ...registerVerify(platform, writer),
    registerWakeUp(),
  );
  return context.extensionMode === vscode.ExtensionMode.Production
    ? undefined
    : { panels, explorer, state: context.workspaceState };
}
