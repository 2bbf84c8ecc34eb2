// Confines other people's programs. One sees its own folders and the system's tools, and nothing else.
import * as fs from 'node:fs';
import * as os from 'node:os';
import { printable } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import { orElse } from '../files';
import { localProgram } from '../local-program';
import { BUBBLEWRAP } from './bubblewrap';
import { commandFolders } from './environment';
import type { Mechanism } from './mechanism';
import { accessTo, futurePath, isReadable, isWithin } from './readable';
import { type Confinement, findCommand, Sandbox } from './sandbox';
import { SANDBOX_EXEC } from './sandbox-exec';

const MECHANISMS: Partial<Record<NodeJS.Platform, Mechanism>> = { linux: BUBBLEWRAP, darwin: SANDBOX_EXEC };
const PROOF_SECONDS = 30;

export interface ConfinementRequest {
  /** Set to go on without a mechanism. */
  readonly isUnconfined: boolean;
  /** The paths of commands that are not on the PATH. */
  readonly tools: readonly string[];
  /** Further files and folders that a program may read. */
  readonly allowed: readonly string[];
  /** Files and folders that it may never read, even within those. */
  readonly hidden: readonly string[];
}

/** Returns a confinement that a real start has shown to work, or else the reason why there is none, and how to get one. */
export async function confine({
  isUnconfined,
  tools,
  allowed,
  hidden,
}: ConfinementRequest): Promise<Confinement | string> {
  const folders = commandFolders();
  if (isUnconfined) return { commands: folders, accesses: [] };
  const known = MECHANISMS[process.platform];
  if (!known)
    return 'This system has no way to do that. On Windows, work in WSL, with the package bubblewrap installed there.';
  const tool = orElse(undefined, () => findCommand(known.tool, folders, '/'));
  if (tool === undefined) return `The program '${known.tool}' was not found. ${known.advice}`;

  allowed.forEach(checkAllowed);
  const accesses = accessTo(folders, tools, [...allowed, ...tools], hidden);
  const commands = folders.filter((folder) => isReadable(folder, accesses));
  const confinement = { mechanism: { ...known, tool }, commands, accesses };
  const failure = await faultIn(confinement);
  return failure === undefined
    ? confinement
    : `'${known.tool}' does not work here: ${printable(failure)} ${known.advice}`;
}

/** @throws UserError if allowing the path would not let a program read it, or would show it other programs' folders. */
function checkAllowed(file: string): void {
  const refusal = (why: string): UserError => new UserError(`'${file}' cannot be allowed, as ${why}.`);
  if (!fs.existsSync(file)) throw refusal('there is no such file or folder');
  if ([os.tmpdir(), '/tmp'].some((scratch) => isWithin(futurePath(scratch), futurePath(file))))
    throw refusal('the scratch copies of all programs lie in it. Name a folder within it');
  if (process.getuid?.() === 0 && (fs.statSync(file).mode & fs.constants.S_IROTH) === 0)
    throw refusal("programs do not run as root, and other users may not read it. Use 'chmod -R o+rX' on it");
}

/** Starts a shell, which must be able to write in its own folder, and unable to reach another of the same owner. */
async function faultIn(confinement: Confinement): Promise<string | undefined> {
  const site = new Sandbox(confinement);
  const [own, other] = [site.newFolder(), site.newFolder()];
  try {
    const secret = other.write('secret', 'secret');
    const script = '{ cat "$1"; echo > "$1.new"; } 2>/dev/null; echo > mine';
    const options = {
      site,
      cwd: own.root,
      folders: [own],
      timeoutSeconds: PROOF_SECONDS,
      mergesErrors: true,
    };
    const shell = localProgram(['/bin/sh', '-c', script, 'sh', secret], options);
    const { printed, abnormalEnd } = await shell.run({ args: [], input: [] });
    if (own.entries('').length === 0) return abnormalEnd?.message ?? `"${printed.trim()}".`;
    const hasEscaped = printed.includes('secret') || other.entries('').length > 1;
    return hasEscaped ? 'A program could reach a file outside its folder.' : undefined;
  } finally {
    for (const each of [own, other, site]) each.remove();
  }
}
