// Runs a solver on one maze, to its end.
import { runToEnd } from '../../programs/conversation';
import type { Program, ProgramEnd, StartOptions } from '../../programs/program';

/** In a solver's command, this stands for the maze's file. */
const FILE = '{file}';
const KEPT_ERRORS = 8 * 1024;

export interface SolverCall extends Pick<StartOptions, 'signal' | 'onErrors' | 'args'> {
  /** The path that stands for `{file}`. */
  readonly path: string;
  /** The text for standard input, which is then closed. */
  readonly input?: string;
  /** Is called after the run. It gives the route file's text, or undefined if this run did not write it. */
  readonly readRouteFile?: () => Promise<string | undefined> | string | undefined;
}

export interface SolverRun extends ProgramEnd {
  /** What it printed, and then what it wrote to its route file. */
  readonly printed: string;
  /** The end of its standard error. */
  readonly errors: string;
  readonly elapsedMs: number;
}

export function namesFile(command: readonly string[]): boolean {
  return command.some((word) => word.includes(FILE));
}

/**
 * Rejects if the work is cancelled. To judge the result, call `judgeAnswer(file, run.printed, run)`.
 * @throws UserError if the program's folder is missing.
 */
export async function runSolver(program: Program, call: SolverCall): Promise<SolverRun> {
  const { path, input = '', args, signal } = call;
  let errors = '';
  const conversation = program.start({
    command: program.command.map((word) => word.replaceAll(FILE, () => path)),
    args,
    signal,
    onErrors(text) {
      errors = (errors + text).slice(-KEPT_ERRORS);
      call.onErrors?.(text);
    },
  });
  const run = await runToEnd(conversation, input, program.timeoutSeconds);
  const written = run.abnormalEnd ? undefined : await call.readRouteFile?.();
  const printed = written ? `${run.printed}\n${written}`.replace(/^\n/, '') : run.printed;
  return { ...run, printed, errors, elapsedMs: conversation.elapsedMs };
}
