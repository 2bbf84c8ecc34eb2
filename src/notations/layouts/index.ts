// Chooses how a block's rows are cut into squares.
import type { Block } from '../wrappers/block';
import { readBoxLines } from './box-lines';
import { readHalfBlocks } from './half-blocks';
import type { Layout } from './layout';
import { brokenPosts, readPosts } from './posts';
import { readSquares } from './squares';
import { readUnderscores } from './underscores';

/** Each of these accounts for every stroke of a drawing, or gives undefined. That cannot happen by chance. */
const STRICT_LAYOUTS = [readPosts, readUnderscores, readBoxLines, readHalfBlocks];

/**
 * Returns one layout, or several that share a doubt.
 * @param hasNamedWalls Set if the user has named marks as walls, so that each mark is a square.
 */
export function layoutsOf(block: Block, hasNamedWalls: boolean): Layout[] {
  for (const read of STRICT_LAYOUTS) {
    const layout = read(block);
    if (layout?.doubt) return [layout, { ...readSquares(block), doubt: layout.doubt }];
    if (layout && !hasNamedWalls) return [layout];
  }
  const squares = readSquares(block);
  return [{ ...squares, doubt: squares.doubt ?? (hasNamedWalls ? undefined : brokenPosts(block)) }];
}
