// What the painter's menu offers, and the keys for it.
import type { Size } from '../../core/grid/grid';
import type { ArrangeAction } from '../../protocol';
import { hasModifier, keyName, MODIFIER, shortcutLetter } from '../keys';

export type Action = Exclude<ArrangeAction, 'move'> | 'selectAll';

export interface MenuItem {
  readonly action: Action;
  readonly label: string;
  readonly keys?: string;
  readonly needsSelection?: boolean;
}

export const MENU: readonly (readonly MenuItem[])[] = [
  [
    { action: 'cut', label: 'Cut', keys: `${MODIFIER}+X`, needsSelection: true },
    { action: 'copy', label: 'Copy', keys: `${MODIFIER}+C`, needsSelection: true },
    { action: 'paste', label: 'Paste', keys: `${MODIFIER}+V` },
    { action: 'clear', label: 'Clear', keys: 'Delete', needsSelection: true },
    { action: 'selectAll', label: 'Select All', keys: `${MODIFIER}+A` },
  ],
  [
    { action: 'flipHorizontally', label: 'Flip Horizontally', keys: 'H', needsSelection: true },
    { action: 'flipVertically', label: 'Flip Vertically', keys: 'V', needsSelection: true },
    { action: 'rotateRight', label: 'Rotate Right', keys: 'T', needsSelection: true },
    { action: 'rotateLeft', label: 'Rotate Left', keys: 'Shift+T', needsSelection: true },
  ],
  [
    { action: 'insertRowAbove', label: 'Insert Row Above', keys: 'I' },
    { action: 'insertRowBelow', label: 'Insert Row Below' },
    { action: 'insertColumnLeft', label: 'Insert Column Left', keys: 'Shift+I' },
    { action: 'insertColumnRight', label: 'Insert Column Right' },
  ],
  [
    { action: 'deleteRow', label: 'Delete Row', keys: 'X' },
    { action: 'deleteColumn', label: 'Delete Column', keys: 'Shift+X' },
  ],
];

/** Rows and columns come and go as many at a time as the selection has. */
export function labelOf({ label }: MenuItem, selection: Size | undefined): string {
  return label.replace(/Row|Column/, (line) => {
    const amount = selection?.[line === 'Row' ? 'height' : 'width'] ?? 1;
    return amount > 1 ? `${amount} ${line}s` : line;
  });
}

export function actionFor(event: KeyboardEvent): Action | undefined {
  const isShortcut = shortcutLetter(event) !== undefined;
  if (hasModifier(event) && !isShortcut) return undefined;
  // A Mac's Delete key is called Backspace.
  const name = keyName(event).replace('backspace', 'delete');
  const pressed = `${isShortcut ? `${MODIFIER}+` : ''}${event.shiftKey ? 'Shift+' : ''}${name}`.toLowerCase();
  return MENU.flat().find(({ keys }) => keys?.toLowerCase() === pressed)?.action;
}
