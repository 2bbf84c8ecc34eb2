// Grids that are written one character a square.

import type { Edit, Span } from '../text/edits';
import type { Lines } from '../text/lines';
import { nameCharacter } from '../text/printable';
import { type Fix, type Problems, replaceWith } from '../text/problem';
import { FIRST_OPEN } from '../tiles';
import { createGrid, type Grid, NOWHERE, type Point, pointOf, type Size, squareAt } from './grid';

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

  has(character: string): boolean {
    return this.tileOf(character.charCodeAt(0)) !== UNKNOWN;
  }

  /** Says whether a line is some other text: it has no solid tile, and most of its marks are no tiles at all. */
  isForeign(line: string): boolean {
    const tiles = Array.from(line.slice(0, 200).replace(/\s/g, ''), (mark) =>
      this.tileOf(mark.charCodeAt(0)),
    );
    const strays = tiles.filter((tile) => tile === UNKNOWN).length;
    return strays * 2 > tiles.length && tiles.every((tile) => tile >= FIRST_OPEN);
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

  /** How many rows differ from the commonest length. */
  get unevenCount(): number {
    const counts = new Map<number, number>();
    let most = 0;
    for (const line of this.lineOf) {
      const rows = (counts.get(this.lines.length(line)) ?? 0) + 1;
      counts.set(this.lines.length(line), rows);
      most = Math.max(most, rows);
    }
    return this.height - most;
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

  /** Returns the fixes for a second one of a mark that a board may have only once. Either may be the one to keep. */
  fixesForSecond(square: number): Fix[] {
    const span = this.spanOf(square);
    const { text } = this.lines;
    const replace = replaceWith('Replace with floor', span, this.alphabet.substitutes.floor);
    const y = pointOf(this, square).y;
    if (!this.isLongerBy(y, 1)) return [{ ...replace, isPreferred: false }];
    const isDoubled = text[span.start - 1] === text[span.start];
    return [
      { ...replaceWith('Remove it', span, ''), isPreferred: isDoubled && this.unevenCount === 1 },
      replace,
    ];
  }

  squareAtOffset(offset: number): number {
    const { line, column } = this.lines.locate(offset);
    return column < this.lines.length(line) ? squareAt(this, column, this.lineOf.indexOf(line)) : NOWHERE;
  }

  /**
   * Returns the smallest edits that make these rows spell `grid`. A square keeps its character if that already
   * means the right tile. Short rows stay short unless `pad` is set or the size changes. Columns and rows are
   * added or removed at `gap`, or else at the far edges.
   */
  editsTo(grid: Grid & { readonly gap?: Point }, pad: boolean = false): Edit[] {
    const { lines, lineOf, alphabet } = this;
    const row = (y: number): Uint8Array => grid.tiles.subarray(y * grid.width, (y + 1) * grid.width);
    const kept = Math.min(this.height, grid.height);
    const { gap = { x: this.width, y: kept } } = grid;
    const [added, removed] = [grid.height - kept, this.height - kept];
    const isPadded = pad || grid.width !== this.width || grid.height !== this.height;
    const edits: Edit[] = [];
    for (let y = 0; y < kept; y++) {
      const [from, to] = y < gap.y ? [y, y] : [y + removed, y + added];
      const span = lines.span(lineOf[from]);
      const isSplit = grid.width !== this.width && gap.x < span.end - span.start;
      if (isSplit) this.spliceRow(span, row(to), Math.min(gap.x, grid.width), edits);
      else this.editRow(span, row(to), isPadded, edits);
    }
    if (grid.height === this.height) return edits;

    const { lineBreak } = lines;
    const rows = Array.from({ length: added }, (_, index) => alphabet.spell(row(gap.y + index)));
    if (gap.y < kept) {
      const text = rows.map((each) => each + lineBreak).join('');
      return [
        { start: lines.start(lineOf[gap.y]), end: lines.start(lineOf[gap.y + removed]), text },
        ...edits,
      ];
    }
    const text = rows.map((each) => lineBreak + each).join('');
    const tail = { start: lines.end(lineOf[kept - 1]), end: lines.end(lineOf[this.height - 1]), text };
    const last = edits.at(-1);
    if (last?.end !== tail.start) return [...edits, tail];
    return [...edits.slice(0, -1), { start: last.start, end: tail.end, text: last.text + text }];
  }

  /** Adds or removes characters at a column of a row, and edits what stands on either side. */
  private spliceRow({ start, end }: Span, tiles: Uint8Array, column: number, edits: Edit[]): void {
    const resumed = column + Math.max(0, tiles.length - this.width);
    const rest = Math.min(end, start + column + Math.max(0, this.width - tiles.length));
    this.editRow({ start, end: start + column }, tiles.subarray(0, column), true, edits);
    edits.push({
      start: start + column,
      end: rest,
      text: this.alphabet.spell(tiles.subarray(column, resumed)),
    });
    this.editRow({ start: rest, end }, tiles.subarray(resumed), true, edits);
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
        const extra = this.reportStray(at, y, problems).length - 1;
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

  private reportStray(at: number, y: number, problems: Problems): string {
    const character = String.fromCodePoint(this.lines.text.codePointAt(at) ?? 0);
    const span = { start: at, end: at + character.length };
    const message = `${nameCharacter(character)} is not a tile. ${this.alphabet.advice}`;
    problems.error('stray-character', message, span, () => this.fixesForStray(span, y));
    return character;
  }

  /** Removing comes first if the character makes its row too long, and replacing if it does not. */
  private fixesForStray(span: Span, y: number): Fix[] {
    const { lines, lineOf, alphabet } = this;
    const replace = Object.entries(alphabet.substitutes).map(([name, text]) =>
      replaceWith(`Replace with ${name}`, span, text),
    );
    const remove = replaceWith('Remove it', span, '');
    if (this.isLongerBy(y, span.end - span.start) && !alphabet.isForeign(lines.at(lineOf[y])))
      return [{ ...remove, isPreferred: this.height > 2 && this.unevenCount === 1 }, ...replace];
    const wholeLine = alphabet.isForeign(lines.at(lineOf[y])) ? [removeLine(lines, lineOf[y])] : [];
    return [...wholeLine, ...replace, remove];
  }

  /** Says whether a row is this much longer than each of the rows next to it. */
  private isLongerBy(y: number, excess: number): boolean {
    const lengthOf = (row: number): number => this.lines.length(this.lineOf[row]);
    const others = [y - 1, y + 1].filter((row) => row >= 0 && row < this.height);
    return others.length > 0 && others.every((row) => lengthOf(row) + excess === lengthOf(y));
  }
}

export function removeLine(lines: Lines, line: number): Fix {
  return replaceWith(`Remove line ${line + 1}`, { start: lines.start(line), end: lines.start(line + 1) }, '');
}

/** Returns a line's length without the spaces at its end. */
export function trimmedLength(lines: Lines, line: number): number {
  const start = lines.start(line);
  let end = lines.end(line);
  while (end > start && (lines.text[end - 1] === ' ' || lines.text[end - 1] === '\u00a0')) end--;
  return end - start;
}
