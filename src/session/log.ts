import type { History } from '../core/history';
import { type LogEntry, MAX_LOG_ENTRIES } from '../protocol';

/** A page slows to a crawl on megabytes of text, as `board` prints for a large board. */
const MAX_TEXT = 20_000;

/** The panel's console: the latest entries, and which of them the page has yet to get. */
export class Log {
  private entries: LogEntry[] = [];
  private unsent: number = 0;

  add(command: string | undefined, text: string): void {
    const cut = text.length > MAX_TEXT;
    this.push({ command, text: cut ? text.slice(0, text.lastIndexOf('\n', MAX_TEXT) + 1) : text });
    if (cut) this.note('The rest is too long to show here. Save the game to see all of it.');
  }

  note(text: string): void {
    this.push({ text, note: true });
  }

  /** Starts again from a playthrough's own text. */
  rebuild({ play, history }: History): void {
    this.entries = [];
    if (play.opening) this.add(undefined, play.opening);
    for (const { command, text } of history.slice(-MAX_LOG_ENTRIES)) this.add(command, text);
  }

  endsWith(text: string): boolean {
    return this.entries.at(-1)?.text === text;
  }

  takeAll(): LogEntry[] {
    this.unsent = this.entries.length;
    return this.takeNew();
  }

  takeNew(): LogEntry[] {
    const fresh = this.entries.slice(Math.max(0, this.entries.length - this.unsent));
    this.unsent = 0;
    return fresh;
  }

  private push(entry: LogEntry): void {
    if (this.entries.push(entry) > MAX_LOG_ENTRIES) this.entries.shift();
    this.unsent++;
  }
}
