// Takes this machine's paths out of a result, which a student is going to read.
import * as os from 'node:os';
import * as path from 'node:path';

/** The path of a scratch folder. */
const SCRATCH = /(?:[a-z]:)?[/\\][a-z\d_.~/\\-]{0,200}maze-[\da-f]{16}[/\\]?/g;

/** Returns a copy of some plain data. Each absolute path among `words` is cut down to its last part. */
export function withoutOwnPaths<T>(data: T, words: readonly string[]): T {
  const named = words.filter((word) => path.isAbsolute(word)).map((word) => path.resolve(word));
  const substitutes = [
    ...named.map((file) => [file, path.basename(file)]),
    [process.cwd(), '.'],
    [os.homedir(), '~'],
  ]
    .filter(([file]) => path.dirname(file) !== file)
    .sort(([a], [b]) => b.length - a.length)
    .map(([file, short]) => {
      const escaped = file.replace(/[^\w/]/g, '\\$&');
      return { pattern: new RegExp(`(?<![\\w.-])${escaped}(?![\\w-])`, 'g'), short };
    });
  const clean = (text: string): string =>
    substitutes.reduce(
      (rest, { pattern, short }) => rest.replace(pattern, () => short),
      text.replace(SCRATCH, ''),
    );
  return JSON.parse(
    JSON.stringify(data, (_key, value: unknown) => (typeof value === 'string' ? clean(value) : value)),
  ) as T;
}
