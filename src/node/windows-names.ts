import { win32 } from 'node:path';
import { nameCharacter } from '../core/text/printable';

/** Windows takes these names for devices, in any folder and with any extension. */
const RESERVED = /^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[1-9¹²³]) *(?:\.|$)/i;

/** Says why Windows cannot keep a file under the last name of a path. Returns undefined if it can. */
export function windowsNameError(file: string): string | undefined {
  const name = win32.basename(file);
  const device = RESERVED.exec(name)?.[1];
  if (device) return `Windows reserves the name '${device}' for a device. Choose another name.`;
  const forbidden = [...name].find((character) => character < ' ' || '<>:"|?*'.includes(character));
  if (forbidden)
    return `${nameCharacter(forbidden)} cannot be in a file's name on Windows. Choose another name.`;
  if (/[. ]$/.test(name) && !['.', '..'].includes(name))
    return "A file's name cannot end in a dot or a space on Windows. Choose another name.";
  return undefined;
}
