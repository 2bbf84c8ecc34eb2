// The files in which a program's faults are kept, in a folder that the user may keep files in too.
import type { RuleStatement } from '../core/exercise';
import type { Verification } from '../core/verification';
import { type Folder, type Output, refusalOf, removeFile, writeFiles } from '../core/writer';

/** The name of a fault's file: its rule, perhaps a number, and an extension. */
const NAME = /^(.*?)(?:-\d+)?(\.mazetest|\.txt)$/;
/** A file that has no room for its rule's statement shows that it is ours by the digest of its text in its name. */
const SIGNED_NAME = /^(.*)-([\da-f]{8})(?:-\d+)?\.\w+$/;

/** Returns eight hexadecimal digits, by the hash FNV-1a. */
export function shortDigestOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/**
 * Writes the file of each fault, and returns their names. It then removes the earlier files of the rules that
 * this run has checked. A rule that it could not check keeps its files, since they may still be true.
 */
export async function keepFaults(
  folder: Folder,
  { faults, rules }: Verification,
  statements: readonly RuleStatement[],
): Promise<string[]> {
  const isFaultOf = (rule: string, name: string) => (text: string) => {
    if (SIGNED_NAME.test(name)) return SIGNED_NAME.exec(name)?.[2] === shortDigestOf(text);
    const [firstLine] = text.replace(/^mazetest \d+\r?\n# /, '').split(/\r?\n/, 1);
    return statements.some(({ id, statement }) => id === rule && statement === firstLine);
  };
  const files: Output[] = [];
  for (const { rule, file } of faults) {
    let output = { ...file, claim: { isOurs: isFaultOf(rule, file.name) } };
    // If a file of the user's has the name, the fault gets the next free number.
    for (
      let number = 2;
      files.some(({ name }) => name === output.name) || (await refusalOf(folder, output));
      number++
    )
      output = { ...output, name: file.name.replace(/(?:-\d{1,7})?(\.\w+)$/, `-${number}$1`) };
    files.push(output);
  }
  await writeFiles(folder, files);

  const names = files.map(({ name }) => name);
  for (const name of await folder.list('')) {
    const rule = (SIGNED_NAME.exec(name) ?? NAME.exec(name))?.[1] ?? '';
    const isChecked = ['passed', 'differs'].includes(rules.get(rule)?.status ?? '');
    if (isChecked && !names.includes(name)) await removeFile(folder, name, isFaultOf(rule, name));
  }
  return names;
}
