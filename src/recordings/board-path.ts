// Finds and changes the path on a test's `board:` line. The rest of the test may have errors.
import { applyEdits, type Edit, smallestEdit, type Token } from '../core/text/edits';
import { Lines } from '../core/text/lines';
import { Problems } from '../core/text/problem';
import { readSections } from './sections';
import { writtenPath } from './write';

/** Returns the path of the board that a test names, with forward slashes. */
export function boardPathOf(test: string): string | undefined {
  return findPath(test)?.text.replaceAll('\\', '/');
}

/** Returns the smallest edit that makes a test name another path. It keeps the test's kind of slash. */
export function boardPathEdits(test: string, path: string): Edit[] {
  const old = findPath(test);
  if (!old) return [];
  const keepsDot = /^\.[/\\]/.test(old.text) && !path.startsWith('../');
  const written = keepsDot ? `./${path}` : writtenPath(path);
  const text = old.text.includes('\\') ? written.replaceAll('/', '\\') : written;
  return smallestEdit(test, applyEdits(test, [{ ...old, text }]));
}

function findPath(test: string): Token | undefined {
  const lines = new Lines(test);
  const board = readSections(lines, 0, new Problems(lines)).find(({ key }) => key === 'board');
  if (!board || board.value === '' || board.value === 'DEFAULT') return undefined;
  const end = lines.start(board.line) + lines.at(board.line).trimEnd().length;
  return { start: end - board.value.length, end, text: board.value };
}
