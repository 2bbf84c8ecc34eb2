import { wordsOf } from '../../../src/core/console';
import { copyGrid, type Direction, formatPoint, pointOf } from '../../../src/core/grid/grid';
import type { Ending, Outcome, Play } from '../../../src/core/play';
import { joinLines } from '../../../src/core/text/lines';
import { list } from '../../../src/core/text/phrases';
import type { View } from '../../../src/core/view';
import { saveRequest, SILENCE } from '../../../src/games/shared/replies';
import { type Level, writeLevel } from './level';
import { move, type Position } from './rules';
import { Tile } from './tiles';

/** The commands for north, east, south and west. */
export const MOVES: readonly string[] = ['up', 'right', 'down', 'left'];

const SOLVED: Ending = { won: true, headline: 'Every crate is on a target. Well done!' };

export class SokobanPlay implements Play {
  constructor(
    private readonly level: Level,
    private readonly position: Position,
  ) {}

  get ending(): Ending | undefined {
    return this.position.looseCrates === 0 ? SOLVED : undefined;
  }

  perform(line: string): Outcome {
    const words = wordsOf(line);
    const command = words.join(' ').toLowerCase();
    if (command === '') return SILENCE;
    if (command === 'board') return { text: writeLevel(this.position) };
    if (MOVES.includes(command)) return this.performMove(MOVES.indexOf(command) as Direction);
    return saveRequest(words) ?? { text: `Use ${list([...MOVES, 'board', 'save <file>'], 'or')}.\n` };
  }

  view(): View {
    const { grid, player, moves, pushes } = this.position;
    return {
      ...this.level.size,
      tileAt: (square) => grid.tiles[square],
      actors: [{ tile: Tile.Player, ...pointOf(grid, player) }],
      stats: [
        { label: 'Moves', value: String(moves), icon: 'watch' },
        { label: 'Pushes', value: String(pushes) },
      ],
    };
  }

  save(): string {
    return writeLevel(this.position);
  }

  clone(): SokobanPlay {
    return new SokobanPlay(this.level, { ...this.position, grid: copyGrid(this.position.grid) });
  }

  private performMove(direction: Direction): Outcome {
    const turn = move(this.position, direction);
    if (!turn) return { text: 'The way is blocked.\n' };
    const moved = `Moved to ${formatPoint(pointOf(this.level.size, this.position.player))}.`;
    return { text: joinLines(this.ending ? [moved, this.ending.headline] : [moved]), turn };
  }
}
