// C#. Projects are given straight to the SDK's compiler. Unlike `dotnet build`, that needs no network, and
// serves whatever framework a project targets.
import { list } from '../../core/text/phrases';
import type { Commands, Dotnet, Language, Source, Tree } from './language';
import { folderOf, isUnder, join, relative, shallowestFirst, stemOf } from './paths';
import { type Project, readProject } from './csharp-project';

const MAIN = /\bstatic\s[\w\s<>.]{1,60}\sMain\s*\(/;
const GENERATED = /(^|\/)(bin|obj)\//;
const TEST = /^\s*using\s+(Xunit|NUnit|Microsoft\.VisualStudio\.TestTools)\b/m;
const JSON_LIBRARY = 'Newtonsoft.Json';
/** These errors say that a type, a name or a method is unknown. */
const UNKNOWN_NAME = /error CS(0246|0234|0103|1061|1069)\b/;

export const CSHARP: Language = {
  pattern: /\.cs$/,
  scan(paths, tree) {
    const written = paths.filter((path) => !GENERATED.test(path));
    const projectFiles = tree.paths.filter((path) => path.endsWith('.csproj'));
    const projects = projectFiles.map((path) => readProject(path, projectFiles, written, tree));
    const loose = written.filter((path) => !projectFiles.some((file) => isUnder(path, folderOf(file))));
    return [...projects, ...looseProjects(loose, tree)].flatMap((project): Source[] => {
      const path = entryOf(project.files, tree);
      if (path === undefined) return [];
      const all = inBuildOrder(project, projects);
      const files = all.flatMap((each) => each.files);
      const hasMain = MAIN.test(tree.text(path)) || !files.some((file) => TEST.test(tree.text(file)));
      return [
        {
          path,
          root: project.folder,
          starts: project.isProgram && hasMain ? 'yes' : 'no',
          uses: files,
          commands: (_needed, cwd, { dotnet }) =>
            dotnet
              ? { ...commandsFor(all, cwd, tree, dotnet), recode: files }
              : {
                  build: [],
                  program: [],
                  lacks: "C# needs the .NET SDK, and no 'dotnet' on the PATH has one.",
                },
        },
      ];
    });
  },
};

/** Without a `Main`, the program starts with the top-level statements of a file. */
function entryOf(files: readonly string[], tree: Tree): string | undefined {
  const ordered = files.toSorted(shallowestFirst);
  return (
    ordered.find((path) => MAIN.test(tree.text(path))) ??
    ordered.find((path) => stemOf(path) === 'Program') ??
    ordered.at(0)
  );
}

/** Sources without a project file make one program for each `Main`. */
function looseProjects(paths: readonly string[], tree: Tree): Project[] {
  const code = paths.filter((path) => !TEST.test(tree.text(path)));
  const mains = code.filter((path) => MAIN.test(tree.text(path)));
  const others = code.filter((path) => !mains.includes(path));
  return (mains.length > 0 ? mains.map((main) => [main, ...others]) : [others]).map((files) => ({
    ...readProject(join(folderOf(entryOf(files, tree) ?? ''), 'Program.csproj'), [], [], tree),
    isProgram: true,
    files,
  }));
}

/** Returns a project after all those that it refers to. */
function inBuildOrder(
  project: Project,
  projects: readonly Project[],
  seen: Set<Project> = new Set(),
): Project[] {
  if (seen.has(project)) return [];
  seen.add(project);
  const used = projects.filter(({ path }) => project.references.includes(path));
  return [...used.flatMap((each) => inBuildOrder(each, projects, seen)), project];
}

/** The last project is the program. All are built into its folder, where it finds its own data files. */
function commandsFor(projects: readonly Project[], cwd: string, tree: Tree, dotnet: Dotnet): Commands {
  const program = projects[projects.length - 1];
  const place = (name: string): string => join(program.folder, name);
  const quoted = (path: string): string => `"${relative(cwd, path)}"`;
  const mentions = (pattern: RegExp): boolean =>
    projects.some(({ files }) => files.some((file) => pattern.test(tree.text(file))));
  const framework = { name: 'Microsoft.NETCore.App', version: `${dotnet.version}.0.0` };
  const files: Record<string, string | Uint8Array> = {
    [place(`${program.name}.runtimeconfig.json`)]: JSON.stringify({ runtimeOptions: { framework } }),
  };
  const libraries: string[] = [];
  if (dotnet.jsonLibrary && mentions(/\bNewtonsoft\b/)) {
    libraries.push(place(`${JSON_LIBRARY}.dll`));
    files[libraries[0]] = dotnet.jsonLibrary;
  }
  const generators = mentions(/GeneratedRegex|JsonSerializable/) ? dotnet.generators : [];

  const build = projects.map((project) => {
    const [usings, options] = ['usings.cs', 'rsp'].map((ending) => place(`obj/${project.name}.${ending}`));
    const output = place(`${project.name}.dll`);
    files[usings] = project.usings.map((name) => `global using ${name};\n`).join('');
    files[options] = [
      '-nologo -warn:0 -unsafe -langversion:latest -debug:embedded -utf8output',
      `-target:${project === program ? 'exe' : 'library'} -out:${quoted(output)}`,
      ...(project === program && project.main ? [`-main:${project.main}`] : []),
      ...dotnet.references.map((file) => `-reference:"${file}"`),
      ...generators.map((file) => `-analyzer:"${file}"`),
      ...libraries.map((path) => `-reference:${quoted(path)}`),
      ...project.resources.map(({ path, name }) => `-resource:${quoted(path)},"${name}"`),
      ...[...project.files, usings].map(quoted),
    ].join('\n');
    libraries.push(output);
    return ['dotnet', dotnet.compiler, '-noconfig', `@${relative(cwd, options)}`];
  });
  return {
    files,
    build,
    program: ['dotnet', relative(cwd, place(`${program.name}.dll`))],
    excuse: (printed) => excuseFor(projects, printed, dotnet),
  };
}

function excuseFor(projects: readonly Project[], printed: string, dotnet: Dotnet): string | undefined {
  const packages = projects.flatMap((project) => project.packages);
  const missing = [...new Set(packages)].filter((name) => name !== JSON_LIBRARY || !dotnet.jsonLibrary);
  if (missing.length > 0 && UNKNOWN_NAME.test(printed))
    return `It needs ${list(missing)}, which the .NET SDK lacks. Builds have no network to fetch packages.`;
  const version = Math.max(...projects.map((project) => project.version));
  return version > dotnet.version
    ? `It is for .NET ${version}, and this machine has ${dotnet.version}.`
    : undefined;
}
