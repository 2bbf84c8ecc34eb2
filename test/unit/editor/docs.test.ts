import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { withGames } from '../../../src/tooling/manifest';
import { SUBJECTS } from '../../../src/verify/subjects';
import manifest from '../../../package.json';
import { FILE_KINDS } from '../../../src/games/files';
import { runTest } from '../../../src/recordings/run-test';
import { dungeon, maze, problemsIn, turtle } from '../../support/games';
import { ROOT } from '../../support/paths';
import { problemCodes } from '../../support/problem-codes';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const firstExample = (file) => /^```.*\n([^]*?)^```/m.exec(read(file))[1];
const quoted = (text, pattern) =>
  [...new Set(Array.from(text.matchAll(pattern), (match) => match[1]))].sort();

describe('The manual', () => {
  it('lists exactly the commands and settings of the manifest', () => {
    // A game that is listed from outside src/, as the template is when it is tried out, is not in the manual.
    const shipped = FILE_KINDS.filter(({ game }) => fs.existsSync(path.join(ROOT, 'src/games', game.id)));
    const { contributes } = withGames(manifest, shipped, SUBJECTS);
    const names = [
      ...contributes.commands.map(({ command }) => command),
      ...Object.keys(contributes.configuration.properties),
    ];
    assert.deepEqual(quoted(read('docs/playing.md'), /`(maze\.[\w.]+)`/g), names.sort());
  });

  it('lists exactly the problem codes that the source can report', () => {
    const firstCells = read('docs/problems.md')
      .match(/^\| `[^|]*/gm)
      .join('');
    assert.deepEqual(quoted(firstCells, /`([a-z-]+)`/g), problemCodes());
  });

  it('has examples that work', async () => {
    for (const game of [maze, dungeon, turtle])
      assert.deepEqual(problemsIn(game, firstExample(`docs/${game.id}.md`)), []);
    for (const file of ['docs/testing.md', 'media/walkthrough/verify.md'])
      assert.equal((await runTest(firstExample(file), assert.fail)).status, 'passed');
  });
});
