import { drawn } from './drawn';
import { jsonCells } from './json-cells';
import { micromouse } from './micromouse';
import { movingAi } from './moving-ai';
import type { Notation } from './notation';

/** Every notation that needs no library. The order only decides which candidate a question offers first. */
export const NOTATIONS: readonly Notation[] = [movingAi, micromouse, jsonCells, drawn];
