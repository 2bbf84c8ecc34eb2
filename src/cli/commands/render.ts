import * as fs from 'node:fs';
import * as path from 'node:path';
import { Command } from 'commander';
import { deadlineIn } from '../../clock';
import type { Game } from '../../core/game';
import type { Options } from '../../core/play';
import { runSync } from '../../core/task';
import { UserError } from '../../core/user-error';
import { type GameBoard, readAny } from '../../games/files';
import { isFolder, readNamed, readText, withFsErrors } from '../../node/files';
import { PAGE, TEMPLATE_FILE, toHtml } from '../../playable/html';
import { type Level, levelOf, possibleLevels, setOf, whyLeftOut } from '../../playable/levels';
import {
  formatByName,
  hasExtension,
  PICTURE_FORMATS,
  PICTURE_SEED,
  pictureOf,
  type ReadBuilt,
  SVG,
} from '../../render/picture';
import { addChoiceFlags, noteIgnored, noteOverruled, optionsFrom } from '../choices';
import { EXIT, exitWith, UsageError } from '../exit';
import { checkInputs, DEFAULT, loadBoard, readBoardText, STANDARD_STREAM } from '../files';
import { addImportFlags, type ImportFlags, importOptionsOf } from '../importing';
import { chooseGoal, goalOption, RANDOM_GAMES, seedOption, timeLimitOption } from '../options';
import { openOutput } from '../output';
import { printError } from '../terminal';
import { expandWildcards } from '../wildcards';

interface RenderOptions extends ImportFlags {
  readonly route?: string;
  readonly seed?: number;
  readonly timeLimit: number;
  readonly out?: string;
}

export const renderCommand = addImportFlags(addChoiceFlags(new Command('render')))
  .description('draw a board as SVG or PNG, or make a page that plays it')
  .argument(
    '<file...>',
    'a board, DEFAULT, or - for standard input; for a page, also several boards or a folder',
  )
  .addOption(goalOption('--route <goal>', 'draw a winning route too'))
  .addOption(seedOption(`the game of a route or a page, for ${RANDOM_GAMES}; ${PICTURE_SEED} if not given`))
  .addOption(timeLimitOption)
  .option('--out <file>', 'write a .svg, .png or .html file, instead of SVG to standard output')
  .action(exitWith(render));

const readBuilt: ReadBuilt = (name) => fs.promises.readFile(path.join(__dirname, name));

function render(given: string[], flags: RenderOptions): Promise<number> {
  const files = expandWildcards(given, 'both');
  const { out = '' } = flags;
  if (formatByName(out, [PAGE])) return renderPage(files, out, flags);
  if (files.length > 1)
    throw new UsageError('A picture shows one board. For a page that plays several, use --out NAME.html.');
  return renderPicture(files[0], flags);
}

async function renderPicture(file: string, flags: RenderOptions): Promise<number> {
  const { route, seed, timeLimit, out } = flags;
  const named = formatByName(out ?? '', PICTURE_FORMATS);
  const format = named ?? SVG;
  const write = await openOutput(out, format, file);
  if (!named && hasExtension(out ?? ''))
    throw new UsageError(`The extension of '${out}' names no format. End the name in .svg, .png or .html.`);
  const loaded = await load(file, flags, false);
  if (!loaded) return EXIT.failure;
  const { game, board, options } = loaded;
  noteIgnored([game], flags);
  const goal = route === undefined ? undefined : chooseGoal(game, route);
  if (seed !== undefined && game.ruleVersions && !goal)
    printError('note: Only a route depends on the seed, so without --route, --seed is ignored.\n');
  const picture = runSync(pictureOf(game, board, goal, options, deadlineIn(timeLimit)));
  await write(await format.encode(picture, readBuilt));
  return EXIT.success;
}

async function renderPage(given: readonly string[], out: string, flags: RenderOptions): Promise<number> {
  if (flags.route !== undefined)
    throw new UsageError('--route is for a picture. A page shows a route when its player asks for one.');
  checkInputs(given);
  const files = given.flatMap((name) => (isFileName(name) && isFolder(name) ? levelsIn(name) : name));
  const write = await openOutput(out, PAGE, files);
  const title = path.parse(out).name;
  const levels: Level[] = [];
  const games: Game[] = [];
  for (const file of files) {
    const loaded = await load(file, flags, true);
    if (!loaded) continue;
    games.push(loaded.game);
    const level = levelOf(loaded, loaded.text, loaded.options);
    // A board that has neither a file nor a name of its own takes the page's.
    levels.push(isFileName(level.title) ? level : { ...level, title });
  }
  if (levels.length < files.length) return EXIT.failure;
  noteIgnored(games, flags);
  await write(toHtml(new TextDecoder().decode(await readBuilt(TEMPLATE_FILE)), setOf(levels, title)));
  return EXIT.success;
}

function isFileName(name: string): boolean {
  return name !== DEFAULT && name !== STANDARD_STREAM;
}

/** Returns the paths of a folder's levels, with a note for each text that is left out. */
function levelsIn(folder: string): string[] {
  const names = possibleLevels(withFsErrors(() => fs.readdirSync(folder), `Cannot read '${folder}'. `));
  const files = names.flatMap((name) => {
    const file = path.join(folder, name);
    if (isFolder(file)) return [];
    const text = readNamed(file, readText);
    const reason = whyLeftOut(name, { text, ...readAny(name, text) });
    if (reason) printError(`note: ${file} is left out, since ${reason}.\n`);
    return reason ? [] : file;
  });
  if (files.length === 0) throw new UserError(`There is no board in '${folder}'.`);
  return files;
}

/**
 * Reads a board, and gives it the options that the flags ask for. Gives undefined after printing its errors.
 * With `review`, it also warns of a board that cannot be won.
 */
async function load(
  file: string,
  flags: RenderOptions,
  review: boolean,
): Promise<(GameBoard & { text: string; options: Options }) | undefined> {
  const source = await readBoardText(file);
  const loaded = await loadBoard(file, source, { review, options: importOptionsOf(flags) });
  if (!loaded) return undefined;
  const { game, board } = loaded;
  const options = optionsFrom(game, PICTURE_SEED, flags);
  if (game.choices) noteOverruled(game, game.start(board, options), flags);
  return { ...loaded, options };
}
