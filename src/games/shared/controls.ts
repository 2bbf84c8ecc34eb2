import type { Control } from '../../core/game';

/** Returns controls for the arrow keys and WASD, given the commands for north, east, south and west. */
export function moveControls([north, east, south, west]: readonly string[]): Control[] {
  return [
    { action: 'up', label: 'Move Up', command: north, keys: ['ArrowUp', 'KeyW'], direction: 0 },
    { action: 'right', label: 'Move Right', command: east, keys: ['ArrowRight', 'KeyD'], direction: 1 },
    { action: 'down', label: 'Move Down', command: south, keys: ['ArrowDown', 'KeyS'], direction: 2 },
    { action: 'left', label: 'Move Left', command: west, keys: ['ArrowLeft', 'KeyA'], direction: 3 },
  ];
}

/** Returns a control that has no key and no button, and is only in the command palette. */
export function paletteControl(action: string, label: string, command: string = action): Control {
  return { action, label, command, keys: [] };
}
