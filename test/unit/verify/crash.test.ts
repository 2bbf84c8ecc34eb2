import assert from 'node:assert/strict';
import { describeCrash } from '../../../src/programs/crash';
import { lines } from '../../support/games';

const TRACES = {
  'java.util.NoSuchElementException: No line found (MazeGame.java, line 42)': lines(
    'Exception in thread "main" java.util.NoSuchElementException: No line found',
    '\tat java.base/java.util.Scanner.nextLine(Scanner.java:1651)',
    '\tat game.MazeGame.read(MazeGame.java:42)',
    '\tat game.MazeGame.main(MazeGame.java:7)',
  ),
  'ValueError: bad row (board.py, line 9)': lines(
    'Traceback (most recent call last):',
    '  File "C:\\work\\main.py", line 3, in <module>',
    '    error = load()',
    '  File "C:\\work\\board.py", line 9, in load',
    '  File "/usr/lib/python3.11/json/__init__.py", line 346, in loads',
    'ValueError: bad row',
  ),
  'Error: ENOENT: no such file (main.js, line 2)': lines(
    'node:fs:573',
    'Error: ENOENT: no such file',
    '    at Object.openSync (node:fs:573:18)',
    '    at Object.<anonymous> (/home/my work/main.js:2:15)',
    'Node.js v20.20.2',
  ),
  'System.FormatException: Bad input. (Program.cs, line 12)': lines(
    'Unhandled exception. System.FormatException: Bad input.',
    '   at System.Int32.Parse(String s)',
    '   at Program.Main(String[] args) in /src/Program.cs:line 12',
  ),
  'SyntaxError: invalid syntax (bot.py, line 2)': lines(
    '  File "/work/bot.py", line 2',
    '    error = (:',
    '             ^',
    'SyntaxError: invalid syntax',
  ),
  "SyntaxError: Unexpected token ';' (board.js, line 2)": lines(
    'C:\\work\\board.js:2',
    'error = (;',
    '         ^',
    '',
    "SyntaxError: Unexpected token ';'",
    '    at wrapSafe (node:internal/modules/cjs/loader:1464:18)',
    '    at Object.<anonymous> (C:\\work\\main.js:1:1)',
  ),
  'SyntaxError: Unexpected end of input (my bot.mjs, line 7)': lines(
    'file:///work/my%20bot.mjs:7',
    '',
    'SyntaxError: Unexpected end of input',
    '    at compileSourceTextModule (node:internal/modules/esm/utils:346:16)',
  ),
  'out of cheese': lines('starting', 'out of cheese'),
};

const COMPILE_ERRORS = {
  "';' expected (Bot.java, line 3)": lines(
    "src/Bot.java:3: error: ';' expected",
    ' int x = 1',
    '          ^',
    '1 error',
    'error: compilation failed',
  ),
  "expected ';' before 'return' (bot.c, line 3)": lines(
    "bot.c: In function 'main':",
    "bot.c:2:6: warning: unused variable 'x'",
    "bot.c:3:2: error: expected ';' before 'return'",
    "bot.c:3:9: error: 'y' undeclared",
    'make: *** [<builtin>: bot] Error 1',
  ),
  'no.h: No such file or directory (bot.c, line 1)': lines(
    'bot.c:1:10: fatal error: no.h: No such file or directory',
    'compilation terminated.',
  ),
  '; expected (Program.cs, line 12)': lines('C:\\work\\Program.cs(12,5): error CS1002: ; expected'),
  "undefined reference to `f'": lines(
    "bot.c:(.text+0xa): undefined reference to `f'",
    'collect2: error: ld returned 1 exit status',
  ),
};

describe('A crash', () => {
  for (const [summary, errors] of Object.entries(COMPILE_ERRORS))
    it(`of a compiler is summed up as ${summary}`, () =>
      assert.equal(describeCrash('status 1', errors), `The program does not compile: ${summary}`));

  for (const [summary, trace] of Object.entries(TRACES))
    it(`is summed up as ${summary}`, () =>
      assert.equal(
        describeCrash('status 1', trace),
        `The program crashed or stopped with status 1: ${summary}`,
      ));
});
