import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { UserError } from '../core/user-error';
import { runToEnd } from '../programs/conversation';
import type { Program, ProgramCopy, ProgramEnd, Run, StartOptions } from '../programs/program';
import { splitCommand } from './command-line';
import { copyFolder } from './copy-folder';
import { isFolder, readText, withFsErrors } from './files';
import { Process, type ProcessOptions, type Started } from './process';
import { startTree } from './process-tree';
import { readOnlyPrefix } from './read-only';
import { RunFiles } from './run-files';
import { WorkFolder } from './work-folder';

/** More runs of one program at once gain little, and would share the limits of its sandbox. */
export const MAX_PARALLEL = 8;

/** Where a program runs: as it would in the user's terminal, or in a `Sandbox`. */
export interface Site {
  /** False if the program's links must not be followed, as they may lead to what it may not read. */
  readonly isTrusted: boolean;
  /** Makes a folder that the program can write to. */
  newFolder(): WorkFolder;
  spawn(launch: Launch, stop: Parameters<ProcessOptions['spawn']>[0]): Started;
}

export interface Launch {
  readonly command: readonly string[];
  readonly cwd: string;
  /** The folders that last longer than this run, and that it may change. */
  readonly folders: readonly WorkFolder[];
  /** The folder that is removed after this run. */
  readonly runFolder: WorkFolder;
  /** Variables to add to its environment. */
  readonly variables: Readonly<Record<string, string>>;
}

const TERMINAL: Site = {
  isTrusted: true,
  newFolder: () => new WorkFolder(),
  spawn: ({ command, cwd, variables }) => ({
    child: startTree(command, { cwd, env: { ...process.env, PWD: path.resolve(cwd), ...variables } }),
  }),
};

export interface ProgramOptions {
  readonly cwd: string;
  readonly timeoutSeconds: number;
  readonly signal?: AbortSignal;
  /** How many runs go at once. */
  readonly jobs?: number;
  /** Without this, the program runs as it would in the user's terminal. */
  readonly site?: Site;
  /** The work folders that the program may change. Their paths are taken out of what is said of a crash. */
  readonly folders?: readonly WorkFolder[];
  /** Set to take standard error as a part of the output, as for a compiler. */
  readonly mergesErrors?: boolean;
  /** Lets each run wait for its turn. */
  readonly inTurn?: (run: () => Promise<Run>) => Promise<Run>;
  /** Is told how each start ended. */
  readonly onEnd?: (end: ProgramEnd) => void;
}

/**
 * Returns a program on this machine. `given` is a line to split, or its words.
 * @throws UserError if the command cannot be understood.
 */
export function localProgram(given: string | readonly string[], options: ProgramOptions): Program {
  const command = typeof given === 'string' ? splitCommand(given, process.platform) : given;
  const { cwd, timeoutSeconds, site = TERMINAL, folders = [], inTurn = (run) => run() } = options;

  /** Makes the files of one run, and gives them to `use`. They are removed if that throws. */
  function withFiles<T>(use: (files: RunFiles, runFolder: WorkFolder) => T): T {
    const runFolder = site.newFolder();
    try {
      return withFsErrors(
        () => use(new RunFiles(runFolder), runFolder),
        "The program's files cannot be written. ",
      );
    } catch (error) {
      runFolder.remove();
      throw error;
    }
  }

  function launch(words: readonly string[], runFolder: WorkFolder, how: How): Process {
    const { signal = options.signal, onErrors, isInteractive, afterwards } = how;
    signal?.throwIfAborted();
    // Python holds its output back when it goes to a pipe, unless it is told not to.
    const variables: Launch['variables'] = isInteractive ? { PYTHONUNBUFFERED: '1' } : {};
    return new Process({
      name: words[0],
      spawn: (stop) => site.spawn({ command: words, cwd, folders, runFolder, variables }, stop),
      signal,
      onErrors,
      mergesErrors: options.mergesErrors,
      onEnd(end): void {
        afterwards?.();
        options.onEnd?.(end);
      },
    });
  }

  return {
    command,
    timeoutSeconds,
    respectsReadOnly: !site.isTrusted || readOnlyPrefix() !== undefined,
    parallel: options.jobs ?? Math.min(MAX_PARALLEL, os.availableParallelism()),
    copy: () => copyOf(command, options),

    start({ command: words = command, args = [], signal, onErrors } = {}): Process {
      if (!isFolder(cwd)) throw new UserError(`There is no folder '${cwd}'.`);
      return withFiles((files, runFolder) =>
        launch([...words, ...args.map((piece) => files.expand(piece))], runFolder, {
          signal,
          onErrors,
          isInteractive: true,
          afterwards: () => runFolder.remove(),
        }),
      );
    },

    run: ({ args, input, readOnly, awaitedLines }) =>
      inTurn(async () => {
        if (!isFolder(cwd)) {
          const message = `There is no folder '${cwd}'.`;
          return { printed: '', files: new Map(), abnormalEnd: { kind: 'could-not-start', message } };
        }
        return withFiles((files, runFolder) => {
          if (readOnly !== undefined) files.createReadOnly(readOnly);
          const prefix = readOnly !== undefined && site.isTrusted ? (readOnlyPrefix() ?? []) : [];
          const words = [...prefix, ...command, ...args.map((piece) => files.expand(piece))];
          const text = input.map((piece) => files.expand(piece)).join('');
          const running = launch(words, runFolder, { isInteractive: awaitedLines !== undefined });
          const restore = (said: string): string =>
            folders.reduce((rest, folder) => folder.withoutPath(rest), files.restoreNames(said));
          return runToEnd(running, text, timeoutSeconds, awaitedLines)
            .then((run) => ({
              ...run,
              printed: restore(run.printed),
              crash: run.crash && restore(run.crash),
              files: files.writtenFiles(),
            }))
            .finally(() => runFolder.remove());
        });
      }),
  };
}

interface How extends Pick<StartOptions, 'signal' | 'onErrors'> {
  readonly isInteractive: boolean;
  readonly afterwards?: () => void;
}

function copyOf(command: readonly string[], options: ProgramOptions): ProgramCopy {
  const { cwd, site = TERMINAL, folders = [] } = options;
  if (!site.isTrusted && withFsErrors(() => fs.realpathSync(cwd)) !== cwd)
    throw new UserError('The program has put a link in place of its own folder.');
  const folder = site.newFolder();
  try {
    const texts = withFsErrors(
      () => copyFolder(cwd, folder, site.isTrusted),
      `The folder '${cwd}' cannot be copied. `,
    );
    // A path that leads out of the folder must lead to the same place from the copy.
    const parent = path.resolve(cwd, '..');
    const words = command.map((word) => word.replace(/(?<=^|[:;=])\.\.(?=[/\\:;]|$)/g, () => parent));
    return {
      ...localProgram(words, { ...options, cwd: folder.root, folders: [...folders, folder] }),
      texts,
      absolutePath: (name) => path.resolve(folder.root, name),
      write: (name, text) =>
        withFsErrors(
          () => folder.write(name, text),
          `'${name}' cannot be written in the copy of the program's folder. `,
        ),
      read(name) {
        try {
          const file = folder.pathOf(name);
          return withFsErrors(() => (fs.lstatSync(file).isFile() ? readText(file) : undefined));
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          return undefined;
        }
      },
      remove: () => folder.remove(),
    };
  } catch (error) {
    folder.remove();
    throw error;
  }
}
