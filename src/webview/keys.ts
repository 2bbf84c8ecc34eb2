export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}

export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** By the letter, or by the key's position on a layout with no Latin letters. */
export function undoOrRedo(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}

/** VS Code would undo the document, or select all a moment late, over what is typed next. The field does these itself. */
export function keepFieldShortcut(event: KeyboardEvent): void {
  if (undoOrRedo(event) || ((event.ctrlKey || event.metaKey) && event.key === 'a')) event.stopPropagation();
}

/** VS Code listens on the page's window and runs its own keybindings. This keeps a key from it, and from the browser. */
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
