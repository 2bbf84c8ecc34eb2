// Reads from a .csproj file what the compiler needs. Conditions and variables are not evaluated.
import type { Tree } from './language';
import { folderOf, isUnder, join, nameOf, relative, stemOf, withFoldersAbove } from './paths';

const IMPLICIT_USINGS = [
  '',
  '.Collections.Generic',
  '.IO',
  '.Linq',
  '.Net.Http',
  '.Threading',
  '.Threading.Tasks',
];

export interface Project {
  readonly path: string;
  readonly folder: string;
  readonly name: string;
  readonly isProgram: boolean;
  /** The class whose `Main` starts it, if it names one. */
  readonly main: string | undefined;
  /** The major version of .NET that it is for. It is 0 for the older frameworks. */
  readonly version: number;
  readonly files: readonly string[];
  /** The namespaces that all of its files use. */
  readonly usings: readonly string[];
  readonly resources: readonly { readonly path: string; readonly name: string }[];
  /** The paths of the projects that it uses. */
  readonly references: readonly string[];
  /** The libraries that it uses from elsewhere. */
  readonly packages: readonly string[];
}

/** `projects` and `sources` are all those of the submission. A file that does not exist gives the defaults. */
export function readProject(
  path: string,
  projects: readonly string[],
  sources: readonly string[],
  tree: Tree,
): Project {
  const folder = folderOf(path);
  const xml = [path, ...withFoldersAbove(folder).map((above) => join(above, 'Directory.Build.props'))]
    .filter((file) => tree.paths.includes(file))
    .map((file) => tree.text(file).replace(/<!--[^]*?(-->|$)/g, ''))
    .join('\n');
  const property = (name: string): string | undefined => new RegExp(`<${name}>\\s*([^<\\s]+)`).exec(xml)?.[1];
  const items = (name: string, verb: string = 'Include'): string[] =>
    Array.from(xml.matchAll(new RegExp(`<${name}\\s[^<>]*?\\b${verb}="([^"]+)"`, 'g')), ([, value]) =>
      value.replaceAll('\\', '/').split(';'),
    ).flat();
  const named = (among: readonly string[], name: string, verb?: string): string[] => {
    const patterns = items(name, verb).map((item) => patternOf(join(folder, item)));
    return among.filter((file) => patterns.some((pattern) => pattern.test(file)));
  };

  // An older project lists its files. A newer one has all that are in its folder, and in no project below it.
  const isListed = !/\bSdk\b/.test(xml) || property('EnableDefaultCompileItems') === 'false';
  const inner = projects.map(folderOf).filter((other) => other !== folder && isUnder(other, folder));
  const removed = named(sources, 'Compile', 'Remove');
  const own = sources.filter(
    (file) =>
      isUnder(file, folder) && !inner.some((other) => isUnder(file, other)) && !removed.includes(file),
  );
  const isImplicit = xml === '' || /^(enable|true)$/i.test(property('ImplicitUsings') ?? '');
  const usings = [...(isImplicit ? IMPLICIT_USINGS.map((name) => `System${name}`) : [])];
  for (const [, attributes, name] of xml.matchAll(/<Using\s(?=([^<>]*))[^<>]*?Include="([^"]+)"/g)) {
    const alias = /Alias="(\w+)"/.exec(attributes)?.[1];
    usings.push(`${/Static="true"/i.test(attributes) ? 'static ' : ''}${alias ? `${alias} = ` : ''}${name}`);
  }
  const assemblies = items('Reference').map((reference) => reference.split(',')[0]);
  const used = items('ProjectReference').map(nameOf);
  const referenced = named(projects, 'ProjectReference');
  return {
    path,
    folder,
    name: stemOf(path),
    isProgram: /exe$/i.test(property('OutputType') ?? ''),
    main: property('StartupObject'),
    version: Number(/^net(\d+)\./.exec(property('TargetFramework') ?? '')?.[1] ?? 0),
    files: [...new Set([...(isListed ? [] : own), ...named(sources, 'Compile')])],
    usings: usings.filter((name) => !items('Using', 'Remove').includes(name)),
    resources: named(tree.paths, 'EmbeddedResource').map((file) => ({
      path: file,
      name: `${property('RootNamespace') ?? stemOf(path)}.${relative(folder, file).replaceAll('/', '.')}`,
    })),
    // A project that was moved as it was handed in is still known by its name.
    references:
      referenced.length === used.length ? referenced : projects.filter((file) => used.includes(nameOf(file))),
    packages: [
      ...items('PackageReference'),
      ...assemblies.filter((name) => !/^(System|Microsoft\.CSharp)\b/.test(name)),
    ],
  };
}

/** Projects are mostly written on Windows, where letter case does not count. */
function patternOf(wildcards: string): RegExp {
  const meanings: Partial<Record<string, string>> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*' };
  // Many wildcards in one name would make the match very slow, and no real project has them.
  if (wildcards.split('*').length > 6) return /$^/;
  return new RegExp(`^${wildcards.replace(/\*\*\/?|\W/g, (piece) => meanings[piece] ?? `\\${piece}`)}$`, 'i');
}
