// What can be asked of a game in a panel, from its page, the palette or the editor.
import type { History, Step } from '../core/history';
import type { Program } from '../programs/program';
import type { Choices } from '../core/play';
import { type ImportChoice, type LogEntry, PANEL_ACTIONS, type PanelAction } from '../protocol';
import type { TextChange } from './session';
import type { SolverJob } from './solver-card';

export type Action =
  | { readonly type: 'command'; readonly line: string }
  | { readonly type: 'walk'; readonly x: number; readonly y: number }
  | {
      readonly type: 'undo' | 'redo' | 'restart' | 'describe' | 'hint' | 'cancel' | 'pause' | 'stop' | 'back';
    }
  /** With `choices`, the new game differs from this one only in those, and keeps its seed. */
  | { readonly type: 'newGame'; readonly seed?: number; readonly choices?: Choices }
  | { readonly type: 'solve'; readonly goal?: unknown }
  /** Draws some steps from the start of the board, and plays them or waits. */
  | {
      readonly type: 'showSteps';
      readonly title: string;
      readonly steps: readonly Step[];
      readonly playing: boolean;
    }
  /** Lets a program play from the start of the board. The next three actions apply only to such a run. */
  | { readonly type: 'watch'; readonly program: Program }
  | { readonly type: 'speed'; readonly speed: number }
  | { readonly type: 'skip' }
  | { readonly type: 'showMove'; readonly move: number }
  /** These two apply only to another program's maze. */
  | { readonly type: 'chooseAgain'; readonly choice: ImportChoice }
  | { readonly type: 'pick'; readonly index: number }
  /** Runs a user's solver, and shows its route from the start of the maze. */
  | { readonly type: 'solver'; readonly job: SolverJob }
  /** Adds to the console. With `note`, the text is the panel's remark and not the game's. */
  | ({ readonly type: 'print' } & LogEntry)
  | ({ readonly type: 'textChanged' } & TextChange)
  | { readonly type: 'renamed'; readonly name: string }
  | { readonly type: 'textLost'; readonly reason: string }
  | { readonly type: 'settingsChanged' };

/** Returns the page's actions that a game has. */
export function actionsOf({ game }: History): PanelAction[] {
  const optional: Partial<Record<PanelAction, boolean>> = {
    newGame: game.ruleVersions !== undefined,
    hint: game.solver !== undefined,
    solve: game.solver !== undefined,
    appendRun: game.movesFormat !== undefined,
  };
  return PANEL_ACTIONS.filter((action) => optional[action] ?? true);
}
