// The parts of the maze's output that a fault may spoil without harm to the rest.

import type { Part } from '../../../core/exercise';

/** Each number stands in the status, and in the header of a saved file. */
export const LIVES: Part = { pattern: /(?<=live\(s\): )\d+|^\d+(?=( \d+){3}$)/g };
export const STEPS: Part = { pattern: /(?<=remaining: )\d+|(?<=^\d+ )\d+(?=( \d+){2}$)/g };
export const GOLD: Part = { pattern: /(?<=gold: )\d+|(?<=^(\d+ ){2})\d+(?= \d+$)/g };
export const ROW_COUNT: Part = { pattern: /(?<=^\d+ \d+ \d+) \d+$/g, only: 'saved' };
export const POSITION: Part = { pattern: /(?<=^Moved to .*)\d+/g };

/** A row of the board is a line without letters. */
export const TRAIL: Part = { pattern: /(?<=^[^a-z]*)\.(?=[^a-z]*$)/g };
export const EDGE_SPACES: Part = { pattern: /^ +| +$/g };

export const REPLY: Part = { pattern: /.+/g, isLine: true, only: 'text' };
export const FILE: Part = { pattern: /.+/g, isLine: true, only: 'saved' };
export const STATUS: Part = { pattern: /^(Number|Amount) of .*/g, isLine: true };
export const PICKUP: Part = { pattern: /^Plus .*/g, isLine: true };
export const BUMP: Part = { pattern: /^Invalid .*/g, isLine: true, never: /^Moved/ };
export const REFUSAL: Part = { pattern: /^Error: Could not find .*/g, isLine: true };
