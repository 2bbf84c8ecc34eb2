import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8toString } from '@exodus/bytes/utf8.js';

/** Turns a file's bytes into text. A byte order mark overrides the label. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, labelFor(bytes));
}

/** Boards that old Notepad saved as Windows-1252 must still open. They are the files that are not UTF-8. */
function labelFor(bytes: Uint8Array): string {
  try {
    utf8toString(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}
