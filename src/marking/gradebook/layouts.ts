// Where each course system's sheet has its students and its assignments.
import type { Student } from '../downloads/student';
import { numberIn, type Row } from '../sheet';

export interface Assignment {
  readonly column: number;
  /** What `--column` may call it. The first is its title. */
  readonly names: readonly string[];
  /** The cell that gives the points of a full mark, and that cell's line. */
  readonly points: string;
  readonly line: number;
  /** The heading of that cell, if it has a column of its own. */
  readonly pointsHeading?: string;
  /** Set if the column holds something other than points, such as letters. */
  readonly otherKind?: string;
}

export interface StudentRow extends Row {
  readonly id: string;
  readonly name: string;
  readonly isLate?: boolean;
  /** The cells that may name the student's group, which Moodle puts in the download in place of its members. */
  readonly groups?: readonly string[];
}

export interface Layout {
  readonly system: Student['system'];
  readonly students: readonly StudentRow[];
  readonly assignments: readonly Assignment[];
}

/** Moodle's ids read "Participant 12", in the site's language. */
const PARTICIPANT = /^[\p{L}\p{M}][\p{L}\p{M}\p{Zs}/().:*_-]*(\d+)$/u;
const CANVAS_HEADING = /^(.*\S)\s*\((\d+)\)$/s;
/** A calculated column has words before its points, as in "up to 100", and so does not match. */
const BLACKBOARD_HEADING = /^(.*?)\s*\[[^[\]:]*:\s*(\d[\d.,]*)\s*([^[\]]*)\]\s*\|\s*(\d+)$/s;
const BLACKBOARD_USER_COLUMN = 2;
const MAX_TITLE_ROWS = 10;

/** Says whether a cell is typical of these sheets, which shows that its line was split at the right separator. */
export function isTypical(cell: string): boolean {
  return (
    /^(id|username|student_repository_name)$/i.test(cell) || PARTICIPANT.test(cell) || /^\d+$/.test(cell)
  );
}

/** Returns undefined if the rows are no system's sheet. A title may stand above the headings. */
export function layoutOf(rows: readonly Row[]): Layout | undefined {
  for (const read of [canvas, blackboard, classroom, moodle])
    for (const [index, header] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
      const layout = read(header, rows.slice(index + 1));
      if (layout) return layout;
    }
  return undefined;
}

function columnOf({ cells }: Row, heading: string): number {
  return cells.findIndex((cell) => cell.toLowerCase() === heading);
}

function cellOf(row: Row | undefined, column: number): string {
  return row?.cells[column] ?? '';
}

function nameBefore({ cells }: Row, column: number): string {
  return cells.slice(0, column).filter(Boolean).join(', ');
}

function canvas(header: Row, body: readonly Row[]): Layout | undefined {
  const idAt = columnOf(header, 'id');
  // The row "Points Possible" is the last before the students.
  const firstStudent = body.findIndex((row) => cellOf(row, idAt) !== '');
  if (idAt < 0 || firstStudent < 1) return undefined;
  const possible = body[firstStudent - 1];
  return {
    system: 'Canvas',
    students: body
      .filter((row) => cellOf(row, idAt) !== '')
      .map((row) => ({ ...row, id: row.cells[idAt], name: nameBefore(row, idAt) })),
    assignments: header.cells.flatMap((heading, column) => {
      const [, title, id] = CANVAS_HEADING.exec(heading) ?? [];
      const points = cellOf(possible, column);
      return id && /^\d/.test(points)
        ? { column, names: [title, id, heading], points, line: possible.line }
        : [];
    }),
  };
}

function blackboard(header: Row, body: readonly Row[]): Layout | undefined {
  const assignments = header.cells.flatMap((heading, column) => {
    const [, title, points, kind, id] = BLACKBOARD_HEADING.exec(heading) ?? [];
    if (!id) return [];
    const otherKind = /^(Percentage|Letter|Text|Complete\/Incomplete)$/i.test(kind) ? kind : undefined;
    return { column, names: [title, id, heading], points, line: header.line, otherKind };
  });
  if (assignments.length === 0) return undefined;
  const named = columnOf(header, 'username');
  const idAt = named < 0 ? BLACKBOARD_USER_COLUMN : named;
  const students = body
    .filter((row) => cellOf(row, idAt) !== '')
    .map((row) => ({
      ...row,
      id: row.cells[idAt],
      name: nameBefore(row, idAt),
    }));
  return { system: 'Blackboard', students, assignments };
}

function classroom(header: Row, body: readonly Row[]): Layout | undefined {
  const [idAt, nameAt, column, pointsAt] = [
    'student_repository_name',
    'github_username',
    'points_awarded',
    'points_available',
  ].map((heading) => columnOf(header, heading));
  if (idAt < 0 || column < 0) return undefined;
  const students = body
    .filter((row) => cellOf(row, idAt) !== '')
    .map((row) => ({ ...row, id: row.cells[idAt].replace(/^.*\//, ''), name: cellOf(row, nameAt) }));
  const giver = students.find((row) => numberIn(cellOf(row, pointsAt))) ?? students.at(0) ?? header;
  const assignment = {
    column,
    names: [header.cells[column]],
    points: cellOf(giver, pointsAt),
    pointsHeading: 'points_available',
    line: giver.line,
  };
  return { system: 'GitHub Classroom', students, assignments: [assignment] };
}

/** The headings follow the site's language. In any, the grade stands before its maximum, which is one number for all. */
function moodle(header: Row, body: readonly Row[]): Layout | undefined {
  const named = columnOf(header, 'identifier');
  const idAt = named < 0 ? header.cells.findIndex(Boolean) : named;
  const rows = body.filter((row) => PARTICIPANT.test(cellOf(row, idAt)));
  if (rows.length === 0 || rows[0] !== body[0] || PARTICIPANT.test(header.cells[idAt])) return undefined;
  const numbersIn = (column: number): (number | undefined)[] =>
    rows.map((row) => numberIn(cellOf(row, column)));
  const isMaximum = (column: number): boolean =>
    numbersIn(column).every((number, _, [first]) => number !== undefined && number === first) &&
    numbersIn(column + 1).includes(undefined) &&
    rows.every((row) => /^[\d.,-]*$/.test(cellOf(row, column - 1)));
  const [grade, maximum] = [columnOf(header, 'grade'), columnOf(header, 'maximum grade')];
  const pairs =
    grade >= 0 && maximum >= 0
      ? [[grade, maximum]]
      : [...header.cells.keys()].filter(isMaximum).map((column) => [column - 1, column]);
  if (named < 0 && pairs.length === 0) return undefined;
  const [statusAt, gradeAt] = [columnOf(header, 'status'), pairs.at(0)?.[0]];
  return {
    system: 'Moodle',
    students: rows.map((row) => ({
      ...row,
      id: row.cells[idAt].replace(PARTICIPANT, '$1'),
      // With anonymous submissions, the status stands where the name would.
      name: statusAt === idAt + 1 ? '' : cellOf(row, idAt + 1),
      isLate: /\blate\b/.test(cellOf(row, statusAt)),
      groups: row.cells.slice(idAt + 2, gradeAt),
    })),
    assignments: pairs.map(([column, pointsAt]) => ({
      column,
      names: [header.cells[column]],
      points: cellOf(rows[0], pointsAt),
      line: rows[0].line,
    })),
  };
}
