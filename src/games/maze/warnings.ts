// What a search says about a maze: the warnings in its text, and its verdict.
import { descend, UNREACHED } from '../../core/grid/distances';
import { formatPoint, pointOf } from '../../core/grid/grid';
import { MAX_PROBLEMS } from '../../core/limits';
import type { Verdict } from '../../core/solver';
import { type Deadline, SLICE, type Task } from '../../core/task';
import { count } from '../../core/text/phrases';
import { type Problem, Problems, replaceWith } from '../../core/text/problem';
import type { MazeBoard } from './board';
import { richestRoute } from './gold';
import { goldOn } from './maze';
import { missingSteps, NO_LIVES, WALLED_OFF } from './solve';
import { pileOf } from './tiles';

export function* reviewMaze(board: MazeBoard): Task<Problem[]> {
  const { maze, header, rows } = board;
  const distances = yield* board.distances.fromPlayer();
  const problems = new Problems(rows.lines);
  const needed = distances[maze.destination];
  if (maze.lives === 0) {
    problems.warn(
      'cannot-be-won',
      `This board cannot be won. ${NO_LIVES} Give at least 1.`,
      header.lives,
      replaceWith('Set the lives to 1', header.lives, '1'),
    );
  }
  if (needed === UNREACHED) {
    problems.warn(
      'cannot-be-won',
      `This board cannot be won. ${WALLED_OFF} Open a way to it.`,
      rows.spanOf(maze.destination),
    );
  } else if (needed > maze.steps) {
    const fix = replaceWith(`Set the steps to ${needed}`, header.steps, String(needed));
    problems.warn(
      'too-few-steps',
      `This board cannot be won. ${missingSteps(needed, maze.steps)} Give at least ${needed}.`,
      header.steps,
      fix,
    );
  }
  const { tiles } = maze.grid;
  for (let square = 0, found = 0; square < tiles.length && found < MAX_PROBLEMS; square++) {
    if (square % (4 * SLICE) === SLICE) yield;
    if (pileOf(tiles[square]) === 0 || distances[square] !== UNREACHED) continue;
    const message = `The gold at ${formatPoint(pointOf(maze.grid, square))} cannot be reached: walls or the destination are in the way. Open a way to it, or remove it.`;
    problems.warn('unreachable-gold', message, rows.spanOf(square));
    found++;
  }
  return problems.list();
}

export function* mazeVerdict({ maze, distances }: MazeBoard, deadline: Deadline): Task<Verdict> {
  if (maze.lives === 0) return { winnable: 'no', text: 'Cannot be won · no lives' };
  const toDestination = yield* distances.toDestination();
  const needed = toDestination[maze.player];
  if (needed === UNREACHED) return { winnable: 'no', text: 'Cannot be won · the destination is walled off' };
  if (needed > maze.steps)
    return { winnable: 'no', text: `Cannot be won · needs ${count(needed, 'step')}, has ${maze.steps}` };
  const shortest = `Shortest ${needed} of ${count(maze.steps, 'step')}`;
  yield;
  const total = maze.gold + goldOn(maze.grid);
  yield;
  if (total === 0) return { winnable: 'yes', text: `${shortest} · no gold` };

  const route = descend(maze.grid, toDestination, maze.player);
  const search = richestRoute(maze, distances, route, deadline, { shorten: false });
  let step = search.next();
  while (!step.done) {
    yield `${shortest} · counting gold…`;
    step = search.next();
  }
  const [gold, bound] = [maze.gold + step.value.gold, maze.gold + step.value.bound];
  const best = gold === bound ? gold : `${gold} to ${bound}`;
  return { winnable: 'yes', text: `${shortest} · best gold ${best} of ${total}` };
}
