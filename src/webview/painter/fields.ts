import type { Size } from '../../core/grid/grid';
import type { Change, Field } from '../../core/painter';
import { element, group } from '../dom';

type Input = HTMLInputElement | HTMLSelectElement;

/** The board's size and its other numbers, as a form. */
export class Fields {
  readonly root: HTMLElement = group('Board');
  private readonly inputs: Map<string, Input> = new Map();
  /** The inputs in which the user has typed something that is not sent yet. */
  private readonly edited: Set<Input> = new Set();

  constructor(private readonly change: (change: Change) => void) {
    this.root.classList.add('fields');
  }

  show(size: Size, own: readonly Field[]): void {
    const sides: Field[] = [
      { name: 'width', label: 'Width', value: String(size.width), input: 'number' },
      { name: 'height', label: 'Height', value: String(size.height), input: 'number' },
    ];
    const fields = [...own, ...sides];
    if (fields.map(({ name }) => name).join() !== [...this.inputs.keys()].join()) {
      this.inputs.clear();
      this.root.replaceChildren();
      for (const field of fields)
        this.root.append(element('label', {}, field.label, this.create(field, sides.includes(field))));
    }
    for (const { name, value } of fields) {
      const input = this.inputs.get(name);
      if (input && !this.edited.has(input) && input.value !== value) input.value = value;
    }
  }

  private create({ name, input: kind }: Field, isSide: boolean): Input {
    const input =
      typeof kind === 'string'
        ? element('input', {
            type: kind,
            className: kind,
            ...(kind === 'number' && { min: isSide ? '1' : '0' }),
          })
        : element('select', {}, ...kind.map((option) => element('option', {}, option)));
    const side = (which: string): number => Number(this.inputs.get(which)?.value);
    input.addEventListener('input', () => this.edited.add(input));
    input.addEventListener('blur', () => this.edited.delete(input));
    input.onchange = (): void => {
      this.edited.delete(input);
      this.change(
        isSide
          ? { kind: 'resize', width: side('width'), height: side('height') }
          : { kind: 'field', name, value: input.value },
      );
    };
    this.inputs.set(name, input);
    return input;
  }
}
