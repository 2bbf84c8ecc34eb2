import * as vscode from 'vscode';
import { applyEdits, type Edit, smallestEdit } from '../../core/text/edits';
import { toWorkspaceEdit } from '../workspace/edits';

type Direction = 'undo' | 'redo';

const OPPOSITE = { undo: 'redo', redo: 'undo' } as const;

/**
 * Undoes and redoes a document's changes. VS Code's own undo needs the keyboard to be in the text,
 * where the next key meant for the painter would be typed into the board.
 */
export class TextHistory implements vscode.Disposable {
  private readonly steps: Record<Direction, Edit[][]> = { undo: [], redo: [] };
  private text: string;
  /** Set while this history is making an edit of its own. */
  private moving: Direction | undefined;
  private readonly subscription: vscode.Disposable;

  constructor(private readonly document: vscode.TextDocument) {
    this.text = document.getText();
    this.subscription = vscode.workspace.onDidChangeTextDocument((event) => {
      if (event.document === document) this.record(event.reason);
    });
  }

  async move(direction: Direction): Promise<void> {
    const edits = this.steps[direction].at(-1);
    if (!edits) return;
    this.moving = direction;
    try {
      await vscode.workspace.applyEdit(toWorkspaceEdit(this.document, edits));
    } finally {
      this.moving = undefined;
    }
  }

  dispose(): void {
    this.subscription.dispose();
  }

  /** An undo or a redo in the text's own tab counts as one here too, if it has the same result. */
  private record(reason: vscode.TextDocumentChangeReason | undefined): void {
    const before = this.text;
    this.text = this.document.getText();
    if (this.text === before) return;
    const back = smallestEdit(this.text, before);
    const direction = this.moving ?? directionOf(reason);
    const expected = direction && this.steps[direction].at(-1);
    if (direction && expected && applyEdits(before, expected) === this.text) {
      this.steps[direction].pop();
      this.steps[OPPOSITE[direction]].push(back);
    } else {
      this.steps.undo.push(back);
      this.steps.redo = [];
    }
  }
}

function directionOf(reason: vscode.TextDocumentChangeReason | undefined): Direction | undefined {
  if (reason === undefined) return undefined;
  return reason === vscode.TextDocumentChangeReason.Undo ? 'undo' : 'redo';
}
