// Rows with a mark for each square: one character, two or three, an emoji, or a value between separators.
import { checkSize } from '../../core/limits';
import { count } from '../../core/text/phrases';
import { type Block, ranked, shapeDoubt } from '../wrappers/block';
import { BLANK, Drawing } from './drawing';
import { type Cutter, type Layout, times } from './layout';
import { wideSquares } from './wide';

const SEPARATORS = [',', ';', '\t'];
const NUMBER = /^([-+]?(\d+\.\d*|\.\d+|\d+(?=e))(e[-+]?\d+)?|0x[\da-f]+)$/i;
const RULE = /^[-+=\u2500-\u257f]+$/;
/** One character as a person counts them, with its accents, its variation selector and whatever is joined to it. */
const CHARACTER = /[^](?:[\p{M}\p{Emoji_Modifier}]|\u200d[^])*/gu;
const IS_COMPOUND = /[\u0300-\u036f]|\u200d|\u20e3|\ufe0e|\ufe0f|[\ud800-\udbff]/;
const BEYOND_LATIN = /[\u0100-\uffff]/;
const IS_WIDE = /\p{Emoji_Presentation}|\ufe0f|[\u3000-\u9fff\uff01-\uff60]/u;

export function readSquares(block: Block): Layout {
  const cutter = separated(block) ?? spacedOut(block) ?? words(block) ?? emoji(block) ?? wideSquares(block);
  return cutter ? cutUp(block, cutter) : characters(block);
}

