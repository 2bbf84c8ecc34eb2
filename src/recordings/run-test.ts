// Runs one `.mazetest` file, for the command line and the Test Explorer alike.

import type { Game } from '../core/game';
import type { Program, Run } from '../programs/program';
import { isError } from '../core/text/problem';
import { UserError } from '../core/user-error';
import { compareOutput, type Difference, firstDifference } from './compare';
import { explainDifference } from './explain';
import { invocationOf, READ_ONLY_UNCHECKED } from './invocation';
import { readRecording, type RecordingSource } from './read';
import { type BoardFile, ownBoard, type Recording, type Script } from './recording';
import { boardBefore, openBoard, repliesTo } from './reference';

const ABSOLUTE_PATH =
  "The program is given the file's absolute path, not the bare name. It cannot save if it puts a folder before that, or refuses a slash.";

export interface TestResult {
  /** `error` means that the test could not be run at all. */
  readonly status: 'passed' | 'failed' | 'error' | 'skipped';
  readonly message: string;
  /** The line of the test file that the message is about, counted from 0. */
  readonly line: number;
  readonly difference?: Difference;
  /** The board just before the step that differs. */
  readonly board?: string;
}

/** Reads a file by its path from the test's folder. Throws a `UserError` if it cannot. */
export type ReadBeside = (path: string) => Promise<string> | string;

export async function boardOf(script: Script, readBeside: ReadBeside): Promise<BoardFile | undefined> {
  if (script.start.kind !== 'file') return ownBoard(script);
  const { path } = script.start;
  try {
    return { name: path.slice(path.lastIndexOf('/') + 1), text: await readBeside(path) };
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(`The board ${path} cannot be read. ${error.message}`)
      : error;
  }
}

/** Runs a test on the program that `programFor` gives, or else on the built-in engine. */
export async function runTest(
  text: string,
  readBeside: ReadBeside,
  programFor?: (game: Game) => Program | Promise<Program>,
): Promise<TestResult> {
  const { problems, source } = readRecording(text);
  if (!source) {
    const [error] = problems.filter(isError);
    return { status: 'error', message: error.message, line: error.from.line };
  }
  try {
    const board = await boardOf(source.recording, readBeside);
    return await judge(source, board, await programFor?.(source.recording.game));
  } catch (error) {
    if (error instanceof UserError)
      return { status: 'error', message: error.message, line: source.boardLine };
    throw error;
  }
}

async function judge(
  source: RecordingSource,
  board: BoardFile | undefined,
  program: Program | undefined,
): Promise<TestResult> {
  const { recording } = source;
  if (program && recording.readOnly && !program.respectsReadOnly)
    return { status: 'skipped', message: READ_ONLY_UNCHECKED, line: 0 };
  // A broken board is the test's fault, and never the program's.
  if (program && board) openBoard(recording, board);
  const run = await program?.run(invocationOf(recording, board));
  if (run?.abnormalEnd?.kind === 'could-not-start')
    return { status: 'error', message: run.abnormalEnd.message, line: 0 };

  const difference = run
    ? differenceOf(recording, run)
    : firstDifference(recording.replies, repliesTo(recording, board));
  if (!difference) return { status: 'passed', message: '', line: 0 };
  const { printed, saved } = source.steps[difference.step];
  const section = difference.part === 'saved' && saved ? saved : printed;
  const line =
    section?.blockLines[difference.line] ??
    section?.line ??
    (difference.step === 0 ? source.boardLine : source.lines.lastFilled);
  return {
    status: 'failed',
    message: explainFailure(recording, difference, run),
    line,
    difference,
    board: board && boardBefore(recording, board, difference.step),
  };
}

/** Compares a run with a recording. If the output is right but the program never stops, the difference is at the end. */
export function differenceOf(recording: Recording, run: Run): Difference | undefined {
  const difference = compareOutput(recording, run);
  if (difference || !run.abnormalEnd) return difference;
  return { step: recording.replies.length - 1, part: 'text', line: 0, expected: [], actual: [] };
}

export function explainFailure(recording: Recording, difference: Difference, run: Run | undefined): string {
  const sameText = difference.expected?.length === 0 && difference.actual?.length === 0;
  const outputEnded = difference.actual?.[difference.line] === undefined;
  const sentences = run?.abnormalEnd ? [run.abnormalEnd.message] : [];
  if (!sameText) sentences.push(explainDifference(recording, difference));
  if (outputEnded && run?.crash) sentences.push(run.crash);
  if (run && failedToSave(recording, difference, run)) sentences.push(ABSOLUTE_PATH);
  return sentences.join(' ');
}

function failedToSave({ replies }: Recording, { step }: Difference, { files, abnormalEnd }: Run): boolean {
  return replies[step].saved !== undefined && files.size === 0 && !abnormalEnd;
}
