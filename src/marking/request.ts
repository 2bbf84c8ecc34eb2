// What the command and the editor ask of the marker, and what they get back.
import type { Program } from '../programs/program';
import type { Verification } from '../core/verification';

/** All that the marker knows of an exercise. The marker's bundle holds no game, so the caller makes this. */
export interface Examiner {
  readonly game: { readonly id: string; readonly title: string };
  readonly rules: readonly MarkedRule[];
  /** The usual names of a solution's entry point. */
  readonly entryNames: readonly string[];
  /** The verifier's options as text. An earlier result is used again only if this is the same. */
  readonly options: string;
  verify(program: Program): Promise<Verification>;
}

export interface MarkedRule {
  readonly id: string;
  readonly statement: string;
}

export interface MarkingRequest {
  readonly examiner: Examiner;
  /** The paths of folders, archives and single files. */
  readonly submissions: readonly string[];
  readonly out: string;
  readonly build?: string;
  readonly program?: string;
  /** The path of a folder whose files are added to each submission. */
  readonly starter?: string;
  /** The path of the weights file. */
  readonly weights?: string;
  /** Where to write Gradescope's results. There must be only one submission. */
  readonly gradescope?: string;
  /** Set to run the submissions without a mechanism that confines them. */
  readonly isUnconfined?: boolean;
  /** Says how the marker sets `isUnconfined`, as in "add --unconfined". */
  readonly unconfinedChoice: string;
  /** Further files and folders that submissions may read. */
  readonly allowRead?: readonly string[];
  /** How many programs and compilers may run at once. The default is the number of cores. */
  readonly jobs?: number;
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
  /** Called at the start, after each run of a program, and after each submission. */
  readonly onProgress: (progress: MarkingProgress) => void;
}

/** A run that was to write Gradescope's results, and was refused or has failed. */
export interface FailedRequest extends Pick<MarkingRequest, 'out' | 'weights'> {
  readonly rules: readonly MarkedRule[];
  readonly gradescope: string;
  readonly message: string;
}

export interface MarkingProgress {
  readonly done: number;
  readonly total: number;
  /** How often programs have been started so far. */
  readonly runs: number;
  /** A line about the submission that has just been marked. */
  readonly finished?: string;
}

export interface MarkingResult {
  /** A sentence or two about the whole class. */
  readonly summary: string;
  /** Says why some submissions have no mark. Their authors are not at fault. */
  readonly failure?: string;
  readonly report: { readonly path: string; readonly html: string };
}
