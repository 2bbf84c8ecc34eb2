import { randomInt } from 'node:crypto';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { isFolder, orElse } from '../files';
import type { Launch, Site } from '../local-program';
import type { Started } from '../process';
import { startTree } from '../process-tree';
import { WorkFolder } from '../work-folder';
import { environmentFor } from './environment';
import { limitPassed, processesOf } from './limits';
import type { Mechanism } from './mechanism';
import type { Access } from './readable';

/** How often the watchdog looks. On macOS it has to start `ps` for that. */
const WATCH_MS = process.platform === 'linux' ? 100 : 500;
/** Linux systems leave these user ids unused. Under root, each sandbox runs as one, so they share no limit and no file. */
const SPARE_USERS = { from: 60_706, to: 61_183 };
/** What a mechanism says when it works, but the program's file cannot be run. */
const CANNOT_EXECUTE = /^(prlimit: failed to execute|sandbox-exec: execvp\(\) of) /;
const usersInUse = new Set<number | undefined>();

/** What all sandboxes of one job have in common. */
export interface Confinement {
  /** Without a mechanism, a program still gets a minimal environment, a home of its own, and the limits. */
  readonly mechanism?: Mechanism;
  /** The folders of its PATH. */
  readonly commands: readonly string[];
  readonly accesses: readonly Access[];
}

/** The place where one person's program is built and run. */
export class Sandbox implements Site {
  readonly isTrusted: boolean = false;
  /** Set once the sandbox itself has failed to start. No result is then the program's own. */
  failure: string | undefined;
  private readonly user: number | undefined = spareUser();
  /** The user to start a process as, where no mechanism changes to it. */
  private readonly startsAs: number | undefined;
  private readonly home: WorkFolder;

  constructor(private readonly confinement: Confinement) {
    this.startsAs = confinement.mechanism?.changesUser ? undefined : this.user;
    this.home = this.newFolder();
  }

  newFolder(): WorkFolder {
    // Another user may be unable to reach the current one's folder for temporary files.
    return new WorkFolder(this.user, this.startsAs === undefined ? undefined : '/tmp');
  }

  spawn(
    { command, cwd, folders, runFolder, variables }: Launch,
    stop: Parameters<Site['spawn']>[1],
  ): Started {
    const { mechanism, commands, accesses } = this.confinement;
    const all = [this.home, ...folders, runFolder];
    const temporary = runFolder.makeFolder('tmp');
    const env = { ...environmentFor(commands, cwd, this.home.root, temporary), ...variables };
    const rights = { accesses, writable: all.map(({ root }) => root), temporary, cwd, user: this.user };
    // The wrapper would report a missing program only as an error status.
    if (mechanism) findCommand(command[0], commands, cwd);
    const words = mechanism ? [mechanism.tool, ...mechanism.argumentsFor(rights), ...command] : command;
    const child = startTree(words, { cwd, env, uid: this.startsAs, gid: this.startsAs });

    const { pid = -1 } = child;
    const tag = `TMPDIR=${temporary}`;
    const watchdog = setInterval(() => {
      void processesOf(pid, tag).then((processes) => {
        const message = limitPassed(processes, all);
        if (message) stop({ kind: 'limit', message });
      });
    }, WATCH_MS);
    return {
      child,
      finish: async (errors) => {
        clearInterval(watchdog);
        if (mechanism && child.exitCode && CANNOT_EXECUTE.test(errors)) {
          const message = `The program '${command[0]}' could not start. It may be for another system, have Windows line endings, or need a file that cannot be read in confinement.`;
          return { abnormalEnd: { kind: 'could-not-start', message } };
        }
        if (mechanism && child.exitCode && /^(bwrap|setpriv|sandbox-exec): /.test(errors) && isFolder(cwd))
          this.failure ??= errors.trim();
        if (process.platform === 'darwin')
          for (const stray of await processesOf(-1, tag))
            orElse(false, () => process.kill(stray.pid, 'SIGKILL'));
        const message = limitPassed([], all);
        const abnormalEnd = message === undefined ? undefined : { kind: 'limit' as const, message };
        return { abnormalEnd, status: mechanism?.id === 'bubblewrap' ? signalOf(child.exitCode) : undefined };
      },
    };
  }

  remove(): void {
    this.home.remove();
    usersInUse.delete(this.user);
  }
}

/**
 * Returns the file that a command's first word stands for.
 * @throws the system's error if there is none, or it may not be run.
 */
export function findCommand(name: string, commands: readonly string[], cwd: string): string {
  const files = name.includes('/')
    ? [path.resolve(cwd, name)]
    : commands.map((folder) => path.join(folder, name));
  const file = files.find(fs.existsSync) ?? files.at(0) ?? '';
  fs.accessSync(file, fs.constants.X_OK);
  return file;
}

/** Bubblewrap ends with 128 plus the number of the signal that ended the program. */
function signalOf(exitCode: number | null): string | undefined {
  return Object.entries(os.constants.signals).find(([, number]) => 128 + number === exitCode)?.[0];
}

function spareUser(): number | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const free = Array.from(
    { length: SPARE_USERS.to - SPARE_USERS.from },
    (_, index) => SPARE_USERS.from + index,
  ).filter((user) => !usersInUse.has(user));
  const user = free.length > 0 ? free[randomInt(free.length)] : SPARE_USERS.to;
  usersInUse.add(user);
  return user;
}
