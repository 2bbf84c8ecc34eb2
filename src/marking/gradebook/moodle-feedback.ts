// The zip file that Moodle's "Upload multiple feedback files in a zip" takes.
import { zipSync } from 'fflate';

/** Every file has this time, so that the same feedback makes the same bytes. */
const TIME = '2000-01-01T12:00:00';

/** Takes each file's path and text. The library's streams would keep far more than that text for each file. */
export async function feedbackZip(files: AsyncIterable<readonly [string, string]>): Promise<Uint8Array> {
  const all: Record<string, Uint8Array> = {};
  for await (const [name, text] of files) all[name] = Buffer.from(text);
  return zipSync(all, { mtime: TIME });
}
