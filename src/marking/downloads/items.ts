// The files and folders of a download, on the disk or in a zip file. None is read until it is asked for.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { printable } from '../../core/text/printable';
import { messageOf, UserError } from '../../core/user-error';
import { isFolder, orElse } from '../../node/files';
import { partsOf } from '../languages/paths';
import type { Contents } from '../submissions/contents';
import { addFromDisk } from '../submissions/folder';
import { isLitter } from '../submissions/litter';
import { nameOfEntry, readEntry } from '../submissions/zip';
import type { Named } from './systems';

/** A zip file with more entries is not looked into. */
const MAX_ENTRIES = 500_000;

export interface Item extends Named {
  /** Its path on the disk, unless it lies in an archive. */
  readonly file?: string;
  /** Lists a folder, or a zip file on the disk. Anything else is empty, and so is what cannot be read. */
  list(): Promise<Item[]>;
  /**
   * Reads it into `contents`, under the path `place`.
   * @throws UserError if it cannot be read, or there is too much.
   */
  addTo(contents: Contents, place: string): Promise<void>;
}

/** `out` is the folder of the results, which is never read. */
export function itemAt(file: string, out: string): Item {
  const holdsFiles = isFolder(file);
  return {
    file,
    name: path.basename(path.resolve(file)),
    isFolder: holdsFiles,
    isRepository: holdsFiles && fs.existsSync(path.join(file, '.git')),
    list: async () =>
      holdsFiles
        ? orElse([], () => fs.readdirSync(file))
            .filter((name) => !isLitter(name))
            .sort()
            .map((name) => itemAt(path.join(file, name), out))
        : listZip(file),
    addTo: (contents, place) => addFromDisk(file, place, contents, { out }),
  };
}

/** A file in an archive, with the parts of its path below the folder that is being listed. */
interface Leaf<T> {
  readonly parts: readonly string[];
  readonly value: T;
}

type AddLeaves<T> = (leaves: readonly Leaf<T>[], contents: Contents, place: string) => Promise<void>;

/** Returns the top of the tree that some paths make. */
export function itemsOf<T>(leaves: readonly Leaf<T>[], add: AddLeaves<T>): Item[] {
  const groups = new Map<string, Leaf<T>[]>();
  for (const { parts, value } of leaves) {
    if (parts.length === 0 || isLitter(parts[0])) continue;
    const group = groups.get(parts[0]) ?? [];
    group.push({ parts: parts.slice(1), value });
    groups.set(parts[0], group);
  }
  return Array.from(groups, ([name, below]) => ({
    name,
    isFolder: below.some(({ parts }) => parts.length > 0),
    isRepository: below.some(({ parts }) => parts[0] === '.git'),
    list: () => Promise.resolve(itemsOf(below, add)),
    addTo: (contents, place) => add(below, contents, place),
  }));
}

async function listZip(file: string): Promise<Item[]> {
  const leaves: Leaf<Entry>[] = [];
  if (!orElse(false, () => fs.statSync(file).isFile())) return [];
  try {
    await withZip(file, async (zip) => {
      if (zip.entryCount > MAX_ENTRIES) return;
      for await (const entry of zip.eachEntry()) {
        const name = nameOfEntry(entry);
        if (!name.endsWith('/')) leaves.push({ parts: partsOf(name.replace(/^\.\//, '')), value: entry });
      }
    });
  } catch (error) {
    // It is then read as one submission, which says what is wrong with it.
    if (error instanceof UserError) return [];
    throw error;
  }
  return itemsOf(leaves, (some, contents, place) =>
    withZip(file, async (zip) => {
      for (const { parts, value } of some) {
        const [folder, name] = parts.length > 0 ? [place, parts.join('/')] : ['', place];
        await readEntry(zip, value, name, folder, contents);
      }
    }),
  );
}

async function withZip(file: string, work: (zip: ZipFile) => Promise<void>): Promise<void> {
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(file, { decodeStrings: false, autoClose: false });
    await work(zip);
  } catch (error) {
    // The library's errors have no class of their own.
    if (error instanceof UserError) throw error;
    throw new UserError(`The download is damaged: ${printable(messageOf(error))}`);
  } finally {
    zip?.close();
  }
}
