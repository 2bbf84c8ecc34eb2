import type { Control } from '../../core/game';
import type { FromPanel, PanelAction } from '../../protocol';
import { hasModifier, keyName, undoOrRedo } from '../keys';

const ACTION_KEYS: Readonly<Record<string, PanelAction>> = {
  h: 'hint',
  i: 'describe',
  ',': 'undo',
  '.': 'redo',
  escape: 'stop',
};

/** What a game lets the player do. */
export interface Inputs {
  readonly controls: readonly Control[];
  readonly actions: readonly PanelAction[];
}

/** Returns the message for a key, if it has one. Keys that go by position come first, so that WASD is in the same place on any layout. */
export function messageForKey(event: KeyboardEvent, { controls, actions }: Inputs): FromPanel | undefined {
  const key = keyName(event);
  const history = undoOrRedo(event);
  if (history) return { type: history };
  // Space presses whichever button has the keyboard.
  if (hasModifier(event) || (event.code === 'Space' && event.target instanceof HTMLButtonElement))
    return undefined;
  const control =
    controls.find(({ keys }) => keys.includes(event.code) || keys.includes(event.key)) ??
    controls.find(({ keys }) => keys.includes(key));
  if (control) return { type: 'command', line: control.command };
  const action = ACTION_KEYS[key];
  return actions.includes(action) ? { type: action } : undefined;
}

/** Reports clicks on an element, but not the one that gives the page the keyboard. A finger is left to `onTouch`. */
export function onClickWhileFocused(target: HTMLElement, click: (event: MouseEvent) => void): void {
  let focusedAt = 0;
  window.addEventListener('focus', () => (focusedAt = performance.now()));
  target.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'touch') return;
    // The page may be told of its focus before the press that caused it, but the press is stamped earlier.
    if (event.button === 0 && document.hasFocus() && focusedAt < event.timeStamp) click(event);
  });
}

/** Returns a line that tells the player a game's keys, or on a touch screen its gestures. */
export function usageOf({ controls, actions }: Inputs): string {
  if (matchMedia('(pointer: coarse)').matches) return 'Swipe, or tap along a straight line.';
  const lettered = controls.flatMap(({ label, keys }) =>
    keys.filter((key) => key.length === 1).map((key) => `${key.toUpperCase()}: ${label}`),
  );
  const walks = controls.some(({ keys }) => keys.includes('ArrowLeft'));
  return [
    ...(walks ? ['Arrows or WASD: Move'] : []),
    ...lettered,
    ...(actions.includes('hint') ? ['H: Hint'] : []),
  ]
    .map((part) => part.replaceAll(' ', '\u00a0'))
    .join(' · ');
}
