// Sums up what a program wrote to standard error as it failed.

import { printable } from '../core/text/printable';

const MAX_MESSAGE_LENGTH = 300;

/** A line of a stack trace in Java or Node, C# and Python. The groups are the file and the line. */
const FRAME =
  /^at .*?([^\s()/\\]+\.\w+):(\d+)(?::\d+)?\)?$|^at .*[/\\ ]([^/\\ ]+):line (\d+)$|^File ".*?([^/\\]+)", line (\d+)/;
/** A frame in the language's own library. */
const LIBRARY_FRAME =
  /^at (?:java|javax|jdk|sun|System)\.|node:|node_modules|[/\\]lib[/\\]python|[/\\]Lib[/\\]|File "</;
/** Node names the place of a syntax error above its trace, since no frame is in that file. */
const NODE_HEADING = /^(?:file:|[A-Z]:)?[/\\].*?([^/\\]+\.\w+):(\d+)$/i;
/** The first line of a stack trace in Python, Java or C#, or of one in Node's own library. */
const TRACE_HEADING = /^(?:Traceback \(|Exception in thread "|Unhandled exception\.|node:.*:\d+$)/;
/** An error of javac, GCC or Clang, or of Microsoft's compilers. The groups are the file, the line and the text. */
const COMPILE_ERROR = /([^/\\:]+\.\w+)[:(](\d+)(?:[:,]\d+)?\)?: (?:fatal )?error(?: [A-Z]+\d+)?: (.+)/;
const LINK_ERROR = /undefined (?:reference to|symbol:) .+/;
/** The line that points into a quoted line of source. */
const POINTER = /^[~^]*\^[~^]*$/;

export function hasStackTrace(errors: string): boolean {
  return errors.split('\n').some((line) => FRAME.test(trimmed(line)));
}

/** Returns what a program wrote before its stack trace, or all of it if there is none. */
export function beforeStackTrace(errors: string): string {
  const lines = errors.split(/(?<=\n)/);
  const start = lines.map(trimmed).findIndex((line) => TRACE_HEADING.test(line) || NODE_HEADING.test(line));
  return start !== -1 && hasStackTrace(errors) ? lines.slice(0, start).join('') : errors;
}

/** Names the exception or the compiler's first error, and its line in the program's own source. `how` is a status or a signal. */
export function describeCrash(how: string, errors: string): string {
  const lines = errors
    .split('\n')
    .map(trimmed)
    .filter((line, index, all) => line !== '' && !POINTER.test(all[index + 1] ?? ''));
  const compileError = hasStackTrace(errors) ? undefined : compileErrorIn(lines);
  if (compileError) return `The program does not compile: ${printable(compileError)}`;
  const exception = exceptionIn(lines);
  return `The program crashed or stopped with ${how}${exception ? `: ${printable(exception)}` : '.'}`;
}

function trimmed(line: string): string {
  return line.trim().slice(0, MAX_MESSAGE_LENGTH);
}

function compileErrorIn(lines: readonly string[]): string | undefined {
  const error = firstMatch(lines, COMPILE_ERROR);
  return error ? `${error[3]} (${error[1]}, line ${error[2]})` : firstMatch(lines, LINK_ERROR)?.[0];
}

function exceptionIn(lines: readonly string[]): string | undefined {
  // Python prints the innermost frame and the final exception last. The others print them first.
  const fromInnermost = lines.some((line) => /^(Traceback|File ")/.test(line)) ? lines.toReversed() : lines;
  const exception =
    fromInnermost.find((line) => /^(unhandled )?[\w.]*(error|exception)\b/i.test(line)) ?? lines.at(-1);
  if (exception === undefined) return undefined;

  const own = fromInnermost.filter((line) => !LIBRARY_FRAME.test(line));
  const heading = exception.startsWith('SyntaxError') ? firstMatch(own, NODE_HEADING) : undefined;
  const frame = heading ?? firstMatch(own, FRAME);
  const [file, line] = frame?.slice(1).filter(Boolean) ?? [];
  const place = frame ? ` (${file.replaceAll('%20', ' ')}, line ${line})` : '';
  return exception.replace(/^Exception in thread "[^"]*" |^Unhandled exception\. /, '') + place;
}

function firstMatch(lines: readonly string[], pattern: RegExp): RegExpExecArray | undefined {
  return pattern.exec(lines.find((line) => pattern.test(line)) ?? '') ?? undefined;
}
