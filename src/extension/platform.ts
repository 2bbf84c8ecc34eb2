import type { Program } from '../programs/program';
import type { MarkingRequest, MarkingResult, Review } from '../marking/request';

/** What only some extension hosts can do. The web extension host has none of it. */
export interface Platform {
  /** Writes a local file whole or not at all, through symbolic links. */
  readonly writeLocalFile?: (path: string, text: string | Uint8Array) => Promise<void>;
  /** `workspace.fs` does not report a local file's permissions. */
  readonly isLocalFileReadOnly?: (path: string) => boolean;
  /** Says whether two paths lead to one file. */
  readonly isSameLocalFile?: (a: string, b: string) => boolean;
  readonly localProgram?: (
    command: string,
    limits: { cwd: string; timeoutSeconds: number; signal?: AbortSignal },
  ) => Program;
  /** Where a dialog starts if no folder is open. */
  readonly homeFolder?: string;
  /** The command that starts Python 3. */
  readonly python?: string;
  readonly markSubmissions?: (request: MarkingRequest) => Promise<MarkingResult>;
  readonly reviewMarks?: (folder: string) => Promise<Review>;
}
