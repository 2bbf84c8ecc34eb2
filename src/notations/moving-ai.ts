// A map of the Moving AI benchmarks: four lines of header, then a letter for each square's terrain.
import { Lines } from '../core/text/lines';
import { readBlock } from './drawn';
import { characters } from './layouts/squares';
import type { Notation } from './notation';
import { blockOf } from './wrappers/block';

/** Out of bounds, trees and water. The other marks are ground and swamp. */
const WALLS = ['@', 'O', 'T', 'W'];
const FLOORS = ['.', 'G', 'S'];
const HEADER_LINES = 4;

export const movingAi: Notation = {
  id: 'moving-ai',
  isExclusive: true,
  read(source, options) {
    if (typeof source !== 'string' || !/^\s*type +octile\b/.test(source)) return [];
    const lines = new Lines(source);
    const spans = [];
    for (let line = lines.skipBlank(0), skipped = 0; line < lines.count; line = lines.skipBlank(line + 1))
      if (++skipped > HEADER_LINES) spans.push(lines.span(line));
    if (spans.length < 2) return [];
    const block = blockOf(lines, spans);
    const around = { start: 0, end: source.length };
    const key = { walls: WALLS, floors: FLOORS, hasNoEnds: true };
    return readBlock(block, characters(block), around, options, key).map((reading) => ({
      ...reading,
      id: 'moving-ai',
      ignoresGaps: true,
      notes: ['This is a Moving AI map, played without diagonal moves.', ...reading.notes],
    }));
  },
};
