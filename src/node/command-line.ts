import * as os from 'node:os';
import { UserError } from '../core/user-error';

/** The parts of a command, as patterns. Between them they match any text that has no shell operator or open quote. */
interface Syntax {
  /** Matches one part of a word. The group that matches holds the part's text. */
  readonly part: RegExp;
  readonly operator: RegExp;
}

const UNIX: Syntax = {
  // A backslash escapes only a space or a quote.
  part: /"(?<double>(?:\\"|\\(?!")|[^"\\])*)"|'([^']*)'|\\([ "'])|([^\s"'|&;<>])/y,
  operator: /([|&;<>])\1?/y,
};

const WINDOWS: Syntax = {
  // Paths are written plainly. So `\"` closes a quote where a path could end, `;` is an ordinary character,
  // and an apostrophe is a quote only at the start of a word or after `=`.
  part: /"(?<double>(?:\\"(?![\s;]|$)|\\(?!"[^\s;])|[^"\\])*)"|(?<=^|[\s=])'([^']*)'|([^\s"'|&<>]|(?<=[^\s=])')/y,
  operator: /([|&<>])\1?/y,
};

/**
 * Splits a command into words at spaces, with quotes to keep a word together. No shell is involved.
 * Except on Windows, `~` at the start of a path stands for the home folder.
 * @throws UserError if the command is empty, has an open quote, or needs a shell.
 */
export function splitCommand(command: string, platform: NodeJS.Platform): string[] {
  const syntax = platform === 'win32' ? WINDOWS : UNIX;
  const words: string[] = [];
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(command);
    at += match?.[0].length ?? 0;
    return match;
  };
  for (take(/\s*/y); at < command.length; take(/\s*/y)) {
    const operator = take(syntax.operator);
    if (operator)
      throw new UserError(
        `The program is run without a shell, so '${operator[0]}' has no meaning in its command. Put such steps in a script.`,
      );
    const parts: string[] = [];
    if (syntax === UNIX && take(/~(?=[/\s]|$)/y)) parts.push(os.homedir());
    for (let part = take(syntax.part); part; part = take(syntax.part))
      parts.push(part.groups?.double?.replaceAll('\\"', '"') ?? part.slice(1).join(''));
    if (parts.length === 0) throw new UserError(`The program's command has no closing ${command[at]}.`);
    words.push(parts.join(''));
  }
  if (!words[0]) throw new UserError("The program's command is empty.");
  return words;
}
