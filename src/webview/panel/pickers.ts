import type { Choice } from '../../core/game';
import type { Choices } from '../../core/play';
import { element, icon } from '../dom';

/** A drop-down list for each of a game's choices. Picking a value starts a new game. */
export class Pickers {
  readonly root: HTMLElement = element('div', { className: 'pickers', hidden: true });
  private lists: HTMLSelectElement[] = [];
  private declared: string = '';
  /** After a pick by mouse the board takes the keyboard. Arrow keys pick too, and must be able to go on to the next value. */
  private isByPointer: boolean = false;

  constructor(
    private readonly pick: (choices: Choices) => void,
    private readonly leave: () => void,
  ) {}

  /** The lists are made again only for another game, so that one which has the keyboard keeps it. */
  show(choices: readonly Choice[], chosen: Choices, canPick: boolean): void {
    const declared = JSON.stringify(choices);
    if (declared !== this.declared) {
      this.declared = declared;
      this.lists = choices.map((choice) => this.listFor(choice));
      this.root.replaceChildren(
        ...choices.map((choice, index) =>
          element('label', { className: 'stat' }, icon(choice.icon), this.lists[index]),
        ),
      );
      this.root.hidden = choices.length === 0;
    }
    for (const [index, { name, label, values }] of choices.entries()) {
      const value = chosen[name];
      const effect = canPick ? 'Picking another starts a new game.' : 'A saved game keeps its own.';
      Object.assign(this.lists[index], {
        value,
        disabled: !canPick,
        title: `${label}: ${values[value]} ${effect}`,
      });
    }
  }

  private listFor({ name, label, values }: Choice): HTMLSelectElement {
    const options = Object.entries(values).map(([value, title]) =>
      element('option', { value, title }, value),
    );
    const list = element('select', { ariaLabel: label }, element('optgroup', { label }, ...options));
    list.onpointerdown = (): void => {
      this.isByPointer = true;
    };
    list.onkeydown = ({ key }): void => {
      this.isByPointer = false;
      if (key === 'Escape') this.leave();
    };
    list.onchange = (): void => {
      if (this.isByPointer) this.leave();
      this.pick({ [name]: list.value });
    };
    return list;
  }
}
