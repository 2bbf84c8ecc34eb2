// Activation. It only registers the ways into the extension, each of which loads the feature behind it.

import * as vscode from 'vscode';
import { Features } from './features';
import { showError } from './messages';
import { PAINTER_VIEW_TYPE, PANEL_VIEW_TYPE } from './page';
import type { Platform } from './platform';
import { watchForTests } from './recordings/discovery';
import { registerWakeUp } from './wake-up';
import { whenOpen } from './workspace/opening';

interface Manifest {
  readonly contributes: {
    readonly commands: readonly { command: string }[];
    readonly languages: readonly { id: string }[];
    readonly jsonValidation: readonly { fileMatch: string }[];
  };
}

/** The result is for the host tests, which have no other way to see that nothing is left behind. */
export function start(context: vscode.ExtensionContext, platform: Platform): Features | undefined {
  const features = new Features(context, platform);
  const { commands, languages, jsonValidation } = (context.extension.packageJSON as Manifest).contributes;
  const ourFiles = [
    ...languages.map(({ id }) => ({ language: id })),
    ...jsonValidation.map(({ fileMatch }) => ({ pattern: `**/${fileMatch}` })),
  ];
  context.subscriptions.push(
    ...commands.map(({ command }) => registerCommand(command, features)),
    vscode.window.registerWebviewPanelSerializer(PANEL_VIEW_TYPE, {
      deserializeWebviewPanel: async (tab, state) => (await features.panel.get()).panels.restore(tab, state),
    }),
    vscode.window.registerCustomEditorProvider(
      PAINTER_VIEW_TYPE,
      {
        resolveCustomTextEditor: async (...args) =>
          (await features.painter.get()).provider.resolveCustomTextEditor(...args),
      },
      { supportsMultipleEditorsPerDocument: true },
    ),
    registerWakeUp(),
    whenOpen(ourFiles, () => features.panel.get()),
    watchForTests(async (uri) => (await features.tests.get()).explorer.add(uri)),
  );
  // A stored game must follow its board's renames, even while its tab is hidden.
  if (context.workspaceState.keys().length > 0) void features.panel.get();
  return context.extensionMode === vscode.ExtensionMode.Production ? undefined : features;
}

function registerCommand(id: string, features: Features): vscode.Disposable {
  const name = id.slice('maze.'.length);
  return vscode.commands.registerCommand(id, async (...args: unknown[]) => {
    try {
      return await (await features.ownerOf(name).get()).commands?.[name](...args);
    } catch (error) {
      showError(error);
      return undefined;
    }
  });
}
