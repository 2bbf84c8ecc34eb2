export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}

export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Recognises the keys for undo and redo by their letter, or by their position on a layout with no Latin letters. */
export function undoOrRedo(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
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
