import * as fs from 'node:fs';
import * as path from 'node:path';
import { isFolder, withFsErrors } from '../node/files';
import { TEST_EXTENSION } from '../recordings/recording';

/**
 * Returns the tests in a folder and its subfolders, except hidden ones and `node_modules`.
 * Links are followed, and each folder is searched once.
 * @throws UserError if a folder cannot be read, since its tests must not be skipped in silence.
 */
export function findTests(start: string): string[] {
  const tests: string[] = [];
  const searched = new Set<string>();
  // Links wait their turn, so that a folder that can also be reached without one keeps its own name.
  const waiting = [start];
  const search = (folder: string): void => {
    const prefix = `Cannot read the folder '${folder}'. `;
    const realPath = withFsErrors(() => fs.realpathSync(folder), prefix);
    if (searched.has(realPath)) return;
    searched.add(realPath);
    for (const entry of withFsErrors(() => fs.readdirSync(folder, { withFileTypes: true }), prefix)) {
      const file = path.join(folder, entry.name);
      const isSkipped = entry.name.startsWith('.') || entry.name === 'node_modules';
      if (entry.isDirectory()) {
        if (!isSkipped) search(file);
      } else if (entry.isSymbolicLink() && isFolder(file)) {
        if (!isSkipped) waiting.push(file);
      } else if (entry.name.toLowerCase().endsWith(TEST_EXTENSION)) {
        tests.push(file);
      }
    }
  };
  for (const folder of waiting) search(folder);
  // This key sorts paths folder by folder.
  const sortKey = (file: string): string => file.replaceAll(path.sep, '\0');
  return tests.sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
}
