// Finds the rows of every maze in a text, so that each way of drawing works inside each wrapper.
import type { Span } from '../../core/text/edits';
import { Lines } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import type { Block } from './block';
import { literalBlocks } from './code';
import { withoutMargins } from './margins';
import { countingIn, withoutNumbering } from './numbering';
import { plainBlocks } from './plain';

/** A Markdown fence, or the quotes of a string that has several lines. */
const OPENING = /(```|~~~(?=[a-z]*[\r\n]))[\w-]*|"""|'''|`/g;

/**
 * Returns the blocks in the order of the file. Two of them overlap only if it is unclear where a maze ends.
 * @throws UserError if the text is JSON with no rows in it, since its lines are no drawing.
 */
export function findBlocks(text: string): Block[] {
  const lines = new Lines(text);
  // The quoted names of a data frame's columns are no rows.
  const literals = literalBlocks(lines).filter(
    ({ span }) => !countingIn(lines.at(lines.locate(span.start).line)),
  );

  const isFree = ({ start, end }: Span): boolean =>
    !literals.some(({ span }) => span.start < end && start < span.end);
  const enclosed = enclosures(text)
    .filter(isFree)
    .flatMap((region) => plainBlocks(lines, region));
  const wrapped = [...literals, ...enclosed].sort((a, b) => a.span.start - b.span.start);
  if (wrapped.length === 0 && isJson(text))
    throw new UserError(
      'This JSON holds no maze. A maze has an array or a string for each row, or four wall flags for each cell.',
    );
  const found = wrapped.length > 0 ? wrapped : plainBlocks(lines, { start: 0, end: text.length });
  const tall = found.filter(({ rows }) => rows.length > 2);
  return (tall.length > 0 ? tall : found).map((block) =>
    block.isCode ? block : withoutNumbering(withoutMargins(block)),
  );
}

function isJson(text: string): boolean {
  if (!/^\s*[[{]/.test(text)) return false;
  try {
    JSON.parse(text.trim());
    return true;
  } catch {
    return false;
  }
}

function enclosures(text: string): Span[] {
  const spans: Span[] = [];
  if (!['`', '~~~', '"""', "'''"].some((quote) => text.includes(quote[0]) && text.includes(quote)))
    return spans;
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const quote = match[1] ?? match[0];
    const [start, end] = [opening.lastIndex, text.indexOf(quote, opening.lastIndex)];
    if (end === -1) break;
    opening.lastIndex = end + quote.length;
    // These characters can be squares too. As quotes they begin a line or follow code.
    const isQuote = /(^|[\r\n=(:,]|return)\s*[a-z]?$/i.test(
      text.slice(Math.max(0, match.index - 20), match.index),
    );
    if (isQuote && /[\r\n]/.test(text.slice(start, end))) spans.push({ start, end });
  }
  return spans;
}
