// Sums up what a program wrote to standard error as it failed.

import { printable } from '../core/text/printable';

const MAX_MESSAGE_LENGTH = 300;

/** A line of a stack trace in Java or Node, C# and Python. The groups are the file and the line. */
const FRAME =
  /^at .*?([^\s()/\\]+\.\w+):(\d+)(?::\d+)?\)?$|^at .*[/\\ ]([^/\\ ]+):line (\d+)$|^File ".*?([^/\\]+)", line (\d+)/;
/** A frame in the language's own library. */
const LIBRARY_FRAME =
  /^at (?:java|javax|jdk|sun|System)\.|node:|node_modules|[/\\]lib[/\\]python|[/\\]Lib[/\\]|File "</;

export function hasStackTrace(errors: string): boolean {
  return errors.split('\n').some((line) => FRAME.test(line.trim().slice(0, MAX_MESSAGE_LENGTH)));
}

/** Names the exception, and the line of the program's own source at which it was thrown. `how` is a status or a signal. */
export function describeCrash(how: string, errors: string): string {
  const lines = errors
    .split('\n')
    .map((line) => line.trim().slice(0, MAX_MESSAGE_LENGTH))
    .filter(Boolean);
  // Python prints the innermost frame and the final exception last. The others print them first.
  const fromInnermost = lines.some((line) => line.startsWith('Traceback')) ? lines.toReversed() : lines;
  const exception =
    fromInnermost.find((line) => /^(unhandled )?[\w.]*(error|exception)\b/i.test(line)) ?? lines.at(-1);
  if (exception === undefined) return `The program crashed or stopped with ${how}.`;

  const frame = fromInnermost.find((line) => FRAME.test(line) && !LIBRARY_FRAME.test(line));
  const [file, line] =
    FRAME.exec(frame ?? '')
      ?.slice(1)
      .filter(Boolean) ?? [];
  const place = frame ? ` (${file}, line ${line})` : '';
  const cause = exception.replace(/^Exception in thread "[^"]*" |^Unhandled exception\. /, '');
  return `The program crashed or stopped with ${how}: ${printable(cause + place)}`;
}
