import { micromouse, pyamaze } from './cell-lists';
import { drawn } from './drawn';
import { jsonCells } from './json-cells';
import { movingAi } from './moving-ai';
import type { Notation } from './notation';

/** Every notation that needs no library. The exclusive ones come first. */
export const NOTATIONS: readonly Notation[] = [movingAi, micromouse, pyamaze, jsonCells, drawn];
