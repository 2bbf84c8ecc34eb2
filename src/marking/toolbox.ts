// This machine's compilers and interpreters, as a submission sees them. Each question is asked once for a class,
// and only when a submission raises it.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { findCommand } from '../node/confinement/sandbox';
import { orElse } from '../node/files';
import { plan } from './languages';
import type { Dotnet, Tools, Tree } from './languages/language';
import { hasFailed, type Step, Workshop, type WorkshopSetup } from './workshop';

/** In desktop VS Code, this process is the editor and not Node. */
export const NODE = process.versions.electron ? 'node' : process.execPath;
/** On Windows, `python` is often a stub that offers the Store, and the launcher `py` is the real one. */
const PYTHONS = process.platform === 'win32' ? ['python', 'py', 'python3'] : ['python3', 'python'];

interface KnownTool {
  readonly name: RegExp;
  /** The argument that makes it say its version. */
  readonly version: string;
  /** The name and the text of a source that it must be able to build. The program prints `ready`. */
  readonly sample?: readonly [string, string];
  /** Its place among the tools, if it has several names. */
  readonly role?: 'python' | 'node' | 'cc' | 'cxx';
}

const JAVA_SAMPLE = 'class Main { public static void main(String[] a) { System.out.println("ready"); } }';
const KNOWN: readonly KnownTool[] = [
  { name: /^javac$/, version: '-version', sample: ['Main.java', JAVA_SAMPLE] },
  { name: /^java$/, version: '-version' },
  {
    name: /^(python[\d.]*|py)$/,
    version: '--version',
    sample: ['main.py', "print('ready')"],
    role: 'python',
  },
  { name: /^node$/, version: '--version', sample: ['main.js', "console.log('ready');"], role: 'node' },
  { name: /^dotnet$/, version: '--list-sdks', sample: ['Program.cs', 'Console.WriteLine("ready");'] },
  {
    name: /^(cc|gcc|clang)(-\d+)?$/,
    version: '--version',
    sample: ['main.c', '#include <stdio.h>\nint main(void) { puts("ready"); }'],
    role: 'cc',
  },
  {
    name: /^(c|g|clang)\+\+(-\d+)?$/,
    version: '--version',
    sample: ['main.cpp', '#include <iostream>\nint main() { std::cout << "ready"; }'],
    role: 'cxx',
  },
  { name: /^make$/, version: '--version' },
];

function knownAs(command: string): KnownTool | undefined {
  return KNOWN.find(({ name }) => name.test(path.basename(command).replace(/\.exe$/i, '')));
}

export class Toolbox {
  private readonly answers: Map<string, Promise<Step>> = new Map();
  private readonly trials: Map<string, Promise<Step | undefined>> = new Map();
  private readonly digests: Map<string, string> = new Map();

  constructor(private readonly setup: WorkshopSetup) {}

  /** Returns the tools for these files. */
  async toolsFor({ paths }: Tree): Promise<Tools> {
    const has = (ending: string): boolean => paths.some((file) => file.endsWith(ending));
    const canUnbuffer = process.platform === 'linux' && this.fileOf('stdbuf') !== undefined;
    return {
      python: has('.py') ? await this.findPython() : PYTHONS[0],
      node: NODE,
      cc: process.platform === 'win32' ? 'gcc' : 'cc',
      cxx: process.platform === 'win32' ? 'g++' : 'c++',
      dotnet: has('.cs') ? findDotnet(await this.versionOf('dotnet')) : undefined,
      unbuffered: canUnbuffer ? ['stdbuf', '-o0'] : [],
      delimiter: path.delimiter,
    };
  }

  /** Returns a text for each command that changes when its version does. */
  async versionsOf(commands: readonly string[]): Promise<Record<string, string>> {
    const versions: Record<string, string> = {};
    for (const command of commands) versions[command] = await this.versionOf(command);
    return versions;
  }

