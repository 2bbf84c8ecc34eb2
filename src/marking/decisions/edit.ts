// Changes single values in the text of `decisions.json`. The rest keeps its layout and comments, which the
// `modify` of jsonc-parser does not promise: it formats the lines that it touches, and removes comments.
import { createScanner, type Node, parseTree } from 'jsonc-parser';
import { applyEdits, type Edit } from '../../core/text/edits';
import { withLineBreak } from '../../core/text/lines';
import { type DecisionChange, EMPTY_DECISIONS } from './decision';

/** Returns the text with the changes made to one student's entry. The text must have no mistakes. */
export function withChanges(text: string, name: string, changes: readonly DecisionChange[]): string {
  return changes.reduce((before, { path, value }) => change(before, [name, ...path], value), text);
}

function change(text: string, path: readonly string[], value: unknown): string {
  const lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const root = parseTree(text, [], { allowTrailingComma: true });
  // A file that is empty, or has only comments, gets its object.
  if (!root)
    return change(
      text.replace(/[^\r\n]$/, `$&${lineBreak}`) + withLineBreak(EMPTY_DECISIONS, lineBreak),
      path,
      value,
    );
  let node: Node = root;
  for (const [depth, key] of path.entries()) {
    const nested = path.slice(depth + 1).reduceRight((inner, outer) => ({ [outer]: inner }), value);
    const property: Node | undefined = node.children?.find(
      ({ children }) => String(children?.[0].value).normalize() === key.normalize(),
    );
    const found: Node | undefined = property?.children?.[1];
    if (!property || !found)
      return value === undefined ? text : applyEdits(text, insertion(text, node, key, nested, lineBreak));
    if (found.type !== 'object') {
      if (value !== undefined) return applyEdits(text, [replacing(found, JSON.stringify(nested))]);
      return depth === path.length - 1 ? applyEdits(text, removal(text, property)) : text;
    }
    node = found;
  }
  return text;
}

/** Adds a property at an object's end: on a line of its own if the object has several lines. */
function insertion(text: string, object: Node, key: string, value: unknown, lineBreak: string): Edit[] {
  const last = object.children?.at(-1);
  const inside = text.slice(object.offset, endOf(object) - 1);
  const end = object.offset + inside.trimEnd().length;
  const comma = last && commaAfter(text, last) === undefined ? [inserting(endOf(last), ',')] : [];
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const property = `${JSON.stringify(key)}: ${JSON.stringify(value, undefined, unit)}`;
  if (!/[\r\n]/.test(inside)) {
    const padding = inside === '{' ? ' ' : '';
    return [...comma, inserting(end, ` ${property.replace(/\n\s*/g, ' ')}${padding}`)];
  }
  const indent = last ? indentAt(text, last.offset) : indentAt(text, object.offset) + unit;
  return [...comma, inserting(end, `\n${property}`.replaceAll('\n', lineBreak + indent))];
}

/** Removes a property with one comma, and its line if nothing else stands there. */
function removal(text: string, property: Node): Edit[] {
  const siblings = property.parent?.children ?? [];
  const previous = siblings.slice(0, siblings.indexOf(property)).at(-1);
  const comma = commaAfter(text, property) ?? (previous && commaAfter(text, previous));
  const [before, after] = [text.slice(0, property.offset), text.slice(endOf(property))];
  const isLastOnLine = /^,?[ \t]*[\r\n]/.test(after);
  const space = (isLastOnLine ? /(\r\n?|\n)?[ \t]*$/ : /(?<=[,{]) ?$/).exec(before)?.[0] ?? '';
  return [
    { start: property.offset - space.length, end: endOf(property), text: '' },
    ...(comma === undefined ? [] : [{ start: comma, end: comma + 1, text: '' }]),
  ];
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function indentAt(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function inserting(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

function replacing(node: Node, text: string): Edit {
  return { start: node.offset, end: endOf(node), text };
}
