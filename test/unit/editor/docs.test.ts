import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { contributes } from '../../../package.json';
import { runTest } from '../../../src/recordings/run';
import { dungeon, maze, problemsIn, turtle } from '../../support/games';
import { ROOT } from '../../support/paths';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const firstExample = (file) => /^```.*\n([^]*?)^```/m.exec(read(file))[1];
const quoted = (text, pattern) =>
  [...new Set(Array.from(text.matchAll(pattern), (match) => match[1]))].sort();

describe('The manual', () => {
  it('lists exactly the commands and settings of the manifest', () => {
    const names = [
      ...contributes.commands.map(({ command }) => command),
      ...Object.keys(contributes.configuration.properties),
    ];
    assert.deepEqual(quoted(read('docs/playing.md'), /`(maze\.[\w.]+)`/g), names.sort());
  });

  it('lists every problem code that a reader reports', () => {
    const source = fs
      .readdirSync(path.join(ROOT, 'src'), { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => read(`src/${file}`))
      .join('');
    const codes = quoted(source, /(?:\.error|\.warn|fileProblem)\(\s*'([a-z-]+)'/g);
    assert.ok(codes.length > 25);
    assert.deepEqual(
      codes.filter((code) => !read('docs/problems.md').includes(`\`${code}\``)),
      [],
    );
  });

  it('has examples that work', async () => {
    for (const game of [maze, dungeon, turtle])
      assert.deepEqual(problemsIn(game, firstExample(`docs/${game.id}.md`)), []);
    for (const file of ['docs/testing.md', 'media/walkthrough/verify.md'])
      assert.equal((await runTest(firstExample(file), assert.fail)).status, 'passed');
  });
});
