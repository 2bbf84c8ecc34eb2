// The part of `maze run` that runs a solver: a program that reads a maze, and prints its route.
import * as fs from 'node:fs';
import { joinLines } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import type { Evidence } from '../../core/verification';
import { orElse, readText } from '../../node/files';
import type { Program } from '../../programs/program';
import { evidenceLines, indent } from '../../verify/report';
import { printedEvidence, routeEvidence } from '../../watch/solver/evidence';
import { type MazeFile, mazeFileOf } from '../../watch/solver/maze-file';
import { namesFile, runSolver } from '../../watch/solver/run';
import { isRight, judgeAnswer, type Verdict } from '../../watch/solver/verdict';
import { EXIT, UsageError } from '../exit';
import { DEFAULT, readBoardText, readMatch, STANDARD_STREAM } from '../files';
import { importFile, type ImportFlags, importOptionsOf } from '../importing';
import { interruptible } from '../interrupt';
import { print, printError, printJson } from '../terminal';

export interface SolverFlags extends ImportFlags {
  readonly stdin?: boolean;
  readonly routeFile?: string;
  readonly seed?: number;
  readonly json?: boolean;
}

interface Solved {
  readonly file: string;
  readonly verdict: Verdict;
  readonly evidence: readonly Evidence[];
}

export function isSolver({ command }: Program, { stdin, routeFile }: SolverFlags): boolean {
  return namesFile(command) || stdin === true || routeFile !== undefined;
}

export async function watchSolver(
  files: readonly string[],
  program: Program,
  flags: SolverFlags,
): Promise<number> {
  const unnamed = files.find((file) => file === DEFAULT || file === STANDARD_STREAM);
  if (unnamed !== undefined && (namesFile(program.command) || !flags.stdin))
    throw new UsageError(`The solver needs a file, and '${unnamed}' is none. Save the maze first.`);
  if (files.length > 1 && !namesFile(program.command) && !flags.stdin)
    throw new UsageError('For several mazes, put {file} in the command, or add --stdin.');
  if (flags.seed !== undefined) printError('note: A solver gets no seed, so --seed is ignored.\n');
  const results: Solved[] = [];
  for (const file of files) {
    const result = await solve(file, program, flags);
    results.push(result);
    const { verdict, evidence } = result;
    const heading = `${printable(file)}: ${verdict.result}. ${verdict.message}`;
    if (!flags.json) await print(joinLines([heading, ...indent(evidenceLines(evidence))]));
  }
  if (flags.json) await printJson({ runs: results.map(asJson) });
  return results.every(({ verdict }) => isRight(verdict)) ? EXIT.success : EXIT.failure;
}

async function solve(file: string, program: Program, flags: SolverFlags): Promise<Solved> {
  const maze = await readMazeFile(file, flags);
  if (typeof maze === 'string')
    return { file, verdict: { result: 'error', message: maze, route: [] }, evidence: [] };
  const readRouteFile = flags.routeFile === undefined ? undefined : textIfWritten(flags.routeFile);
  const input = flags.stdin ? maze.text : '';
  const run = await interruptible((signal) =>
    runSolver(program, { path: file, input, readRouteFile, signal }),
  );
  let verdict = judgeAnswer(maze, run.printed, run);
  // Only a drawing or a legal route shows which maze a solver has read, if we did not give it one.
  const isGiven = namesFile(program.command) || flags.stdin === true || program.command.includes(file);
  const showsMaze = isRight(verdict) ? verdict.route.length > 0 : verdict.answer?.way === 'drawing';
  if (!isGiven && !showsMaze && (isRight(verdict) || verdict.result === 'wrong')) {
    const message = `${verdict.message} But the command has no {file}, so it may have read another maze.`;
    verdict = { ...verdict, result: 'needs-review', message };
  }
  const drawn = verdict.result === 'shortest' ? [] : routeEvidence(maze, verdict);
  const showsOutput = !isRight(verdict) && (drawn.length === 0 || verdict.result === 'needs-review');
  return { file, verdict, evidence: [...drawn, ...(showsOutput ? printedEvidence(run) : [])] };
}

/** Gives a sentence instead, if the file holds no maze. */
async function readMazeFile(file: string, flags: SolverFlags): Promise<MazeFile | string> {
  const text = await (file === DEFAULT ? readBoardText(file) : readMatch(file));
  if (text instanceof Uint8Array) return 'A solver needs a maze in text, and this is a picture.';
  if (typeof text !== 'string') return text.message;
  let cause = '';
  const onRefused = (why: string): void => void (cause = why);
  const imported = await importFile(file, text, importOptionsOf(flags), { onRefused });
  try {
    return imported ? mazeFileOf(text, imported) : `The maze cannot be read. ${cause}`;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return error.message;
  }
}

/** Returns a function that reads a file only if it has been written since this call. An older one is another maze's. */
function textIfWritten(file: string): () => string | undefined {
  const changedAt = (): bigint | undefined =>
    orElse(undefined, () => fs.statSync(file, { bigint: true }).ctimeNs);
  const before = changedAt();
  return () => (changedAt() === before ? undefined : readText(file));
}

function asJson({ file, verdict, evidence }: Solved): object {
  const { result, message, answer, route, best, badStep } = verdict;
  return {
    file,
    result,
    steps: result === 'shortest' || result === 'longer' ? answer?.steps : null,
    bestSteps: best ? best.length - 1 : null,
    message,
    route: route.map(({ x, y }) => [x, y]),
    badStep: badStep?.number,
    evidence,
  };
}
