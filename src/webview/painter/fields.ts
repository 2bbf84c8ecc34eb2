import type { Size } from '../../core/grid/grid';
import type { Change, Field } from '../../core/painter';
import { element, group } from '../dom';

type Input = HTMLInputElement | HTMLSelectElement;

/** The board's size and its other numbers, as a form. */
export class Fields {
  readonly root: HTMLElement = group('Board');
  private readonly inputs: Map<string, Input> = new Map();
  /** The value that each input has in the board, or will have once its change arrives. Any other value is unsent typing. */
  private readonly settled: WeakMap<Input, string> = new WeakMap();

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
      if (!input) continue;
      if (!this.isEdited(input) && input.value !== value) input.value = value;
      this.settled.set(input, value);
    }
  }

  /** Sends what has been typed and not sent yet. */
  commit(): void {
    const side = (name: string): number => Number(this.inputs.get(name)?.value);
    for (const [name, input] of this.inputs) {
      if (!this.isEdited(input)) continue;
      this.settled.set(input, input.value);
      this.change(
        name === 'width' || name === 'height'
          ? { kind: 'resize', width: side('width'), height: side('height') }
          : { kind: 'field', name, value: input.value },
      );
    }
  }

  get hasTyping(): boolean {
    return [...this.inputs.values()].some((input) => this.isEdited(input));
  }

  dropTyping(): void {
    for (const input of this.inputs.values()) input.value = this.settled.get(input) ?? input.value;
  }

  private isEdited(input: Input): boolean {
    return this.settled.has(input) && input.value !== this.settled.get(input);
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
    input.onchange = (): void => this.commit();
    input.onblur = (): void => this.commit();
    this.inputs.set(name, input);
    return input;
  }
}
