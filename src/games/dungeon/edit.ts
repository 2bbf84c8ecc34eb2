import { type Brush, type Field, numberField, type Painter, type Redrawing } from '../../core/painter';
import type { Edit } from '../../core/text/edits';
import { joinLines, type Lines } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import type { DungeonBoard } from './board';
import { ALPHABET, gridWithActors, needsFullHeader } from './dungeon';
import type { Header } from './header';
import { Tile } from './tiles';
import { nameLine } from './write';

const BRUSHES: readonly Brush[] = [
  { label: 'Wall', tiles: [Tile.Wall], role: 'obstacle' },
  { label: 'Floor', tiles: [Tile.Floor], role: 'floor' },
  { label: 'Player', tiles: [Tile.Player], role: 'player', single: true },
  { label: 'Exit', tiles: [Tile.Goal], role: 'goal' },
  { label: 'Gold', tiles: [Tile.Coin], role: 'gold' },
  { label: 'Bot', tiles: [Tile.Bot], single: true },
];

const ACTORS: readonly number[] = [Tile.Player, Tile.Bot];

const BLANK = joinLines([
  'name New Dungeon',
  'win 0',
  '###########',
  '#.........#',
  '#.........#',
  '#.........#',
  '#.........#',
  '#........E#',
  '###########',
]);

export const painter: Painter<DungeonBoard> = {
  brushes: BRUSHES,
  blank: BLANK,
  floor: Tile.Floor,
  alphabet: ALPHABET,
  fields,
  setField,
  draw: ({ dungeon }) => gridWithActors(dungeon),
  editsTo,
};

function fields({ dungeon }: DungeonBoard): Field[] {
  const { name = '', win } = dungeon;
  return [
    { name: 'name', label: 'Name', value: name, input: 'text' },
    { name: 'win', label: 'Gold needed', value: String(win), input: 'number' },
  ];
}

function setField({ header, rows }: DungeonBoard, name: string, value: string): Edit[] {
  return name === 'win'
    ? headerEdits(rows.lines, header, 'win', String(numberField(value)))
    : headerEdits(rows.lines, header, 'name', value.replace(/\s+/g, ' ').trim());
}

function editsTo({ dungeon, header, rows }: DungeonBoard, grid: Redrawing): Edit[] {
  if (dungeon.saved && ACTORS.some((tile) => grid.tiles.includes(tile))) {
    throw new UserError(
      "This is a saved game. Move the actors in its text, with the 'player:' and 'bot:' lines.",
    );
  }
  if (dungeon.saved && grid.follow) {
    throw new UserError(
      'This is a saved game, whose lines name squares by their places, so no square can move. Change its level instead.',
    );
  }
  const edits = rows.editsTo(grid);
  const missing = [!header.name && 'name', !header.win && `win ${dungeon.win}`].filter(
    (line) => line !== false,
  );
  if (missing.length === 0 || !needsFullHeader(grid)) return edits;
  const start = rows.lines.start(header.next);
  return [{ start, end: start, text: missing.map((line) => line + rows.lines.lineBreak).join('') }, ...edits];
}

/** Sets the name or the gold needed, and adds its line if there is none. */
export function headerEdits(lines: Lines, header: Header, key: 'name' | 'win', value: string): Edit[] {
  const existing = header[key];
  if ((existing?.value.text ?? '') === value) return [];
  const text = key === 'name' ? nameLine(value) : `win ${value}`;
  if (!existing) {
    const start = lines.start(key === 'name' ? lines.skipBlank(0) : header.next);
    return [{ start, end: start, text: text + lines.lineBreak }];
  }
  const spaced =
    existing.keyword && /\s/.test(lines.text[existing.value.start - 1]) && !value.startsWith(':');
  const { start, end } = spaced ? existing.value : lines.span(existing.line);
  return [{ start, end, text: spaced ? value : text }];
}
