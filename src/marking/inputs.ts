// Reads the marker's own files that a request names.
import { UserError } from '../core/user-error';
import { isFolder, readNamed, readText } from '../node/files';
import type { RuleStatement } from '../core/exercise';
import type { MarkingRequest } from './request';
import type { WeightedRule } from './score';
import { Contents } from './submissions/contents';
import { addFromDisk } from './submissions/folder';
import { readWeights } from './weights';

export async function readStarter({ starter, out }: MarkingRequest): Promise<Contents> {
  if (starter === undefined) return new Contents();
  if (!isFolder(starter)) throw new UserError(`The starter '${starter}' is not a folder. Check the path.`);
  try {
    const contents = new Contents();
    await addFromDisk(starter, '', contents, { out, trustsLinks: true });
    if (contents.leftOut.length > 0) throw new UserError(`'${contents.leftOut[0]}' does not lead to a file.`);
    return contents;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`The starter '${starter}' cannot be used. ${error.message}`);
  }
}

export function weightedRules(rules: readonly RuleStatement[], file?: string): WeightedRule[] {
  const ids = rules.map(({ id }) => id);
  const weights = file === undefined ? undefined : readWeights(file, readNamed(file, readText), ids);
  return rules.map((rule) => ({
    ...rule,
    weight: weights?.get(rule.id) ?? 1,
  }));
}
