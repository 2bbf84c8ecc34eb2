// The folder that the results are written to.
import * as fs from 'node:fs';
import * as path from 'node:path';
import * as v from 'valibot';
import { decode } from '../../core/text/decode';
import {
  type AnyOutput,
  checkFiles,
  type Claim,
  type Folder,
  type Output,
  removeFile,
  writeFiles,
} from '../../core/writer';
import { isFolder, withFsErrors } from '../../node/files';
import { localFolder, makeFolder } from '../../node/folder';
import { attemptOf } from '../downloads/attempts';
import { keyOf } from '../downloads/student';
import type { Work } from '../downloads/work';
import type { ClassMarks, Marked } from '../score';
import { marksCsv } from './csv';
import { feedbackPage } from './feedback';
import { type ReportAssets, reportHtml } from './html';
import { GRADESCOPE, gradescopeJson } from './gradescope';
import { resultsJson } from './json';
import { junitXml } from './junit';
import { type ClassSettings, digestOf, Ledger, type Origin } from './ledger';
import { parseRecord, recordText, type SubmissionRecord } from './record';

const REPORT = 'report.html';
const CLASS_FILES = ['marks.csv', 'results.json', 'junit.xml', REPORT];
const RECORD = /^\{"(checksum|key)":/;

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
  v.object({
    game: v.string(),
    rules: v.array(v.object({ id: v.string(), statement: v.string(), weight: v.number() })),
    submissions: v.array(v.object({ submission: v.string(), path: v.string() })),
  }),
);
type Version1Results = v.InferOutput<typeof VERSION_1_RESULTS>;

/** Returns the text that reading a file with this content gives. */
function asRead(content: string | Uint8Array): string {
  return typeof content === 'string' ? content : decode(content);
}

