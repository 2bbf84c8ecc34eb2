// Keeps a student's latest work, where several downloads or several runs have some.
import * as fs from 'node:fs';
import { isSameFile } from '../../node/files';
import type { Label } from './systems';

/** What the names in a download say about when the work was handed in. */
type Attempt = Pick<Label, 'at' | 'serial'>;

/** An attempt, with the path of the download that holds it. */
type Version = Attempt & { readonly path: string };

/** `parts` are in the order of their upload. What they do not say is left out. */
export function attemptOf(parts: readonly Label[]): Attempt {
  const { at, serial } = parts[parts.length - 1];
  return { ...(at && { at }), ...(serial && { serial }) };
}

/**
 * Says whether a student's work in a download was handed in before another version of it. If the names do not tell,
 * the older file holds the earlier work. Work from the same path is never earlier, as its download may be a new one.
 */
export function isEarlier(work: { parts?: readonly Label[]; path: string }, other: Version): boolean {
  if (!work.parts) return false;
  const version = { ...attemptOf(work.parts), path: work.path };
  if (isSameFile(version.path, other.path)) return false;
  if (version.at && other.at) return version.at < other.at;
  if (version.serial && other.serial) return version.serial < other.serial;
  const [time, otherTime] = [version, other].map(({ path }) => fs.statSync(path, { throwIfNoEntry: false }));
  return time !== undefined && otherTime !== undefined && time.mtimeMs < otherTime.mtimeMs;
}
