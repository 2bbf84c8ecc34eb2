// Finds out what a running program is doing: waiting for input, working, or sleeping. Only Linux tells, in /proc.
// The files are described in proc(5).
import * as fs from 'node:fs';
import { orElse } from './files';

/** The numbers of the system calls that read a descriptor, that wait on an epoll set, and that wait on a list. */
const CALLS = {
  x64: { read: [0, 19, 45, 47], epoll: [232, 281], poll: [7, 23, 270, 271] },
  arm64: { read: [63, 65, 207, 212], epoll: [22], poll: [72, 73] },
}[process.arch as string];
const MS_PER_TICK = 10;

interface Activity {
  /** It is `unknown` if the system does not tell, or the program waits in a way that may or may not be for input. */
  readonly state: 'waiting' | 'running' | 'sleeping' | 'unknown';
  /** The processor time that the program's living processes have used. */
  readonly cpuMs: number;
  /** Set if it listens for input, but also has a timer that fires after this long. */
  readonly timerMs?: number;
}

/** A thread waits either in a read, or in an event loop. */
type Wait = 'read' | 'epoll';

export class ActivityProbe {
  /** The folder of the thread that was last seen to wait for input, and how often it had then gone to sleep. */
  private reader: { readonly thread: string; readonly sleeps: number } | undefined;
  private hasUnseenInput: boolean = false;
  private input: string = '';

  constructor(private readonly pid: number) {}

  /** Is told of new input. The program is then not waiting until its reader has woken and gone to sleep again. */
  noteInput(): void {
    this.hasUnseenInput = true;
  }

  /** A cheap look at just the thread that read the last input. Says how it waits again, if it does. */
  glance(): Wait | undefined {
    return this.reader && this.confirm(this.reader.thread);
  }

  /** Looks at every thread of the program and its children. */
  survey(): Activity {
    this.input ||= linkOf(`/proc/${this.pid}/fd/0`);
    const threads: { thread: string; isLeaf: boolean }[] = [];
    const processes = [String(this.pid)];
    let cpuMs = 0;
    let isRunning = false;
    for (const pid of processes) {
      const own = orElse([], () => fs.readdirSync(`/proc/${pid}/task`)).map(
        (id) => `/proc/${pid}/task/${id}`,
      );
      const children = own.flatMap((thread) => read(`${thread}/children`).match(/\d+/g) ?? []);
      const [user = 0, system = 0] = statOf(`/proc/${pid}`).slice(11, 13).map(Number);
      cpuMs += (user + system) * MS_PER_TICK;
      isRunning ||= own.some((thread) => /[RD]/.test(statOf(thread)[0]));
      processes.push(...children);
      threads.push(...own.map((thread) => ({ thread, isLeaf: children.length === 0 })));
    }
    if (isRunning) return { state: 'running', cpuMs };

    const waits = threads.map((each) => ({ ...each, wait: this.waitOf(each.thread) }));
    const reader = waits.find(({ wait }) => wait === 'read' || wait === 'epoll');
    if (reader) return { state: this.confirm(reader.thread) ? 'waiting' : 'sleeping', cpuMs };
    const timerMs = waits.map(({ wait }) => wait).find((wait) => typeof wait === 'number');
    if (timerMs !== undefined) return { state: 'unknown', cpuMs, timerMs };
    // A parent, such as a sandbox, polls for its children and not for input.
    const isUnclear = waits.some(({ wait, isLeaf }) => isLeaf && wait === 'unclear');
    return { state: waits.length === 0 || (isUnclear && !this.reader) ? 'unknown' : 'sleeping', cpuMs };
  }

  /** Says how a thread waits for input, if it does and has already taken all that was sent. */
  private confirm(thread: string): Wait | undefined {
    const sleeps = Number(/^voluntary_ctxt_switches:\s*(\d+)/m.exec(read(`${thread}/status`))?.[1]);
    if (this.hasUnseenInput && this.reader?.thread === thread && this.reader.sleeps === sleeps)
      return undefined;
    const wait = this.waitOf(thread);
    if (wait !== 'read' && wait !== 'epoll') return undefined;
    this.reader = { thread, sleeps };
    this.hasUnseenInput = false;
    return wait;
  }

  /** Says how a thread waits for the program's input, if it does. A number is the timeout of an event loop. */
  private waitOf(thread: string): Wait | 'unclear' | number | undefined {
    const line = read(`${thread}/syscall`);
    if (!CALLS || line === '' || this.input === '') return 'unclear';
    const [call, descriptor, , , timeout] = line.split(' ');
    const isInput = (other: string): boolean => linkOf(`${thread}/fd/${Number(other)}`) === this.input;
    if (CALLS.read.includes(Number(call))) return isInput(descriptor) ? 'read' : undefined;
    if (CALLS.poll.includes(Number(call))) return 'unclear';
    if (!CALLS.epoll.includes(Number(call))) return undefined;
    const watched = read(`${thread}/fdinfo/${Number(descriptor)}`).match(/(?<=^tfd:\s+)\d+/gm) ?? [];
    if (!watched.some(isInput)) return undefined;
    // With a timeout other than -1, a timer is set, and more may be printed when it fires.
    return timeout.endsWith('ffffffff') ? 'epoll' : Number(timeout);
  }
}

/** A process may end at any moment, and its files go with it. */
function read(file: string): string {
  return orElse('', () => fs.readFileSync(file, 'utf8'));
}

function linkOf(file: string): string {
  return orElse('', () => fs.readlinkSync(file));
}

/** Returns the fields after the process's name, which may hold any character. */
function statOf(folder: string): string[] {
  const stat = read(`${folder}/stat`);
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}
