// What comes of checking an outside program against an exercise.

export interface Verification {
  readonly status: 'passed' | 'differs' | 'could-not-start';
  /** Why it could not start, or why it differs without a fault to show. */
  readonly message?: string;
  /** How often the program was started. */
  readonly runs: number;
  /** The result for each rule that was asked for, by its id. */
  readonly rules: ReadonlyMap<string, RuleResult>;
  readonly faults: readonly Fault[];
  /** What was found out about the program. A note costs no rule. */
  readonly notes: readonly string[];
}

export type RuleResult = { readonly status: 'passed' | 'differs' } | NotChecked;

export interface NotChecked {
  readonly status: 'not-checked';
  /**
   * - `machine`: no program can be checked for this here.
   * - `program`: a fault of the program's own is in the way.
   * - `verifier`: the program may be right, but its replies did not show it.
   */
  readonly cause: 'machine' | 'program' | 'verifier';
  readonly reason: string;
}

/** One mistake in a program: the rule that it breaks, and the smallest case that shows it. */
export interface Fault {
  readonly rule: string;
  readonly statement: string;
  readonly message: string;
  /** All that a student needs to see the fault: the board, the input, and the expected and actual text. */
  readonly evidence: readonly Evidence[];
  /** The least that explains the fault, for a terminal. */
  readonly briefEvidence: readonly Evidence[];
  /** The file that the fault is kept as. Its name is the only one of its kind among a program's faults. */
  readonly file: { readonly name: string; readonly text: string };
}

/** A block of text, to be shown as it is under its title. It may hold anything that a program printed. */
export interface Evidence {
  readonly title: string;
  readonly lines: readonly string[];
}

export function couldNotStart(message: string, runs: number, rules: readonly string[]): Verification {
  const result: RuleResult = {
    status: 'not-checked',
    cause: 'program',
    reason: 'The program could not start.',
  };
  return {
    status: 'could-not-start',
    message,
    runs,
    rules: new Map(rules.map((id) => [id, result])),
    faults: [],
    notes: [],
  };
}
