import assert from 'node:assert/strict';
import { readZip } from '@vscode/vsce/out/zip';
import manifest from '../../package.json';
import { maze, problemsIn } from '../support/games';
import { VSIX } from '../support/paths';
import { isWine, itUnless } from '../support/platforms';

const itWithPackage = itUnless(isWine, 'The .vsix is not made under Wine.');

/** Returns where the links and pictures of some Markdown lead: inline ones, references and HTML. */
function targetsIn(markdown) {
  const targets = markdown.matchAll(/(?:\]\(|^ *\[.+\]:|\b(?:src|href)=)[\s"'<]*([^\s"'>)]*)/gm);
  return Array.from(targets, (match) => match[1]);
}

describe("The extension's page in the .vsix", () => {
  let page;
  before(async () => {
    const files = await readZip(VSIX, (name) => name.endsWith('.md'));
    page = files.get('extension/readme.md').toString();
  });

  itWithPackage('has no link or picture that the Extensions view cannot follow', () => {
    assert.deepEqual(targetsIn('![a](a.png) [b](b.md)\n[c]: c.md\n<img src="d.png">'), [
      'a.png',
      'b.md',
      'c.md',
      'd.png',
    ]);
    assert.deepEqual(
      targetsIn(page).filter((target) => !target.startsWith('https://')),
      [],
    );
  });

  itWithPackage('is for someone who has installed the extension', () => {
    assert.doesNotMatch(page, /\bnpm\b/);
    assert.match(page, /Maze: Play Default Board/);
  });

  itWithPackage('names only commands and settings that exist, and shows a sound board', () => {
    const { commands, configuration } = manifest.contributes;
    const known = [...commands.map(({ title }) => title), ...Object.keys(configuration.properties)];
    const named = page.match(/(?<=\*\*Maze: )[^*]+|(?<=`)maze\.[\w.]+/g);
    assert.deepEqual(
      named.filter((name) => !known.includes(name)),
      [],
    );
    assert.deepEqual(problemsIn(maze, /^```.*\n([^]*?)^```/m.exec(page)[1]), []);
  });
});
