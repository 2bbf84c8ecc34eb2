/** Something the user asked for cannot be done. The message is a sentence for them, and says why. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
