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
  attempt: v.optional(v.object({ number: v.number(), at: v.string() })),
});

export type Student = v.InferOutput<typeof STUDENT>;

/** Returns a line such as "Canvas id 1042. Handed in late." */
export function studentText({ system, id, late, attempt }: Student): string {
  return [
    `${system} id ${id}.`,
    ...(late ? ['Handed in late.'] : []),
    ...(attempt ? [`The latest of ${attempt.number} attempts counts, that of ${attempt.at}.`] : []),
  ].join(' ');
}
