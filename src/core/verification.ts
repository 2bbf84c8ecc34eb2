// The result of checking an outside program against an exercise, and the one function that builds it for every judge.

export interface Verification {
  /**
   * - `passed`: every rule was seen to hold.
   * - `needs-review`: no difference was found, but some rule could not be established.
   * - `could-not-start`: nothing could be judged. Each rule's `cause` says whose failure that is.
   */
  readonly status: 'passed' | 'differs' | 'needs-review' | 'could-not-start';
  /** Why it could not start. */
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
  /** What a person needs to see in order to decide. */
  readonly evidence?: readonly Evidence[];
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
  /** The file that the fault is kept as. No other fault of the program has a file of this name. */
  readonly file: { readonly name: string; readonly text: string };
}

/** A block of text, to be shown as it is under its title. It may hold anything that a program printed. */
export interface Evidence {
  readonly title: string;
  readonly lines: readonly string[];
}

/** All that a judge has found out about a program. The judge decides what is true, and not what is reported. */
export interface Judgement {
  /** All of the exercise's rules, in order. */
  readonly rules: readonly { readonly id: string; readonly statement: string }[];
  resultOf(rule: string): RuleResult;
  /** The faults in any rule, in the order in which they are to be shown. */
  readonly faults: readonly FoundFault[];
  readonly runs: number;
  readonly notes: readonly string[];
}

/** A fault as its judge describes it. */
export interface FoundFault extends Omit<Fault, 'statement' | 'file'> {
  /** Set if the fault cannot affect another rule, as with a slip of wording. */
  readonly isIsolated?: boolean;
  /** What follows the rule in the name of the fault's file: its extension with the dot, perhaps after a digest. */
  readonly extension: string;
  /** Returns that file's text. The heading is the rule's statement and the fault's message. */
  write(heading: readonly string[]): string;
}

export function notChecked(
  cause: NotChecked['cause'],
  reason: string,
  evidence?: readonly Evidence[],
): NotChecked {
  return { status: 'not-checked', cause, reason, ...(evidence && { evidence }) };
}

/** Returns the result of a rule that cannot be checked because a more basic rule is broken. */
export function blockedBy(brokenRule: string): NotChecked {
  return notChecked('program', `It relies on '${brokenRule}', which differs.`);
}

/**
 * Reports on the rules that were asked for. A fault in another rule is shown only where it may be the cause:
 * it kept one of them from being checked, or one of them differs and has no fault of its own to show.
 */
export function buildVerification(judgement: Judgement, asked: readonly string[]): Verification {
  const { faults, runs, notes } = judgement;
  const rules = new Map(asked.map((id) => [id, judgement.resultOf(id)]));
  const results = [...rules.values()];
  const isBlocked = results.some((result) => result.status === 'not-checked' && result.cause === 'program');
  const differs = isBlocked || results.some(({ status }) => status === 'differs');
  const showsOthers = isBlocked || (differs && !faults.some(({ rule }) => rules.has(rule)));
  const shown = faults.filter(({ rule, isIsolated }) => rules.has(rule) || (showsOthers && !isIsolated));
  const isOpen = results.some(({ status }) => status === 'not-checked');
  const otherwise = isOpen ? 'needs-review' : 'passed';
  return {
    status: differs ? 'differs' : otherwise,
    runs,
    rules,
    faults: withFiles(shown, judgement.rules),
    notes,
  };
}

/** Names each fault's file after its rule. A second fault in one rule gets a number. */
function withFiles(faults: readonly FoundFault[], rules: Judgement['rules']): Fault[] {
  return faults.map((fault, index) => {
    const { rule, message, evidence, briefEvidence, extension } = fault;
    const statement = rules.find(({ id }) => id === rule)?.statement ?? '';
    const number = faults.slice(0, index + 1).filter((other) => other.rule === rule).length;
    const name = `${rule}${number > 1 ? `-${number}` : ''}${extension}`;
    const file = { name, text: fault.write([statement, message]) };
    return { rule, statement, message, evidence, briefEvidence, file };
  });
}

/** `cause` is `program` only if the failure is shown to be the program's own. With any other, it gets no mark. */
export function couldNotStart(
  message: string,
  runs: number,
  asked: readonly string[],
  cause: NotChecked['cause'] = 'program',
): Verification {
  const rules = new Map(asked.map((id) => [id, notChecked(cause, 'The program could not start.')]));
  return { status: 'could-not-start', message, runs, rules, faults: [], notes: [] };
}
