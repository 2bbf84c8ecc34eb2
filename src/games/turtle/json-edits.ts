// Adds to and removes from JSON lists and objects, and leaves every comment and all other layout alone.
// The parser's own `modify` drops comments beside a removed item, and parses again for each change.

import type { Edit, Span } from '../../core/text/edits';
import { commaAfter, forEachChild, type Json, type Node } from './json';

/** Removes the children at some indices, and adds new ones at the end. */
export function editChildren(
  json: Json,
  parent: Node,
  removed: ReadonlySet<number>,
  added: readonly string[],
): Edit[] {
  const { text } = json;
  const children: Span[] = [];
  forEachChild(json, parent, ({ key, start, end }) => children.push({ start: key?.start ?? start, end }));
  const closing = parent.end - 1;
  const last = children.at(-1);
  const trailingComma = last !== undefined && commaAfter(json, last) !== undefined;
  const edits: Edit[] = [];

  for (const index of removed) {
    const { start, end } = children[index];
    const comma = commaAfter(json, children[index]);
    const touches = comma === end;
    // The line break before a child may end a line comment, so it is removed only if the child is last on its line.
    const alone = /^[ \t]*(?:[\r\n]|$)/.test(text.slice(touches ? end + 1 : end, end + 200));
    const from = alone ? spaceBefore(text, start) : start - indentBefore(text, start).length;
    edits.push({ start: from, end: touches ? end + 1 : end, text: '' });
    if (comma !== undefined && !touches) edits.push({ start: comma, end: comma + 1, text: '' });
  }

  const kept = children.findLast((_, index) => !removed.has(index));
  const comma = kept && commaAfter(json, kept);
  if (added.length === 0)
    return comma !== undefined && !trailingComma
      ? [...edits, { start: comma, end: comma + 1, text: '' }]
      : edits;

  const lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const lead = leadFor(text, parent, last, lineBreak);
  const at = spaceBefore(text, closing);
  const afterComment = /\/\/[^\r\n]*$/.test(text.slice(last ? last.end : parent.start, at));
  const opening = afterComment && !lead.startsWith(lineBreak) ? lineBreak : lead;
  const close =
    !last && at === closing && lead.startsWith(lineBreak) ? lineBreak + lineIndent(text, parent.start) : '';
  const items = opening + added.join(`,${lead}`) + (trailingComma ? ',' : '') + close;
  if (!kept || comma !== undefined) return [...edits, { start: at, end: at, text: items }];
  const { end } = kept;
  return end === at
    ? [...edits, { start: at, end: at, text: `,${items}` }]
    : [...edits, { start: end, end, text: ',' }, { start: at, end: at, text: items }];
}

/** Returns what goes before a new child: a line break and an indent, or a space if the others share a line. */
function leadFor(text: string, parent: Node, last: Span | undefined, lineBreak: string): string {
  if (last) return startsLine(text, last.start) ? lineBreak + lineIndent(text, last.start) : ' ';
  const outer = lineIndent(text, parent.start);
  return startsLine(text, parent.key?.start ?? 0)
    ? lineBreak + outer + (outer.includes('\t') ? '\t' : '  ')
    : ' ';
}

function spaceBefore(text: string, offset: number): number {
  while (offset > 0 && /\s/.test(text[offset - 1])) offset--;
  return offset;
}

function indentBefore(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && /[ \t\u00a0]/.test(text[start - 1])) start--;
  return text.slice(start, offset);
}

function startsLine(text: string, offset: number): boolean {
  return /[\r\n]/.test(text.charAt(offset - indentBefore(text, offset).length - 1));
}

function lineIndent(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}
