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
  'out of cheese': lines('starting', 'out of cheese'),
};

describe('A crash', () => {
  for (const [summary, trace] of Object.entries(TRACES))
    it(`is summed up as ${summary}`, () =>
      assert.equal(
        describeCrash('status 1', trace),
        `The program crashed or stopped with status 1: ${summary}`,
      ));
});
