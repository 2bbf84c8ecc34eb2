import { Command } from 'commander';
import { NEW_FILE } from '../../core/writer';
import { boardOutput, kindByName } from '../../games/files';
import { EXIT, exitWith } from '../exit';
import { formatProblems, isProblem, readSource } from '../files';
import { addImportFlags, importFile, type ImportFlags, importOptionsOf } from '../importing';
import { outOption } from '../options';
import { openOutput } from '../output';
import { printError } from '../terminal';

export const importCommand = addImportFlags(new Command('import'))
  .description("print another program's maze as a board")
  .argument('<file>', 'a maze in text or a PNG picture, or - for standard input')
  .addOption(outOption)
  .action(exitWith(importCommandFile));

async function importCommandFile(
  file: string,
  { out, ...flags }: ImportFlags & { out?: string },
): Promise<number> {
  const source = await readSource(file);
  if (isProblem(source)) {
    printError(formatProblems(file, [source]));
    return EXIT.failure;
  }
  const imported = await importFile(file, source, importOptionsOf(flags));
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
