// The optional part of a game that is also a programming exercise. `maze verify` uses it.
import type { Invocation } from './program';
import type { Random } from './random';

export interface Exercise {
  /** The most basic rules come first. */
  readonly rules: readonly Rule[];
  /** If set, only these sentences are judged, in order, wherever they stand in the output. */
  readonly sentences?: readonly string[];
  /** Long games that are run in place of some rules' own cases, until there is a difference. */
  readonly packs?: readonly Pack[];
  /** The rule that a banner or a prompt breaks. */
  readonly openingRule?: string;
  /** Advice for a program that prints nothing of the game's. */
  readonly ifNothingMatches?: string;
  /** The usual names of a solution's main class or file, without an extension. */
  readonly entryNames: readonly string[];
  /** Set if each command of a test case is a whole list of moves, played from the start. */
  readonly runsSequences?: boolean;
  /**
   * Says how a solution is called on a board. Without it, the program gets the board's path as its
   * argument, and the commands on standard input. `sequences` says that each command is a list of moves.
   */
  invocation?(
    board: { name: string; text: string },
    commands: readonly string[],
    sequences: boolean,
  ): Invocation;
  /** Returns what a solution prints for arguments that name no board, if the exercise fixes that. */
  refuseArguments?(names: readonly string[]): string;
  /** Returns the rules that each entry of `printed` depends on, the most specific rule last. */
  rulesUsed(testCase: CaseWithOutput): string[][];
  /** Makes a random case that keeps to what the exercise fixes. */
  randomCase(random: Random): TestCase;
  /** Returns smaller cases to try when shrinking a failure, the largest cut first. They need not be valid. */
  simplify(testCase: TestCase): Iterable<TestCase>;
}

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
  /** The id is public and stable: it names the rule in `maze verify --json`. */
  readonly id: string;
  /** The rule, as a sentence. */
  readonly statement: string;
  /** The cases depend on as few other rules as they can, and only on earlier ones. */
  readonly cases: readonly TestCase[];
}

export interface Pack {
  /** The ids of the rules that a program keeps if it passes this case. */
  readonly standsFor: readonly string[];
  readonly testCase: TestCase;
}

/** A case, with what the built-in engine printed at the start, for each command, and at the end. */
export interface CaseWithOutput {
  readonly testCase: TestCase;
  readonly printed: readonly string[];
}

export function rule(id: string, statement: string, ...cases: TestCase[]): Rule {
  return { id, statement, cases };
}
