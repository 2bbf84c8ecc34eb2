import { type Brush, type Change, type Field, numberField, type Painter, redraw } from '../../core/painter';
import type { Edit } from '../../core/text/edits';
import { joinLines, type Lines } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import type { DungeonBoard } from './board';
import { gridWithActors, needsFullHeader } from './dungeon';
import type { Header } from './header';
import { Tile } from './tiles';
import { nameLine } from './write';

const BRUSHES: readonly Brush[] = [
  { label: 'Wall', tiles: [Tile.Wall] },
  { label: 'Floor', tiles: [Tile.Floor] },
  { label: 'Player', tiles: [Tile.Player], single: true },
  { label: 'Exit', tiles: [Tile.Goal] },
  { label: 'Gold', tiles: [Tile.Coin] },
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

export const painter: Painter<DungeonBoard> = { brushes: BRUSHES, blank: BLANK, fields, edit };

function fields({ dungeon }: DungeonBoard): Field[] {
  const { name = '', win } = dungeon;
  return [
    { name: 'name', label: 'Name', value: name, input: 'text' },
    { name: 'win', label: 'Gold needed', value: String(win), input: 'number' },
  ];
}

function edit({ dungeon, header, rows }: DungeonBoard, change: Change): Edit[] {
  if (change.kind === 'field') {
    return change.name === 'win'
      ? headerEdits(rows.lines, header, 'win', String(numberField(change.value)))
      : headerEdits(rows.lines, header, 'name', change.value.replace(/\s+/g, ' ').trim());
  }
  if (dungeon.saved && change.kind === 'paint' && ACTORS.includes(change.tile)) {
    throw new UserError(
      "This is a saved game. Move the actors in its text, with the 'player:' and 'bot:' lines.",
    );
  }
  // Actors are optional here, so other brushes may paint over them.
  const grid = redraw(gridWithActors(dungeon), change, {
    single: ACTORS,
    kept: [],
    floor: Tile.Floor,
    padding: Tile.Wall,
  });
  const edits = rows.editsTo(grid, change.kind === 'resize');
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
