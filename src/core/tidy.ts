// What pasting or a spreadsheet does to a board's text, where that can be undone without doubt.
import type { Reading } from './format';
import type { Board } from './play';
import { Problems, replaceWith } from './text/problem';

/** One kind of damage. */
export interface Tidier {
  readonly code: 'code-fence' | 'curly-quotes' | 'spreadsheet';
  /** Names the cause, in a sentence. */
  readonly cause: string;
  readonly fixTitle: string;
  /** Returns the text without the damage, or the same text if it has none. */
  tidy(text: string): string;
}

const FENCE: Tidier = {
  code: 'code-fence',
  cause: 'This board is inside a Markdown code fence.',
  fixTitle: 'Keep only what is inside the fence',
  tidy: unfenced,
};

/** Returns what is inside a text's first Markdown code fence, or the whole text if it has none. */
export function unfenced(text: string): string {
  const opening = text.includes('```') ? /^\ufeff?```[\w -]*(\r\n?|\n)/m.exec(text) : null;
  if (!opening) return text;
  const rest = text.slice(opening.index + opening[0].length);
  return rest.slice(0, /^```/m.exec(rest)?.index);
}

/**
 * Reads a text. If that fails and tidying changes the text, the tidy one is read in its place. The damage
 * is then the only problem: a warning if the tidy text is a board, and an error if it has errors of its own.
 */
export function readTidily<B extends Board>(
  text: string,
  tidiers: readonly Tidier[],
  read: (text: string) => Reading<B>,
): Reading<B> {
  const reading = read(text);
  if (reading.board || reading.problems[0]?.code === 'file-too-large') return reading;
  let tidy = text;
  const causes = [FENCE, ...tidiers].filter((tidier) => tidy !== (tidy = tidier.tidy(tidy)));
  if (causes.length === 0) return reading;

  const { board } = read(tidy);
  const [{ code, fixTitle }] = causes;
  const cause = causes.map((tidier) => tidier.cause).join(' ');
  const problems = new Problems(text);
  const span = problems.lines.span(0);
  const fix = replaceWith(fixTitle, { start: 0, end: text.length }, tidy);
  if (board)
    problems.warn(
      code,
      `${cause} It is read as if it were clean, but other programs will not expect this.`,
      span,
      fix,
    );
  else problems.error(code, `${cause} Mend that first.`, span, fix);
  return { problems: problems.list(), board, isTidied: true };
}
