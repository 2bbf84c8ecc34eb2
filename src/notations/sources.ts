// Tells a picture from a text, and loads the notation for pictures when one is met.
import { decode } from '../core/text/decode';
import type { Notation, Source } from './notation';

/** Matches the start of a PNG, JPEG, GIF, WebP or BMP file. Any but a PNG is refused, with advice on converting it. */
const PICTURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4})/s;

/** A picture stays bytes, whatever its file is called. Anything else is text. */
export function sourceOf(bytes: Uint8Array): Source {
  return PICTURE.test(String.fromCharCode(...bytes.subarray(0, 12))) ? bytes : decode(bytes);
}

/** Returns the notations that a source needs besides those in the list. */
export async function notationsFor(source: Source): Promise<Notation[]> {
  return typeof source === 'string' ? [] : [(await import('./picture')).picture];
}
