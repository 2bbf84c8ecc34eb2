// The messages between the extension and its two pages. A page says `ready`, and is then sent all it needs.

import type { Control, Ending } from './core/game';
import type { Point, Size } from './core/grid/grid';
import { isCount, isRecord } from './core/guards';
import type { Brush, Change, Field } from './core/painter';
import type { Actor, Effect, Scene, Stat } from './core/view';

/** One item in the panel's console. A note is the panel's own remark, and no part of the game's text. */
export interface LogEntry {
  readonly command?: string;
  readonly text: string;
  readonly note?: boolean;
}

export const MAX_LOG_ENTRIES = 200;

export interface PanelStatus {
  readonly stats: readonly Stat[];
  readonly ending?: Ending;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** What is wrong with the board's text or file. */
  readonly problem?: string;
  /** A quiet line under the toolbar: a hint, or a remark on the game. */
  readonly remark?: string;
  /** The square that the hint points to. */
  readonly hint?: Point;
  /** Set while a search runs: how it is going. */
  readonly searching?: string;
  readonly playback?: { readonly title: string; readonly playing: boolean };
}

export type ToPanel =
  | {
      readonly type: 'show';
      /** What the page stores, so that its game can be found after a reload. */
      readonly key: string;
      readonly title: string;
      readonly scene: Scene;
      readonly controls: readonly Control[];
      /** The actions that only some games have. */
      readonly extras: readonly PanelAction[];
      readonly log: readonly LogEntry[];
      readonly status: PanelStatus;
    }
  | {
      readonly type: 'update';
      readonly squares: readonly number[];
      readonly tiles: readonly number[];
      readonly actors: readonly Actor[];
      readonly effect?: Effect;
      readonly log: readonly LogEntry[];
      readonly status: PanelStatus;
    }
  | { readonly type: 'route'; readonly corners: readonly Point[] }
  | { readonly type: 'focus' };

const PANEL_ACTIONS = [
  'undo',
  'redo',
  'restart',
  'newGame',
  'save',
  'describe',
  'hint',
  'solve',
  'cancel',
  'pause',
  'stop',
  'appendRun',
  'showText',
] as const;
export type PanelAction = (typeof PANEL_ACTIONS)[number];

export type FromPanel =
  | { readonly type: 'ready' }
  | { readonly type: 'command'; readonly line: string }
  | { readonly type: 'action'; readonly action: PanelAction }
  | ({ readonly type: 'walk' } & Point);

export type ToPainter =
  | {
      readonly type: 'board';
      readonly scene: Scene;
      readonly brushes: readonly Brush[];
      readonly fields: readonly Field[];
      /** The number of the page's last change that this board includes. */
      readonly handled: number;
    }
  | {
      readonly type: 'errors';
      readonly errors: readonly { readonly line: number; readonly message: string }[];
    }
  | { readonly type: 'verdict'; readonly text: string; readonly winnable: boolean }
  | { readonly type: 'route'; readonly corners: readonly Point[] }
  | { readonly type: 'refused'; readonly message: string };

export type FromPainter =
  | { readonly type: 'ready' }
  /** `size` is that of the board that the page was showing. */
  | { readonly type: 'change'; readonly number: number; readonly size: Size; readonly change: Change }
  | { readonly type: 'route'; readonly shown: boolean }
  | { readonly type: 'showText'; readonly line: number }
  | { readonly type: 'play' };

export function isFromPanel(message: unknown): message is FromPanel {
  if (!isRecord(message)) return false;
  switch (message.type) {
    case 'ready':
      return true;
    case 'command':
      return typeof message.line === 'string' && !/[\r\n]/.test(message.line);
    case 'action':
      return PANEL_ACTIONS.some((action) => action === message.action);
    case 'walk':
      return isCount(message.x) && isCount(message.y);
    default:
      return false;
  }
}

export function isFromPainter(message: unknown): message is FromPainter {
  if (!isRecord(message)) return false;
  switch (message.type) {
    case 'ready':
    case 'play':
      return true;
    case 'change':
      return isCount(message.number) && isSize(message.size) && isChange(message.change);
    case 'route':
      return typeof message.shown === 'boolean';
    case 'showText':
      return isCount(message.line);
    default:
      return false;
  }
}

function isSize(size: unknown): size is Size {
  return isRecord(size) && typeof size.width === 'number' && typeof size.height === 'number';
}

function isChange(change: unknown): change is Change {
  if (!isRecord(change)) return false;
  if (change.kind === 'paint') return isCount(change.tile) && Array.isArray(change.squares);
  if (change.kind === 'field') return typeof change.name === 'string' && typeof change.value === 'string';
  return change.kind === 'resize' && isSize(change);
}
