import type { LogEntry } from '../../protocol';
import { clamp } from '../clamp';
import { element } from '../dom';
import { blocksOf } from './blocks';

/** Shows the game's own text, and a line to type commands in. */
export class ConsoleView {
  // The announcer reads results out. A live log would also read all of itself whenever it is rebuilt.
  readonly log: HTMLElement = element('div', {
    className: 'log',
    role: 'log',
    ariaLive: 'off',
    ariaLabel: 'Console',
    tabIndex: 0,
  });
  private readonly entries: HTMLElement = this.log.appendChild(element('div'));
  readonly input: HTMLInputElement = element('input', {
    type: 'text',
    ariaLabel: 'Command',
    placeholder: 'Type a command, such as help',
    spellcheck: false,
    autocomplete: 'off',
  });
  readonly root: HTMLElement = element('section', { className: 'console' }, this.log, this.input);
  private readonly history: string[] = [];
  private recalled: number = 0;
  private limit: number = Infinity;

  constructor(
    private readonly send: (line: string) => void,
    private readonly leave: () => void,
  ) {
    this.input.onkeydown = (event): void => this.key(event);
  }

  /** Empties the console. From now on it keeps only the last `limit` entries. */
  reset(limit: number): void {
    this.limit = limit;
    this.entries.replaceChildren();
  }

  add(entries: readonly LogEntry[]): void {
    for (const { command, text, note, fromProgram } of entries) {
      const blocks = blocksOf(text).map((block) =>
        element('div', { className: block.isGrid ? 'grid' : 'prose' }, block.text),
      );
      const entry = this.entries.appendChild(element('div', { className: 'entry' }));
      if (command !== undefined) entry.append(element('div', { className: 'typed' }, command));
      entry.append(
        element('div', { className: note ? 'note' : fromProgram ? 'from-program' : 'printed' }, ...blocks),
      );
    }
    while (this.entries.childElementCount > this.limit) this.entries.firstElementChild?.remove();
  }

  private key(event: KeyboardEvent): void {
    const { input, history } = this;
    if (event.isComposing) return;
    if (event.key === 'Escape') this.leave();
    else if (event.key === 'Enter') {
      this.send(input.value);
      if (input.value.trim() !== '') history.push(input.value);
      this.recalled = history.length;
      input.value = '';
      this.log.scrollTop = 0;
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      event.preventDefault();
      this.recalled = clamp(this.recalled + (event.key === 'ArrowUp' ? -1 : 1), 0, history.length);
      input.value = history[this.recalled] ?? '';
    }
  }
}
