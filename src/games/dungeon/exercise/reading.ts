// Finds the facts in a program's replies, whatever their wording and layout.

/** The rows that a LOOK shows. One square has the player. */
export type Sight = readonly string[];

const SIDE = 5;
/** A block that is wider than this is a whole map. */
const MAX_SIDE = 7;

// eslint-disable-next-line no-control-regex -- Colours start with the escape character.
const COLOUR = /\x1b\[[\d;?]*[A-Za-z]/g;

export function linesOf(text: string): string[] {
  return text.replace(COLOUR, '').split(/\r\n|\r|\n/);
}

/** Returns the lines that are whole, and not blank. */
export function wholeLines(text: string): string[] {
  return linesOf(text)
    .slice(0, -1)
    .filter((line) => line.trim() !== '');
}

/** Lines that differ only in their numbers and spaces have the same shape. */
export function shapeOf(line: string): string {
  return line.replace(/\d+/g, '0').replace(/\s+/g, '');
}

/** Returns the shape of the last thing printed, which may have no line break. */
export function tailOf(text: string): string {
  return shapeOf(linesOf(text).findLast((line) => line.trim() !== '') ?? '');
}

/**
 * Returns a line's tiles if it has nothing else but spacing, and perhaps a prompt before them.
 * A row of five may have one other symbol, such as the program's own for the player.
 */
export function tilesOf(line: string): string | undefined {
  const tiles = line.replace(/^.*[:>]/, '').replace(/[\s|,'[\]]/g, '');
  const others = tiles.replace(/[.#GEPB]/g, '').length;
  return (others === 0 && tiles.length >= 3) || (others === 1 && tiles.length === SIDE) ? tiles : undefined;
}

/** Returns the symbol in the middle of a whole sight that has no 'P', if it is no tile. */
function ownPlayerSymbol(rows: Sight): string | undefined {
  return isWhole(rows) && !rows.join('').includes('P') && !'.#GEB'.includes(rows[2][2])
    ? rows[2][2]
    : undefined;
}

/** Returns the symbol that a reply to LOOK shows in place of 'P', if there is one. */
export function findPlayerSymbol(text: string): string | undefined {
  return ownPlayerSymbol(
    wholeLines(text)
      .flatMap((line) => tilesOf(line) ?? [])
      .slice(0, SIDE),
  );
}

/** Returns the first small block of tiles that has the player. A later one may be the bot's own LOOK. */
export function findSight(text: string): Sight | undefined {
  let rows: string[] = [];
  const isSight = (): boolean =>
    rows.length >= 3 && rows.every((row) => row.length <= MAX_SIDE) && rows.join('').split('P').length === 2;
  for (const line of wholeLines(text)) {
    const tiles = tilesOf(line);
    if (tiles !== undefined) rows.push(tiles);
    else if (isSight()) break;
    else if (!/^[\s+|=-]+$/.test(line)) rows = [];
    if (ownPlayerSymbol(rows)) rows[2] = `${rows[2].slice(0, 2)}P${rows[2].slice(3)}`;
    if (isWhole(rows) && rows[2][2] === 'P') break;
  }
  return isSight() ? rows : undefined;
}

export function isWhole(sight: Sight): boolean {
  return sight.length === SIDE && sight.every((row) => row.length === SIDE);
}

/** Returns a reply's own lines: those before the bot is first spoken of, less those that come with every reply. */
export function ownLines(text: string, chatter: ReadonlySet<string>): string[] {
  const lines = wholeLines(text).filter((line) => tilesOf(line) === undefined);
  const end = lines.findIndex((line) => /\bbot/i.test(line));
  return lines.slice(0, end === -1 ? undefined : end).filter((line) => !chatter.has(shapeOf(line)));
}

/** Returns the numbers in the lines that match, or that have no words. */
export function numbersIn(lines: readonly string[], topic: RegExp): number[] {
  return lines
    .filter((line) => topic.test(line) || !/\p{L}/u.test(line))
    .flatMap((line) => line.match(/-?\d+/g) ?? [])
    .map(Number);
}

/** Says whether a reply reports success or failure. A reply with both words, or neither, gives undefined. */
export function saysSuccess(lines: readonly string[]): boolean | undefined {
  const [success, failure] = [/\bsuc+es+\b/i, /\bfail/i].map((word) => lines.some((line) => word.test(line)));
  return success === failure ? undefined : success;
}

/** Says whether a text tells that the bot has caught the player, or has won. */
function isBotsEnding(text: string): boolean {
  return /\b(caught|catch|captured|slain|killed|eaten)|\bbots?\b[^.!\n]*\b(won|wins|escaped|got you|left)\b/i.test(
    linesOf(text).join('\n'),
  );
}

/** Reads how a game ended from its first word that tells. `caught` stands for any ending that the bot brought about. */
export function endingIn(text: string): 'win' | 'lose' | 'caught' | undefined {
  if (isBotsEnding(text)) return 'caught';
  const plain = linesOf(text).join('\n');
  const word = /\b(to win)\b|\b(los[et]|fail|defeat)|(not|n't) (?:win|won)\b|\b(win|won|congrat|victory)/gi;
  const first = [...plain.matchAll(word)].find(([, toWin]) => !toWin);
  return first && (first[4] ? 'win' : 'lose');
}
