// The file that makes a folder of marks ours. It says what we wrote there, whose each name is, how the class
// was last marked, and which version of a student's files each decision was made on.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { UserError } from '../../core/user-error';
import { withFsErrors } from '../../node/files';

const LEDGER = '.maze-marks';
/** The version of the whole folder's format. A folder of version 1 has no ledger. */
const VERSION = 2;

/**
 * Where a submission came from. `relative` is its path from the folder of marks, and `digest` that of its files.
 * A download has many submissions, and `student` then tells them apart. `at` and `serial` say which attempt it was.
 */
const ORIGIN = v.object({
  name: v.string(),
  path: v.string(),
  relative: v.string(),
  digest: v.string(),
  student: v.optional(v.string()),
  at: v.optional(v.string()),
  serial: v.optional(v.number()),
});
const SETTINGS = v.object({
  game: v.object({ id: v.string(), title: v.string() }),
  optionNames: v.pipe(v.array(v.string()), v.readonly()),
  confinement: v.picklist(['bubblewrap', 'sandbox-exec', 'none']),
  rules: v.array(v.object({ id: v.string(), statement: v.string(), weight: v.number() })),
  names: v.array(v.string()),
  /** What the last run found in its downloads. */
  notes: v.optional(v.array(v.string())),
  gradebook: v.optional(v.object({ path: v.string(), relative: v.string(), column: v.optional(v.string()) })),
});
const ENTRY = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    ORIGIN,
    v.object({ file: v.string(), digest: v.string() }),
    v.object({ settings: SETTINGS }),
    v.object({ decidedFor: v.string(), madeOn: v.record(v.string(), v.string()) }),
  ]),
);

export type Origin = v.InferOutput<typeof ORIGIN>;
/** All that is needed, beside the records and the decisions, to write a class's files again. */
export type ClassSettings = v.InferOutput<typeof SETTINGS>;
type Entry = v.InferOutput<typeof ENTRY>;

export function digestOf(text: string): string {
  // Git may change a file's line breaks, which is no edit.
  return createHash('sha256').update(text.replaceAll('\r', '')).digest('hex');
}

/**
 * The first line has the version, and each other line is an entry in JSON. A text is entered before it is
 * written, and no entry is ever removed. So a file is known as ours wherever a run was cut short.
 */
export class Ledger {
  readonly origins: Map<string, Origin> = new Map();
  /** The digests of all the texts that each file has been given. */
  readonly files: Map<string, Set<string>> = new Map();
  /** For each student, what `applyDecision` has noted. */
  readonly madeOn: Map<string, Record<string, string>> = new Map();
  settings: ClassSettings | undefined;
  private readonly file: string;
  private unsaved: string = '';

  /** @throws UserError if a later version wrote the folder. */
  constructor(folder: string) {
    this.file = path.join(folder, LEDGER);
    const text = fs.existsSync(this.file)
      ? withFsErrors(() => fs.readFileSync(this.file, 'utf8'), `Cannot read '${this.file}'. `)
      : '';
    if (Number(/^maze-marks (\d+)/.exec(text)?.[1]) > VERSION)
      throw new UserError(
        `A later version of Maze Workbench wrote '${folder}'. Use that, or another folder.`,
      );
    for (const line of text.split('\n')) {
      const { success, output } = v.safeParse(ENTRY, line);
      if (success) this.add(output);
    }
    this.unsaved = text === '' ? `maze-marks ${VERSION}` : '';
  }

  add(entry: Entry): void {
    if ('file' in entry) {
      const digests = this.files.get(entry.file) ?? new Set();
      if (digests.has(entry.digest)) return;
      this.files.set(entry.file, digests.add(entry.digest));
    } else if ('settings' in entry) {
      if (isDeepStrictEqual(this.settings, entry.settings)) return;
      this.settings = entry.settings;
    } else if ('decidedFor' in entry) {
      if (isDeepStrictEqual(this.madeOn.get(entry.decidedFor) ?? {}, entry.madeOn)) return;
      this.madeOn.set(entry.decidedFor, entry.madeOn);
    } else {
      if (isDeepStrictEqual(this.origins.get(entry.name), entry)) return;
      this.origins.set(entry.name, entry);
    }
    // The line break comes first, so that a line which a full disk has cut short spoils no other.
    this.unsaved += `\n${JSON.stringify(entry)}`;
  }

  save(): void {
    withFsErrors(() => fs.appendFileSync(this.file, this.unsaved), `Cannot write '${this.file}'. `);
    this.unsaved = '';
  }
}
