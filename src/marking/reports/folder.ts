// The folder that the results are written to.
import * as fs from 'node:fs';
import * as path from 'node:path';
import * as v from 'valibot';
import { checkFiles, type Claim, type Folder, type Output, removeFile, writeFiles } from '../../core/writer';
import { isFolder, withFsErrors } from '../../node/files';
import { localFolder, makeFolder } from '../../node/folder';
import type { Checked } from '../check';
import type { ClassMarks, Marked } from '../score';
import { marksCsv } from './csv';
import { feedbackPage } from './feedback';
import { type ReportAssets, reportHtml } from './html';
import { GRADESCOPE, gradescopeJson } from './gradescope';
import { resultsJson } from './json';
import { junitXml } from './junit';
import { digestOf, Ledger, type Origin } from './ledger';

const REPORT = 'report.html';
const CLASS_FILES = ['marks.csv', 'results.json', 'junit.xml', REPORT];

/** How the files of version 1 read, by their extensions. That version kept no ledger. */
const VERSION_1: Readonly<Record<string, RegExp | undefined>> = {
  '.csv': /^submission,status,mark,out_of,/,
  '.json': /^\{\s*"(game": "\w+",\s*"rules|score": [\d.]+,\s*"output)":/,
  '.xml': /<property name="out_of" |<testsuites name="\w+" tests="0"/,
  '.html': /<title>[^<]* marks<\/title>[^]*<th scope="col">Submission</,
  '.md': /^# .*\s+\*\*Mark: /,
  '.mazetest': /^mazetest \d+\s+# /,
  '.txt': /^The map:$[^]*^The conversation:$/m,
};
const VERSION_1_RESULTS = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ submissions: v.array(v.object({ submission: v.string(), path: v.string() })) }),
);

/** What was found for a submission. The key is a digest of all that decided it, or null if it is not to be used again. */
export interface SubmissionRecord extends Checked {
  readonly key: string | null;
}

/** Says whether a folder is empty, or was written by an earlier run. */
export function mayHoldResults(folder: string): boolean {
  if (!isFolder(folder)) return false;
  const isOurs = ['records', 'feedback'].every((name) => isFolder(path.join(folder, name)));
  return isOurs || withFsErrors(() => fs.readdirSync(folder)).length === 0;
}

/** Each method that writes throws a `UserError` if it may not or cannot. */
export class ResultsFolder {
  readonly reportPath: string;
  /** Whether an earlier run has left results for its class. */
  readonly hadResults: boolean;
  private readonly folder: Folder;
  private readonly ledger: Ledger;
  private readonly wasOurs: boolean;

  constructor(
    private readonly root: string,
    private readonly assets: ReportAssets,
  ) {
    this.folder = localFolder(root);
    this.ledger = new Ledger(root);
    this.reportPath = path.join(root, REPORT);
    this.hadResults = CLASS_FILES.some((name) => fs.existsSync(path.join(root, name)));
    this.wasOurs = mayHoldResults(root);
  }

  /** Returns where each submission of the earlier runs came from, as far as that is known. */
  async origins(): Promise<Origin[]> {
    if (this.ledger.origins.size === 0) {
      const { success, output } = v.safeParse(
        VERSION_1_RESULTS,
        (await this.folder.read('results.json'))?.text,
      );
      // Version 1 has paths as they were typed. One that leads nowhere from here says nothing.
      for (const { submission, path: file } of success ? output.submissions : [])
        if (fs.existsSync(file)) this.ledger.add(this.originOf(submission, file, ''));
    }
    return [...this.ledger.origins.values()];
  }

  originOf(name: string, file: string, digest: string): Origin {
    return { name, path: path.resolve(file), relative: path.relative(this.root, file), digest };
  }

