// One student's part of a download: who they are, which attempt counts, and what their files were called.
import { decode } from '../../core/text/decode';
import { splitLines } from '../../core/text/lines';
import { UserError } from '../../core/user-error';
import { listFiles } from '../languages';
import { stemOf } from '../languages/paths';
import { isData } from '../languages/place';
import { Contents } from '../submissions/contents';
import type { Item } from './items';
import type { Student } from './student';
import type { Label } from './systems';

/** Canvas adds this to the name of a file that is handed in again. */
const REPEAT = /(?<=.)(-\d{1,2})+(?=(\.tar)?(\.[^.]*)?$)/;

export type Part = Label & { readonly item: Item };

export interface Work {
  readonly student: Student;
  /** The files and folders of the attempt that counts, in the order of their upload. */
  readonly parts: readonly Part[];
}

/** Takes all the parts that have one id. */
export async function latestWork(system: Student['system'], all: readonly Part[]): Promise<Work> {
  const attempts = [...new Set(all.map(({ attempt }) => attempt))].sort();
  const latest = all
    .filter(({ attempt }) => attempt === attempts.at(-1))
    .sort((a, b) => (a.serial ?? 0) - (b.serial ?? 0));
  const parts = system === 'Blackboard' ? await withReceipt(latest) : latest;
  const { id, name, late, at, folder } = parts.find(({ path }) => path !== undefined) ?? parts[0];
  const attempt = attempts.length > 1 ? { number: attempts.length, at } : undefined;
  return { student: { system, id, name, late, attempt, folder }, parts };
}

/**
 * A receipt starts with "Name: Ada Lovelace (al123)", and gives each file's own name on the line before its name in
 * the download. The words before the colons follow the site's language.
 */
async function withReceipt(parts: readonly Part[]): Promise<readonly Part[]> {
  const receipt = parts.find(({ path }) => path === undefined)?.item;
  if (!receipt) return parts;
  const contents = new Contents();
  await receipt.addTo(contents, 'receipt').catch((error: unknown) => {
    // The files' names say enough without it.
    if (!(error instanceof UserError)) throw error;
  });
  const values = splitLines(decode(contents.files.get('receipt')?.bytes ?? new Uint8Array())).map((line) =>
    line.replace(/^[^:：]*[:：]/, '').trim(),
  );
  const [, name, id] = /^(.*\S)\s*\(([^()]+)\)$/.exec(values.at(0) ?? '') ?? [];
  const owner = id && receipt.name.includes(`_${id}_`) ? { name, id } : {};
  return parts.map((part) => {
    const line = values.lastIndexOf(part.item.name);
    const original = line > 0 && part.path !== undefined && values[line - 1].replace(/^.*[/\\]/, '');
    return { ...part, ...owner, path: original || part.path };
  });
}

/** @throws UserError if the files cannot be read, are too large, or there are none. */
export async function readWork({ student, parts }: Work): Promise<Contents> {
  if (parts.every(({ path }) => path === undefined))
    throw new UserError(`No file was handed in. Look in ${student.system} for a text or a link.`);
  const contents = new Contents();
  for (const { item, path } of parts) {
    if (path === undefined) continue;
    // A file that was uploaded later takes the place of its namesake, in the order too.
    contents.files.delete(path);
    await item.addTo(contents, path);
  }
  if (student.system === 'Canvas') restoreNames(contents);
  return contents;
}

/** The student may have chosen such a name. So a data file keeps it as well, and so does a source that another names. */
function restoreNames(contents: Contents): void {
  const { files } = contents;
  const uploads = [...files];
  const texts = uploads.map(([, { bytes }]) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const superseded = new Set<string>();
  files.clear();
  for (const [index, [name, data]] of uploads.entries()) {
    const plain = name.replace(REPEAT, '');
    if (isData(plain)) {
      if (!uploads.some(([other]) => other === plain)) files.set(plain, data);
      files.set(name, data);
      continue;
    }
    const isNamed =
      !name.endsWith('.java') && texts.some((text, at) => at !== index && text.includes(stemOf(name)));
    const place = isNamed ? name : plain;
    if (files.has(place)) superseded.add(place);
    files.set(place, data);
  }
  if (superseded.size > 0)
    contents.remarks.push(`Of several versions of ${listFiles([...superseded])}, the latest counts.`);
}
