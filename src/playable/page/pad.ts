import type { Control } from '../../core/game';
import { element, icon, iconButton } from '../../webview/dom';

/** Buttons under the thumbs, for each control that has a key. The style shows them only on a touch screen. */
export class Pad {
  readonly root: HTMLElement = element('div', {
    className: 'pad',
    role: 'group',
    ariaLabel: 'Touch controls',
  });
  private shown: readonly Control[] | undefined;

  constructor(private readonly enter: (line: string) => void) {}

  show(controls: readonly Control[]): void {
    if (controls === this.shown) return;
    this.shown = controls;
    const arrows = element('div', { className: 'arrows' });
    const others = element('div', { className: 'others' });
    for (const { label, command, keys, direction, icon: name = '' } of controls) {
      const onclick = (): void => this.enter(command);
      if (direction !== undefined) {
        const arrow = arrows.appendChild(iconButton('arrow-up', label, onclick));
        arrow.className = `direction-${direction}`;
      } else if (keys.length > 0) {
        others.append(element('button', { type: 'button', onclick }, icon(name), label));
      }
    }
    this.root.replaceChildren(...[others, arrows].filter((part) => part.hasChildNodes()));
  }
}
