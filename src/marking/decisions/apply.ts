// Finds out which version of a student's files each part of a decision was made on. The marker's file does not
// say, and no run writes to it. So the ledger notes the version when a part is first seen.
import { digestOf } from '../reports/ledger';
import type { SubmissionRecord } from '../reports/record';
import type { AppliedDecision, Decision } from './decision';

/** The digest of a student's files, for each part of the decision about them. */
type MadeOn = Readonly<Record<string, string | undefined>>;

const NO_DECISION: Decision = { rules: new Map(), own: {} };

/** `seen` is the digest of the files whose result the marker had before them. It is empty if that is not known. */
export function applyDecision(
  decision: Decision = NO_DECISION,
  record: SubmissionRecord,
  known: MadeOn,
  seen: string,
): { applied: AppliedDecision | undefined; madeOn: Record<string, string> } {
  const { rules, comment, own } = decision;
  const others = Object.entries({ comment, ...own }).filter(([, value]) => value !== undefined);
  const parts = [...rules, ...others].map(partOf);
  const madeOn = Object.fromEntries(parts.map((part) => [part, known[part] || seen || record.digest]));
  const isOutdated = (part: string): boolean => record.digest !== '' && madeOn[part] !== record.digest;
  const awaitsRun = JSON.stringify(own) !== JSON.stringify(record.own ?? {});
  const outdatedRules = new Set([...rules].filter((rule) => isOutdated(partOf(rule))).map(([id]) => id));
  const applied = { ...decision, isOutdated: parts.some(isOutdated), outdatedRules, awaitsRun };
  return { applied: parts.length > 0 || awaitsRun ? applied : undefined, madeOn };
}

/** A changed value is a new decision. */
function partOf(entry: readonly [string, unknown]): string {
  return digestOf(JSON.stringify(entry)).slice(0, 16);
}
