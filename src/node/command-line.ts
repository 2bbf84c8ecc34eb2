import { UserError } from '../core/user-error';

/**
 * Splits a command into words at spaces, with quotes to keep a word together. No shell is involved.
 * A backslash escapes only a space or a quote, so that Windows paths can be written plainly.
 */
export function splitCommand(command: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  let quote: string | undefined;
  for (let at = 0; at < command.length; at++) {
    const character = command[at];
    const escapes =
      character === '\\' &&
      (quote ? quote === '"' && command[at + 1] === '"' : /[ "']/.test(command.charAt(at + 1)));
    if (escapes) word = (word ?? '') + command[++at];
    else if (character === quote) quote = undefined;
    else if (quote) word += character;
    else if (character === '"' || character === "'") [quote, word] = [character, word ?? ''];
    else if ('|&;<>'.includes(character))
      throw new UserError(
        `The program is run without a shell, so '${character.repeat(command[at + 1] === character ? 2 : 1)}' has no meaning in its command. Put such steps in a script.`,
      );
    else if (!/\s/.test(character)) word = (word ?? '') + character;
    else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  if (quote) throw new UserError(`The program's command has no closing ${quote}.`);
  if (word !== undefined) words.push(word);
  if (!words[0]) throw new UserError("The program's command is empty.");
  return words;
}
