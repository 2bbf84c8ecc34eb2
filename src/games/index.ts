import type { Game, MoveLists, Reading } from '../core/game';
import type { Task } from '../core/task';
import { checkText, fileProblem } from '../core/text/problem';
import { dungeonGame } from './dungeon';
import { mazeGame } from './maze';
import { turtleGame } from './turtle';

/** The first is the one that `DEFAULT` and Play Default Board mean. */
export const GAMES: readonly Game[] = [mazeGame, dungeonGame, turtleGame];

/** The order in which content is tried: the most distinctive format first. */
const BY_CONTENT: readonly Game[] = [turtleGame, mazeGame, dungeonGame];

/** A game's board, or a file of move lists for that game. */
export interface Format {
  readonly game: Game;
  readonly moveLists?: MoveLists;
}

export function gameWithId(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

function withMoveLists(matches: (moveLists: MoveLists) => boolean): Format | undefined {
  const game = GAMES.find(({ moveLists }) => moveLists && matches(moveLists));
  return game && { game, moveLists: game.moveLists };
}

/** The format that a file's extension, or the editor's language for it, says. */
export function formatByName(fileName: string, language?: string): Format | undefined {
  const name = fileName.toLowerCase();
  const byLanguage = (format: { language?: string }): boolean =>
    language !== undefined && format.language === language;
  for (const matches of [
    byLanguage,
    (format: { extension: string }): boolean => name.endsWith(format.extension),
  ]) {
    const game = GAMES.find(matches);
    const format = game ? { game } : withMoveLists(matches);
    if (format) return format;
  }
  return undefined;
}

export function formatByContent(text: string): Format | undefined {
  if (checkText(text)) return undefined;
  const game = BY_CONTENT.find((candidate) => candidate.recognises(text));
  return game ? { game } : withMoveLists((moveLists) => moveLists.recognises(text));
}

/** What a file of any format holds. */
export type FileReading = Reading & Partial<Format>;

const NO_FORMAT = fileProblem(
  'not-a-board',
  "This is not a board. A maze starts with four numbers, such as '3 20 0 4', and has '&' and '@' in its rows. " +
    "A dungeon has 'name' and 'win' lines, then rows of '#' and '.'. " +
    'Turtle settings are JSON with "board", "startTile" and "exitTile", and moves are lines such as \'m,r,m\'.',
);
const ONLY_MOVES = fileProblem(
  'not-a-board',
  'This is a list of moves, not a board. Use the settings file that it belongs to.',
);

/** Reads a text in the format that its name says, or else its content. */
export function* readAny(fileName: string, text: string, language?: string): Task<FileReading> {
  const format = formatByName(fileName, language) ?? formatByContent(text);
  if (!format) return { problems: [checkText(text) ?? NO_FORMAT] };
  if (format.moveLists) return { ...format, problems: format.moveLists.check(text) };
  return { ...format, ...(yield* format.game.read(text, fileName)) };
}

/** A reading for someone who needs a board, to whom even a faultless list of moves is an error. */
export function asBoard(reading: FileReading): FileReading {
  return reading.moveLists ? { problems: [ONLY_MOVES] } : reading;
}
