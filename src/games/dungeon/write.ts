import { joinLines } from '../../core/text/lines';
import { ALPHABET, type Dungeon, gridWithActors, needsFullHeader } from './dungeon';
import { writeSaveLines } from './saved';

export function writeDungeon(dungeon: Dungeon): string {
  const { name, win, saved } = dungeon;
  const rows = gridWithActors(dungeon);
  const header = [
    ...(name !== undefined || needsFullHeader(rows) ? [nameLine(name ?? '')] : []),
    `win ${win}`,
    ...(saved ? writeSaveLines(dungeon, saved) : []),
  ];
  return joinLines(header) + ALPHABET.write(rows);
}

/** Writes the `name` line. A reader skips one colon after the keyword, so a name that starts with a colon gets another before it. */
export function nameLine(name: string): string {
  return `name${name.startsWith(':') ? ':' : ''} ${name.replace(/[\r\n]+/g, ' ')}`.trimEnd();
}
