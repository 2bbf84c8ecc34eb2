// Telling and asking the user.

import * as vscode from 'vscode';

/** A notification turns `[text](command:...)` into a link that runs a command. A file's name must not. */
export function plainText(message: string): string {
  return message.replaceAll('](', ']\u200b(');
}

/**
 * When the palette closes, VS Code gives a page its focus back some 50 ms later, which would dismiss a
 * question that had just appeared. So a command waits for that before its first question.
 */
export async function focusSettled(): Promise<void> {
  if (!vscode.window.activeTextEditor) await new Promise((resolve) => setTimeout(resolve, 150));
}

/** Asks in a modal dialog. */
export async function confirm(question: string, detail: string, yes: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, yes)) === yes;
}
