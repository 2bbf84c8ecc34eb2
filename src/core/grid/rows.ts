// Grids that are written one character a square.

import type { Edit, Span } from '../text/edits';
import type { Lines } from '../text/lines';
import { nameCharacter } from '../text/printable';
import { type Fix, type Problems, replaceWith } from '../text/problem';
import { createGrid, type Grid, NOWHERE, pointOf, type Size, squareAt } from './grid';

const UNKNOWN = 0xff;

/** The characters of one format. Where several mean one tile, the first is the one written. */
export class Alphabet {
  private readonly tiles: Uint8Array = new Uint8Array(256).fill(UNKNOWN);
  private readonly codes: Uint8Array = new Uint8Array(256);

  constructor(
    entries: readonly (readonly [characters: string, tile: number])[],
    /** What a short row is filled with. */
    readonly padding: number,
    /** Tells the user what to write instead of a stray character. */
    readonly advice: string = '',
    /** The characters that a quick fix offers instead, by name. */
    readonly substitutes: Readonly<Record<string, string>> = {},
  ) {
    for (const [characters, tile] of entries) {
      this.codes[tile] = characters.charCodeAt(0);
      for (const character of characters) this.tiles[character.charCodeAt(0)] = tile;
    }
  }

  tileOf(code: number): number {
    return code < 256 ? this.tiles[code] : UNKNOWN;
  }

  spell(tiles: Uint8Array): string {
    return new TextDecoder().decode(tiles.map((tile) => this.codes[tile]));
  }

  /** Writes the rows, each with a line feed after it. */
  write({ width, height, tiles }: Grid): string {
    const { codes } = this;
    const bytes = new Uint8Array((width + 1) * height);
    for (let y = 0, square = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++) bytes[at++] = codes[tiles[square++]];
      bytes[at++] = 10;
    }
    return new TextDecoder().decode(bytes);
  }
}

/** Where the rows of a grid stand in a text. */
export class Rows implements Size {
  readonly height: number;

  constructor(
    readonly lines: Lines,
    /** The line of each row, ascending. */
    readonly lineOf: Int32Array,
    readonly width: number,
    readonly alphabet: Alphabet,
  ) {
    this.height = lineOf.length;
  }

  /** Reads every square, and reports each stray character. */
  read(problems: Problems): Grid {
    const grid = createGrid(this, this.alphabet.padding);
    for (let y = 0; y < this.height; y++) this.readRow(y, grid.tiles, problems);
    return grid;
  }

  /** Returns the span of a square's character, or the end of its row if the row is too short to have one. */
  spanOf(square: number): Span {
    const { x, y } = pointOf(this, square);
    const row = this.lines.span(this.lineOf[y]);
    return { start: Math.min(row.start + x, row.end), end: Math.min(row.start + x + 1, row.end) };
  }

  squareAtOffset(offset: number): number {
    const { line, column } = this.lines.locate(offset);
    return column < this.lines.length(line) ? squareAt(this, column, this.lineOf.indexOf(line)) : NOWHERE;
  }

  /**
   * Returns the smallest edits that make these rows spell `grid`. A square keeps its character if that already
   * means the right tile. Short rows stay short unless `pad` is set.
   */
  editsTo(grid: Grid, pad: boolean): Edit[] {
    const { lines, lineOf, alphabet } = this;
    const row = (y: number): Uint8Array => grid.tiles.subarray(y * grid.width, (y + 1) * grid.width);
    const kept = Math.min(this.height, grid.height);
    const edits: Edit[] = [];
    for (let y = 0; y < kept; y++) this.editRow(lines.span(lineOf[y]), row(y), pad, edits);
    if (grid.height === this.height) return edits;

    const { lineBreak } = lines;
    let text = '';
    for (let y = kept; y < grid.height; y++) text += lineBreak + alphabet.spell(row(y));
    const tail = { start: lines.end(lineOf[kept - 1]), end: lines.end(lineOf[this.height - 1]), text };
    const last = edits.at(-1);
    if (last?.end !== tail.start) return [...edits, tail];
    return [...edits.slice(0, -1), { start: last.start, end: tail.end, text: last.text + text }];
  }

  private readRow(y: number, tiles: Uint8Array, problems: Problems): void {
    const { lines, alphabet, width } = this;
    const { text } = lines;
    const end = lines.end(this.lineOf[y]);
    for (let at = lines.start(this.lineOf[y]), x = 0; at < end; at++, x++) {
      const tile = alphabet.tileOf(text.charCodeAt(at));
      if (tile !== UNKNOWN) {
        if (x < width) tiles[y * width + x] = tile;
      } else if (!problems.full) {
        const extra = this.reportStray(at, problems).length - 1;
        at += extra;
        x += extra;
      }
    }
  }

  private editRow({ start, end }: Span, tiles: Uint8Array, pad: boolean, edits: Edit[]): void {
    const { alphabet } = this;
    const { text } = this.lines;
    const shared = Math.min(end - start, tiles.length);
    let wanted = tiles.length;
    if (!pad) while (wanted > shared && tiles[wanted - 1] === alphabet.padding) wanted--;
    const differs = (x: number): boolean =>
      x >= shared || alphabet.tileOf(text.charCodeAt(start + x)) !== tiles[x];
    for (let x = 0; x < wanted; x++) {
      if (!differs(x)) continue;
      const first = x;
      while (x < wanted && differs(x)) x++;
      edits.push({
        start: start + first,
        end: start + Math.min(x, shared),
        text: alphabet.spell(tiles.subarray(first, x)),
      });
    }
    if (pad && end - start > shared) edits.push({ start: start + shared, end, text: '' });
  }

  private reportStray(at: number, problems: Problems): string {
    const character = String.fromCodePoint(this.lines.text.codePointAt(at) ?? 0);
    const span = { start: at, end: at + character.length };
    const fixes: Fix[] = Object.entries(this.alphabet.substitutes).map(([name, text]) =>
      replaceWith(`Replace with ${name}`, span, text),
    );
    const message = `${nameCharacter(character)} is not a tile. ${this.alphabet.advice}`;
    problems.error('stray-character', message, span, ...fixes, replaceWith('Remove it', span, ''));
    return character;
  }
}

/** Returns a line's length without the spaces at its end. */
export function trimmedLength(lines: Lines, line: number): number {
  const start = lines.start(line);
  let end = lines.end(line);
  while (end > start && (lines.text[end - 1] === ' ' || lines.text[end - 1] === '\u00a0')) end--;
  return end - start;
}
