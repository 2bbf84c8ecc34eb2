import { formatPoint, pointOf } from '../../core/grid/grid';
import { MAX_PROBLEMS } from '../../core/limits';
import type { Task } from '../../core/task';
import { type Problem, Problems } from '../../core/text/problem';
import type { DungeonBoard } from './board';
import { headerEdits } from './edit';
import type { Regions } from './regions';
import { Tile } from './tiles';

/** Says why a player in this region cannot win. `gold` is the most that the player could hold. */
export function whyUnwinnable(
  regions: Regions,
  region: number,
  win: number,
  gold: number = regions.gold(region),
): string {
  if (!regions.hasExit(region)) return 'No exit can be reached.';
  return `It needs ${win} gold, but only ${gold} can be brought to an exit.`;
}

export function* reviewDungeon(board: DungeonBoard): Task<Problem[]> {
  const { dungeon, header, rows } = board;
  const regions = yield* board.regions();
  const problems = new Problems(rows.lines);
  const { grid, win } = dungeon;
  const best = regions.best();
  const winnable = regions.canBeWon(best);
  const cause = `This map cannot be won. ${whyUnwinnable(regions, best, win)}`;
  if (!regions.hasExit(best)) {
    problems.warn('cannot-be-won', `${cause} Open a way to one.`, rows.spanOf(grid.tiles.indexOf(Tile.Goal)));
  } else if (!winnable) {
    const most = String(regions.gold(best));
    const fix = {
      title: `Set the gold needed to ${most}`,
      edits: () => headerEdits(rows.lines, header, 'win', most),
    };
    problems.warn(
      'cannot-be-won',
      `${cause} Lower 'win', or add gold.`,
      header.win?.value ?? rows.spanOf(0),
      fix,
    );
  }
  let found = 0;
  for (let at = grid.tiles.indexOf(Tile.Coin); at !== -1; at = grid.tiles.indexOf(Tile.Coin, at + 1)) {
    const region = regions.of[at];
    if (regions.mayStart(region) && (!winnable || regions.canBeWon(region))) continue;
    problems.warn(
      'unreachable-gold',
      `The gold at ${formatPoint(pointOf(grid, at))} cannot be reached from where the player starts. Open a way to it, or remove it.`,
      rows.spanOf(at),
    );
    if (++found === MAX_PROBLEMS) break;
  }
  return problems.list();
}
