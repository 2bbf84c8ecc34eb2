// A runnable jar. It has been unpacked like any archive, so that its program can be given other data files.
import { JVM_OPTIONS } from './java';
import type { Language, Source } from './language';
import { folderOf, join, relative } from './paths';

export const JAR: Language = {
  pattern: /(^|\/)META-INF\/MANIFEST\.MF$/,
  scan(paths, tree) {
    if (tree.paths.some((path) => path.endsWith('.java') && tree.isOwn(path))) return [];
    return paths.flatMap((path): Source[] => {
      const root = folderOf(folderOf(path));
      // A long line of a manifest goes on after a line break and a space.
      const main = /^Main-Class: *([\p{L}_$]\S*)/mu.exec(tree.text(path).replace(/\r?\n /g, ''))?.[1];
      if (!main || !tree.paths.includes(join(root, `${main.replaceAll('.', '/')}.class`))) return [];
      const classPath = [root, ...tree.paths.filter((file) => file.endsWith('.jar'))];
      return [
        {
          path,
          root,
          needsRoot: true,
          starts: 'yes',
          uses: [],
          commands: (_needed, cwd, { delimiter }) => ({
            build: [],
            program: [
              'java',
              ...JVM_OPTIONS,
              '-cp',
              classPath.map((file) => relative(cwd, file)).join(delimiter),
              main,
            ],
          }),
        },
      ];
    });
  },
};
