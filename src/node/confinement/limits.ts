// The limits on memory, disk and processes. No system enforces these for a tree of processes without an
// administrator's help, so a watchdog measures them.
import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { orElse } from '../files';
import type { WorkFolder } from '../work-folder';

const GIB = 1024 ** 3;
const PAGE_BYTES = 4096;
/** A file counts as at least this large, so that a great many empty ones pass the limit too. */
const MIN_FILE_BYTES = 16 * 1024;

export const LIMITS = {
  processes: { most: 1000, passed: 'started more than the limit of 1,000 processes and threads' },
  memory: { most: 2 * GIB, passed: 'used more than the limit of 2 GiB of memory' },
  disk: { most: GIB, passed: 'wrote more than the limit of 1 GiB to disk' },
} as const;

export interface ProcessEntry {
  readonly pid: number;
  readonly parent: number;
  readonly threads: number;
  readonly bytes: number;
  /** Its command and environment, where the system lists them. */
  readonly line: string;
}

/** Returns a sentence on the first limit that is passed, if any is. */
export function limitPassed(
  processes: readonly ProcessEntry[],
  folders: readonly WorkFolder[],
): string | undefined {
  const used = {
    processes: processes.reduce((total, { threads }) => total + threads, 0),
    memory: processes.reduce((total, { bytes }) => total + bytes, 0),
    disk: diskUsed(folders),
  };
  const name = (['processes', 'memory', 'disk'] as const).find((each) => used[each] > LIMITS[each].most);
  return name && `The program ${LIMITS[name].passed}, and was stopped.`;
}

function diskUsed(folders: readonly WorkFolder[]): number {
  let bytes = 0;
  for (const folder of folders) {
    for (const { name } of folder.walk()) {
      bytes += Math.max(
        MIN_FILE_BYTES,
        orElse(0, () => fs.lstatSync(path.join(folder.root, name)).size),
      );
      if (bytes > LIMITS.disk.most) return bytes;
    }
  }
  return bytes;
}

/** Returns a process and its descendants. On macOS, it adds those whose environment holds `tag`, wherever they hang. */
export async function processesOf(pid: number, tag: string): Promise<ProcessEntry[]> {
  const all = process.platform === 'linux' ? linuxProcesses() : await macProcesses();
  const tree = new Set(all.filter((entry) => entry.pid === pid || entry.line.includes(tag)));
  for (const parent of tree) for (const entry of all) if (entry.parent === parent.pid) tree.add(entry);
  return [...tree];
}

function linuxProcesses(): ProcessEntry[] {
  return fs.readdirSync('/proc').flatMap((name) => {
    const stat = /^\d+$/.test(name) ? orElse('', () => fs.readFileSync(`/proc/${name}/stat`, 'latin1')) : '';
    if (stat === '') return [];
    // The fields are listed in proc(5). The process's name comes before them, and may hold any character.
    const fields = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
    return {
      pid: Number(name),
      parent: fields[1],
      threads: fields[17],
      bytes: fields[21] * PAGE_BYTES,
      line: '',
    };
  });
}

async function macProcesses(): Promise<ProcessEntry[]> {
  if (process.platform !== 'darwin') return [];
  const listing = await new Promise<string>((resolve) =>
    execFile('/bin/ps', ['-AEww', '-o', 'pid=,ppid=,rss=,command='], { maxBuffer: GIB / 8 }, (_, text) =>
      resolve(text),
    ),
  );
  return listing.split('\n').map((line) => {
    const [pid, parent, kilobytes] = line.trim().split(/\s+/, 3).map(Number);
    return { pid, parent, threads: 1, bytes: kilobytes * 1024, line };
  });
}
