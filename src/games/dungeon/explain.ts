import type { Explanation } from '../../core/format';
import { formatPoint, NOWHERE, pointOf } from '../../core/grid/grid';
import type { Task } from '../../core/task';
import { contains } from '../../core/text/edits';
import { describeDistance } from '../shared/hover';
import type { DungeonBoard } from './board';
import { BOT_CHOICE, VARIANT_CHOICE } from './choices';
import type { SavedGame } from './dungeon';
import { SAVE_KEYS, type SaveKey, splitSaveLine } from './save-keys';
import { Tile, TILES } from './tiles';

const HEADER = {
  name: { title: 'Name', detail: 'Printed when the game starts.' },
  win: { title: 'Gold needed', detail: 'The player wins on an exit with at least this much gold.' },
};

export function* explainDungeon(
  { dungeon, header, rows, distancesFromPlayer }: DungeonBoard,
  offset: number,
): Task<Explanation | undefined> {
  for (const key of ['name', 'win'] as const) {
    const span = header[key] && rows.lines.span(header[key].line);
    if (span && contains(span, offset)) return { span, ...HEADER[key] };
  }
  for (let line = header.next; dungeon.saved && line < rows.lineOf[0]; line++) {
    const span = rows.lines.span(line);
    const key = contains(span, offset) ? splitSaveLine(rows.lines.at(line))?.key : undefined;
    if (key) return { span, title: `Saved game: ${key}`, detail: explainSaveKey(key, dungeon.saved) };
  }
  const square = rows.squareAtOffset(offset);
  if (square === NOWHERE) return undefined;
  const tile = dungeon.grid.tiles[square];
  const kind = square === dungeon.player ? 'Player' : square === dungeon.bot ? 'Bot' : TILES[tile].name;
  const note = (detail: string): Explanation => ({
    span: rows.spanOf(square),
    title: `${kind} at ${formatPoint(pointOf(dungeon.grid, square))}`,
    detail,
  });
  if (tile === Tile.Wall) return note('It blocks moves, but not sight.');
  if (square === dungeon.player) return note('The game starts here.');
  if (dungeon.player === NOWHERE)
    return note("The player starts on a random square. Put a 'P' on the map to see distances.");
  return note(describeDistance((yield* distancesFromPlayer())[square]));
}

function explainSaveKey(key: SaveKey, { choices }: SavedGame): string {
  if (key === 'variant') return `${SAVE_KEYS[key]} ${VARIANT_CHOICE.values[choices.variant]}`;
  return key === 'bot-type' ? `${SAVE_KEYS[key]} ${BOT_CHOICE.values[choices.bot]}` : SAVE_KEYS[key];
}
