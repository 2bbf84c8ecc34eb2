import { FILE_TOO_LARGE, MAX_FILE_BYTES, MAX_PROBLEMS } from '../limits';
import type { Edit, Span } from './edits';
import { Lines, type Position } from './lines';

export interface Fix {
  readonly title: string;
  /** Says whether this is surely what the user meant. Without it, only a problem's sole fix is taken to be. */
  readonly isPreferred?: boolean;
  /** Works out the edits. That waits until they are asked for, since it is costly on a large board. */
  edits(): Edit[];
}

/** A fix, or a function that finds some. The function is not called until the fixes are asked for. */
type FixSource = Fix | (() => Fix[]);

export interface Problem {
  /** An error stops play. A warning does not. */
  readonly severity: 'error' | 'warning';
  /** Public and stable. docs/problems.md lists them all. */
  readonly code: string;
  readonly message: string;
  readonly from: Position;
  readonly to: Position;
  readonly fixes: readonly Fix[];
}

export const FILE_START: Span = { start: 0, end: 0 };

/** Collects the problems of one text. */
export class Problems {
  private readonly errors: Problem[] = [];
  private readonly warnings: Problem[] = [];

  constructor(private source: string | Lines) {}

  /** The lines of the text. They are indexed at their first need. */
  get lines(): Lines {
    if (typeof this.source === 'string') this.source = new Lines(this.source);
    return this.source;
  }

  get failed(): boolean {
    return this.errors.length > 0;
  }

  /** Says whether further errors would go unreported, so that a reader may stop. */
  get full(): boolean {
    return this.errors.length >= MAX_PROBLEMS;
  }

  error(code: string, message: string, span: Span, ...fixes: FixSource[]): void {
    if (!this.full) this.errors.push(this.problem('error', code, message, span, fixes));
  }

  warn(code: string, message: string, span: Span, ...fixes: FixSource[]): void {
    if (this.warnings.length >= MAX_PROBLEMS) return;
    this.warnings.push(this.problem('warning', code, message, span, fixes));
  }

  list(): Problem[] {
    return firstProblems([...this.errors, ...this.warnings]);
  }

  private problem(
    severity: Problem['severity'],
    code: string,
    message: string,
    { start, end }: Span,
    sources: readonly FixSource[],
  ): Problem {
    let fixes: Fix[] | undefined;
    return {
      severity,
      code,
      message,
      from: this.lines.locate(start),
      to: this.lines.locate(end),
      get fixes(): Fix[] {
        fixes ??= sources.flatMap((source) => (typeof source === 'function' ? source() : source));
        return fixes;
      },
    };
  }
}

/** Says whether the editor may apply a problem's fix without showing the others. */
export function isPreferred(fix: Fix, { fixes }: Problem): boolean {
  return fix.isPreferred ?? fixes.length === 1;
}

/** Returns the first 100 problems in reading order. If there is any error, at least one is among them. */
export function firstProblems(problems: readonly Problem[]): Problem[] {
  const sorted = [...problems].sort((a, b) => a.from.line - b.from.line || a.from.column - b.from.column);
  const first = sorted.slice(0, MAX_PROBLEMS);
  const error = sorted.find(isError);
  if (error && !first.includes(error)) first[MAX_PROBLEMS - 1] = error;
  return first;
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

/** Returns an error about a file as a whole. */
export function fileProblem(code: string, message: string): Problem {
  const start = { line: 0, column: 0 };
  return { severity: 'error', code, message, from: start, to: start, fixes: [] };
}

/** Returns an error if a text is too large or is binary data. Every reader asks this first. */
export function checkText(text: string): Problem | undefined {
  if (text.length > MAX_FILE_BYTES) return fileProblem('file-too-large', FILE_TOO_LARGE);
  if (!text.includes('\0')) return undefined;
  return fileProblem(
    'not-text',
    'This is binary data, or UTF-16 without a byte order mark. Save the board as UTF-8 text.',
  );
}

export function replaceWith(title: string, span: Span, text: string): Fix {
  return { title, edits: () => [{ start: span.start, end: span.end, text }] };
}

/** Returns the line that `maze check` prints. */
export function formatProblem(file: string, { from, severity, message, code }: Problem): string {
  return `${file}:${from.line + 1}:${from.column + 1}: ${severity}: ${message} [${code}]`;
}

/** Returns the first error as a sentence, without the name of the file. The problems must include an error. */
export function describeFirstError(problems: readonly Problem[]): string {
  const [problem] = problems.filter(isError);
  return `Line ${problem.from.line + 1}: ${problem.message}`;
}
