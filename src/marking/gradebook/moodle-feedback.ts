// The zip file that Moodle's "Upload multiple feedback files in a zip" takes.
import { Zip, ZipDeflate } from 'fflate';

/** Every file has this time, so that the same feedback makes the same bytes. */
const TIME = '2000-01-01T12:00:00';

/** Takes each file's path and text. Only one text is held at a time. */
export async function feedbackZip(files: AsyncIterable<readonly [string, string]>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for await (const [name, text] of files) {
    const entry = Object.assign(new ZipDeflate(name), { mtime: TIME });
    zip.add(entry);
    entry.push(Buffer.from(text), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
