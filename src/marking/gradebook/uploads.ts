// The files that go back to the course system. They are written again whenever the marks are.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { count } from '../../core/text/phrases';
import { UserError } from '../../core/user-error';
import { isSameFile } from '../../node/files';
import { feedbackPage } from '../reports/feedback';
import type { ResultsFolder } from '../reports/folder';
import type { ClassSettings } from '../reports/ledger';
import type { MarkingRequest } from '../request';
import type { ClassMarks, Marked } from '../score';
import type { Submission } from '../submissions/names';
import { Gradebook } from './gradebook';
import { feedbackZip } from './moodle-feedback';

const GRADEBOOK = 'gradebook.csv';
const MOODLE_FEEDBACK = 'moodle-feedback.zip';

type SheetChoice = ClassSettings['gradebook'];

/**
 * Checks all that could keep the uploads from being written, before anything is run. Returns the sheet that the
 * class is to remember.
 * @throws UserError if the sheet is wrong, or a file of the user's is in the way.
 */
export async function prepareUploads(
  { gradebook: file, column, out }: MarkingRequest,
  submissions: readonly Submission[],
  results: ResultsFolder,
): Promise<SheetChoice> {
  const remembered = (await results.lastSettings())?.gradebook;
  if (file !== undefined && isSameFile(file, path.join(out, GRADEBOOK)))
    throw new UserError(`'${file}' is where the filled copy goes. Keep the course system's sheet elsewhere.`);
  await results.checkUploads([
    ...(file !== undefined || remembered ? [GRADEBOOK] : []),
    ...(submissions.some(({ student }) => student?.folder) ? [MOODLE_FEEDBACK] : []),
  ]);
  if (file === undefined) return remembered;
  const gradebook = new Gradebook(file, column);
  // A late student may be missing from a sheet that has been filled before.
  if (remembered?.path !== path.resolve(file)) gradebook.checkHolds(submissions);
  return {
    path: path.resolve(file),
    relative: path.relative(out, file),
    ...(column !== undefined && { column }),
  };
}

/** Returns sentences for the marker. */
export async function writeUploads(
  results: ResultsFolder,
  marks: ClassMarks,
  sheet: SheetChoice,
): Promise<string[]> {
  const inMoodle = marks.marked.filter(({ student }) => student?.folder);
  const zip = inMoodle.length > 0 ? await feedbackZip(feedbackFiles(results, inMoodle)) : undefined;
  await results.writeUpload(MOODLE_FEEDBACK, zip);
  const notes = zip
    ? [`${MOODLE_FEEDBACK} has the feedback of ${count(inMoodle.length, 'submission')}.`]
    : [];
  if (!sheet) return notes;

  const filled = fill(results.root, marks, sheet);
  await results.writeUpload(GRADEBOOK, filled.bytes);
  return [...filled.notes, ...notes];
}

function fill(
  out: string,
  marks: ClassMarks,
  sheet: NonNullable<SheetChoice>,
): { bytes?: Uint8Array; notes: string[] } {
  // The marks may have moved together with the sheet.
  const moved = path.resolve(out, sheet.relative);
  try {
    return new Gradebook(fs.existsSync(moved) ? moved : sheet.path, sheet.column).fill(marks);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // A copy with earlier grades must not be left to be uploaded.
    return { notes: [`There is no ${GRADEBOOK} until you mark with the sheet again. ${error.message}`] };
  }
}

async function* feedbackFiles(
  results: ResultsFolder,
  all: readonly Marked[],
): AsyncIterable<[string, string]> {
  for (const marked of all) {
    const start = `${marked.student?.folder}/${marked.name}`;
    yield [`${start}.md`, feedbackPage(marked)];
    for (const { name, text } of (await results.readRecord(marked.name))?.tests ?? [])
      yield [`${start}/${name}`, text];
  }
}
