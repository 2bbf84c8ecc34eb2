import { ALPHABET, drawing, type Maze } from './maze';

export function writeRows(maze: Maze): string {
  return ALPHABET.write(drawing(maze));
}

export function writeMaze(maze: Maze): string {
  return `${maze.lives} ${maze.steps} ${maze.gold} ${maze.grid.height}\n${writeRows(maze)}`;
}
