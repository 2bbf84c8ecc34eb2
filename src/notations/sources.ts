// Tells a picture from a text, and loads the notation for pictures when one is met.
import { decode } from '../core/text/decode';
import type { Notation, Source } from './notation';

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** A PNG picture stays bytes, whatever its file is called. Anything else is text. */
export function sourceOf(bytes: Uint8Array): Source {
  return PNG_SIGNATURE.every((byte, index) => bytes[index] === byte) ? bytes : decode(bytes);
}

/** Returns the notations that a source needs besides those in the list. */
export async function notationsFor(source: Source): Promise<Notation[]> {
  return typeof source === 'string' ? [] : [(await import('./picture')).picture];
}
