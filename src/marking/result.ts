// What came of building and checking one submission, before any weights. It is plain data, kept as JSON.
import { count } from '../core/text/phrases';
import { printable, shorten } from '../core/text/printable';
import type { Evidence, Fault, RuleResult, Verification } from '../core/verification';

const MAX_LINES = 200;
const MAX_LINE_LENGTH = 500;
const MAX_BLOCK_LENGTH = 12_000;

export interface Result {
  readonly status: Verification['status'] | 'build-failed';
  /** Set unless the submission itself is shown to be why there is no result. No mark is given then. */
  readonly isUnmarked?: boolean;
  readonly message?: string;
  /** What goes with the message, such as a compiler's errors. */
  readonly evidence: readonly Evidence[];
  /** The command that ran the program, and the submission's folder that it ran in. */
  readonly ran?: { readonly command: string; readonly folder: string };
  readonly runs: number;
  /** The result of each rule, by its id. It is empty if the verifier was never asked. */
  readonly rules: Readonly<Record<string, RuleResult | undefined>>;
  readonly faults: readonly ShownFault[];
  readonly notes: readonly string[];
}

export interface ShownFault extends Pick<Fault, 'rule' | 'statement' | 'message' | 'evidence'> {
  /** The name of the kept test. */
  readonly file: string;
}

export function verified({ status, message, runs, rules, faults, notes }: Verification): Result {
  const unchecked = [...rules.values()].filter((rule) => rule.status === 'not-checked');
  const hasStarted = status !== 'could-not-start';
  const clipped = (rule: RuleResult): RuleResult =>
    rule.status === 'not-checked' ? { ...rule, evidence: hasStarted ? rule.evidence?.map(clip) : [] } : rule;
  return {
    status,
    isUnmarked: !hasStarted && unchecked.some(({ cause }) => cause !== 'program'),
    message: message && clipText(message),
    evidence: hasStarted ? [] : (unchecked.find(({ evidence }) => evidence)?.evidence?.map(clip) ?? []),
    runs,
    rules: Object.fromEntries([...rules].map(([id, rule]) => [id, clipped(rule)])),
    faults: faults.map((fault) => ({
      rule: fault.rule,
      statement: fault.statement,
      message: clipText(fault.message),
      evidence: fault.evidence.map(clip),
      file: fault.file.name,
    })),
    notes: notes.map(clipText),
  };
}

export function neverRan(
  status: 'build-failed' | 'could-not-start',
  message: string,
  evidence: readonly Evidence[] = [],
): Result {
  const shown = evidence.filter(({ lines }) => lines.length > 0).map(clip);
  return { status, message: clipText(message), evidence: shown, runs: 0, rules: {}, faults: [], notes: [] };
}

export function unmarked(message: string, evidence: readonly Evidence[] = []): Result {
  return { ...neverRan('could-not-start', message, evidence), isUnmarked: true };
}

export function hasRun({ status }: Result): boolean {
  return status !== 'build-failed' && status !== 'could-not-start';
}

/** Cuts a block down, so that one program that floods cannot swell the whole class's report. */
function clip({ title, lines }: Evidence): Evidence {
  const kept: string[] = [];
  let length = 0;
  for (const line of lines.slice(0, MAX_LINES)) {
    if (length > MAX_BLOCK_LENGTH) break;
    const shown = printable(shorten(line, MAX_LINE_LENGTH));
    kept.push(shown);
    length += shown.length;
  }
  if (kept.length < lines.length) kept.push(`… and ${count(lines.length - kept.length, 'more line')}`);
  return { title: printable(title), lines: kept };
}

function clipText(text: string): string {
  return shorten(text, MAX_BLOCK_LENGTH).replace(/[^\n]+/g, printable);
}
