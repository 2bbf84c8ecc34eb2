// Where errors go. A `UserError` is shown. Any other error is a bug, so it is also logged with its stack.
import * as vscode from 'vscode';
import { messageOf, UserError } from '../core/user-error';
import { plainText } from './messages';

let channel: vscode.LogOutputChannel | undefined;

function log(): vscode.LogOutputChannel {
  channel ??= vscode.window.createOutputChannel('Maze Workbench Log', { log: true });
  return channel;
}

export function logError(error: unknown): void {
  log().error(error instanceof Error ? error : String(error));
}

export function showError(error: unknown): void {
  const message = plainText(explain(error));
  if (error instanceof UserError) {
    void vscode.window.showErrorMessage(message);
    return;
  }
  void vscode.window.showErrorMessage(message, 'Show Log').then((choice) => choice && log().show());
}

/** Returns an error's message for the user, and logs the error if it is a bug. */
export function explain(error: unknown): string {
  if (!(error instanceof UserError)) logError(error);
  return messageOf(error);
}

/** For a `catch` that has an answer to a `UserError`. It gives undefined for that, and lets a bug through. */
export function ignoreUserError(error: unknown): undefined {
  if (error instanceof UserError) return undefined;
  throw error;
}

/** Lets work go on with nobody waiting for it, and still shows its failure. */
export function inBackground(work: PromiseLike<unknown>): void {
  work.then(undefined, showError);
}

export function closeLog(): void {
  channel?.dispose();
  channel = undefined;
}
