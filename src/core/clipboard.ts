// Writes a part of a board as plain text, and reads such a text for a board of any game.
import { type Game, painterOf } from './game';
import { countTiles, createGrid, DIRECTIONS } from './grid/grid';
import { checkSize } from './limits';
import type { Brush, Drawing } from './painter';
import { splitLines } from './text/lines';
import { count, list } from './text/phrases';
import { nameCharacter } from './text/printable';
import { UserError } from './user-error';

/** A part of a board of some game. */
export interface Clip {
  readonly game: Game;
  readonly piece: Drawing;
}

/** Writes one line for each row, with no line break after the last. */
export function writeClip({ game, piece }: Clip): string {
  const { alphabet, headingMarks } = painterOf(game);
  const text = alphabet.write(piece).slice(0, -1);
  if (!headingMarks || piece.heading === undefined) return text;
  return text.replace(headingMarks[0], headingMarks[piece.heading]);
}

/**
 * Reads rows of tiles, or a whole board's file, as the first of the games that it fits.
 * @throws UserError if it fits none.
 */
export function readClip(text: string, games: readonly Game[]): Clip {
  const lines = splitLines(text);
  if (lines.every((line) => line === '')) throw new UserError('The clipboard holds no text to paste.');
  const readFile = (isGuessed: boolean): Clip | undefined => {
    for (const game of games) {
      if ((game.format.isGuessed ?? false) !== isGuessed || !game.format.recognises(text)) continue;
      const { board } = game.format.read(text, '');
      if (board) return { game, piece: painterOf(game).draw(board) };
    }
    return undefined;
  };
  // A header may consist of marks that are also tiles. But a guess could take a first row for a header, so it comes last.
  const game = games.find((candidate) => !findStray(candidate, lines));
  const clip = readFile(false) ?? (game ? { game, piece: readRows(game, lines) } : readFile(true));
  if (clip) return clip;
  const stray = findStray(games[0], lines);
  throw new UserError(`Not pasted. ${stray} is not a tile. ${painterOf(games[0]).alphabet.advice}`);
}

/** Returns a clip in the tiles of a game, with at most one of each single tile, and says what that changed. */
export function convertClip(clip: Clip, game: Game): { piece: Drawing; warnings: string[] } {
  const { brushes, floor, headingMarks } = painterOf(game);
  const codes = new Uint8Array(256).map((_, tile) => tile);
  const changes: string[] = [];
  for (const from of clip.game === game ? [] : painterOf(clip.game).brushes) {
    const to = brushes.find(({ role }) => role !== undefined && role === from.role);
    for (const tile of from.tiles) codes[tile] = to?.tiles[0] ?? floor;
    const total = from.tiles.reduce((sum, tile) => sum + countTiles(clip.piece, tile), 0);
    const loss = total > 0 && lossOf(from, to);
    if (loss) changes.push(`${from.label.toLowerCase()} ${loss} (${count(total, 'square')})`);
  }
  const tiles = clip.piece.tiles.map((tile) => codes[tile]);
  for (const brush of brushes.filter(({ single }) => single)) {
    const [tile] = brush.tiles;
    const first = tiles.indexOf(tile);
    if (first === tiles.lastIndexOf(tile)) continue;
    for (let at = first + 1; at < tiles.length; at++) if (tiles[at] === tile) tiles[at] = floor;
    changes.push(`every ${brush.label.toLowerCase()} but the first became floor`);
  }
  const heading = headingMarks ? clip.piece.heading : undefined;
  if (heading !== clip.piece.heading) changes.push('the heading was dropped');
  return {
    piece: { ...clip.piece, tiles, heading },
    warnings: changes.length > 0 ? [`Not all could be kept: ${list(changes)}.`] : [],
  };
}

/** Says what becomes of a tile in another game, unless it means the same there. */
function lossOf(from: Brush, to: Brush | undefined): string | undefined {
  if (!to) return 'became floor';
  if (from.tiles.length > to.tiles.length) return 'lost its amount';
  return from.role === 'obstacle' && from.label !== to.label ? `became ${to.label.toLowerCase()}` : undefined;
}

/** Names the first character that is no tile of a game, and its place. */
function findStray(game: Game, lines: readonly string[]): string | undefined {
  const { alphabet } = painterOf(game);
  for (const [index, line] of lines.entries()) {
    for (const character of line) {
      if (!alphabet.has(character))
        return `${nameCharacter(character)} in line ${index + 1} of the clipboard`;
    }
  }
  return undefined;
}

function readRows(game: Game, lines: readonly string[]): Drawing {
  const { alphabet, headingMarks = '' } = painterOf(game);
  const size = { width: lines.reduce((most, line) => Math.max(most, line.length), 0), height: lines.length };
  checkSize(size);
  const grid = createGrid(size, alphabet.padding);
  for (const [y, line] of lines.entries())
    for (let x = 0; x < line.length; x++)
      grid.tiles[y * size.width + x] = alphabet.tileOf(line.charCodeAt(x));
  const mark = headingMarks && [...lines.join('')].find((character) => headingMarks.includes(character));
  return { ...grid, heading: mark ? DIRECTIONS[headingMarks.indexOf(mark)] : undefined };
}
