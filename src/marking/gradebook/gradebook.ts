// Fills a copy of a course system's own sheet with the marks.
import { decode } from '../../core/text/decode';
import { count, list } from '../../core/text/phrases';
import { printable, quote } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import { readBytes, readNamed } from '../../node/files';
import { LATE, type Student } from '../downloads/student';
import type { ClassMarks, Marked } from '../score';
import { numberIn, readSheet, type Sheet, withColumn } from '../sheet';
import { type Assignment, isTypical, type Layout, layoutOf, type StudentRow } from './layouts';

/** Canvas writes these for a student who is excused, or to whom the assignment was not set. */
const EXEMPT = /^(EX|N\/A)$/i;

/** A submission without a student stands for the id that is its name. */
interface Author {
  readonly name: string;
  readonly student?: Student;
}

export class Gradebook {
  private readonly bytes: Uint8Array;
  private readonly sheet: Sheet;
  private readonly layout: Layout;
  private readonly assignment: Assignment;
  private readonly points: number;
  private readonly byId: Map<string, StudentRow[]> = new Map();
  private readonly byGroup: Map<string, StudentRow[]> = new Map();

  /** @throws UserError if the file is no system's sheet, or does not settle the assignment and its points. */
  constructor(
    private readonly file: string,
    column?: string,
  ) {
    this.bytes = readNamed(file, readBytes);
    const text = decode(this.bytes);
    if (text.includes('\0')) this.fail('This is not a text file. Save the sheet as CSV.');
    this.sheet = readSheet(file, text, isTypical);
    this.layout =
      layoutOf(this.sheet.rows) ??
      this.fail(
        "This is not Moodle's grading worksheet, nor the grades of Canvas, Blackboard or GitHub Classroom. Download the sheet again, and keep its headings.",
      );
    this.assignment = this.pick(column);
    this.points = this.readPoints();
    const enter = (map: Map<string, StudentRow[]>, key: string, row: StudentRow): unknown =>
      map.set(key, [...(map.get(key) ?? []), row]);
    for (const row of this.layout.students) {
      enter(this.byId, plainId(row.id), row);
      for (const group of new Set(row.groups?.map(plainName))) if (group) enter(this.byGroup, group, row);
    }
  }

  /** @throws UserError if none of them has a row, as when the sheet is that of another assignment. */
  checkHolds(authors: readonly Author[]): void {
    if (!authors.some((author) => this.rowsOf(author).length > 0))
      this.fail(
        `No submission has the id of a student in this ${this.layout.system} sheet. Use the download and the sheet of one assignment.`,
      );
  }

  /** Returns the filled copy, and sentences on what was left open. */
  fill({ marked, pending }: Pick<ClassMarks, 'marked' | 'pending'>): { bytes: Uint8Array; notes: string[] } {
    const { column, names } = this.assignment;
    const owners = new Map<StudentRow, Marked[]>(this.layout.students.map((row) => [row, []]));
    const lists = new Map<string, string[]>();
    const note = (heading: string, name: string): unknown =>
      lists.set(heading, [...(lists.get(heading) ?? []), printable(name)]);
    const lacking = pending.length > 0 ? 'no submission marked so far' : 'no submission';
    for (const graded of marked) {
      const rows = this.rowsOf(graded);
      if (rows.length === 0) note('Marked, but not in the sheet', graded.name);
      for (const row of rows) owners.get(row)?.push(graded);
    }

    const cells = new Map<StudentRow, string>();
    const separator = this.decimalSeparator();
    for (const [row, found] of owners) {
      const old = row.cells.at(column) ?? '';
      const who = row.name ? `${row.name} (${row.id})` : row.id;
      // Moodle tells in its sheet, and not in its download, who was late.
      if (row.isLate) note(LATE, who);
      const share = EXEMPT.test(old) ? 'an exemption' : shareOf(found, lacking);
      if (typeof share === 'string') {
        note(`Not filled, with ${share}`, old === '' ? who : `${who}, who keeps ${quote(old)}`);
        continue;
      }
      const grade = Math.round(Number((100 * share * this.points).toFixed(6))) / 100;
      if ((numberIn(old) ?? grade) !== grade) note('An earlier grade was replaced', `${who}, who had ${old}`);
      cells.set(row, String(grade).replace('.', separator));
    }
    const filled = `${cells.size} of ${count(owners.size, 'student')}`;
    return {
      bytes: withColumn(this.bytes, this.sheet, column, cells),
      notes: [
        `gradebook.csv has the grades of ${filled} in ${quote(names[0])}, out of ${this.points}.`,
        ...Array.from(lists, ([heading, entries]) => `${heading}: ${entries.join('; ')}.`),
      ],
    };
  }

