// What a person has decided about one submission. No run ever changes it.

export const DECISIONS_FILE = 'decisions.json';
export const DECISIONS_VERSION = 1;
export const EMPTY_DECISIONS = `{\n  "version": ${DECISIONS_VERSION}\n}\n`;

/** One student's own values for `--build`, `--program`, `--answer` and `--map-at`. */
export interface OwnOptions {
  readonly build?: string;
  readonly program?: string;
  readonly answers?: readonly string[];
  readonly mapAt?: string;
}

/** The keys that stand for an option of the exercise, with that option's name. */
export const EXERCISE_KEYS = { answers: 'answer', mapAt: 'map-at' } as const;

export interface Decision {
  /** The points given, by the rule's id. */
  readonly rules: ReadonlyMap<string, number>;
  readonly comment?: string;
  readonly own: OwnOptions;
}

/** A decision, and how it stands to the result that it is applied to. */
export interface AppliedDecision extends Decision {
  /** Set if any part was decided on other files than the ones that were marked. */
  readonly isOutdated: boolean;
  /** The ids of the rules for which that holds. */
  readonly outdatedRules: ReadonlySet<string>;
  /** Set if the result was measured with other options than `own`. */
  readonly awaitsRun: boolean;
}

/** Sets one value of a student's entry, such as `['rules', 'move']` or `['comment']`. No value removes it. */
export interface DecisionChange {
  readonly path: readonly string[];
  readonly value?: number | string | readonly string[];
}
