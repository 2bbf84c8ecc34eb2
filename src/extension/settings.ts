// The user's settings, with anything unusable replaced by the default.

import * as vscode from 'vscode';
import { deadlineIn } from '../clock';
import type { Game, Setting } from '../core/game';
import type { Choices, Settings } from '../core/play';
import { DEFAULT_TIMEOUT_SECONDS } from '../programs/program';
import { DEFAULT_TIME_LIMIT_SECONDS } from '../core/solver';
import type { Deadline } from '../core/task';

function setting(key: string, scope?: vscode.Uri): unknown {
  return vscode.workspace.getConfiguration('maze', scope).get(key);
}

function seconds(value: unknown, otherwise: number): number {
  return typeof value === 'number' && value > 0 ? Math.min(value, 86_400) : otherwise;
}

function text(value: unknown): string {
  return typeof value === 'string' ? value.trim() : '';
}

export function settingsOf({ id, settings = [] }: Game): Settings {
  return valuesOf(id, settings);
}

export function choicesOf({ id, choices = [] }: Game): Choices {
  return valuesOf(id, choices);
}

/** Says whether a change of the settings touches one of a game's choices. */
export function affectsChoices(event: vscode.ConfigurationChangeEvent, { id, choices = [] }: Game): boolean {
  return choices.some(({ name }) => event.affectsConfiguration(`maze.${id}.${name}`));
}

function valuesOf(id: string, settings: readonly Setting[]): Record<string, string> {
  const valueOf = ({ name, values }: Setting): string => {
    const known = Object.keys(values);
    return known.find((value) => value === setting(`${id}.${name}`)) ?? known[0];
  };
  return Object.fromEntries(settings.map((declared) => [declared.name, valueOf(declared)]));
}

export function warnsWhenLost(): boolean {
  return setting('panel.warnWhenUnwinnable') !== false;
}

export function solverDeadline(): Deadline {
  return deadlineIn(seconds(setting('solver.timeLimit'), DEFAULT_TIME_LIMIT_SECONDS));
}

/** Returns the texts of a setting of `maze.verify`, which may be one text, a list or a switch. An empty answer counts. */
export function verifySetting(name: string, folder: vscode.Uri): string[] {
  const value = setting(`verify.${name}`, folder);
  if (value === true) return [''];
  return Array.isArray(value) ? value.map(String) : [text(value)].filter(Boolean);
}

export function programSettings(
  game: Pick<Game, 'id'>,
  folder: vscode.Uri,
): { command: string; cwd: string; timeoutSeconds: number } {
  return {
    command: text(setting(`program.${game.id}`, folder)),
    cwd: text(setting('program.cwd', folder)),
    timeoutSeconds: seconds(setting('program.timeout', folder), DEFAULT_TIMEOUT_SECONDS),
  };
}

/** Returns the command of the user's program that plays a game. It is empty if there is none yet. */
export function watchedCommand(game: Game, folder: vscode.Uri): string {
  return text(setting(`program.player.${game.id}`, folder));
}

/** Keeps a command in a folder's setting `maze.program.<name>`. */
export async function setProgramCommand(name: string, folder: vscode.Uri, command: string): Promise<void> {
  await vscode.workspace
    .getConfiguration('maze', folder)
    .update(`program.${name}`, command, vscode.ConfigurationTarget.WorkspaceFolder);
}
