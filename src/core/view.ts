// What a game shows. A scene holds no rules, and nothing that the player may not see.

import type { Direction, Grid, Point } from './grid/grid';

export interface Actor extends Point {
  readonly tile: number;
  readonly heading?: Direction;
}

export interface Scene extends Grid {
  /** The player comes first. */
  readonly actors: readonly Actor[];
  /** Whether to label the columns and rows, counting from the bottom left. */
  readonly axes: boolean;
}

export interface Stat {
  readonly icon: 'lives' | 'steps' | 'gold' | 'heading' | 'seed';
  readonly label: string;
  readonly value: string;
}

export type Effect =
  | { readonly kind: 'bump'; readonly direction: Direction }
  | { readonly kind: 'pickup'; readonly amount: number };

/** How much of a board with fog is shown. */
export const SIGHTS = ['nearby', 'looked', 'everything'] as const;
export type Sight = (typeof SIGHTS)[number];
