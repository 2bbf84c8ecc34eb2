import { basename } from 'node:path';
import { Command } from 'commander';
import { runSync } from '../../core/task';
import { fileProblem, isError, type Problem } from '../../core/text/problem';
import { kindByName, readAny } from '../../games/files';
import { canImport, isForeign } from '../../notations';
import { allProblems } from '../../language/problems';
import { looksLikeRecording, readRecording } from '../../recordings/read';
import { TEST_EXTENSION } from '../../recordings/recording';
import { EXIT, exitWith } from '../exit';
import { asText, checkInputs, formatProblems, readMatch } from '../files';
import { jsonOption } from '../options';
import { print, printJson } from '../terminal';
import { expandWildcards } from '../wildcards';

const FOREIGN = fileProblem(
  'not-a-board',
  "This is another program's board. 'maze import' turns it into one of ours, and 'play', 'solve' and 'render' take it as it is.",
);

export const checkCommand = new Command('check')
  .description('report the problems in boards, moves files and recorded games')
  .argument('<file...>', 'files, patterns such as *.maze, or - for standard input')
  .addOption(jsonOption)
  .action(exitWith(check));

async function check(files: readonly string[], { json }: { json?: boolean }): Promise<number> {
  const reports: object[] = [];
  let failed = false;
  checkInputs(files);
  for (const file of expandWildcards(files, 'files')) {
    const { format, problems } = checkFile(file, asText(await readMatch(file)));
    failed ||= problems.some(isError);
    // Only plain data is kept, because a problem's fix holds its whole file in memory.
    if (json) reports.push({ file, format, problems: problems.map(asJson) });
    else await print(formatProblems(file, problems));
  }
  if (json) await printJson({ files: reports });
  return failed ? EXIT.failure : EXIT.success;
}

function checkFile(
  file: string,
  text: string | Problem,
): { format: string | null; problems: readonly Problem[] } {
  if (typeof text !== 'string') return { format: null, problems: [text] };
  if (file.toLowerCase().endsWith(TEST_EXTENSION) || (!kindByName(file) && looksLikeRecording(text))) {
    return { format: 'mazetest', problems: readRecording(text).problems };
  }
  const reading = readAny(basename(file), text);
  if (isForeign(basename(file), { text, ...reading }) && canImport(text))
    return { format: null, problems: [FOREIGN] };
  return { format: reading.kind?.id ?? null, problems: runSync(allProblems(reading)) };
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
