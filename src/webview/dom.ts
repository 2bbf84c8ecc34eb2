import * as codicons from './icons';

const ICONS: Readonly<Record<string, string>> = codicons;

/** Creates an element. Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** Returns a codicon. This is the only markup that the pages parse, and it is all from the bundle. */
export function icon(name: string): HTMLElement {
  return element('span', {
    className: `icon icon-${name}`,
    ariaHidden: 'true',
    innerHTML: ICONS[name] ?? '',
  });
}

/** Creates a toolbar button. `shortcut` is shown in the tooltip. */
export function iconButton(
  name: string,
  label: string,
  onclick: () => void,
  shortcut?: string,
): HTMLButtonElement {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return element(
    'button',
    { type: 'button', className: 'tool', ariaLabel: label, title, onclick },
    icon(name),
  );
}

export function textButton(
  label: string,
  onclick: () => void,
  className: string = 'secondary',
): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick }, label);
}

export function group(label: string, ...children: Node[]): HTMLElement {
  return element('div', { className: 'group', role: 'group', ariaLabel: label }, ...children);
}

/** Creates a warning that is hidden until there is a problem to show. */
export function problemBanner(...children: Node[]): HTMLElement {
  return element('div', { className: 'problem', role: 'alert', hidden: true }, icon('warning'), ...children);
}

/** Sets an element's text only if it differs, which spares a layout and keeps a screen reader from repeating it. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Shows a text in an element, or hides the element if there is none. */
export function showText(target: HTMLElement, text: string = ''): void {
  target.hidden = text === '';
  setText(target, text);
}

/** A region that only a screen reader notices. */
export class Announcer {
  readonly root: HTMLElement = element('div', { className: 'spoken', role: 'status' });

  /** Has the text read out. It goes in a new node each time, so that the same words twice are heard twice. */
  say(text: string): void {
    if (text) this.root.replaceChildren(element('p', {}, text.slice(0, 2000)));
  }
}
