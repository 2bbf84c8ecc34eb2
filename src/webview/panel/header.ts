import type { Goal } from '../../core/solver';
import type { Stat } from '../../core/view';
import type { FromPanel, PanelAction, PanelStatus } from '../../protocol';
import { element, group, icon, iconButton, setText } from '../dom';
import { MODIFIER, REDO_KEYS } from '../keys';
import type { Inputs } from './input';
import { Pickers } from './pickers';
import { SeedField } from './seed-field';

/** The numbers and the toolbar above the board. */
export class Header {
  readonly root: HTMLElement;
  readonly pickers: Pickers;
  private readonly stats: HTMLElement = element('div', { className: 'stats' });
  private readonly controls: HTMLElement = group('Game');
  private readonly goals: HTMLElement = element('div', { className: 'group' });
  private readonly seed: SeedField;
  private canTypeSeed: boolean = false;
  /** For each stat, a function that shows its value. */
  private showValues: ((value: string) => void)[] = [];
  private readonly buttons: Map<PanelAction, HTMLElement> = new Map();

  constructor(
    private readonly send: (message: FromPanel) => void,
    leave: () => void,
    zoomButtons: HTMLElement,
  ) {
    this.seed = new SeedField((seed) => send({ type: 'newGame', seed }), leave);
    this.pickers = new Pickers((choices) => send({ type: 'newGame', choices }), leave);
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
        button('undo', 'discard', 'Undo Move', `${MODIFIER}+Z`),
        button('redo', 'redo', 'Redo Move', REDO_KEYS),
        button('restart', 'debug-restart', 'Restart'),
        button('newGame', 'sparkle', 'New Game'),
      ),
      group(
        'Help',
        button('hint', 'lightbulb', 'Hint', 'H'),
        this.goals,
        button('describe', 'unmute', 'Describe Position', 'I'),
      ),
      group(
        'Keep',
        button('save', 'save', 'Save Game', `${MODIFIER}+S`),
        button('appendRun', 'diff-added', 'Append Run to Moves File'),
      ),
      zoomButtons,
    );
    const facts = element('div', { className: 'facts' }, this.stats, this.pickers.root);
    this.root = element('div', { className: 'bar' }, facts, tools, this.seed.refusal);
  }

  setGame({ controls, actions }: Inputs, goals: readonly Goal[], canTypeSeed: boolean): void {
    this.controls.replaceChildren();
    for (const { icon: name, label, command, keys } of controls) {
      if (!name) continue;
      const letters = keys.filter((key) => key.length === 1);
      const perform = (): void => this.send({ type: 'command', line: command });
      this.controls.append(iconButton(name, label, perform, letters.join(', ').toUpperCase()));
    }
    this.controls.hidden = !this.controls.hasChildNodes();
    for (const [action, button] of this.buttons) button.hidden = !actions.includes(action);
    this.goals.replaceChildren(
      ...goals.map((goal) =>
        iconButton(goal.icon, goal.label, () => this.send({ type: 'solve', goal: goal.id })),
      ),
    );
    this.canTypeSeed = canTypeSeed;
    this.showValues = [];
    this.stats.replaceChildren();
  }

  update({ stats, canUndo, canRedo }: PanelStatus): void {
    if (this.showValues.length !== stats.length) {
      this.stats.replaceChildren();
      this.showValues = stats.map((stat) => this.addStat(stat));
    }
    for (const [index, { value }] of stats.entries()) this.showValues[index](value);
    // A disabled button would lose the keyboard's focus when the last move is undone, so these only look disabled.
    this.buttons.get('undo')?.setAttribute('aria-disabled', String(!canUndo));
    this.buttons.get('redo')?.setAttribute('aria-disabled', String(!canRedo));
  }

  /** Adds a stat to the bar, and returns a function that shows its value. */
  private addStat({ label, icon: name, isSeed }: Stat): (value: string) => void {
    const caption = [...(name ? [icon(name)] : []), `${label} `];
    if (isSeed && this.canTypeSeed) {
      this.stats.append(element('label', { className: 'stat' }, ...caption, this.seed.input));
      return (value) => this.seed.show(value);
    }
    const shown = element('b');
    this.stats.append(element('span', { className: 'stat' }, ...caption, shown));
    return (value) => setText(shown, value);
  }
}
