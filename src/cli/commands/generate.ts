import { Command, InvalidArgumentError, Option } from 'commander';
import { freshSeed } from '../../clock';
import { completeOptions, DIFFICULTIES, type GeneratorOptions } from '../../core/generator';
import { formatPoint, pointOf } from '../../core/grid/grid';
import { runSync } from '../../core/task';
import { wholeNumber } from '../../core/text/numbers';
import type { OutputKind } from '../../core/writer';
import { GAMES } from '../../games';
import { boardOutput } from '../../games/files';
import { maze } from '../../games/maze';
import { readMaze } from '../../games/maze/read';
import { canImport, hasOptions } from '../../notations';
import { withEndsLike } from '../../notations/like';
import { END_NAMES, nameEnd, type Reading, type Source, squareOfEnd } from '../../notations/notation';
import { asUsageError, EXIT, exitWith, UsageError } from '../exit';
import { formatProblems, isProblem, readSource } from '../files';
import { addImportFlags, importFile, type ImportFlags, importOptionsOf } from '../importing';
import { gameArgument, type GameWith, outOption, parseDecimal, seedOption } from '../options';
import { openOutput } from '../output';
import { printError } from '../terminal';

const STYLES = GAMES.flatMap(({ id, generator }) =>
  generator ? [`${id}: ${Object.keys(generator.styles).join(', ')}`] : [],
);
const DENSITIES = GAMES.flatMap(({ generator }) => generator?.density?.description ?? []);

/** Any text may have a sample's extension, so only its content shows that a file may be replaced. */
const OTHER_MAZE: OutputKind = { title: 'a maze', extensions: [], recognises: canImport };

const PNG: OutputKind = { title: 'a PNG picture', extensions: ['.png'], recognises: () => false };

export const generateCommand = new Command('generate')
  .description('make a board that can be won')
  .addArgument(gameArgument(GAMES.filter(({ generator }) => generator)))
  .option('--width <N>', 'in squares', parseSide)
  .option('--height <N>', 'in squares', parseSide)
  .addOption(seedOption('the same options and seed give the same board'))
  .option('--style <style>', STYLES.join('; '))
  .addOption(new Option('--difficulty <level>', 'medium unless given').choices(DIFFICULTIES))
  .option('--density <share>', `${DENSITIES.join('; ')}, such as 0.25`, parseDecimal)
  .option('--like <file>', "write a maze in this file's notation and marks, and of its size unless given")
  .addOption(outOption)
  .action(exitWith(generate));
addImportFlags(generateCommand);

function parseSide(text: string): number {
  const side = wholeNumber(text);
  if (side === undefined) throw new InvalidArgumentError('Use a whole number.');
  return side;
}

async function generate(
  game: GameWith<'generator'>,
  options: Partial<GeneratorOptions> & ImportFlags & { like?: string; out?: string },
): Promise<number> {
  const { generator } = game;
  const { like, out } = options;
  const importOptions = importOptionsOf(options);
  if (like === undefined && hasOptions(importOptions))
    throw new UsageError('--from, --to, --wall and --number say how to read the file given with --like.');
  let sample: Reading | undefined;
  if (like !== undefined) {
    if (game !== maze) throw new UsageError('Only a maze can be written --like another file.');
    const source = await readSource(like);
    if (isProblem(source)) printError(formatProblems(like, [source]));
    const imported =
      !isProblem(source) && (await importFile(like, source, importOptions, { needsEnds: false }));
    if (!imported) return EXIT.failure;
    if (imported.game !== maze) throw new UsageError(`'${like}' is not a maze.`);
    if (imported.mazes) printError("note: The sample's other mazes are copied.\n");
    sample = imported.reading;
  }
  const isPicture = sample?.id === 'picture';
  if (isPicture && out === undefined && process.stdout.isTTY)
    throw new UsageError('Name the picture with --out NAME.png.');
  const write = await openOutput(out, sample ? (isPicture ? PNG : OTHER_MAZE) : boardOutput(game), like);
  const seed = options.seed ?? freshSeed();
  const size = sample && {
    width: Math.max(sample.grid.width, generator.smallest.width),
    height: Math.max(sample.grid.height, generator.smallest.height),
  };
  const text = asUsageError(() => {
    const board = runSync(generator.generate(completeOptions(generator, { ...size, ...options, seed })));
    return sample ? inNotationOf(sample, board) : board;
  });
  if (options.seed === undefined) printError(`Seed: ${seed}\n`);
  await write(text);
  return EXIT.success;
}

/** @throws UserError if the sample's notation cannot hold the maze. */
function inNotationOf(sample: Reading, text: string): Source {
  const generated = readMaze(text, '').board?.maze;
  if (!generated) throw new Error('The generator wrote no maze.');
  const made = withEndsLike(sample, generated);
  const { source, assumptions } = sample.write(made);
  const unmarked = END_NAMES.filter((end) => !sample.ends[end]).map(
    (end) =>
      `The sample marks no ${nameEnd(end)}. Here it is at ${formatPoint(pointOf(made.grid, squareOfEnd(made, end)))}.`,
  );
  for (const note of [...assumptions, ...unmarked]) printError(`note: ${note}\n`);
  return source;
}
