/**
 * Turns a file's bytes into text: UTF-16 by its byte order mark, else UTF-8,
 * else Windows-1252, which is what old Notepad writes.
 */
export function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  const text = new TextDecoder().decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return marked || !text.includes('\ufffd') || isUtf8(bytes)
    ? text
    : new TextDecoder('windows-1252').decode(bytes);
}

/** Many times slower than plain decoding, so it is asked only when in doubt. */
function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
