import type { Language, Source } from './language';
import { folderOf, join, nameOf, relative } from './paths';

const IMPORT = /\b(?:require|import|from)[\s(]*['"](\.{1,2}(?:\/[^'"\n]*)?)['"]/g;
const MAIN_GUARD = /require\.main\b|import\.meta\.main\b|process\.argv\[1\]|^#!.*\bnode\b/;
const ENDINGS = ['', '.js', '/index.js'];

export const JAVASCRIPT: Language = {
  pattern: /\.[cm]?js$/,
  scan(paths, tree) {
    const known = new Set(paths);
    const declared = tree.paths
      .filter((path) => nameOf(path) === 'package.json')
      .flatMap((path) => namedIn(tree.text(path)).map((name) => join(folderOf(path), name)));
    return paths.map((path): Source => {
      const text = tree.text(path);
      const imported = [...text.matchAll(IMPORT)].map(([, name]) => join(folderOf(path), name));
      return {
        path,
        root: folderOf(path),
        starts: MAIN_GUARD.test(text) ? 'yes' : 'unless-used',
        isDeclared: declared.includes(path),
        uses: imported.flatMap(
          (name) => ENDINGS.map((ending) => join(name + ending)).find((file) => known.has(file)) ?? [],
        ),
        commands: (needed, cwd, { node }) => ({
          build: needed.map((file) => [node, '--check', relative(cwd, file)]),
          program: [node, relative(cwd, path)],
          recode: needed,
        }),
      };
    });
  },
};

/** Returns the files that a `package.json` gives as `main` or `bin`, or runs in its `start` script. */
function namedIn(manifest: string): string[] {
  return [...manifest.matchAll(/"(?:main|bin|start)"\s*:\s*"(?:node )?([^"\s]+)/g)].map(([, name]) => name);
}
