import * as vscode from 'vscode';
import { UserError } from '../core/user-error';
import { logError, showError } from './errors';

/** Handlers by command id, without its `maze.`. Anyone can call a command with anything, so the arguments are unknown. */
export type Commands = Readonly<Record<string, (...args: unknown[]) => unknown>>;

/** A command that is refused says why, and returns undefined. A command that meets a bug logs it, and fails. */
export function registerCommands(commands: Commands): vscode.Disposable[] {
  return Object.entries(commands).map(([name, handler]) =>
    vscode.commands.registerCommand(`maze.${name}`, async (...args: unknown[]) => {
      try {
        return await handler(...args);
      } catch (error) {
        if (error instanceof UserError) return showError(error);
        logError(error);
        throw error;
      }
    }),
  );
}
