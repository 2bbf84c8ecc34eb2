import * as vscode from 'vscode';
import { type Clip, readClip, writeClip } from '../../core/clipboard';
import type { Game } from '../../core/game';
import { withLineBreak } from '../../core/text/lines';
import { GAMES } from '../../games';
import { inTime } from '../in-time';

/** If a browser denies the clipboard, VS Code answers only once its notice is closed. Strokes and saves wait behind a paste. */
const READ_MS = 5000;
const NOT_READ = 'The clipboard could not be read. Allow that in your browser, and paste again.';

/** The system's clipboard, which all painters share. It holds plain text, so what that cannot say is remembered here. */
export class Clipboard {
  /** The games read some marks differently, so it matters which one wrote the text. */
  private last: { readonly text: string; readonly clip: Clip; readonly isCut: boolean } | undefined;

  async write(clip: Clip, isCut: boolean): Promise<void> {
    const text = writeClip(clip);
    await vscode.env.clipboard.writeText(text);
    this.last = { text, clip, isCut };
  }

  /**
   * Reads the text for a board of a game. A cut counts as one only until it has been pasted.
   * @throws UserError if it cannot be read, or is no part of a board.
   */
  async read(game: Game): Promise<{ clip: Clip; isCut: boolean }> {
    const text = withLineBreak(await inTime(vscode.env.clipboard.readText(), READ_MS, NOT_READ), '\n');
    if (text === this.last?.text) return this.last;
    const others = GAMES.filter((other) => other.painter && other !== game);
    return { clip: readClip(text, [game, ...others]), isCut: false };
  }

  notePasted(): void {
    this.last &&= { ...this.last, isCut: false };
  }
}
