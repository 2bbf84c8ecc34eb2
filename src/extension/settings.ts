// The user's settings, with anything unusable replaced by the default.

import * as vscode from 'vscode';
import { deadlineIn } from '../clock';
import { DEFAULT_TIME_LIMIT_SECONDS, type Game } from '../core/game';
import type { Deadline } from '../core/task';
import { type Sight, SIGHTS } from '../core/view';
import { DEFAULT_TIMEOUT_SECONDS } from '../recordings/program';

function setting(key: string, scope?: vscode.Uri): unknown {
  return vscode.workspace.getConfiguration('maze', scope).get(key);
}

function seconds(value: unknown, otherwise: number): number {
  return typeof value === 'number' && value > 0 ? Math.min(value, 86_400) : otherwise;
}

function text(value: unknown): string {
  return typeof value === 'string' ? value.trim() : '';
}

export function sight(): Sight {
  return SIGHTS.find((known) => known === setting('dungeon.sight')) ?? SIGHTS[0];
}

export function warnsWhenUnwinnable(): boolean {
  return setting('panel.warnWhenUnwinnable') !== false;
}

export function solverDeadline(): Deadline {
  return deadlineIn(seconds(setting('solver.timeLimit'), DEFAULT_TIME_LIMIT_SECONDS));
}

export function programSettings(
  game: Game,
  folder: vscode.Uri,
): { command: string; cwd: string; timeoutSeconds: number } {
  return {
    command: text(setting(`program.${game.id}`, folder)),
    cwd: text(setting('program.cwd', folder)),
    timeoutSeconds: seconds(setting('program.timeout', folder), DEFAULT_TIMEOUT_SECONDS),
  };
}
