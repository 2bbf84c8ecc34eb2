import assert from 'node:assert/strict';
import { lines } from '../support/games';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';

/** Each mark, the ink that shows it, and the least share of the square that the ink must cover. */
const MARKS = [
  ['&', 'player', 0.2],
  ['@', 'goal', 0.05],
  ['$', 'gold', 0.1],
  ['.', 'trail', 0.01],
  ['#', 'wall', 0.7],
  [' ', 'floor', 0.8],
  ['~', 'fog', 0.9],
];

/** Waits until the canvas's pixels, read back as a mark for each square, are these rows. */
function drawn(view, ...rows) {
  async function markAt(x, y) {
    for (const [mark, ink, least] of MARKS) {
      if ((await view.shareOf(`var(--ink-${ink})`, x, y)) >= least) return mark;
    }
    return '?';
  }
  return eventually(async () => {
    const seen = rows.map(async (row, y) =>
      (await Promise.all([...row].map((_, x) => markAt(x, y)))).join(''),
    );
    assert.deepEqual(await Promise.all(seen), rows);
  });
}

describe("The canvas's pixels", () => {
  const w = useWorkbench(
    {
      'small.maze': lines('3 9 0 2', '#&5 @', '## ##'),
      'cave.dungeon': lines('name Cave', 'win 1', 'PG#..E.B'),
    },
    { ownWindow: true },
  );

  it('show each tile and the player, and follow a move and its undo', async () => {
    const panel = await w.play('small.maze');
    await drawn(panel, '#&$ @', '## ##');
    await w.keys('d');
    await drawn(panel, '#.& @', '## ##');
    await w.keys('ControlOrMeta+z');
    await drawn(panel, '#&$ @', '## ##');
  });

  it('show fog where the player has not seen', async () => {
    await drawn(await w.play('cave.dungeon'), '&$#~~~~~');
  });

  it('show a stroke in the painter', async () => {
    await w.open('small.maze');
    await w.command('Maze: Paint Board');
    const painter = await w.painter();
    await drawn(painter, '#&$ @', '## ##');
    await painter.click(2, 1);
    await drawn(painter, '#&$ @', '#####');
  });
});
