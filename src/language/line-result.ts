import { GameConsole } from '../core/console';
import type { MovesFormat } from '../core/format';
import { newOptions } from '../core/game';
import type { GameBoard } from '../games/files';

/** A longer line is not played while it is typed. */
const MAX_LINE_LENGTH = 20_000;

export interface LineResult {
  readonly text: string;
  /** Absent if the game has not ended by the end of the line. */
  readonly won?: boolean;
  /** The column of the first move that comes after the ending, if there is one. */
  readonly ignoredFrom?: number;
}

/** Plays one line of a moves file from the start of a board. A blank line, or one with an error, has no result. */
export function resultOfLine(
  { game, board }: GameBoard,
  format: MovesFormat,
  line: string,
): LineResult | undefined {
  if (line.length > MAX_LINE_LENGTH) return { text: `Too long to run here. Use 'maze ${game.id}'.` };
  const moves = format.parseLine(line);
  if (!moves?.length) return undefined;
  const console = new GameConsole(game, game.start(board, newOptions(game, 0)));
  const played = console.run(moves.map(({ command }) => command)).length;
  return {
    text: console.result.trim(),
    won: console.play.ending?.won,
    ignoredFrom: moves.at(played)?.column,
  };
}
