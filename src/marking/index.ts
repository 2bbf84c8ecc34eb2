import { UserError } from '../core/user-error';
import type { MarkingRequest, MarkingResult } from './request';

/**
 * Loads the marker, and marks a class. If the signal is aborted, it returns with what is done.
 * @throws UserError if the request is wrong, or the results cannot be written.
 */
export async function markSubmissions(request: MarkingRequest): Promise<MarkingResult> {
  const marker = await import('./bundle');
  try {
    return await marker.mark(request);
  } catch (error) {
    // The marker's bundle has its own copy of the class.
    throw error instanceof marker.UserError ? new UserError(error.message) : error;
  }
}
