import type * as vscode from 'vscode';
import type { Analyses } from './language/analyses';
import type { Pairing } from './moves/pairing';
import type { Store } from './panel/store';
import type { Platform } from './platform';
import type { Documents } from './workspace/documents';
import type { Renames } from './workspace/renames';
import type { UndoLimits } from './workspace/undo-limits';
import type { FileWriter } from './workspace/writer';

/** What all features share. */
export interface Services {
  readonly context: vscode.ExtensionContext;
  readonly platform: Platform;
  readonly documents: Documents;
  readonly renames: Renames;
  readonly undoLimits: UndoLimits;
  readonly writer: FileWriter;
  readonly analyses: Analyses;
  readonly pairing: Pairing;
  readonly store: Store;
}
