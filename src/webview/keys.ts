export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}

export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Returns the letter that is pressed with Ctrl or Cmd. On a layout with no Latin letters, it goes by the key's position. */
export function shortcutLetter(event: KeyboardEvent): string | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  return (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
}

export function undoOrRedo(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const letter = shortcutLetter(event);
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}

/**
 * Lets a text field handle undo, redo and select all itself. VS Code would undo the document instead,
 * and would select all a moment late, so that what is typed next is lost.
 */
export function keepFieldShortcut(event: KeyboardEvent): void {
  if (undoOrRedo(event) || ((event.ctrlKey || event.metaKey) && event.key === 'a')) event.stopPropagation();
}

/** Keeps a key from the browser and from VS Code, which listens on the page's window to run its own keybindings. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Calls `focus` when the page gets the keyboard and nothing in it has it. */
export function focusWithPage(focus: () => void): void {
  const settle = (): void => {
    if (document.activeElement === document.body) focus();
  };
  window.addEventListener('focus', settle);
  if (document.hasFocus()) settle();
}