/** Returns a value without its quotes, and a number in its shortest form. */
export function plainValue(piece: string): string {
  const text = piece.trim();
  const value = (/^(["']).*\1$/.test(text) ? text.slice(1, -1) : text).trim();
  if (value.length === 1) return value;
  return NUMBER.test(value) ? String(Number(value)) : value.replace(/\ufe0f|["[\]{}]/g, '') || BLANK;
}

export function characters(block: Block): Layout {
  const rows = block.rows.map((row) =>
    /[,;]\s*$/.test(row.slice(-2)) ? row.replace(/(?<![\s,;])[\s,;]+$/, '') : row,
  );
  const width = rows.reduce((most, row) => Math.max(most, row.trimEnd().length), 0);
  const drawing = new Drawing({ width, height: rows.length });
  rows.forEach((row, y) => drawing.setRow(y, row));
  const tabbed = rows.findIndex((row) => row.trimEnd().includes('\t'));
  const cause = 'This row has a tab, which may stand for any number of squares.';
  const tail = tailOf(block.rows, (row) => row.slice(width));
  return {
    id: 'characters',
    drawing,
    doubt: tabbed === -1 ? undefined : shapeDoubt(block, tabbed, cause, rows[tabbed].indexOf('\t')),
    locate: (_, { x, y }) => ({ line: y, column: x }),
    write: ({ width, height }, markAt) =>
      times(height, (y) => times(width, (x) => markAt(x, y)).join('') + tail),
  };
}

/** Returns what follows the last square of every row, such as a space or a comma. */
function tailOf(rows: readonly string[], tailIn: (row: string) => string): string {
  const tail = tailIn(rows[0]);
  return rows.slice(1, -1).every((row) => tailIn(row) === tail) ? tail : '';
}

function cutUp(block: Block, cutter: Cutter): Layout {
  const marks = new Map<string, string>();
  /** How each mark was first written, with any quotes and decimals. */
  const spellings = new Map<string, string>();
  const markOf = (piece: string): string => {
    let mark = marks.get(piece);
    if (mark === undefined) {
      mark = cutter.markOf(piece);
      marks.set(piece, mark);
      if (!spellings.has(mark)) spellings.set(mark, cutter.isTable ? piece.trim() : piece);
    }
    return mark;
  };
  const height = block.rows.length;
  const lengths = block.rows.map((row) => {
    const length = cutter.cut(row).findLastIndex((piece) => markOf(piece) !== BLANK) + 1;
    checkSize({ width: length, height });
    return length;
  });
  const width = lengths.reduce((a, b) => Math.max(a, b));
  const drawing = new Drawing({ width, height });
  block.rows.forEach((row, y) => {
    const pieces = cutter.cut(row);
    for (let x = 0; x < Math.min(width, pieces.length); x++) drawing.set(x, y, markOf(pieces[x]));
    lengths[y] = Math.min(width, pieces.length);
  });

  const [[usual]] = ranked(lengths);
  const uneven =
    cutter.isTable && drawing.share(BLANK) < 0.1 ? lengths.findIndex((length) => length !== usual) : -1;
  const cause = `This row has ${count(lengths[uneven], 'square')}, but most have ${usual}.`;
  const offsetOf = (row: string, x: number): number => {
    const pieces = cutter.cut(row);
    let at = 0;
    for (let index = 0; index < Math.min(x, pieces.length); index++)
      at = row.indexOf(pieces[index], at) + pieces[index].length + Math.min(1, cutter.glue.length);
    if (x >= pieces.length) return at + (x - pieces.length) * (pieces[0]?.length + cutter.glue.length || 1);
    return row.indexOf(pieces[x], at) + Math.max(0, pieces[x].search(/[^\s"']/));
  };
  const tail =
    cutter.glue === '' || drawing.count(BLANK) > 0
      ? ''
      : tailOf(block.rows, (row) => /[\s,;]*$/.exec(row.slice(-9))?.[0] ?? '');
  return {
    id: cutter.id,
    drawing,
    note: cutter.note,
    doubt: cutter.doubt ?? (uneven === -1 ? undefined : shapeDoubt(block, uneven, cause)),
    locate: (rows, { x, y }) => ({ line: y, column: offsetOf(rows[y], x) }),
    write(size, markAt) {
      const spell = (mark: string): string => spellings.get(mark) ?? mark;
      return times(
        size.height,
        (y) => times(size.width, (x) => spell(markAt(x, y))).join(cutter.glue) + tail,
      );
    },
  };
}

function separated({ rows }: Block): Cutter | undefined {
  const parts = (row: string, separator: string): boolean => {
    const at = row.indexOf(separator);
    return at !== -1 && /[^\s,;]/.test(row.slice(at));
  };
  const separator = SEPARATORS.find(
    (each) => rows.filter((row) => parts(row, each)).length > rows.length / 2,
  );
  if (!separator) return undefined;
  const glue = new RegExp(`[^\\s,;]( *${separator}${separator === '\t' ? '' : '\\s*'})[^\\s,;]`);
  const sample = rows.slice(0, 9).flatMap((row) => glue.exec(row.slice(0, 999))?.[1] ?? []);
  return {
    id: 'separated',
    glue: sample[0] ?? separator,
    isTable: true,
    cut: (row) => row.split(separator),
    markOf: plainValue,
  };
}

/** Every other character is a space. A frame round such rows is drawn without them. */
function spacedOut(block: Block): Cutter | undefined {
  const rows = block.rows.map((row) => row.trimEnd());
  const isFramed =
    RULE.test(rows[0]) &&
    RULE.test(rows[rows.length - 1]) &&
    rows.length > 3 &&
    !rows.some((row) => row.includes('  '));
  const isSpaced = (row: string, y: number): boolean => {
    if (isFramed && (y === 0 || y === rows.length - 1)) return true;
    for (let at = 1; at < row.length; at += 2) if (row[at] !== ' ') return false;
    return true;
  };
  const odd: number[] = [];
  for (let y = 0; y < rows.length && odd.length < 2; y++) if (!isSpaced(rows[y], y)) odd.push(y);
  if (odd.length > (rows.length > (isFramed ? 5 : 3) && odd.length === 1 && !words(block) ? 1 : 0))
    return undefined;
  const cause = 'The other rows have a space after each square, but this one does not.';
  return {
    id: 'spaced',
    doubt: odd.length > 0 ? shapeDoubt(block, odd[0], cause) : undefined,
    glue: ' ',
    cut: (row) => times((row.length + 1) >> 1, (x) => row[2 * x]),
    markOf: (piece) => piece.trim() || BLANK,
  };
}

/** Values with any number of spaces between them, as in aligned columns. */
function words({ rows, isCode }: Block): Cutter | undefined {
  const cut = (row: string): string[] => row.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  const samples = rows.slice(0, 9).map((row) => cut(row.slice(0, 400)));
  const isNumber = (word: string): boolean => /^[-+]?\d[\d.e+-]*$/i.test(word) && !/^\d{5}|^0\d/.test(word);
  const isValue = (word: string): boolean =>
    isNumber(word) || /^(\p{L}|true|false|'.'|".")$/iu.test(word) || word.match(CHARACTER)?.length === 1;
  if (samples.some((row) => row.length < 2 || !row.slice(0, -1).every(isValue))) return undefined;
  // Single characters with spaces of any width between them are a drawing, unless they form full columns.
  const lengths = rows.map((row) => cut(row).length);
  const [[, alike]] = ranked(lengths);
  const isNumeric = new Set(samples.flat().filter(isNumber)).size > 1;
  if (alike < rows.length && !((isCode ?? isNumeric) && alike > rows.length / 2)) return undefined;
  const glue = /\S( +)\S/.exec(rows[0])?.[1] ?? ' ';
  return { id: 'words', glue, isTable: true, cut, markOf: plainValue };
}

/** An emoji is as wide as two letters. So where those come in pairs, a pair is one square. */
function emoji({ rows }: Block): Cutter | undefined {
  const isWide = (row: string): boolean => IS_WIDE.test(row);
  if (!rows.some((row) => BEYOND_LATIN.test(row) && (IS_COMPOUND.test(row) || isWide(row)))) return undefined;
  const split = (row: string): string[] => row.match(CHARACTER) ?? [];
  const paired = (row: string): string[] => {
    const pieces: string[] = [];
    let isHalf = false;
    for (const character of split(row)) {
      const isNarrow = !IS_WIDE.test(character);
      if (isHalf && isNarrow) pieces[pieces.length - 1] += character;
      else pieces.push(character);
      isHalf = isNarrow && !isHalf;
    }
    return pieces;
  };
  const isPaired =
    rows.some(isWide) &&
    rows.every((row) =>
      paired(row)
        .slice(0, -1)
        .every((piece) => IS_WIDE.test(piece) || split(piece).length === 2),
    );
  return {
    id: 'emoji',
    glue: '',
    cut: isPaired ? paired : split,
    markOf: (piece) => split(piece.replace(/[\s\ufe0e\ufe0f]/g, '')).at(0) ?? BLANK,
  };
}
