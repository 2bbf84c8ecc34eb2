// A file in `records/`: all that was measured of one submission. A student with a record belongs to the class.
import * as v from 'valibot';
import type { Checked } from '../check';
import type { OwnOptions } from '../decisions/decision';
import type { Student } from '../downloads/student';
import type { RunOptions } from '../request';
import { digestOf } from './ledger';

export interface SubmissionRecord extends Checked {
  /** A digest of all that decided the result, or null if it is not to be used again. */
  readonly key: string | null;
  /** The submission's path, as it was typed. */
  readonly path: string;
  readonly student?: Student;
  /** The digest of its files. It is empty if that is not known. */
  readonly digest: string;
  /** The options of the run, and the student's own. Version 1 kept neither. */
  readonly options?: RunOptions;
  readonly own?: OwnOptions;
}

const EVIDENCE = v.array(v.object({ title: v.string(), lines: v.array(v.string()) }));
const VERSION_1 = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    outcome: v.object({
      status: v.picklist(['passed', 'differs', 'build-failed', 'could-not-start']),
      isUnmarked: v.optional(v.boolean()),
      message: v.optional(v.string()),
      evidence: EVIDENCE,
      ran: v.optional(v.object({ command: v.string(), folder: v.string() })),
      runs: v.number(),
      rules: v.record(
        v.string(),
        v.union([
          v.object({ status: v.picklist(['passed', 'differs']) }),
          v.object({
            status: v.literal('not-checked'),
            cause: v.picklist(['machine', 'program', 'verifier']),
            reason: v.string(),
          }),
        ]),
      ),
      faults: v.array(
        v.object({
          rule: v.string(),
          statement: v.string(),
          message: v.string(),
          evidence: EVIDENCE,
          file: v.string(),
        }),
      ),
      notes: v.array(v.string()),
    }),
    tests: v.array(v.object({ name: v.pipe(v.string(), v.regex(/^\w[\w.-]*$/)), text: v.string() })),
  }),
);

export function recordText(record: SubmissionRecord): string {
  const json = JSON.stringify(record);
  return `{"checksum":"${digestOf(json)}","record":${json}}`;
}

/** Returns undefined if the text is not exactly as it was written. A record of version 1 has no path of its own. */
export function parseRecord(text: string, path: string): SubmissionRecord | undefined {
  const [, checksum, json] = /^\{"checksum":"(\w+)","record":([^]*)\}\s*$/.exec(text) ?? [];
  if (json) return checksum === digestOf(json) ? (JSON.parse(json) as SubmissionRecord) : undefined;
  const { success, output } = v.safeParse(VERSION_1, text);
  if (!success) return undefined;
  const { outcome, tests } = output;
  // That version also said `passed` where some rules could not be established.
  const isOpen = Object.values(outcome.rules).some(({ status }) => status === 'not-checked');
  const status = outcome.status === 'passed' && isOpen ? 'needs-review' : outcome.status;
  return { key: null, path, digest: '', result: { ...outcome, status }, tests, tools: {} };
}
