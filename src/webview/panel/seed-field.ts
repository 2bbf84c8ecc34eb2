import { isSeed, MAX_SEED } from '../../core/random';
import { wholeNumber } from '../../core/text/numbers';
import { element, showText } from '../dom';

/** Shows the game's seed, and takes another. What is typed counts only once Enter is pressed. */
export class SeedField {
  readonly input: HTMLInputElement = element('input', {
    type: 'text',
    className: 'seed',
    inputMode: 'numeric',
    title: 'Type a seed, and press Enter to start a new game',
    spellcheck: false,
    autocomplete: 'off',
  });
  /** Says why a seed was refused. */
  readonly refusal: HTMLElement = element('div', {
    id: 'refusal',
    className: 'refusal',
    role: 'alert',
    hidden: true,
  });

  constructor(
    private readonly start: (seed: number) => void,
    private readonly leave: () => void,
  ) {
    this.input.onfocus = (): void => this.input.select();
    this.input.oninput = (): void => this.setRefusal('');
    this.input.onkeydown = (event): void => this.key(event);
    this.input.onblur = (): void => {
      this.input.value = this.input.defaultValue;
      this.setRefusal('');
    };
  }

  show(seed: string): void {
    if (seed !== this.input.defaultValue) this.input.value = this.input.defaultValue = seed;
  }

  private key({ key, isComposing }: KeyboardEvent): void {
    if (isComposing) return;
    if (key === 'Escape') this.leave();
    if (key !== 'Enter') return;
    const seed = wholeNumber(this.input.value.trim());
    if (!isSeed(seed)) return this.setRefusal(`A seed is a whole number from 0 to ${MAX_SEED}.`);
    this.leave();
    this.start(seed);
  }

  private setRefusal(message: string): void {
    showText(this.refusal, message);
    this.input.ariaInvalid = String(message !== '');
    if (message) this.input.setAttribute('aria-describedby', this.refusal.id);
    else this.input.removeAttribute('aria-describedby');
  }
}
