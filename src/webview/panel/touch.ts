import { type Direction, DX, DY, type Point } from '../../core/grid/grid';
import type { FromPanel } from '../../protocol';
import type { Inputs } from './input';

/** A finger that moves this far, in CSS pixels, has swiped. */
const SWIPE_LENGTH = 24;

/** Reports one finger's taps and swipes when it lifts. A second finger cancels the gesture. */
export function onTouch(
  target: HTMLElement,
  tap: (event: MouseEvent) => void,
  swipe: (direction: Direction) => void,
): void {
  let start: PointerEvent | undefined;
  target.addEventListener('pointerdown', (event) => {
    start = event.pointerType === 'touch' && event.isPrimary ? event : undefined;
  });
  // Chromium would take a quick swipe for a fling, and use up the next tap to stop it.
  target.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  target.addEventListener('pointerup', (event) => {
    if (!start) return;
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    start = undefined;
    if (Math.hypot(dx, dy) < SWIPE_LENGTH) tap(event);
    else if (Math.abs(dx) > Math.abs(dy)) swipe(dx > 0 ? 1 : 3);
    else swipe(dy > 0 ? 2 : 0);
  });
}

/** Returns the message for one step in a direction. A game with no control for that walks to the next square. */
export function swipeMessage(
  direction: Direction,
  { controls }: Inputs,
  player: Point | undefined,
): FromPanel | undefined {
  const control = controls.find((each) => each.direction === direction);
  if (control) return { type: 'command', line: control.command };
  if (!player) return undefined;
  const [x, y] = [player.x + DX[direction], player.y + DY[direction]];
  return x >= 0 && y >= 0 ? { type: 'walk', x, y } : undefined;
}
