// The ways in which a text can draw a maze.
import { squaresWith } from '../core/grid/grid';
import { Lines } from '../core/text/lines';
import { list } from '../core/text/phrases';
import { UserError } from '../core/user-error';
import { type Block, findBlock } from './block';
import { readCells } from './cells';
import type { Drawing } from './drawing';
import { POST_WALL, readPosts } from './posts';
import { findWalls, nameMark } from './walls';

/** A drawing, with what its format says about its marks. */
export interface Layout {
  readonly drawing: Drawing;
  readonly walls: readonly string[];
  /** Says what was taken for wall, and which lines. */
  readonly summary: string;
  /** Set if no mark or gap is an end. */
  readonly hasNoEnds?: boolean;
  /** The squares with a dot, in a Pac-Man layout. */
  readonly dots?: readonly number[];
}

/** Out of bounds, trees and water. A Moving AI map's other marks are ground and swamp. */
const MOVING_AI_WALLS = ['@', 'O', 'T', 'W'];
const MOVING_AI_HEADER_LINES = 4;

/** @throws UserError if the text draws no maze, or if its walls are in doubt. */
export function readLayout(text: string, wall: string | undefined): Layout {
  return /^\s*type +octile\b/.test(text) ? movingAi(text, wall) : anyDrawing(findBlock(text), wall);
}

function movingAi(text: string, wall: string | undefined): Layout {
  const lines = new Lines(text);
  const first = lines.skipBlank(0) + MOVING_AI_HEADER_LINES;
  const height = Math.max(0, lines.lastFilled + 1 - first);
  const drawing = checked(readCells({ height, row: (y) => lines.at(first + y) }));
  const walls =
    wall === undefined ? MOVING_AI_WALLS.filter((mark) => drawing.count(mark) > 0) : findWalls(drawing, wall);
  return {
    drawing,
    walls,
    hasNoEnds: true,
    summary: `This is a Moving AI map, played without diagonal moves. ${describeWalls(walls)}`,
  };
}

function anyDrawing(block: Block, wall: string | undefined): Layout {
  const { place } = block;
  const where = place ? `The maze is on lines ${place.first + 1} to ${place.last + 1}. ` : '';
  const posts = wall === undefined && block.height > 0 ? readPosts(block) : undefined;
  if (posts) {
    const summary = `${where}Each cell, wall and post is one square, so the next cell is two steps away.`;
    return { drawing: posts, walls: [POST_WALL], summary };
  }
  const drawing = checked(readCells(block));
  const walls = findWalls(drawing, wall);
  const isPacMan = walls.includes('%') && drawing.count('P') === 1 && drawing.count('.') > 0;
  const dots = isPacMan ? squaresWith(drawing.grid, drawing.tileOf('.')) : undefined;
  return { drawing, walls, dots, summary: where + describeWalls(walls) };
}

function checked(drawing: Drawing): Drawing {
  if (drawing.grid.width < 2 || drawing.grid.height < 2)
    throw new UserError('There is no maze here. A maze needs at least two rows of two squares.');
  return drawing;
}

function describeWalls(walls: readonly string[]): string {
  if (walls.length === 0) return 'It has no walls.';
  return `${walls.length === 1 ? 'The wall is' : 'The walls are'} ${list(walls.map(nameMark))}.`;
}
