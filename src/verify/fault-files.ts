// The files in which a program's faults are kept, in a folder that the user may keep files in too.
import type { RuleStatement } from '../core/exercise';
import type { Verification } from '../core/verification';
import { type Folder, type Output, refusalOf, removeFile, writeFiles } from '../core/writer';

/** The name of a fault's file: its rule, perhaps a number, and an extension. */
const NAME = /^(.*?)(?:-\d+)?(\.mazetest|\.txt)$/;

/**
 * Writes the file of each fault, and returns their names. It then removes the earlier files of the rules that
 * this run has checked. A rule that it could not check keeps its files, since they may still be true.
 */
export async function keepFaults(
  folder: Folder,
  { faults, rules }: Verification,
  statements: readonly RuleStatement[],
): Promise<string[]> {
  const isFaultOf = (rule: string) => (text: string) => {
    const [firstLine] = text.replace(/^mazetest \d+\r?\n# /, '').split(/\r?\n/, 1);
    return statements.some(({ id, statement }) => id === rule && statement === firstLine);
  };
  const files: Output[] = [];
  for (const { rule, file } of faults) {
    let output = { ...file, claim: { isOurs: isFaultOf(rule) } };
    // If a file of the user's has the name, the fault gets the next free number.
    for (
      let number = 2;
      files.some(({ name }) => name === output.name) || (await refusalOf(folder, output));
      number++
    )
      output = { ...output, name: file.name.replace(NAME, `$1-${number}$2`) };
    files.push(output);
  }
  await writeFiles(folder, files);

  const names = files.map(({ name }) => name);
  for (const name of await folder.list('')) {
    const rule = NAME.exec(name)?.[1] ?? '';
    const isChecked = ['passed', 'differs'].includes(rules.get(rule)?.status ?? '');
    if (isChecked && !names.includes(name)) await removeFile(folder, name, isFaultOf(rule));
  }
  return names;
}
