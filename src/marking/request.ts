// What the command and the editor ask of the marker, and what they get back.
import type { OptionValues, RuleStatement } from '../core/exercise';
import type { Program } from '../programs/program';
import type { Verification } from '../core/verification';
import type { DecisionChange } from './decisions/decision';
import type { ClassMarks } from './score';

/** All that the marker knows of an exercise. The marker's bundle holds no game, so the caller makes this. */
export interface Examiner {
  readonly game: { readonly id: string; readonly title: string };
  readonly rules: readonly RuleStatement[];
  /** The usual names of a solution's entry point. */
  readonly entryNames: readonly string[];
  /** The verifier's options as text. An earlier result is used again only if this is the same. */
  readonly options: string;
  /** The names of the exercise's own options, and the values that were given. */
  readonly optionNames: readonly string[];
  readonly optionValues: OptionValues;
  verify(program: Program): Promise<Verification>;
  /** Returns the examiner for a student who has other values for some of the exercise's options. */
  withOptions(values: OptionValues): Examiner;
}

export interface MarkingRequest {
  readonly examiner: Examiner;
  /** The paths of downloads, folders, archives and single files. */
  readonly submissions: readonly string[];
  readonly out: string;
  /** Names a submission of the class in `out`. Only that one is run, and even if nothing has changed. */
  readonly again?: string;
  readonly build?: string;
  readonly program?: string;
  /** The path of a folder whose files are added to each submission. */
  readonly starter?: string;
  /** The path of the weights file. */
  readonly weights?: string;
  /** The path of the course system's sheet, and the assignment in it. A folder of marks remembers them. */
  readonly gradebook?: string;
  readonly column?: string;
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
  readonly rules: readonly RuleStatement[];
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
  /** Sentences on the download and the gradebook. */
  readonly notes: readonly string[];
  /** Says why some submissions have no mark. Their authors are not at fault. */
  readonly failure?: string;
  /** The path of `report.html`. */
  readonly report: string;
}

/** What a submission's record keeps of a request, so that the editor can run it again. Its paths are absolute. */
export interface RunOptions extends Pick<
  MarkingRequest,
  'starter' | 'build' | 'program' | 'allowRead' | 'timeoutSeconds'
> {
  readonly optionValues: OptionValues;
  /** A digest of the examiner's `options`. It shows whether another examiner expects the same. */
  readonly examinerDigest: string;
}

/** A folder of marks, as the editor reviews it. Each method throws a `UserError` if it cannot do its work. */
export interface Review {
  /** Rewrites the results with the present decisions. Those about `confirmed` count as made now. */
  refresh(confirmed?: string): Promise<ReviewedClass>;
  /** Returns the text of the decisions with these changes. It writes nothing. */
  decide(text: string, name: string, changes: readonly DecisionChange[]): Promise<string>;
  filesOf(name: string): Promise<SubmittedFile[]>;
  lastRunOf(name: string): Promise<LastRun>;
}

export interface ReviewedClass {
  readonly marks: ClassMarks;
  readonly optionNames: readonly string[];
  /** The report, with the script that takes decisions. */
  readonly html: string;
  /** Says why the results could not be rewritten. */
  readonly problem?: string;
}

export interface SubmittedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly isSource: boolean;
}

export interface LastRun {
  readonly gameId: string;
  /** Where the submission is now. */
  readonly path: string;
  readonly wasConfined: boolean;
  readonly options: RunOptions;
}
