import { Command } from 'commander';
import { isError } from '../../core/text/problem';
import { turtle } from '../../games/turtle';
import { checkMoves, runSequences } from '../../games/turtle/moves';
import { SENTENCES } from '../../games/turtle/rules';
import { EXIT, exitWith } from '../exit';
import { asText, checkInputs, formatProblems, readBoardText, readInput } from '../files';
import { BATCH_LENGTH, printError, printExact } from '../terminal';

export const turtleCommand = new Command('turtle')
  .description("run each line of a moves file on a turtle's minefield")
  .argument('<settings>', 'a .turtle.json file, DEFAULT, or - for standard input')
  .argument('<moves>', 'a .moves file, or - for standard input')
  .option('--numbered', "put 'Sequence N: ' before each result")
  .action(exitWith(runTurtle));

async function runTurtle(
  settingsFile: string,
  movesFile: string,
  { numbered }: { numbered?: boolean },
): Promise<number> {
  checkInputs([settingsFile, movesFile]);
  const settings = asText(await readBoardText(settingsFile, turtle));
  const { problems, board } =
    typeof settings === 'string' ? turtle.format.read(settings, settingsFile) : { problems: [settings] };
  const moves = await readInput(movesFile);
  const moveProblems = typeof moves === 'string' ? checkMoves(moves) : [moves];
  printError(formatProblems(settingsFile, problems) + formatProblems(movesFile, moveProblems));
  if (!board || typeof moves !== 'string' || moveProblems.some(isError)) return EXIT.failure;

  let output = '';
  let number = 0;
  for (const result of runSequences(board.field, moves)) {
    if (numbered) output += `Sequence ${++number}: `;
    output += `${SENTENCES[result]}\n`;
    if (output.length > BATCH_LENGTH) {
      await printExact(output);
      output = '';
    }
  }
  await printExact(output);
  return EXIT.success;
}
