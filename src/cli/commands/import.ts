import { Command, InvalidArgumentError } from 'commander';
import type { Point } from '../../core/grid/grid';
import { NEW_FILE } from '../../core/writer';
import { boardOutput, kindByName } from '../../games/files';
import type { ImportOptions } from '../../notations/imported';
import { EXIT, exitWith } from '../exit';
import { formatProblems, importFile, readInput } from '../files';
import { outOption } from '../options';
import { openOutput } from '../output';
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
  const { game, moves } = imported;
  const write = await openOutput(out, boardOutput(game), file);
  const [extension] = game.format.extensions;
  if (moves === undefined || !game.movesFormat) {
    await write(imported.text);
  } else if (out === undefined || kindByName(out)?.format !== game.format) {
    await write(imported.text);
    printError(
      `${file}: The moves were left out. With --out NAME${extension}, they go to a file beside it.\n`,
    );
  } else {
    // The user has not named the file of moves, so it replaces nothing.
    const name = out.slice(0, -extension.length) + game.movesFormat.extensions[0];
    await write(imported.text, [{ name, text: moves, claim: NEW_FILE }]);
    printError(`${file}: The moves are in ${name}.\n`);
  }
  return EXIT.success;
}
