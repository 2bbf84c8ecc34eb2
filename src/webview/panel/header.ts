import type { Control } from '../../core/game';
import type { Stat } from '../../core/view';
import type { FromPanel, PanelAction, PanelStatus } from '../../protocol';
import { element, group, icon, iconButton, setText } from '../dom';

/** The numbers and the toolbar above the board. */
export class Header {
  readonly root: HTMLElement;
  private readonly stats: HTMLElement = element('div', { className: 'stats' });
  private readonly controls: HTMLElement = group('Game');
  private readonly buttons: Map<PanelAction, HTMLElement> = new Map();

  constructor(
    private readonly send: (message: FromPanel) => void,
    zoomButtons: HTMLElement,
  ) {
    const button = (action: PanelAction, name: string, label: string, shortcut?: string): HTMLElement => {
      const made = iconButton(name, label, () => send({ type: action }), shortcut);
      this.buttons.set(action, made);
      return made;
    };
    const tools = element(
      'div',
      { className: 'tools' },
      this.controls,
      group(
        'History',
        button('undo', 'discard', 'Undo Move', 'Ctrl+Z'),
        button('redo', 'redo', 'Redo Move', 'Ctrl+Y'),
        button('restart', 'debug-restart', 'Restart'),
        button('newGame', 'sparkle', 'New Game'),
      ),
      group(
        'Help',
        button('hint', 'lightbulb', 'Hint', 'H'),
        button('solve', 'map', 'Show Solution'),
        button('describe', 'unmute', 'Describe Position', 'I'),
      ),
      group(
        'Keep',
        button('save', 'save', 'Save Game', 'Ctrl+S'),
        button('appendRun', 'diff-added', 'Append Run to Moves File'),
      ),
      zoomButtons,
    );
    this.root = element('div', { className: 'bar' }, this.stats, tools);
  }

  setGame(controls: readonly Control[], actions: readonly PanelAction[]): void {
    this.controls.replaceChildren();
    for (const { icon: name, label, command, keys } of controls) {
      if (!name) continue;
      const letters = keys.filter((key) => key.length === 1);
      const perform = (): void => this.send({ type: 'command', line: command });
      this.controls.append(iconButton(name, label, perform, letters.join(', ').toUpperCase()));
    }
    this.controls.hidden = !this.controls.hasChildNodes();
    for (const [action, button] of this.buttons) button.hidden = !actions.includes(action);
    this.stats.replaceChildren();
  }

  update({ stats, canUndo, canRedo }: PanelStatus): void {
    if (this.stats.childElementCount !== stats.length) this.stats.replaceChildren(...stats.map(statElement));
    this.stats.querySelectorAll('b').forEach((value, index) => setText(value, stats[index].value));
    // A disabled button would lose the keyboard's focus when the last move is undone, so these are only marked.
    this.buttons.get('undo')?.setAttribute('aria-disabled', String(!canUndo));
    this.buttons.get('redo')?.setAttribute('aria-disabled', String(!canRedo));
  }
}

function statElement({ label, icon: name }: Stat): HTMLElement {
  const icons = name ? [icon(name)] : [];
  return element('span', { className: 'stat' }, ...icons, `${label} `, element('b'));
}
