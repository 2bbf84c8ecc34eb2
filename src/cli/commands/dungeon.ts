import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Command } from 'commander';
import type { Board } from '../../core/play';
import { runSync } from '../../core/task';
import { fileProblem } from '../../core/text/problem';
import { dungeon } from '../../games/dungeon';
import { LEFT, MAP_PROMPT } from '../../games/dungeon/console';
import { type FileReading, kindByName, readAny } from '../../games/files';
import { allProblems } from '../../language/problems';
import { addChoiceFlags, type StartFlags } from '../choices';
import { runConsole } from '../console';
import { EXIT, exitWith } from '../exit';
import { asText, DEFAULT, formatProblems, readConsoleBoard } from '../files';
import { type Input, withInput } from '../input';
import { seedOption } from '../options';
import { print, printError } from '../terminal';

export const dungeonCommand = addChoiceFlags(new Command('dungeon'), [dungeon])
  .description('play Dungeons of Doom')
  .argument('[file]', 'a map, or DEFAULT; asked for if not given')
  .addOption(seedOption('decides where the actors start and how the bot wanders'))
  .action(
    exitWith((file: string | undefined, flags: StartFlags) =>
      withInput((input) => playDungeon(file, input, flags)),
    ),
  );

async function playDungeon(file: string | undefined, input: Input, flags: StartFlags): Promise<number> {
  let board = file === undefined ? undefined : loadMap(file);
  if (file !== undefined && !board) return EXIT.failure;
  while (!board) {
    await print(MAP_PROMPT);
    const answer = await input.readLine();
    if (answer === undefined) {
      await print(`${LEFT}\n`);
      return EXIT.success;
    }
    board = loadMap(pathFrom(answer) || DEFAULT);
  }
  return runConsole({ game: dungeon, board }, input, flags);
}

function loadMap(file: string): Board | undefined {
  const reading = readMap(file);
  printError(formatProblems(file, runSync(allProblems(reading))));
  return reading.board;
}

function readMap(file: string): FileReading {
  const text = asText(readConsoleBoard(file, dungeon));
  if (typeof text !== 'string') return { problems: [text] };
  const { id } = kindByName(file)?.game ?? dungeon;
  if (id === dungeon.id) return readAny(basename(file), text, dungeon.format.language?.id);
  const message = `By its extension this file belongs to the ${id}, not the dungeon.`;
  return { problems: [fileProblem('not-a-board', message)] };
}

/** People paste paths in quotes, and with single or doubled backslashes. */
function pathFrom(answer: string): string {
  const typed = answer.trim().replace(/^(["'])(.*)\1$/, '$2');
  const candidates = [typed, typed.replace(/\\ /g, ' '), typed.replace(/\\+/g, '/')];
  return candidates.find((candidate) => existsSync(candidate)) ?? typed;
}