function namesOfRecords(files: readonly string[]): string[] {
  return files.flatMap((file) => /^records\/([^/]+)\.json$/.exec(file)?.[1] ?? []);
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
  readonly ledger: Ledger;
  private readonly folder: Folder;
  private readonly wasOurs: boolean;
  private oldResults: Promise<Version1Results | undefined> | undefined;

  constructor(
    readonly root: string,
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
      // Version 1 has paths as they were typed. One that leads nowhere from here says nothing.
      for (const { submission, path: file } of (await this.version1Results())?.submissions ?? [])
        if (fs.existsSync(file)) this.ledger.add(this.originOf(submission, file, ''));
    }
    return [...this.ledger.origins.values()];
  }

  /** Returns how the class was last marked, or undefined if it never was. */
  async lastSettings(): Promise<ClassSettings | undefined> {
    const old = await this.version1Results();
    if (!old) return this.ledger.settings;
    const game = { id: old.game, title: old.game.replace(/^./, (first) => first.toUpperCase()) };
    const names = old.submissions.map(({ submission }) => submission);
    return { game, optionNames: [], confinement: 'none', rules: old.rules, names };
  }

  /** Returns the names of the submissions that have a record. */
  async recorded(): Promise<string[]> {
    const names: string[] = [];
    for (const name of namesOfRecords((await this.folder.list('records')).map((file) => `records/${file}`))) {
      const file = `records/${name}.json`;
      const isOurs = this.ledger.files.has(file) || RECORD.test((await this.folder.read(file))?.text ?? '');
      if (isOurs || (await this.version1Results())?.submissions.some(({ submission }) => submission === name))
        names.push(name);
    }
    return names.sort();
  }

  /** Returns the names of all who have been given a record here, even if it has been deleted since. */
  everMarked(): string[] {
    return namesOfRecords([...this.ledger.files.keys()]);
  }

  originOf(name: string, file: string, digest: string, { student, parts }: Partial<Work> = {}): Origin {
    const place = { path: path.resolve(file), relative: path.relative(this.root, file) };
    const attempt = parts && attemptOf(parts);
    return { name, ...place, digest, ...(student && { student: keyOf(student) }), ...attempt };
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
    const old = (await this.version1Results())?.submissions.find(({ submission }) => submission === name);
    return parseRecord(text, old?.path ?? '');
  }

  /** Writes a student's page. With a record, it also writes that and its tests, and removes the tests of earlier runs. */
  async writeStudent(marked: Marked, record?: SubmissionRecord): Promise<void> {
    const tests = `feedback/${marked.name}`;
    const page = this.output(`${tests}.md`, feedbackPage(marked));
    if (!record) return this.write([page]);
    await this.write([
      page,
      { ...this.recordFile(marked.name), text: recordText(record) },
      ...record.tests.map(({ name, text }) => this.output(`${tests}/${name}`, text)),
    ]);
    await this.removeTests(
      marked.name,
      record.tests.map(({ name }) => name),
    );
  }

  /** Removes the feedback of a student who has left the class, unless it has been edited. */
  async removeStudent(name: string): Promise<void> {
    await this.remove(`feedback/${name}.md`);
    await this.removeTests(name, []);
  }

  /** Writes the files that cover the whole class. */
  async writeClass(marks: ClassMarks): Promise<void> {
    // Without a byte order mark, Excel garbles accented names.
    const sheet = Buffer.from(`\ufeff${marksCsv(marks)}`);
    const texts = [sheet, resultsJson(marks), junitXml(marks), reportHtml(marks, this.assets)];
    await this.write(CLASS_FILES.map((name, index) => this.output(name, texts[index])));
  }

  checkUploads(names: readonly string[]): Promise<void> {
    return checkFiles(
      this.folder,
      names.map((name) => ({ name, claim: this.claimOn(name) })),
    );
  }

  /** Writes a file for the course system. Without bytes, it removes an earlier one. */
  writeUpload(name: string, bytes: Uint8Array | undefined): Promise<void> {
    return bytes ? this.write([this.output(name, bytes)]) : this.remove(name);
  }

  async writeGradescope(file: string, marked: Marked): Promise<void> {
    const [name, text] = [path.basename(file), gradescopeJson(marked)];
    if (this.holds(file)) return this.write([this.output(name, text)]);
    await writeFiles(localFolder(path.dirname(file)), [{ name, text, claim: { named: GRADESCOPE } }]);
  }

  /** In version 1, only `results.json` has the rules and the paths. */
  private version1Results(): Promise<Version1Results | undefined> {
    const read = async (): Promise<Version1Results | undefined> => {
      const { success, output } = v.safeParse(
        VERSION_1_RESULTS,
        (await this.folder.read('results.json'))?.text,
      );
      return success ? output : undefined;
    };
    return (this.oldResults ??= this.ledger.settings ? Promise.resolve(undefined) : read());
  }

  private async removeTests(name: string, kept: readonly string[]): Promise<void> {
    const tests = `feedback/${name}`;
    for (const test of await this.folder.list(tests))
      if (!kept.includes(test)) await this.remove(`${tests}/${test}`);
    // This removes only an empty folder.
    await fs.promises.rmdir(this.folder.pathOf(tests)).catch(() => undefined);
  }

  private remove(file: string): Promise<void> {
    return removeFile(this.folder, file, (text) => this.isOurs(file, text));
  }

  private holds(file: string): boolean {
    return path.relative(this.root, path.dirname(file)) === '';
  }

  private async write(files: readonly AnyOutput[]): Promise<void> {
    const changed: AnyOutput[] = [];
    for (const file of files)
      if ((await this.folder.read(file.name))?.text !== asRead(file.text)) changed.push(file);
    await checkFiles(this.folder, changed);
    makeFolder(this.root);
    for (const { name, text } of files) this.ledger.add({ file: name, digest: digestOf(asRead(text)) });
    this.ledger.save();
    await writeFiles(this.folder, changed);
  }

  private output(name: string, text: AnyOutput['text']): AnyOutput {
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
      RECORD.test(text) || this.ledger.files.has(`feedback/${name}.md`);
    return { name: `records/${name}.json`, claim: { isOurs } };
  }
}
