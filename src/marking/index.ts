import type { FailedRequest, MarkingRequest, MarkingResult, Review } from './request';

/**
 * Loads the marker, and marks a class. If the signal is aborted, it returns with what is done.
 * @throws UserError if the request is wrong, or the results cannot be written.
 */
export async function markSubmissions(request: MarkingRequest): Promise<MarkingResult> {
  const { mark } = await import('./bundle');
  return mark(request);
}

/**
 * Tells Gradescope that there is no mark, and why.
 * @throws UserError if its file cannot be written.
 */
export async function tellGradescope(request: FailedRequest): Promise<void> {
  const { fail } = await import('./bundle');
  return fail(request);
}

/** Loads the marker, to review the marks in a folder. */
export async function reviewMarks(out: string): Promise<Review> {
  const { review } = await import('./bundle');
  return review(out);
}
