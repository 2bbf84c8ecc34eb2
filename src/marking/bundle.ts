// The entry point of dist/marking.js. The command and the extension load it only when they mark.
import type { MarkingRequest, MarkingResult } from './request';
import { type Build, markClass } from './marker';

export { UserError } from '../core/user-error';

/** build.mjs defines this. */
declare const BUILD: Build;

export function mark(request: MarkingRequest): Promise<MarkingResult> {
  return markClass(request, BUILD);
}
