import type { Point, Size } from '../../core/grid/grid';
import { clamp } from '../clamp';
import { element } from '../dom';
import { consume } from '../keys';
import { type Action, actionFor, labelOf, MENU, type MenuItem } from './actions';

/** The board's context menu. */
export class Menu {
  readonly root: HTMLElement = element('div', {
    className: 'menu',
    role: 'menu',
    ariaLabel: 'Arrange',
    hidden: true,
  });
  private items: HTMLButtonElement[] = [];

  constructor(
    /** Gets the keyboard back when the menu closes. */
    private readonly owner: HTMLElement,
    private readonly run: (action: Action) => void,
  ) {
    this.root.addEventListener('keydown', (event) => this.key(event));
    this.root.addEventListener('contextmenu', consume);
    this.root.addEventListener('mousedown', (event) => event.preventDefault());
    this.root.addEventListener('focusout', ({ relatedTarget }) => {
      if (!this.items.some((item) => item === relatedTarget)) this.root.hidden = true;
    });
  }

  get isOpen(): boolean {
    return !this.root.hidden;
  }

  /** Opens the menu at a point of the window, or as near to it as the menu fits. */
  open({ x, y }: Point, selection: Size | undefined): void {
    const { root } = this;
    const groups = MENU.map((items) => items.map((item) => this.create(item, selection)));
    this.items = groups.flat().filter(({ disabled }) => !disabled);
    root.replaceChildren(...groups.flatMap((items) => [element('hr'), ...items]).slice(1));
    root.hidden = false;
    root.style.left = `${clamp(x, 0, Math.max(0, innerWidth - root.offsetWidth))}px`;
    root.style.top = `${clamp(y, 0, Math.max(0, innerHeight - root.offsetHeight))}px`;
    this.items[0].focus();
  }

  private create(entry: MenuItem, selection: Size | undefined): HTMLButtonElement {
    const { action, keys, needsSelection } = entry;
    const item: HTMLButtonElement = element(
      'button',
      {
        type: 'button',
        role: 'menuitem',
        tabIndex: -1,
        disabled: needsSelection === true && !selection,
        ariaKeyShortcuts: keys?.replace('Ctrl', 'Control').replace('Cmd', 'Meta') ?? null,
        onclick: () => this.choose(action),
        onpointermove: () => item.focus(),
      },
      labelOf(entry, selection),
      element('span', { ariaHidden: 'true' }, keys ?? ''),
    );
    return item;
  }

  private choose(action: Action): void {
    this.owner.focus();
    this.run(action);
  }

  private key(event: KeyboardEvent): void {
    const at = this.items.findIndex((item) => item === document.activeElement);
    const places: Partial<Record<string, number>> = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 };
    const next = places[event.key];
    const action = actionFor(event);
    if (next !== undefined) this.items.at(next % this.items.length)?.focus();
    else if (event.key === 'Escape' || event.key === 'Tab') this.owner.focus();
    else if (action) this.choose(action);
    else return;
    consume(event);
  }
}