  private rowsOf({ name, student }: Author): readonly StudentRow[] {
    if (student && student.system !== this.layout.system) return [];
    const own = this.byId.get(plainId(student?.id ?? name)) ?? [];
    // A group's number is no participant's, though it may equal one.
    const isOwn = !student || own.some((row) => plainName(row.name) === plainName(student.name));
    return isOwn ? own : (this.byGroup.get(plainName(student.name)) ?? own);
  }

  private pick(wanted: string | undefined): Assignment {
    const { assignments } = this.layout;
    if (assignments.length === 0) this.fail('No assignment in this sheet is graded in points.');
    const folded = (name: string): string => name.normalize().trim().toLowerCase();
    const found = assignments.filter(
      ({ names }) => wanted === undefined || names.map(folded).includes(folded(wanted)),
    );
    if (found.length === 1) return found[0];
    const choices = (found.length > 0 ? found : assignments).map(({ names: [title, id] }) =>
      printable(id ? `'${title}' (${id})` : `'${title}'`),
    );
    const problem =
      found.length > 0 ? 'There are several assignments.' : `There is no assignment ${quote(wanted ?? '')}.`;
    return this.fail(`${problem} Name the column by its title or its number: ${list(choices, 'or')}.`);
  }

  private readPoints(): number {
    const { points, pointsHeading, line, names, otherKind } = this.assignment;
    const title = quote(names[0]);
    if (otherKind)
      this.fail(`${title} is shown as ${otherKind}. Show it as Score, and download it again.`, line);
    if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(points))
      this.fail(
        `The points of ${title}, ${points}, may be in thousands. Write them without a separator.`,
        line,
      );
    const number = numberIn(points.replace(/[.,\s](?=\d{3}[.,]\d)/g, ''));
    return (
      number ||
      this.fail(
        `${title} is out of ${quote(points)}. Give ${pointsHeading ? quote(pointsHeading) : 'it'} a number of points above 0.`,
        line,
      )
    );
  }

  private decimalSeparator(): string {
    const { points, column } = this.assignment;
    const numbers = [points, ...this.layout.students.map(({ cells }) => cells.at(column) ?? '')];
    const seen = numbers.map((cell) => /^[\d.,]*([.,])\d+$/.exec(cell)?.[1]).find(Boolean);
    return seen ?? (this.sheet.delimiter === ';' ? ',' : '.');
  }

  private fail(message: string, line?: number): never {
    throw new UserError(`${printable(this.file)}${line === undefined ? '' : `:${line}`}: ${message}`);
  }
}

/** Returns the share of the points that a row's submissions earn, or what keeps it from having one. */
function shareOf(found: readonly Marked[], lacking: string): number | string {
  if (found.length === 0) return lacking;
  // A submission that could not be opened may have been unpacked by hand, and marked under the student's id.
  const withMark = found.filter(({ mark }) => mark !== undefined);
  if (withMark.length > 1) return 'several submissions';
  const { mark, outOf, toReview } = withMark.at(0) ?? found[0];
  if (mark === undefined || outOf === 0) return 'no mark';
  return toReview > 0 ? 'points to review' : mark / outOf;
}

/** A spreadsheet takes an id for a number, and so drops its leading zeros or adds decimals. */
function plainId(id: string): string {
  return id
    .normalize()
    .toLowerCase()
    .replace(/^'?0*(\d+)(\.0+)?$/, '$1');
}

/** Moodle drops some punctuation from the names in its download. */
function plainName(name: string): string {
  return name.normalize().replace(/[^\p{L}\p{N}]/gu, '');
}
