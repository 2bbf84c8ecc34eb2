import assert from 'node:assert/strict';
import * as os from 'node:os';
import { splitCommand } from '../../../src/node/command-line';

const { raw } = String;

function splits(platform, cases) {
  for (const [command, ...words] of cases)
    it(`splits ${command}`, () => assert.deepEqual(splitCommand(command, platform), words));
}

describe("A program's command on Windows", () => {
  splits('win32', [
    ['java -cp lib;. MazeGame', 'java', '-cp', 'lib;.', 'MazeGame'],
    [raw`java -cp .\out\ MazeGame`, 'java', '-cp', '.\\out\\', 'MazeGame'],
    [raw`java -cp "C:\out\" MazeGame "D:\"`, 'java', '-cp', 'C:\\out\\', 'MazeGame', 'D:\\'],
    [raw`java -cp "C:\my out\";lib`, 'java', '-cp', raw`C:\my out\;lib`],
    [raw`py C:\Users\O'Brien\m.py`, 'py', raw`C:\Users\O'Brien\m.py`],
    [raw`C:\"Program Files"\j.exe \\host\share`, raw`C:\Program Files\j.exe`, raw`\\host\share`],
    [raw`node -e "f(\"a\")" 'b c' --d='e f' "" ~\x`, 'node', '-e', 'f("a")', 'b c', '--d=e f', '', raw`~\x`],
  ]);
});

describe("A program's command elsewhere", () => {
  splits('darwin', [
    [raw` "C:\My Java\j" -cp 'a;b' my\ dir "" $HOME`, raw`C:\My Java\j`, '-cp', 'a;b', 'my dir', '', '$HOME'],
    [raw`a "b \"c\" d" O\'Brien e'f g'h`, 'a', 'b "c" d', "O'Brien", 'ef gh'],
    [`~/bin/game ~ "~/a" a~/b ~c`, `${os.homedir()}/bin/game`, os.homedir(), '~/a', 'a~/b', '~c'],
  ]);
  it('has no second step', () => assert.throws(() => splitCommand('make;./game', 'linux'), /so ';' has no/));
});

describe("A program's command on any platform", () => {
  it('is refused if it needs a shell, or is incomplete', () => {
    for (const platform of ['win32', 'linux'] as const) {
      assert.throws(() => splitCommand('make && ./game', platform), /without a shell, so '&&'/);
      assert.throws(() => splitCommand('game>log', platform), /without a shell, so '>'/);
      assert.throws(() => splitCommand('java "Maze', platform), /no closing "/);
      assert.throws(() => splitCommand("java 'Maze", platform), /no closing '/);
      assert.throws(() => splitCommand(' ', platform), /empty/);
    }
  });
});
