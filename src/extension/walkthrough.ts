import * as vscode from 'vscode';

/** Runs Get Started. VS Code hides a walkthrough's pages in an editor of 950 pixels or less, so this makes room. */
export async function openWalkthrough({ extension }: vscode.ExtensionContext): Promise<void> {
  const open = (): Thenable<unknown> =>
    vscode.commands.executeCommand('workbench.action.openWalkthrough', `${extension.id}#start`);
  // VS Code learns of extensions' walkthroughs only as its welcome page first opens, and that time shows another.
  await open();
  await open();
  await vscode.commands.executeCommand('workbench.action.maximizeEditorHideSidebar');
}
