// Adds the template game to a copy of the project, as docs/architecture.md says to, and plays it.

import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { lines } from '../support/games';
import { make } from '../support/make';
import { folderWith, ROOT, VSIX } from '../support/paths';
import { eventually } from '../support/wait';
import { useWorkbench } from '../support/workbench';
import { sokoban } from '../template/sokoban';

const LINE = "export { sokoban } from '../../test/template/sokoban';\n";
const NOT_COPIED = ['.git', '.cache', 'dist', 'node_modules', path.basename(VSIX)];

/** Returns the files of a built project that mention the game, among those that are shipped. */
function mentioningSokoban(project) {
  const bundles = fs
    .readdirSync(path.join(project, 'dist'))
    .filter((name) => name.endsWith('.js'))
    .map((name) => `dist/${name}`);
  return ['package.json', ...bundles.sort()].filter((file) =>
    /sokoban|\.xsb/i.test(fs.readFileSync(path.join(project, file), 'utf8')),
  );
}

describe('A new game', () => {
  const copy = folderWith();
  before(() => {
    for (const name of fs.readdirSync(ROOT).filter((each) => !NOT_COPIED.includes(each))) {
      const filter = (file) => path.basename(file) !== 'node_modules';
      fs.cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true, filter });
    }
    fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(copy, 'node_modules'), 'junction');
    fs.appendFileSync(path.join(copy, 'src/games/list.ts'), LINE);
    make('package', copy);
  });
  const w = useWorkbench(
    { 'level.xsb': lines('#######', '#@ $ .#', '#######') },
    { vsix: path.join(copy, path.basename(VSIX)) },
  );

  it('is not shipped, and leaves the pages as they are', () => {
    assert.deepEqual(mentioningSokoban(ROOT), []);
    assert.deepEqual(mentioningSokoban(copy), ['package.json', 'dist/browser.js', 'dist/command.js']);
  });

  it('is played to a win in the panel, with its own tiles and a count of pushes', async () => {
    const colourOf = (name) => Object.values(sokoban.tiles).find((tile) => tile.name === name).colour;
    const crate = colourOf('Crate');
    assert.match(crate, /^#/, "The crate's colour must be the game's own, and no ink of the theme.");
    const panel = await w.play('level.xsb');
    const crateAt = (column) =>
      eventually(async () => {
        const shares = await Promise.all([2, 3, 4].map((x) => panel.shareOf(crate, x, 1)));
        assert.deepEqual(
          shares.map((share) => share > 0.1),
          [2, 3, 4].map((x) => x === column),
        );
      });
    await panel.shows('.stats', 'Moves 0 Pushes 0');
    await crateAt(3);

    await w.keys('d', 'ArrowRight');
    await panel.shows('.stats', 'Moves 2 Pushes 1');
    await crateAt(4);
    await w.command('Maze: Undo Move');
    await panel.shows('.stats', 'Moves 1 Pushes 0');
    await crateAt(3);

    await w.command('Maze: Move Right');
    await w.command('Maze: Move Right');
    await panel.locator('.ending.won').waitFor();
    await panel.shows('.stats', 'Moves 3 Pushes 2');
    await w.screenshot('sokoban');
  });

  it('offers nothing that the game does not have', async () => {
    const panel = await w.play('level.xsb');
    const labels = ['Undo Move', 'Save Game', 'Hint', 'Show Solution', 'New Game'];
    const visible = await Promise.all(labels.map((label) => panel.button(label).isVisible()));
    assert.deepEqual(visible, [true, true, false, false, false]);
    assert.doesNotMatch(await panel.locator('.line').innerText(), /Hint/);
    assert.deepEqual(await w.offered('Move Left', 'Hint', 'Show Solution', 'Paint Board'), ['Move Left']);
  });
});
