import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { examinerFor } from '../../src/marking/examiner';
import { markClass } from '../../src/marking/marker';
import { runMaze } from '../support/cli';
import { hasNewCompilers, WITH_NEW_COMPILERS } from '../support/compilers';
import { maze } from '../support/games';
import { folderWith, onPath } from '../support/paths';
import { isWindows, itUnless } from '../support/platforms';
import { under, zip } from '../support/submissions';

const latin1 = (text) => Buffer.from(text, 'latin1');

/** Marks with a verifier that runs each program once. Returns what each printed, or else why it has no result. */
async function outcomesOf(files, { PATH = process.env.PATH } = {}) {
  const cwd = folderWith(files);
  const verify = async (program) => {
    const { printed, crash } = await program.run({ args: [], input: [] });
    const status = crash ? 'differs' : 'passed';
    return {
      status,
      message: printed.trim(),
      runs: 1,
      rules: new Map([['move', { status }]]),
      faults: [],
      notes: [],
    };
  };
  const request = {
    examiner: { ...examinerFor(maze, {}), verify },
    submissions: fs.readdirSync(cwd).map((name) => path.join(cwd, name)),
    out: path.join(cwd, 'out'),
    isUnconfined: isWindows,
    timeoutSeconds: 30,
    signal: new AbortController().signal,
    onProgress: () => undefined,
  };
  const before = { PATH: process.env.PATH, LANG: process.env.LANG ?? '' };
  Object.assign(process.env, { PATH, LANG: 'C' });
  try {
    await markClass(request, { id: '', report: { style: '', script: '', scriptHash: '' } });
  } finally {
    Object.assign(process.env, before);
  }
  const { submissions } = JSON.parse(fs.readFileSync(path.join(cwd, 'out/results.json'), 'utf8'));
  const outcomeOf = ({ mark, status, message }) =>
    mark === null ? `No mark. ${message}` : status === 'passed' ? message : status;
  return Object.fromEntries(submissions.map((each) => [each.submission, outcomeOf(each)]));
}

const lacking = (name) =>
  `No mark. It needs '${name}', which is neither in the submission nor on this machine.`;

