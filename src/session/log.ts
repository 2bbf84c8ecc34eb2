import type { History } from '../core/history';
import { printable } from '../core/text/printable';
import type { LogEntry } from '../protocol';

export const MAX_LOG_ENTRIES = 200;
/** A page slows to a crawl on megabytes of text, which is what printing a large board gives. */
const MAX_TEXT = 20_000;
const MAX_ERRORS = 5000;

/** The latest entries of the panel's console. */
export class Log {
  entries: LogEntry[] = [];
  /** How many entries were ever added, so that a reader can tell which are new. */
  total: number = 0;

  add(command: string | undefined, text: string): void {
    const isCut = text.length > MAX_TEXT;
    this.push({ command, text: isCut ? text.slice(0, text.lastIndexOf('\n', MAX_TEXT) + 1) : text });
    if (isCut) this.note('The rest is too long to show here. Save the game to see all of it.');
  }

  /** Adds what a watched program wrote to standard error. Of a long text, the end is kept. */
  addErrors(text: string): void {
    const kept = text.length > MAX_ERRORS ? `…${text.slice(-MAX_ERRORS)}` : text;
    this.push({ text: kept.replaceAll('\r', '').replace(/[^\n]+/g, printable), fromProgram: true });
  }

  note(text: string): void {
    this.push({ text, note: true });
  }

  /** Starts again with what a game has printed so far. */
  rebuild({ console, played }: History): void {
    this.entries = [];
    if (console.opening) this.add(undefined, console.opening);
    for (const { command, text } of played.slice(-MAX_LOG_ENTRIES)) this.add(command, text);
  }

  /** Returns the entries that were added after `total` had this value. */
  since(total: number): LogEntry[] {
    return this.entries.slice(Math.max(0, this.entries.length - (this.total - total)));
  }

  private push(entry: LogEntry): void {
    if (this.entries.push(entry) > MAX_LOG_ENTRIES) this.entries.shift();
    this.total++;
  }
}
