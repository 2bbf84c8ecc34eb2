// The command and the extension load this only when they mark. For the extension, it is dist/marking.js.
import type { FailedRequest, MarkingRequest, MarkingResult, Review } from './request';
import { type Build, markClass, reportFailure } from './marker';
import { FolderReview } from './review';

/** build.mjs defines this as JSON. An object would be made at every start of the command. */
declare const BUILD: string;

export function mark(request: MarkingRequest): Promise<MarkingResult> {
  return markClass(request, JSON.parse(BUILD) as Build);
}

export function fail(request: FailedRequest): Promise<void> {
  return reportFailure(request, JSON.parse(BUILD) as Build);
}

export function review(out: string): Review {
  return new FolderReview(out, JSON.parse(BUILD) as Build);
}
