const IS_MAC = /Macintosh|iPad|iPhone/.test(navigator.userAgent);
/** The name of the key for shortcuts, and the keys for Redo, as tooltips give them. */
export const MODIFIER = IS_MAC ? 'Cmd' : 'Ctrl';
export const REDO_KEYS = IS_MAC ? 'Cmd+Shift+Z' : 'Ctrl+Y';

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
}

export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

const PUNCTUATION: Readonly<Record<string, string>> = { Comma: ',', Period: '.' };

/** Returns a key's name in lower case. A letter of another alphabet stands for the key at its place on a US keyboard. */
export function keyName({ key, code }: KeyboardEvent): string {
  const isOtherAlphabet = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);
  return (isOtherAlphabet ? (PUNCTUATION[code] ?? code.replace('Key', '')) : key).toLowerCase();
}

/** Returns the name of the key that is pressed with Ctrl or Cmd. */
export function shortcutLetter(event: KeyboardEvent): string | undefined {
  return (event.ctrlKey || event.metaKey) && !event.altKey ? keyName(event) : undefined;
}

export function undoOrRedo(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const letter = shortcutLetter(event);
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}

/**
 * Carries out undo, redo and select all in a text field. VS Code would undo the document instead, and would
 * select all a moment late. The browser cannot be left to it, because on a Mac it does these only through its menu.
 */
export function runFieldShortcut(event: KeyboardEvent): void {
  const command = shortcutLetter(event) === 'a' ? 'selectAll' : undoOrRedo(event);
  if (!command) return;
  consume(event);
  document.execCommand(command);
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
