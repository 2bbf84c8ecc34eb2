import { Command } from 'commander';
import { deadlineIn } from '../../clock';
import { runSync } from '../../core/task';
import { PICTURE, PICTURE_SEED, pictureOf } from '../../render/picture';
import { addChoiceFlags, noteOverruled, optionsFrom } from '../choices';
import { EXIT, exitWith } from '../exit';
import { loadBoard, readBoardText } from '../files';
import { addImportFlags, type ImportFlags, importOptionsOf } from '../importing';
import { chooseGoal, goalOption, outOption, RANDOM_GAMES, seedOption, timeLimitOption } from '../options';
import { openOutput } from '../output';
import { printError } from '../terminal';

interface RenderOptions extends ImportFlags {
  readonly route?: string;
  readonly seed?: number;
  readonly timeLimit: number;
  readonly out?: string;
}

export const renderCommand = addImportFlags(addChoiceFlags(new Command('render')))
  .description('draw a board as SVG')
  .argument('<file>', 'a board, DEFAULT, or - for standard input')
  .addOption(goalOption('--route <goal>', 'draw a winning route too'))
  .addOption(seedOption(`the game whose route is drawn, for ${RANDOM_GAMES}; ${PICTURE_SEED} if not given`))
  .addOption(timeLimitOption)
  .addOption(outOption)
  .action(exitWith(render));

async function render(file: string, flags: RenderOptions): Promise<number> {
  const { route, seed, timeLimit, out } = flags;
  const write = await openOutput(out, PICTURE, file);
  const gameBoard = await loadBoard(file, await readBoardText(file), {
    review: false,
    options: importOptionsOf(flags),
  });
  if (!gameBoard) return EXIT.failure;
  const { game, board } = gameBoard;
  const goal = route === undefined ? undefined : chooseGoal(game, route);
  const options = optionsFrom(game, PICTURE_SEED, flags);
  if (game.choices) noteOverruled(game, game.start(board, options), flags);
  if (seed !== undefined && game.ruleVersions && !goal)
    printError('note: Only a route depends on the seed, so without --route, --seed is ignored.\n');
  await write(runSync(pictureOf(game, board, goal, options, deadlineIn(timeLimit))));
  return EXIT.success;
}