  /** Checks that no file of the user's is in the way of these submissions' results, and makes the folder. */
  async prepare(names: readonly string[], gradescope?: string): Promise<void> {
    const files = [...CLASS_FILES, ...names.map((name) => `feedback/${name}.md`)];
    await checkFiles(this.folder, [
      ...files.map((name) => ({ name, claim: this.claimOn(name) })),
      ...names.map((name) => this.recordFile(name)),
    ]);
    if (gradescope !== undefined && !this.holds(gradescope))
      await checkFiles(localFolder(), [{ name: gradescope, claim: { named: GRADESCOPE } }]);
    for (const name of ['records', 'feedback']) makeFolder(path.join(this.root, name));
  }

  /** Returns undefined if there is no record, or it is not exactly as it was written. The submission is then marked again. */
  async readRecord(name: string): Promise<SubmissionRecord | undefined> {
    const text = (await this.folder.read(this.recordFile(name).name))?.text ?? '';
    const [, checksum, json] = /^\{"checksum":"(\w+)","record":([^]*)\}\s*$/.exec(text) ?? [];
    return json && checksum === digestOf(json) ? (JSON.parse(json) as SubmissionRecord) : undefined;
  }

  /** Writes a student's page, tests and record, and removes the tests of earlier runs. */
  async writeStudent(marked: Marked, record: SubmissionRecord, digest: string): Promise<void> {
    const tests = `feedback/${marked.name}`;
    const json = JSON.stringify(record);
    this.ledger.add(this.originOf(marked.name, marked.path, digest));
    await this.write([
      this.output(`${tests}.md`, feedbackPage(marked)),
      { ...this.recordFile(marked.name), text: `{"checksum":"${digestOf(json)}","record":${json}}` },
      ...record.tests.map(({ name, text }) => this.output(`${tests}/${name}`, text)),
    ]);
    for (const name of await this.folder.list(tests)) {
      const file = `${tests}/${name}`;
      const isStale = !record.tests.some((test) => test.name === name);
      if (isStale) await removeFile(this.folder, file, (text) => this.isOurs(file, text));
    }
    // This removes only an empty folder.
    await fs.promises.rmdir(this.folder.pathOf(tests)).catch(() => undefined);
  }

  /** Writes the files that cover the whole class. Returns the report's text. */
  async writeClass(marks: ClassMarks): Promise<string> {
    const html = reportHtml(marks, this.assets);
    const texts = [marksCsv(marks), resultsJson(marks), junitXml(marks), html];
    await this.write(CLASS_FILES.map((name, index) => this.output(name, texts[index])));
    return html;
  }

  async writeGradescope(file: string, marked: Marked): Promise<void> {
    const [name, text] = [path.basename(file), gradescopeJson(marked)];
    if (this.holds(file)) return this.write([this.output(name, text)]);
    await writeFiles(localFolder(path.dirname(file)), [{ name, text, claim: { named: GRADESCOPE } }]);
  }

  private holds(file: string): boolean {
    return path.relative(this.root, path.dirname(file)) === '';
  }

  private async write(files: readonly Output[]): Promise<void> {
    await checkFiles(this.folder, files);
    makeFolder(this.root);
    for (const { name, text } of files) this.ledger.add({ file: name, digest: digestOf(text) });
    this.ledger.save();
    await writeFiles(this.folder, files);
  }

  private output(name: string, text: string): Output {
    return { name, text, claim: this.claimOn(name) };
  }

  private claimOn(name: string): Claim {
    return { isOurs: (text) => this.isOurs(name, text) };
  }

  /** A file of version 1 is entered in the ledger when it is first met. */
  private isOurs(file: string, text: string): boolean {
    const digest = digestOf(text);
    if (!this.ledger.files.has(file) && this.wasOurs && VERSION_1[path.extname(file)]?.test(text))
      this.ledger.add({ file, digest });
    return this.ledger.files.get(file)?.has(digest) ?? false;
  }

  /** A record may be damaged past knowing, so it is also ours if the student's page is. */
  private recordFile(name: string): Omit<Output, 'text'> {
    const isOurs = (text: string): boolean =>
      /^\{"(checksum|key)":/.test(text) || this.ledger.files.has(`feedback/${name}.md`);
    return { name: `records/${name}.json`, claim: { isOurs } };
  }
}
