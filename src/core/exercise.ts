// What `maze verify` needs to know of a game that is also a programming exercise.

import type { Random } from './random';

/** One run of a program: what it starts with, and what it is told. */
export interface TestCase {
  readonly start:
    | { readonly kind: 'text'; readonly text: string }
    | { readonly kind: 'default' }
    /** Names of files that do not exist. */
    | { readonly kind: 'arguments'; readonly names: readonly string[] };
  readonly commands: readonly string[];
  /** A file that is there before the run, and may not be written. */
  readonly readOnly?: string;
}

export interface Rule {
  /** Public and stable: it names the rule in `maze verify --json`. */
  readonly id: string;
  /** The rule, as a sentence. */
  readonly statement: string;
  /** They use as few other rules as they can, and only earlier ones. */
  readonly cases: readonly TestCase[];
}

/** A question, with what the reference printed at the start, for each command, and at the end. */
export interface CaseWithOutput {
  readonly question: TestCase;
  readonly printed: readonly string[];
}

export interface Exercise {
  /** The most basic come first. */
  readonly rules: readonly Rule[];
  /** If set, only these sentences are judged, in order, wherever they stand in the output. */
  readonly sentences?: readonly string[];
  /** The rule for the last thing a console prints. Nearly every run depends on it. */
  readonly closingRule?: string;

  /** What the exercise prints when it is given names of files that do not exist, if it fixes that. */
  refuse?(names: readonly string[]): string;
  /** For each entry of `printed`, the rules it depends on, the most specific last. */
  rulesUsed(answered: CaseWithOutput): string[][];
  /** A random question that keeps to what the exercise fixes. */
  randomCase(random: Random): TestCase;
  /** Slightly smaller questions, the boldest first. They need not be valid. */
  simplify(question: TestCase): Iterable<TestCase>;
}

export function rule(id: string, statement: string, ...cases: TestCase[]): Rule {
  return { id, statement, cases };
}
