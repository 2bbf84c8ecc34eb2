import { INKS } from '../../core/tiles';
import type { Palette } from '../../render/shapes';

/** Returns the colours that board.css gives each ink in the present theme. */
export function readPalette(): Palette {
  const probe = document.body.appendChild(document.createElement('span'));
  // The system's forced colours would make every ink the same.
  probe.style.setProperty('forced-color-adjust', 'none');
  const entries = INKS.map((ink) => {
    probe.style.color = `var(--ink-${ink})`;
    return [ink, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(entries) as Palette;
}

export function onThemeChange(listener: () => void): void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['class'] });
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function mayAnimate(): boolean {
  return !reducedMotion.matches && !document.body.classList.contains('vscode-reduce-motion');
}
