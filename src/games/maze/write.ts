import { ALPHABET, gridWithActors, type Maze } from './maze';

export function writeRows(maze: Maze): string {
  return ALPHABET.write(gridWithActors(maze));
}

export function writeMaze(maze: Maze): string {
  return `${maze.lives} ${maze.steps} ${maze.gold} ${maze.grid.height}\n${writeRows(maze)}`;
}