describe('With no flags, and whatever the language of the marker, marking', () => {
  itUnless(!onPath('javac', 'javac.exe'), 'No JDK is installed.')('builds Java', async () => {
    const game = (body) =>
      `public class Game { public static void main(String[] a) throws Exception { ${body} } }`;
    const resource = 'System.out.print((char) Game.class.getResourceAsStream("/a.txt").read());';
    assert.deepEqual(
      await outcomesOf({
        'ada lovelace.java': latin1(game('System.out.println("café");')),
        'bob/src/main/java/Game.java': game(resource),
        'bob/src/main/resources/a.txt': 'R',
        'cy.jar': zip({ 'Game.java': game('System.out.println("sources");'), 'Game.class': 'stale' }),
        'dee/Game.java': `import com.google.gson.Gson;\n${game('')}`,
        'eve/Game.java': game('Sytem.out.println();'),
      }),
      {
        'ada lovelace.java': 'café',
        bob: 'R',
        cy: 'sources',
        dee: lacking('com.google.gson'),
        eve: 'build-failed',
      },
    );
  });

  itUnless(!onPath('python3', 'python.exe', 'py.exe'), 'Python is not installed.')(
    'runs Python',
    async () => {
      assert.deepEqual(
        await outcomesOf({
          'ada.py': latin1("print('café')"),
          'bob.py': latin1("# coding: latin-1\nprint('café')"),
          'cy.py': 'import no_such_package',
          'dee.py': '1 / 0',
        }),
        { 'ada.py': 'café', 'bob.py': 'café', 'cy.py': lacking('no_such_package'), 'dee.py': 'differs' },
      );
    },
  );

  const hasC = !isWindows && ['cc', 'c++', 'make'].every((name) => onPath(name));
  itUnless(!hasC, 'cc, c++ or make is not installed.')('builds C and C++', async () => {
    const say = (text) => `#include <stdio.h>\nint main(void) { puts(${text}); return 0; }`;
    assert.deepEqual(
      await outcomesOf({
        'ada/src/main.c': `#include "words.h"\n${say('word()')}`,
        'ada/include/words.h': 'const char *word(void);\nextern int count;',
        'ada/src/text.c': latin1('#include "words.h"\nconst char *word(void) { count++; return "café"; }'),
        'ada/src/text_old.c': 'const char *word(void) { broken }',
        'ada/src/state.c': 'int count;',
        'ada/test.c': 'int main(void) { broken }',
        'bob/Makefile': 'game: main.c\n\tcc -DWORD=\\"made\\" main.c -o game\n\tcp game run_tests\n',
        'bob/main.c': say('WORD'),
        'bob/game': 'stale',
        'cy/Makefile': 'all:\n\tno-such-compiler main.cpp\n',
        'cy/main.cpp': `#include "Board.hpp"\n${say('ui::Board().name()')}`,
        'cy/Board.hpp': 'namespace ui { struct Board { const char *name(); }; }',
        'cy/drawing.cpp':
          '#include "Board.hpp"\nnamespace ui { const char *Board::name() { return "plus"; } }',
        'dee.c': `#include <conio.h>\n${say('""')}`,
        'eve.c': 'int main(void) { return }',
      }),
      { ada: 'café', bob: 'made', cy: 'plus', 'dee.c': lacking('conio.h'), 'eve.c': 'build-failed' },
    );
  });

  const itWithNew = itUnless(!hasNewCompilers, 'Java 25 and .NET are not installed. .ci/run installs them.');

  itWithNew("builds Java 25's void main(), and runs a jar", async () => {
    const source = 'record Square(int x) {}\nvoid main() { IO.println(new Square(1).x()); }';
    const built = folderWith({ 'Game.java': source });
    execFileSync('javac', ['Game.java'], { cwd: built, env: WITH_NEW_COMPILERS });
    const classes = ['Game.class', 'Game$Square.class'].map((name) => [
      name,
      fs.readFileSync(path.join(built, name)),
    ]);
    const jar = zip({ ...Object.fromEntries(classes), 'META-INF/MANIFEST.MF': 'Main-Class: Ga\r\n me\r\n' });
    assert.deepEqual(await outcomesOf({ 'ada/Game.java': source, 'bob.jar': jar }, WITH_NEW_COMPILERS), {
      ada: '1',
      bob: '1',
    });
  });

  itWithNew('builds the C# project that is not the tests, offline', async () => {
    const project = (properties, items = '') =>
      `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>${properties}</PropertyGroup><ItemGroup>${items}</ItemGroup></Project>`;
    const program =
      '<OutputType>Exe</OutputType><TargetFramework>net6.0</TargetFramework><ImplicitUsings>enable</ImplicitUsings>';
    assert.deepEqual(
      await outcomesOf(
        {
          'ada/App/App.csproj': project(program, '<ProjectReference Include="..\\Lib\\Lib.csproj" />'),
          'ada/App/Program.cs': 'Console.WriteLine(Words.Text);',
          'ada/App/obj/Stale.cs': 'broken',
          'ada/Lib/Lib.csproj': project(
            '',
            '<PackageReference Include="Newtonsoft.Json" Version="12.0.3" />',
          ),
          'ada/Lib/Words.cs': latin1(
            'public class Words { public static string Text = Newtonsoft.Json.JsonConvert.SerializeObject("café"); }',
          ),
          'ada/A.Tests/A.Tests.csproj': project('', '<PackageReference Include="xunit" />'),
          'ada/A.Tests/Program.cs': 'using Xunit;',
          'bob/App.csproj': project(program, '<PackageReference Include="Elsewhere" />'),
          'bob/Program.cs': 'using Elsewhere;\nConsole.WriteLine();',
          'cy.cs': 'class Game { static void Main() { Console.WriteLine(1) } }',
        },
        WITH_NEW_COMPILERS,
      ),
      {
        ada: '"café"',
        bob: 'No mark. It needs Elsewhere, which the .NET SDK lacks. Builds have no network to fetch packages.',
        'cy.cs': 'build-failed',
      },
    );
  });
});

itUnless(
  isWindows,
  'The stand-ins for tools are shell scripts.',
  describe,
)('A tool of the machine', () => {
  /** Returns a way to mark with a script in place of `javac`. */
  function classWithCompiler() {
    const cwd = folderWith(under('ada', { 'MazeGame.java': 'class MazeGame {' }));
    fs.mkdirSync(path.join(cwd, 'tools'));
    const env = { ...process.env, PATH: `${cwd}/tools:${process.env.PATH}` };
    fs.writeFileSync(path.join(cwd, 'tools/java'), '#!/bin/sh\necho ready\n', { mode: 0o755 });
    return (script, version = '17.0.1') => {
      const text = `#!/bin/sh\n[ "$1" = -version ] && echo javac ${version} && exit\n${script}\n`;
      fs.writeFileSync(path.join(cwd, 'tools/javac'), text, { mode: 0o755 });
      return runMaze(['mark', 'maze', 'ada', '--out', 'out'], { cwd, env });
    };
  }
  const WORKS = 'case "$*" in *MazeGame*) echo refused; exit 1;; esac';

  it('that fails on a correct program costs no mark, and that result is not kept', () => {
    const mark = classWithCompiler();
    const { status, stderr } = mark('echo no library; exit 1');
    assert.equal(status, 1);
    assert.match(
      stderr,
      /ada: no mark\. A tool of this machine does not work\. 'javac' fails even on a correct/,
    );
    assert.match(mark(WORKS).stderr, /ada: 0 of 42, build failed$/m);
  });

  it('makes a record stale when its version changes', () => {
    const mark = classWithCompiler();
    const isSkipped = (version) => mark(WORKS, version).stderr.includes('(unchanged)');
    assert.deepEqual(['17.0.1', '17.0.1', '21.0.2'].map(isSkipped), [false, true, false]);
  });
});
