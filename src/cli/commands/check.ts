import { basename } from 'node:path';
import { allProblems } from '../../core/game';
import { runSync } from '../../core/task';
import { formatProblem, isError, type Problem } from '../../core/text/problem';
import { formatByName, readAny } from '../../games';
import { looksLikeRecording, readRecording } from '../../recordings/read';
import { TEST_EXTENSION } from '../../recordings/recording';
import { EXIT } from '../exit';
import { readFile } from '../reading';
import { print, printJson } from '../terminal';

export function check(files: readonly string[], { json }: { json?: boolean }): number {
  const results = files.map((file) => {
    const result = { file, ...checkFile(file) };
    if (!json) for (const problem of result.problems) print(`${formatProblem(file, problem)}\n`);
    // Only plain data is kept: a fix holds on to its whole file.
    return { ...result, failed: result.problems.some(isError), problems: result.problems.map(asJson) };
  });
  if (json) printJson({ files: results.map(({ file, format, problems }) => ({ file, format, problems })) });
  return results.some(({ failed }) => failed) ? EXIT.failure : EXIT.success;
}

function checkFile(file: string): { format: string | null; problems: readonly Problem[] } {
  const text = readFile(file);
  if (typeof text !== 'string') return { format: null, problems: [text] };
  if (file.toLowerCase().endsWith(TEST_EXTENSION) || (!formatByName(file) && looksLikeRecording(text))) {
    return { format: 'mazetest', problems: readRecording(text).problems };
  }
  const reading = runSync(readAny(basename(file), text));
  return { format: (reading.moveLists ?? reading.game)?.id ?? null, problems: runSync(allProblems(reading)) };
}

function asJson({ severity, code, message, from, to }: Problem): object {
  return {
    severity,
    code,
    message,
    line: from.line + 1,
    column: from.column + 1,
    endLine: to.line + 1,
    endColumn: to.column + 1,
  };
}
