import { runSync } from '../../core/task';
import { isError, type Problem } from '../../core/text/problem';
import { DEFAULT_MINEFIELD } from '../../games/turtle/field';
import { checkMoves, runSequences } from '../../games/turtle/moves';
import { readSettings } from '../../games/turtle/read';
import { SENTENCES } from '../../games/turtle/rules';
import { EXIT } from '../exit';
import { DEFAULT, printProblems, readFile } from '../reading';
import { print } from '../terminal';

export function turtle(
  settingsFile: string,
  movesFile: string,
  { numbered }: { numbered?: boolean },
): number {
  const settings = settingsFile === DEFAULT ? DEFAULT_MINEFIELD : readFile(settingsFile);
  const { problems, source } =
    typeof settings === 'string'
      ? runSync(readSettings(settings))
      : { problems: [settings], source: undefined };
  const moves = readFile(movesFile);
  const moveProblems: Problem[] = typeof moves === 'string' ? checkMoves(moves) : [moves];
  printProblems(settingsFile, problems);
  printProblems(movesFile, moveProblems);
  if (!source || typeof moves !== 'string' || moveProblems.some(isError)) return EXIT.failure;

  const lines = Object.fromEntries(
    Object.entries(SENTENCES).map(([result, sentence]) => [result, `${sentence}\n`]),
  );
  let number = 0;
  runSequences(source.field, moves, (result) =>
    print(numbered ? `Sequence ${++number}: ${lines[result]}` : lines[result]),
  );
  return EXIT.success;
}