  async areCurrent(versions: Readonly<Record<string, string>>): Promise<boolean> {
    return JSON.stringify(await this.versionsOf(Object.keys(versions))) === JSON.stringify(versions);
  }

  /** Tries each tool on a correct program. Returns the step at which the first of them fails, if any does. */
  async faultIn(commands: readonly string[]): Promise<Step | undefined> {
    for (const command of commands) {
      const known = knownAs(command);
      const failure = known && (await once(this.trials, command, () => this.tryOut(command, known)));
      if (!failure) continue;
      // The cause may pass, as a lack of memory does.
      this.trials.delete(command);
      this.answers.delete(command);
      return failure;
    }
    return undefined;
  }

  private async tryOut(command: string, { version, sample, role }: KnownTool): Promise<Step | undefined> {
    const answer = await this.ask(command, version);
    if (hasFailed(answer)) return answer;
    // A sample is built by the tool on the PATH, unless this one can take that one's role.
    if (!sample || (!role && path.isAbsolute(command))) return undefined;
    return Workshop.use(this.setup, async (workshop) => {
      workshop.copy.replace(...sample);
      const tree = workshop.copy.tree();
      const tools = { ...(await this.toolsFor(tree)), ...(role && { [role]: command }) };
      const commands = plan(tree, '', {}, { names: [], phrases: [] }, tools);
      if (!commands || commands.lacks !== undefined) return undefined;
      workshop.prepare(commands);
      const step = (await workshop.build(commands.build)) ?? (await workshop.run(commands.program));
      return hasFailed(step) || !step.printed.includes('ready') ? step : undefined;
    });
  }

  /** An unknown tool is not run for this, so its file stands for its version. */
  private async versionOf(command: string): Promise<string> {
    const known = knownAs(command);
    if (known) return (await this.ask(command, known.version)).printed.trim();
    return once(this.digests, command, () =>
      orElse('', () =>
        createHash('sha256')
          .update(fs.readFileSync(this.fileOf(command) ?? ''))
          .digest('hex'),
      ),
    );
  }

  private ask(command: string, argument: string): Promise<Step> {
    return once(this.answers, command, () =>
      Workshop.use(this.setup, (shop) => shop.run([command, argument])),
    );
  }

  private async findPython(): Promise<string> {
    for (const name of PYTHONS) if (/^Python 3/m.test(await this.versionOf(name))) return name;
    return PYTHONS[0];
  }

  private fileOf(command: string): string | undefined {
    return orElse(undefined, () => findCommand(command, this.setup.confinement.commands, '/'));
  }
}

function once<T>(known: Map<string, T>, key: string, find: () => T): T {
  const value = known.get(key) ?? find();
  known.set(key, value);
  return value;
}

/** `listing` has a line such as `8.0.404 [/usr/lib/dotnet/sdk]` for each SDK, the newest last. */
function findDotnet(listing: string): Dotnet | undefined {
  const [, number, folder] = [...listing.matchAll(/^(\d\S*) \[(.+)\]/gm)].at(-1) ?? [];
  if (!number || !folder) return undefined;
  const version = parseInt(number);
  const within = (parent: string, pattern: RegExp): string[] =>
    orElse([], () => fs.readdirSync(parent))
      .filter((name) => pattern.test(name))
      .map((name) => path.join(parent, name));
  const pack = within(
    path.join(folder, '../packs/Microsoft.NETCore.App.Ref'),
    new RegExp(`^${version}\\.`),
  ).at(-1);
  if (pack === undefined) return undefined;
  return {
    version,
    compiler: path.join(folder, number, 'Roslyn/bincore/csc.dll'),
    references: within(path.join(pack, `ref/net${version}.0`), /\.dll$/),
    generators: within(path.join(pack, 'analyzers/dotnet/cs'), /^System\.Text\..*\.dll$/),
    jsonLibrary: orElse(undefined, () => fs.readFileSync(path.join(folder, number, 'Newtonsoft.Json.dll'))),
  };
}
