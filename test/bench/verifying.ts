// `maze verify dungeon` on a correct Java program, against as many bare starts of it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { CLI, folderWith, onPath } from '../support/paths';
import { JAVA_DUNGEON } from '../support/submissions';
import { runNode } from './command';
import { inTurns, ms, report } from './measure';

const MAP = 'name Cellar\nwin 1\n#######\n#.G.E.#\n#.....#\n#######';

export async function verifying() {
  assert.ok(
    onPath('javac', 'javac.exe'),
    'The verifying part needs a JDK. Install one, and put javac on the PATH.',
  );
  // A bare start loads a map and quits. So its source reads both lines through one Scanner.
  const bareSource = JAVA_DUNGEON.replace('new Scanner(System.in).nextLine()', 'input.nextLine()').replace(
    'static char[][] map;',
    '$& static Scanner input = new Scanner(System.in);',
  );
  const [cwd, bareCwd] = [JAVA_DUNGEON, bareSource].map((source) => {
    const folder = folderWith({ 'GameLogic.java': source, 'cellar.txt': MAP });
    execFileSync('javac', ['GameLogic.java'], { cwd: folder });
    return folder;
  });

  const starts = [];
  const verify = () => {
    const { stdout } = runNode([CLI, 'verify', 'dungeon', '--program', 'java GameLogic', '--json'], { cwd });
    const [{ status, runs }] = JSON.parse(stdout).programs;
    assert.equal(status, 'passed');
    starts.push(runs);
  };
  const startAsOften = () => {
    for (let run = 0; run < starts.at(-1); run++)
      assert.match(
        execFileSync('java', ['GameLogic'], { cwd: bareCwd, input: 'cellar.txt\nQUIT\n', encoding: 'utf8' }),
        /LOSE/,
      );
  };
  const [verified, bare] = await inTurns(verify, startAsOften, 5);
  report(
    'Starts of a correct dungeon program',
    Math.max(...starts),
    '',
    { most: 25 },
    `the most of ${starts.length}`,
  );
  report(
    'Verifying a correct Java dungeon',
    verified / bare,
    '×',
    { most: 3 },
    `${ms(verified)} against ${ms(bare)} for as many bare starts`,
  );
}
