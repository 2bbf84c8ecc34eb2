// Whose a submission is, as a course system's download tells it. It is plain data, kept as JSON with each result.
import * as v from 'valibot';

export const STUDENT = v.object({
  system: v.picklist(['Moodle', 'Canvas', 'Blackboard', 'GitHub Classroom']),
  /** The key of the student's row in that system's sheet. */
  id: v.string(),
  name: v.string(),
  /** Absent if the download does not say. */
  late: v.optional(v.boolean()),
  /** Set if the download holds several attempts. The last was marked, and `at` is its time. */
  attempt: v.optional(v.object({ number: v.number(), at: v.optional(v.string()) })),
  /** The folder of a zip file in which Moodle looks for this student's feedback. */
  folder: v.optional(v.string()),
});

export type Student = v.InferOutput<typeof STUDENT>;

/** Returns a text that is the same for a student in every download. */
export function keyOf({ system, id }: Student): string {
  return `${system} ${id}`;
}

/** Returns a line such as "Canvas id 1042. Handed in late." */
export function studentText({ system, id, late, attempt }: Student): string {
  const time = attempt?.at === undefined ? '' : `, that of ${attempt.at}`;
  return [
    `${system} id ${id}.`,
    ...(late ? ['Handed in late.'] : []),
    ...(attempt ? [`The latest of ${attempt.number} attempts counts${time}.`] : []),
  ].join(' ');
}
