// The command and the extension load this only when they mark. For the extension, it is dist/marking.js.
import type { FailedRequest, MarkingRequest, MarkingResult } from './request';
import { type Build, markClass, reportFailure } from './marker';

/** build.mjs defines this as JSON. An object would be made at every start of the command. */
declare const BUILD: string;

export function mark(request: MarkingRequest): Promise<MarkingResult> {
  return markClass(request, JSON.parse(BUILD) as Build);
}

export function fail(request: FailedRequest): Promise<void> {
  return reportFailure(request, JSON.parse(BUILD) as Build);
}
