import * as fs from 'node:fs';
import * as path from 'node:path';
import { UserError } from '../../core/user-error';
import type { Source } from '../downloads/download';
import { keyOf, type Student } from '../downloads/student';
import { OPENABLE } from './archive';
import { isLitter } from './litter';
import { isFolder, isSameFile } from '../../node/files';
import { mayHoldResults, type ResultsFolder } from '../reports/folder';
import type { Origin } from '../reports/ledger';

/** A name must leave room for an extension, and for the ending of a temporary file. */
const MAX_NAME_BYTES = 200;

export interface Submission extends Source {
  readonly name: string;
}

/**
 * Returns the paths that are submissions or downloads. The results and the marker's own files are not, though a
 * wildcard may match them.
 * @throws UserError if a path leads nowhere, or no submission is left.
 */
export function findSubmissions(
  paths: readonly string[],
  out: string,
  isOwn: (file: string) => boolean,
): string[] {
  const found = new Map<string, string>();
  for (const file of paths) {
    if (!fs.existsSync(file)) throw new UserError(`There is no submission '${file}'. Check the path.`);
    const resolved = path.resolve(file);
    const isOut = isSameFile(file, out);
    if (isOut && !mayHoldResults(out))
      throw new UserError(`'${out}' is a submission. Name another folder for the results.`);
    if (!isOut && !isOwn(file) && !isLitter(path.basename(resolved)) && !found.has(resolved))
      found.set(resolved, file);
  }
  if (found.size === 0)
    throw new UserError('There is no submission to mark. Name folders, archives or files.');
  return [...found.values()];
}

/**
 * Gives each submission a name of its own. One that an earlier run has marked keeps its name, and no other
 * takes that name. `digestOf` is asked only about a submission that has the name of one from another place.
 */
export async function nameSubmissions(
  sources: readonly Source[],
  results: ResultsFolder,
  digestOf: (file: string) => Promise<string>,
): Promise<Submission[]> {
  const origins = await results.origins();
  const unclaimed = new Set(origins.filter(({ student }) => student === undefined));
  const names = new Map<Source, string>();
  const byStudent = new Map(origins.map((origin) => [origin.student, origin]));
  for (const source of sources) {
    const { student, parts = [] } = source;
    if (!student) continue;
    // A piece of a download may have been marked by itself. A GitHub student's id is the name of their folder.
    const isPart = ({ name, path }: Origin): boolean =>
      (student.system === 'GitHub Classroom' && name === student.id) ||
      parts.some(({ item }) => item.file && isSameFile(item.file, path));
    const origin = byStudent.get(keyOf(student)) ?? [...unclaimed].find(isPart);
    if (!origin) continue;
    names.set(source, origin.name);
    unclaimed.delete(origin);
  }
  const folderMove = (origin: Origin, file: string): string =>
    [origin.path, path.resolve(file)].map((each) => path.dirname(each)).join('\0');
  const moves = new Set<string>();
  // These are the signs that a submission is an earlier one, the surest first.
  const signs: ((origin: Origin, file: string) => boolean | Promise<boolean>)[] = [
    (origin, file) => isSameFile(origin.path, file),
    async (origin, file) => (origin.digest || (await digestOf(origin.path))) === (await digestOf(file)),
    (origin, file) =>
      !fs.existsSync(origin.path) &&
      (moves.has(folderMove(origin, file)) ||
        isSameFile(path.dirname(origin.path), path.dirname(file)) ||
        origin.relative === results.originOf('', file, '').relative),
  ];
  for (const isSame of signs) {
    for (const source of sources.filter(({ student }) => !student)) {
      const file = source.path;
      const usual = folded(usualName(source));
      for (const origin of unclaimed) {
        const isNamesake = [origin.name, origin.name.replace(/ \(\d+\)$/, '')].map(folded).includes(usual);
        if (names.has(source) || !isNamesake || !(await isSame(origin, file))) continue;
        names.set(source, origin.name);
        unclaimed.delete(origin);
        moves.add(folderMove(origin, file));
      }
    }
  }

  // A name stands for a page and for a folder.
  const filesOf = (name: string): string[] => [name, `${name}.md`].map(folded);
  const taken = new Set(origins.flatMap(({ name }) => filesOf(name)));
  return sources.map((source) => {
    const usual = usualName(source);
    let name = names.get(source) ?? usual;
    for (let number = 2; !names.has(source) && filesOf(name).some((each) => taken.has(each)); number++)
      name = `${usual} (${number})`;
    for (const each of filesOf(name)) taken.add(each);
    return { ...source, name };
  });
}

/** Some file systems ignore letter case, and how an accent is written. */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}

function usualName({ path: file, student }: Source): string {
  const whole = path.basename(path.resolve(file)) || 'submission';
  const characters = [...(student ? nameOfStudent(student) : isFolder(file) ? whole : withoutEnding(whole))];
  while (Buffer.byteLength(characters.join('')) > MAX_NAME_BYTES) characters.pop();
  return characters.join('');
}

/** A download's names come from students, and must become the names of files on any system. */
function nameOfStudent({ name, id }: Student): string {
  return (id.endsWith(name) ? name : `${name} (${id})`).replace(/^\.|[/\\:*?"<>|\p{Cc}]/gu, '_');
}

function withoutEnding(name: string): string {
  const stem = name.replace(OPENABLE, '');
  return /[^.]/.test(stem) ? stem : name;
}
