// The controls that the editor adds to a student's page. All text is set as text, and never as markup.
import type { FromReview, OwnOptionKey, ReviewedStudent, ReviewState } from '../../protocol';
import { find } from './report';

const OPTIONS: Readonly<Record<OwnOptionKey, string>> = {
  build: 'Build command',
  program: 'Program command',
  answers: 'Answers before the game, one on each line',
  mapAt: 'The fixed path of its map',
};

type TextKey = keyof ReviewedStudent['texts'];

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return make('button', { type: 'button', onclick }, label);
}

export class StudentForms {
  constructor(
    private readonly state: ReviewState,
    private readonly student: ReviewedStudent,
    /** What has been typed and not saved, for the whole class. It outlasts each new text of the report. */
    private readonly drafts: Map<string, string>,
    private readonly send: (message: FromReview) => void,
  ) {}

  addTo(page: HTMLElement): void {
    const { name } = this.student;
    const shown = new Set<number>();
    for (const section of page.querySelectorAll<HTMLElement>('[data-rules]')) {
      const rules = (section.dataset.rules ?? '').split(' ').map(Number);
      for (const rule of rules) shown.add(rule);
      const each = rules.length > 1 ? [this.ruleByRule('Each of these rules', rules)] : [];
      find('h3', section).after(make('div', { className: 'deciding' }, this.points(rules), ...each));
    }
    page
      .querySelector('.outdated')
      ?.append(button('It still holds', () => this.send({ type: 'confirm', name })));

    const passed = this.state.rules.map((_, index) => index).filter((index) => !shown.has(index));
    const options = this.state.optionKeys.map((key) => [key, this.field(key, OPTIONS[key])] as const);
    const run = (): void =>
      this.send({
        type: 'run',
        name,
        options: Object.fromEntries(options.map(([key, { input }]) => [key, input.value])),
      });
    const hasOptions = options.some(([, { input }]) => input.value !== '');
    // The head stays in view, so that it is plain whose points are being set.
    const head = make(
      'div',
      { className: 'head' },
      find('h2', page),
      find('.total', page),
      make(
        'p',
        { className: 'row' },
        button('Open Source', () => this.send({ type: 'openSource', name })),
        button('Run Again', run),
      ),
    );
    const controls = make(
      'div',
      { className: 'controls' },
      this.comment(),
      make(
        'details',
        { open: hasOptions },
        make('summary', {}, 'Run it another way'),
        ...options.map(([, { label }]) => label),
        button('Save and Run', run),
      ),
      ...(passed.length > 0 ? [this.ruleByRule('Change the points of a passed rule', passed)] : []),
    );
    page.prepend(head, ...page.querySelectorAll('.handed-in, .notice'), controls);
  }

  private comment(): HTMLElement {
    const { label, input } = this.field('comment', 'Comment for the student');
    const save = button('Save Comment', () =>
      this.send({ type: 'comment', name: this.student.name, text: input.value }),
    );
    const showIfChanged = (): void => {
      save.hidden = input.value.trim() === this.student.texts.comment;
    };
    input.addEventListener('input', showIfChanged);
    showIfChanged();
    return make('div', {}, label, save);
  }

  private field(key: TextKey, title: string): { label: HTMLElement; input: { value: string } & HTMLElement } {
    const { name, texts } = this.student;
    const draft = JSON.stringify([name, key]);
    if (this.drafts.get(draft)?.trim() === texts[key].trim()) this.drafts.delete(draft);
    const input = key === 'comment' || key === 'answers' ? make('textarea', {}) : make('input', {});
    input.value = this.drafts.get(draft) ?? texts[key];
    input.oninput = (): unknown => this.drafts.set(draft, input.value);
    return { label: make('label', { className: 'field' }, title, input), input };
  }

  private ruleByRule(title: string, rules: readonly number[]): HTMLElement {
    const rows = rules.map((index) => {
      const { id, statement } = this.state.rules[index];
      return this.points([index], make('code', { title: statement }, id));
    });
    return make('details', {}, make('summary', {}, title), ...rows);
  }

  /** Returns a form for the points of these rules together. */
  private points(indexes: readonly number[], title: Node | string = 'Points'): HTMLElement {
    const rules = indexes.map((index) => this.state.rules[index]);
    const given = indexes.flatMap((index) => this.student.given[index] ?? []);
    const weights = rules.map(({ weight }) => weight);
    const set = (points: readonly (number | null)[]): void =>
      this.send({
        type: 'points',
        name: this.student.name,
        points: rules.map(({ id }, at) => [id, points[at]]),
      });
    const value = given.length > 0 ? `${sum(given)}` : '';
    const input = make('input', {
      type: 'number',
      min: '0',
      max: `${sum(weights)}`,
      step: 'any',
      required: true,
      value,
    });
    // A page in the editor may not submit a form, so Enter is handled here.
    const submit = (): void => {
      if (input.reportValidity()) set(spread(input.valueAsNumber, weights));
    };
    input.onkeydown = ({ key }): void => {
      if (key === 'Enter') submit();
    };
    return make(
      'p',
      { className: 'row' },
      make('label', {}, title, ' ', input, ` of ${sum(weights)}`),
      button('Set', submit),
      button('All', () => set(weights)),
      button('None', () => set(weights.map(() => 0))),
      ...(given.length > 0 ? [button('Take Back', () => set(weights.map(() => null)))] : []),
    );
  }
}

/** Shares points among rules by their weights, in hundredths as far as that adds up. */
function spread(points: number, weights: readonly number[]): number[] {
  const whole = sum(weights) || 1;
  const shares = weights.map((weight) => Math.min(weight, Math.floor((100 * points * weight) / whole) / 100));
  for (const step of [0.01, Infinity])
    for (const [index, weight] of weights.entries())
      shares[index] = Math.min(
        weight,
        sum([shares[index], Math.max(0, Math.min(step, points - sum(shares)))]),
      );
  return shares;
}

function sum(numbers: readonly number[]): number {
  return Number(numbers.reduce((total, number) => total + number, 0).toFixed(6));
}
