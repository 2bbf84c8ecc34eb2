/** A stretch of a text, as UTF-16 offsets. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A piece of a text, and where it stands. */
export interface Token extends Span {
  readonly text: string;
}

/** Replaces a span. The edits of one list never overlap, and all refer to the text before any is made. */
export interface Edit extends Span {
  readonly text: string;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let at = 0;
  for (const edit of [...edits].sort((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return result + text.slice(at);
}

/** Returns the one smallest edit that turns `before` into `after`, or none if they are equal. */
export function smallestEdit(before: string, after: string): Edit[] {
  if (before === after) return [];
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  // An editor cannot place an edit inside a CRLF or a surrogate pair.
  if (/[\r\ud800-\udbff]/.test(before.charAt(head - 1))) head--;
  let tail = 0;
  while (tail < most - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  if (tail > 0 && /[\r\ud800-\udbff]/.test(before.charAt(before.length - 1 - tail))) tail--;
  return [{ start: head, end: before.length - tail, text: after.slice(head, after.length - tail) }];
}

export function contains(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}
