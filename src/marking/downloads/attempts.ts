// Keeps a student's latest work, where several downloads or several runs have some.
import * as fs from 'node:fs';
import { isSameFile } from '../../node/files';
import type { Label } from './systems';

/** What the names in a download say about when the work was handed in. */
type Attempt = Pick<Label, 'at' | 'serial'>;

/** An attempt, with the path of the download that holds it. */
export type Version = Attempt & { readonly path: string };

/** `parts` are in the order of their upload. What they do not say is left out. */
export function attemptOf(parts: readonly Label[]): Attempt {
  const { at, serial } = parts[parts.length - 1];
  return { ...(at && { at }), ...(serial && { serial }) };
}

/** Where the names do not tell, the newer download has the later work. One that has been changed counts as it is. */
export function isEarlier(version: Version, other: Version): boolean {
  if (isSameFile(version.path, other.path)) return false;
  if (version.at && other.at) return version.at < other.at;
  if (version.serial && other.serial) return version.serial < other.serial;
  const [time, otherTime] = [version, other].map(({ path }) => fs.statSync(path, { throwIfNoEntry: false }));
  return time !== undefined && otherTime !== undefined && time.mtimeMs < otherTime.mtimeMs;
}
