// Whose a submission is, as a course system's download tells it. It is plain data, kept as JSON with each result.
import { printable } from '../../core/text/printable';

export const LATE = 'Handed in late, with nothing deducted';

export interface Student {
  readonly system: 'Moodle' | 'Canvas' | 'Blackboard' | 'GitHub Classroom';
  /** The key of the student's row in that system's sheet. */
  readonly id: string;
  readonly name: string;
  /** Absent if the download does not say. */
  readonly late?: boolean;
  /** Set if the download holds several attempts. The last was marked, and `at` is its time. */
  readonly attempt?: { readonly number: number; readonly at?: string };
  /** The folder of a zip file in which Moodle looks for this student's feedback. */
  readonly folder?: string;
}

/** Returns a text that is the same for a student in every download. */
export function keyOf({ system, id }: Student): string {
  return `${system} ${id}`;
}

/** Returns the sentences that tell a marker who was late, and who made several attempts. */
export function notesOnStudents(all: readonly { name: string; student?: Student }[]): string[] {
  const note = (heading: string, holds: (student: Student) => unknown): string[] => {
    const names = all.filter(({ student }) => student && holds(student)).map(({ name }) => name);
    return names.length > 0 ? [`${heading}: ${printable(names.join('; '))}.`] : [];
  };
  return [
    ...note(LATE, ({ late }) => late),
    ...note('The latest of several attempts counts', ({ attempt }) => attempt),
  ];
}

/** Returns a line such as "Canvas id 1042. Handed in late." */
export function studentText({ system, id, late, attempt }: Student): string {
  const time = attempt?.at === undefined ? '' : `, that of ${attempt.at}`;
  return [
    `${system} id ${printable(id)}.`,
    ...(late ? ['Handed in late.'] : []),
    ...(attempt ? [`The latest of ${attempt.number} attempts counts${time}.`] : []),
  ].join(' ');
}
