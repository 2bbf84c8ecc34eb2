import { withLineBreak } from '../core/text/lines';

/** Returns a short name for a text, which is the same whatever its line breaks are. */
export async function digestOf(text: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(withLineBreak(text, '\n')));
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}
