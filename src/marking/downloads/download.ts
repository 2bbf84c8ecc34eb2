// Finds the course systems' downloads among the paths that the marker named, and the students in each.
import * as path from 'node:path';
import { count, list } from '../../core/text/phrases';
import { printable } from '../../core/text/printable';
import { UserError } from '../../core/user-error';
import { partsOf } from '../languages/paths';
import type { Contents } from '../submissions/contents';
import { attemptOf, isEarlier } from './attempts';
import { type Item, itemAt, itemsOf } from './items';
import { keyOf } from './student';
import { recognise, type Recognised } from './systems';
import { latestWork, type Part, type Work } from './work';

/** A download may lie in a folder, in a folder, to this depth. */
const MAX_WRAPPERS = 3;
/** Such files may lie beside a download without making its folder a student's. */
const PAPERWORK = /^\.|\.(csv|tsv|xlsx?|ods|json|txt|md|pdf)$/i;

/** A submission before it has a name. */
export interface Source extends Partial<Work> {
  /** For a student of a download, this is the download's path. */
  readonly path: string;
}

export interface Search {
  readonly out: string;
  /** Says whether a file is the marker's own, as the results and the weights are. */
  readonly isOwn: (file: string) => boolean;
  /** Unset if one student's work is expected. */
  readonly mayBeClass: boolean;
}

interface Download extends Recognised<Item> {
  readonly nobodys: readonly Item[];
}

/** Returns a source for each student of each download and for each other path, and sentences for the marker. */
export async function findSources(
  files: readonly string[],
  search: Search,
): Promise<{ sources: Source[]; notes: string[] }> {
  const items = new Map(files.map((file) => [itemAt(file, search.out), file]));
  const downloads: [string, Download][] = [];
  // A wildcard gives an unpacked download piece by piece.
  for (const folder of new Set(files.map((file) => path.dirname(file)))) {
    const siblings = [...items].filter(([, file]) => path.dirname(file) === folder).map(([item]) => item);
    const found = recognise(siblings, { name: path.basename(path.resolve(folder)), isPicked: true });
    if (found) downloads.push([folder, { ...found, nobodys: [] }]);
    for (const item of found?.labels.keys() ?? []) items.delete(item);
  }
  const others: Source[] = [];
  for (const [item, file] of items) {
    const found = await downloadIn(item, search.mayBeClass && files.length === 1, search.isOwn);
    if (found) downloads.push([file, found]);
    else others.push({ path: file });
  }

  const students = new Map<string, Required<Source>>();
  const notes: string[] = [];
  let repeats = 0;
  for (const [file, download] of downloads) {
    const works = await worksIn(download);
    notes.push(...describe(file, download, works));
    for (const work of works) {
      const other = students.get(keyOf(work.student));
      if (other) repeats++;
      const source = { ...work, path: file };
      if (!other || !isEarlier(source, { ...attemptOf(other.parts), path: other.path }))
        students.set(keyOf(work.student), source);
    }
  }
  if (repeats > 0)
    notes.push(`A student is in a second download ${count(repeats, 'time')}. The later work counts.`);
  return { sources: [...students.values(), ...others], notes };
}

/** @throws UserError if these files are those of several students, as when a download was packed again. */
export async function refuseDownload({ files }: Contents): Promise<void> {
  const leaves = Array.from(files.keys(), (name) => ({ parts: ['all', ...partsOf(name)], value: name }));
  const top = itemsOf(leaves, () => Promise.resolve()).at(0);
  const found = top && (await downloadIn(top, false, () => false));
  const ids = new Set(Array.from(found?.labels.values() ?? [], ({ id }) => id));
  if (found && ids.size > 1)
    throw new UserError(
      `It holds a ${found.system} download of ${ids.size} students. Unpack it, and mark that download.`,
    );
}

async function downloadIn(
  top: Item,
  isAlone: boolean,
  isOwn: Search['isOwn'],
): Promise<Download | undefined> {
  const beside: Item[] = [];
  for (let holder = top, depth = 0; depth <= MAX_WRAPPERS; depth++) {
    const items = (await holder.list()).filter(({ file }) => file === undefined || !isOwn(file));
    const name = holder.isFolder ? holder.name : holder.name.replace(/\.zip$/i, '');
    const found = recognise(items, { name, isAlone });
    if (found) return { ...found, nobodys: [...beside, ...items.filter((item) => !found.labels.has(item))] };
    const inner = items.filter((item) => !PAPERWORK.test(item.name));
    if (inner.length !== 1) break;
    [holder] = inner;
    beside.push(...items.filter((item) => item !== inner[0]));
  }
  return undefined;
}

async function worksIn({ system, labels }: Download): Promise<Work[]> {
  const byId = new Map<string, Part[]>();
  for (const [item, label] of labels) byId.set(label.id, [...(byId.get(label.id) ?? []), { ...label, item }]);
  const works: Work[] = [];
  for (const parts of byId.values()) works.push(await latestWork(system, parts));
  return works.sort((a, b) => a.student.name.localeCompare(b.student.name, 'en'));
}

function describe(file: string, { system, nobodys }: Download, works: readonly Work[]): string[] {
  const names = nobodys.map(({ name }) => `'${printable(name)}'`);
  const download = `'${printable(path.basename(path.resolve(file)))}'`;
  return [
    `${download} is a ${system} download of ${count(works.length, 'student')}.`,
    ...(names.length > 0 ? [`In ${download}, and belonging to nobody: ${list(names)}.`] : []),
  ];
}
