import { Command, InvalidArgumentError } from 'commander';
import type { Point } from '../../core/grid/grid';
import { kindByName } from '../../games/files';
import type { Imported, ImportOptions } from '../../notations/imported';
import { EXIT, exitWith } from '../exit';
import { formatProblems, importFile, readInput, STANDARD_STREAM } from '../files';
import { outOption } from '../options';
import { checkOutput, writeOutput } from '../output';
import { printError } from '../terminal';

export const importCommand = new Command('import')
  .description("print another program's maze as a board")
  .argument('<file>', 'a maze in text, or - for standard input')
  .option('--from <X,Y>', 'the start, from 0 at the top left', parsePoint)
  .option('--to <X,Y>', 'the goal', parsePoint)
  .option('--wall <mark>', 'what the walls are drawn with')
  .addOption(outOption)
  .action(exitWith(importCommandFile));

function parsePoint(text: string): Point {
  const match = /^(\d+), ?(\d+)$/.exec(text);
  if (!match) throw new InvalidArgumentError('Use a column and a row, such as 3,0.');
  return { x: Number(match[1]), y: Number(match[2]) };
}

async function importCommandFile(
  file: string,
  { out, ...options }: ImportOptions & { out?: string },
): Promise<number> {
  const text = await readInput(file);
  if (typeof text !== 'string') {
    printError(formatProblems(file, [text]));
    return EXIT.failure;
  }
  const imported = importFile(file, text, options);
  if (!imported) return EXIT.failure;
  const { format } = imported.game;
  checkOutput(out, { input: file, format, advice: `Name a new ${format.extensions[0]} file.` });
  await writeOutput(imported.text, out);
  await writeMoves(file, imported, out);
  return EXIT.success;
}

/** The moves go beside the board, under the same name. */
async function writeMoves(file: string, { game, moves }: Imported, out: string | undefined): Promise<void> {
  if (moves === undefined || !game.movesFormat) return;
  const [extension] = game.format.extensions;
  if (out === undefined || out === STANDARD_STREAM || kindByName(out)?.format !== game.format)
    return printError(
      `${file}: The moves were left out. With --out NAME${extension}, they go to a file beside it.\n`,
    );
  const movesFile = out.slice(0, -extension.length) + game.movesFormat.extensions[0];
  checkOutput(movesFile, { input: file, format: game.movesFormat, advice: 'Choose another name.' });
  await writeOutput(moves, movesFile);
  printError(`${file}: The moves are in ${movesFile}.\n`);
}
