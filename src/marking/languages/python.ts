import type { Language, Source } from './language';
import { folderOf, join, nameOf, relative } from './paths';

const IMPORT = /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t(]+([\w., \t]*)/gm;
/** A file that names its encoding is read correctly as it is. */
const OTHER_ENCODING = /^(.*\r?\n)?[ \t]*#.*coding[:=][ \t]*(?!utf)\w/i;

export const PYTHON: Language = {
  pattern: /\.py$/,
  scan(paths, tree) {
    const known = new Set(paths);
    return paths.map((path): Source => {
      const text = tree.text(path);
      const folder = folderOf(path);
      const imports = importsOf(text);
      const filesOf = (base: string, modules: readonly string[]): string[] =>
        modules
          .flatMap((module) => [join(base, `${module}.py`), join(base, module, '__init__.py')])
          .filter((file) => known.has(file) && file !== path);
      const usesOwnPackage = imports.some(
        (module) =>
          module.startsWith('.') ||
          (module.startsWith(`${nameOf(folder)}/`) && filesOf(folderOf(folder), [module]).length > 0),
      );
      // A file that imports from its own package runs only as a module, from the folder above the package.
      const isModule = usesOwnPackage && folder !== '';
      let root = isModule ? folderOf(folder) : folder;
      while (isModule && root !== '' && known.has(join(root, '__init__.py'))) root = folderOf(root);
      const hasMain = /__name__\s*==\s*['"]__main__['"]/.test(text) || nameOf(path) === '__main__.py';
      return {
        path,
        root,
        needsRoot: isModule,
        starts: hasMain ? 'yes' : 'unless-used',
        uses: [...filesOf(folder, imports), ...filesOf(root, imports)],
        commands(needed, cwd, { python }) {
          const script = relative(cwd, path);
          const module = script.replace(/\.py$/, '').replaceAll('/', '.');
          return {
            // With -I, a student's file cannot stand in for a module that the compiler uses.
            build: [[python, '-I', '-m', 'py_compile', ...needed.map((file) => relative(cwd, file))]],
            program: isModule && cwd === root ? [python, '-m', module] : [python, script],
            recode: paths.filter((file) => !OTHER_ENCODING.test(tree.text(file))),
          };
        },
      };
    });
  },
};

/** Returns each module that may be imported, as a path without its extension. A relative one starts with a dot. */
function importsOf(text: string): string[] {
  return [...text.matchAll(IMPORT)].flatMap(([, dots = '', from = '', names]) => {
    const base = (dots && `./${'../'.repeat(dots.length - 1)}`) + from.replaceAll('.', '/');
    const modules = names.split(',').map((name) => name.trim().split(/\s/)[0].replaceAll('.', '/'));
    return base ? [base, ...modules.map((module) => `${base}/${module}`)] : modules;
  });
}
