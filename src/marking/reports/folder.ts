// The folder that the results are written to.
import * as fs from 'node:fs';
import * as path from 'node:path';
import * as v from 'valibot';
import { UserError } from '../../core/user-error';
import { feedbackPage } from './feedback';
import { resultsJson } from './json';
import { junitXml } from './junit';
import { type ReportAssets, reportHtml } from './html';
import type { ClassMarks, Marked } from '../score';
import { isFolder, isSystemError, withFsErrors, writeAtomic } from '../../node/files';
import type { Checked } from '../check';
import { marksCsv } from './csv';

const RECORDS = 'records';
const FEEDBACK = 'feedback';

/** A record is used only if its key fits, and the key covers this build. So only its outline needs checking. */
const RECORD = v.object({
  key: v.nullable(v.string()),
  outcome: v.looseObject({ status: v.string() }),
  tests: v.array(v.object({ name: v.pipe(v.string(), v.regex(/^[^/\\]+$/)), text: v.string() })),
});

/** What was found for a submission. The key is a digest of all that decided it, or null if it is not to be used again. */
export interface SubmissionRecord extends Checked {
  readonly key: string | null;
}

/** Says whether a folder is empty, or was written by an earlier run. */
export function mayHoldResults(folder: string): boolean {
  if (!isFolder(folder)) return false;
  const isOurs = [RECORDS, FEEDBACK].every((name) => isFolder(path.join(folder, name)));
  return isOurs || withFsErrors(() => fs.readdirSync(folder)).length === 0;
}

/** Each method that writes throws a `UserError` if it cannot. */
export class ResultsFolder {
  readonly reportPath: string;

  constructor(
    private readonly folder: string,
    private readonly assets: ReportAssets,
  ) {
    this.reportPath = path.join(folder, 'report.html');
    for (const name of [RECORDS, FEEDBACK]) makeFolder(path.join(folder, name));
  }

  /** Returns undefined if there is no record, or it is damaged. The submission is then marked again. */
  readRecord(name: string): SubmissionRecord | undefined {
    try {
      const record: unknown = JSON.parse(fs.readFileSync(this.recordPath(name), 'utf8'));
      return v.is(RECORD, record) ? (record as unknown as SubmissionRecord) : undefined;
    } catch (error) {
      if (error instanceof SyntaxError || isSystemError(error)) return undefined;
      throw error;
    }
  }

  /** Writes a student's page and tests, in place of those of the `earlier` record. */
  async writeStudent(marked: Marked, record: SubmissionRecord, earlier?: SubmissionRecord): Promise<void> {
    const tests = path.join(this.folder, FEEDBACK, marked.name);
    if (earlier && earlier !== record) removeTests(tests, earlier);
    for (const { name, text } of record.tests) await write(path.join(tests, name), text);
    await write(`${tests}.md`, feedbackPage(marked));
    if (earlier !== record) await write(this.recordPath(marked.name), JSON.stringify(record));
  }

  /** Writes the files that cover the whole class. Returns the report's text. */
  async writeClass(marks: ClassMarks): Promise<string> {
    await write(path.join(this.folder, 'marks.csv'), marksCsv(marks));
    await write(path.join(this.folder, 'results.json'), resultsJson(marks));
    await write(path.join(this.folder, 'junit.xml'), junitXml(marks));
    const html = reportHtml(marks, this.assets);
    await write(this.reportPath, html);
    return html;
  }

  private recordPath(name: string): string {
    return path.join(this.folder, RECORDS, `${name}.json`);
  }
}

function removeTests(folder: string, { tests }: SubmissionRecord): void {
  withFsErrors(() => {
    for (const { name } of tests) fs.rmSync(path.join(folder, name), { force: true });
    if (isFolder(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  }, `Cannot clear '${folder}'. `);
}

function makeFolder(folder: string): void {
  withFsErrors(() => fs.mkdirSync(folder, { recursive: true }), `Cannot make the folder '${folder}'. `);
}

/** Replaces a file in one step, and makes its folder if need be. */
export async function write(file: string, text: string): Promise<void> {
  makeFolder(path.dirname(file));
  try {
    await writeAtomic(file, text);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`Cannot write '${file}'. ${error.message}`) : error;
  }
}
