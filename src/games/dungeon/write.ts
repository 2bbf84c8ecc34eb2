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

/** A name that begins with a colon needs one of its own before it, or it would be taken for the keyword's. */
export function nameLine(name: string): string {
  return `name${name.startsWith(':') ? ':' : ''} ${name.replace(/[\r\n]+/g, ' ')}`.trimEnd();
}
