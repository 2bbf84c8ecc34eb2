import * as vscode from 'vscode';
import type { Task } from '../../core/task';
import { runTask, signalOf } from '../tasks';

/** Runs a task under a notification with a Cancel button. Undefined if it was cancelled. */
export async function withProgress<T>(title: string, task: Task<T>): Promise<T | undefined> {
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) =>
    runTask(task, signalOf(token), (message) => progress.report({ message })),
  );
}
