import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { gzipSync } from 'node:zlib';
import { nodeCommand, runMaze } from '../support/cli';
import { CLI, folderWith, onPath } from '../support/paths';
import { isWindows, itUnless } from '../support/platforms';
import { processesNamed } from '../support/processes';
import { JAVA_SOLUTION, scriptSolution, STARTER, tar, under, zip } from '../support/submissions';
import { eventually } from '../support/wait';

const SILENT = { 'main.js': '' };

function mark(cwd, args, { game = 'maze', ...options } = {}) {
  const run = runMaze(['mark', game, ...args, '--out', 'out'], { cwd, ...options });
  const read = (name) => fs.readFileSync(path.join(cwd, 'out', name), 'utf8');
  const results = () => JSON.parse(read('results.json')).submissions;
  return {
    ...run,
    read,
    of: (name) => results().find(({ submission }) => submission === name),
    statuses: () => Object.fromEntries(results().map(({ submission, status }) => [submission, status])),
  };
}

function snapshot(folder) {
  return fs.readdirSync(folder, { recursive: true }).map((name) => {
    const { size, mtimeMs } = fs.lstatSync(path.join(folder, name));
    return [name, size, mtimeMs];
  });
}

describe('maze mark', () => {
  it('marks a class as it was handed in, writes every file, and leaves no trace', () => {
    const cwd = folderWith({
      'class/ada.zip': zip({ ...under('My Work/v2', scriptSolution()), '__MACOSX/._main.js': '\0' }),
      'class/bob/upload.tgz': gzipSync(tar(scriptSolution('zero-gold'))),
      'class/cy/main.js': 'const lives = ;',
      'class/dee.zip': zip(scriptSolution()).subarray(0, 200),
      'class/eve/essay.pdf': '',
      'class/fay.rar': 'Rar!',
      'class/__MACOSX/._ada.zip': '',
    });
    const before = snapshot(path.join(cwd, 'class'));
    const temporary = folderWith();
    const env = { ...process.env, TMPDIR: temporary, TEMP: temporary };
    const { status, stdout, stderr, read, of, statuses } = mark(cwd, ['class/*'], { env });
    assert.equal(status, 1, stderr);
    assert.match(
      stdout,
      /^6 submissions: 1 passed, 1 with differences, 1 failed to build, 1 could not start, 2 not marked\./,
    );
    assert.match(stderr, /^\[6\/6\] /m);
    const { outOf } = of('ada');
    assert.ok(outOf >= 41);
    assert.deepEqual(
      read('marks.csv')
        .trim()
        .split('\n')
        .map((line) => line.split(',', 4).join()),
      [
        'submission,status,mark,out_of',
        `ada,passed,${outOf},${outOf}`,
        `bob,differs,${outOf - 1},${outOf}`,
        `cy,build-failed,0,${outOf}`,
        `dee,could-not-start,,${outOf}`,
        `eve,could-not-start,0,${outOf}`,
        `fay.rar,could-not-start,,${outOf}`,
      ],
    );
    assert.match(read('feedback/bob.md'), /Input[^]*right[^]*Expected \(-\) and actual[^]*- Plus 0 gold/);
    assert.match(read('feedback/cy.md'), /^main\.js:1\nconst lives = ;[^]*SyntaxError/m);
    assert.match(of('dee').message, /damaged, or is not a zip file/);
    assert.match(read('feedback/eve.md'), /No program was found.*essay\.pdf/);
    assert.match(read('junit.xml'), /<testcase classname="bob" name="zero-gold" time="0"><failure /);
    for (const name of Object.keys(statuses())) assert.ok(read('report.html').includes(`<h2>${name}</h2>`));
    assert.equal(runMaze(['test', path.join('out', of('bob').differences[0].test)], { cwd }).status, 0);
    assert.deepEqual(snapshot(path.join(cwd, 'class')), before);
    assert.deepEqual(fs.readdirSync(temporary), []);
  });

  itUnless(!onPath('javac', 'javac.exe'), 'No JDK is installed.')('builds Java with the starter', () => {
    const source = `// Caf\xe9\npackage uni.maze;\n${JAVA_SOLUTION}`;
    const cwd = folderWith({
      ...under('starter', { ...STARTER, 'MazeGame.java': 'public class MazeGame {}' }),
      'ada.zip': zip({
        'work\\src\\uni\\maze\\MazeGame.java': Buffer.from(source, 'latin1'),
        'work\\src\\uni\\maze\\MazeGame.class': 'stale',
        'work\\src\\Other.java': 'class Other { public static void main(String[] a) { broken } }',
        'work\\src\\DEFAULT': '1 1 0 1\n&@\n',
      }),
      'bob/MazeGame.java': `\ufeff${JAVA_SOLUTION.replace('steps--;', 'steps--')}`,
    });
    const { statuses, read, of } = mark(cwd, ['*', '--starter', 'starter']);
    assert.deepEqual(statuses(), { ada: 'passed', bob: 'build-failed' });
    assert.deepEqual(of('ada').notes, ["The starter's version was used in place of 'work/src/DEFAULT'."]);
    assert.match(
      read('feedback/bob.md'),
      /^MazeGame\.java:\d+: error: ';' expected\n +steps--\n[^]*^1 error/m,
    );
  });

  itUnless(!onPath('python3', 'python.exe'), 'Python is not installed.')('finds and checks Python', () => {
    const cwd = folderWith({
      'ada/game/cli.py': 'from .words import END\nprint(END)\n',
      'ada/game/words.py': "END = 'You did not complete the game.'\n",
      'bob/maze_game.py': 'import helper\n',
      'bob/helper.py': 'def broken(:\n',
    });
    const { statuses, read, of } = mark(cwd, ['ada', 'bob']);
    assert.deepEqual(statuses(), { ada: 'differs', bob: 'build-failed' });
    assert.equal(of('ada').rules['end-of-input'], 'passed');
    assert.match(read('feedback/bob.md'), /File "helper.py", line 1[^]*SyntaxError/);
  });

  it('takes --build and --program, and writes weighted results for Gradescope', () => {
    const { 'main.js': main, ...rest } = scriptSolution('', 'turtle');
    const cwd = folderWith({
      ...under('ada/deep', { ...rest, 'game.source': main }),
      'ada/README': '',
      'starter/build.js': "require('fs').renameSync(process.argv[2], 'game.js');",
    });
    const args = [
      'ada',
      '--build',
      nodeCommand('build.js', 'game.source'),
      '--program',
      nodeCommand('game.js'),
    ];
    const first = mark(cwd, [...args, '--starter', 'starter'], { game: 'turtle' }).of('ada');
    assert.equal(first.status, 'passed');

    fs.writeFileSync(path.join(cwd, 'weights.json'), JSON.stringify({ [Object.keys(first.rules)[0]]: 3.5 }));
    const more = [
      '--starter',
      'starter',
      '--weights',
      'weights.json',
      '--gradescope',
      'results/results.json',
    ];
    assert.match(mark(cwd, [...args, ...more], { game: 'turtle' }).stderr, /unchanged/);
    const { score, tests } = JSON.parse(fs.readFileSync(path.join(cwd, 'results/results.json'), 'utf8'));
    assert.deepEqual([score, tests[0].max_score, tests.length], [first.mark + 2.5, 3.5, first.outOf]);
  });

  it('skips what has not changed, and nothing else', () => {
    const cwd = folderWith({ ...under('ada', SILENT), 'bob.zip': zip(SILENT), 'starter/a': '' });
    const write = (name, content) => fs.writeFileSync(path.join(cwd, name), content);
    // The build fails, which is the quickest result.
    write('build.js', 'process.exit(1);');
    let args = ['ada', 'bob.zip', '--starter', 'starter', '--build', nodeCommand(path.join(cwd, 'build.js'))];
    const builds = (...more) => {
      args = [...args, ...more];
      const { statuses, stderr } = mark(cwd, args);
      assert.deepEqual(statuses(), { ada: 'build-failed', bob: 'build-failed' });
      return stderr.match(/build failed\r?$/gm)?.length ?? 0;
    };
    assert.deepEqual([builds(), builds('--jobs', '1')], [2, 0]);
    write('bob.zip', zip({ ...SILENT, '.DS_Store': '' }));
    fs.rmSync(path.join(cwd, 'out/feedback'), { recursive: true });
    assert.equal(builds(), 0);
    assert.deepEqual(fs.readdirSync(path.join(cwd, 'out/feedback')), ['ada.md', 'bob.md']);
    write('ada/main.js', ' ');
    assert.equal(builds(), 1);
    write('out/records/bob.json', '{"key":');
    assert.equal(builds(), 1);
    write('starter/a', 'other');
    assert.deepEqual([builds(), builds('--timeout', '9'), builds('--program', 'other')], [2, 2, 2]);
  });

  it("replaces a student's earlier differences", () => {
    const cwd = folderWith({ 'ada.zip': zip(scriptSolution('zero-gold')) });
    mark(cwd, ['ada.zip']);
    assert.deepEqual(fs.readdirSync(path.join(cwd, 'out/feedback/ada')), ['zero-gold.mazetest']);
    fs.writeFileSync(path.join(cwd, 'ada.zip'), zip({ 'main.js': '(' }));
    assert.doesNotMatch(mark(cwd, ['ada.zip']).read('feedback/ada.md'), /Plus 0/);
    assert.deepEqual(fs.readdirSync(path.join(cwd, 'out/feedback')), ['ada.md']);
  });

  it('goes on past a hang, a flood and a crash', () => {
    const cwd = folderWith({
      'hang/main.js': 'setInterval(() => {}, 1000);',
      'flood/main.js': "for (;;) try { require('fs').writeSync(1, 'flood\\n'.repeat(9999)); } catch {}",
      'crash/main.js': "throw new RangeError('planted');",
      'last/main.js': '(',
    });
    const { status, read, of } = mark(cwd, ['hang', 'flood', 'crash', 'last', '--timeout', '1']);
    assert.equal(status, 0);
    assert.deepEqual(
      ['hang', 'flood', 'crash', 'last'].map((name) => of(name).mark),
      [0, 0, 0, 0],
    );
    assert.match(read('feedback/hang.md'), /within 1 second/);
    assert.ok(read('report.html').length < 200_000);
  });

  itUnless(isWindows, 'Windows has no signal that a test can send.')(
    'writes results as they come, and keeps them when it is interrupted',
    async () => {
      const cwd = folderWith({ 'ada/main.js': '(' });
      const tag = `bob-${process.pid}`;
      const hang = `process.title = '${tag}'; setInterval(() => {}, 1e3);`;
      fs.writeFileSync(path.join(cwd, 'bob.zip'), zip({ 'main.js': hang }));
      const temporary = folderWith();
      const args = ['mark', 'maze', 'ada', 'bob.zip', '--out', 'out', '--jobs', '1', '--timeout', '600'];
      const marker = spawn(process.execPath, [CLI, ...args], {
        cwd,
        env: { ...process.env, TMPDIR: temporary },
      });
      const exited = once(marker, 'exit');
      const results = () => JSON.parse(fs.readFileSync(path.join(cwd, 'out/results.json'), 'utf8'));
      try {
        await eventually(() => processesNamed(tag).length > 0);
        await eventually(() => assert.deepEqual(results().pending, ['bob']));
      } finally {
        marker.kill('SIGINT');
      }
      assert.deepEqual(await exited, [null, 'SIGINT']);
      assert.deepEqual(processesNamed(tag), []);
      assert.deepEqual([results().submissions[0].status, results().pending], ['build-failed', ['bob']]);
      assert.deepEqual(fs.readdirSync(temporary), []);
    },
  );

  itUnless(isWindows, 'Windows lets only an administrator make a link.')(
    'lets neither a link nor an archive lead a write out of the scratch copy',
    () => {
      const cwd = folderWith({
        'ada/main.js': "require('fs').writeFileSync('link', 'changed');",
        kept: 'kept',
      });
      fs.symlinkSync(path.join(cwd, 'kept'), path.join(cwd, 'ada/link'));
      const files = { ...SILENT, '../kept': 'changed', [path.join(cwd, 'kept')]: 'changed', 'main.js/x': '' };
      fs.writeFileSync(path.join(cwd, 'bob.zip'), zip(files));
      const { of } = mark(cwd, ['ada', 'bob.zip'], { env: { ...process.env, TMPDIR: cwd } });
      assert.equal(fs.readFileSync(path.join(cwd, 'kept'), 'utf8'), 'kept');
      assert.match(of('ada').notes[0], /left out: 'link'/);
      assert.match(of('bob').notes.join(' '), /led out of.*no file can have their names here: 'main.js\/x'/);
    },
  );

  it('gives no mark, and fails, if a tool is missing from this machine', () => {
    const cwd = folderWith(under('ada', SILENT));
    for (const option of ['--build', '--program']) {
      const { status, stderr, read } = mark(cwd, ['ada', option, 'no-such-tool', '--gradescope', 'g.json']);
      assert.equal(status, 1);
      assert.match(stderr, /1 submission could not be marked. The program 'no-such-tool' was not found/);
      assert.match(read('marks.csv'), /^ada,could-not-start,,42,,+42$/m);
      const { score, output } = JSON.parse(fs.readFileSync(path.join(cwd, 'g.json'), 'utf8'));
      assert.equal(score, 42);
      assert.match(output, /^For the marker: [^]*'no-such-tool' was not found/);
    }
    // The marker's own command may be what is wrong.
    const own = mark(cwd, ['ada', '--program', './not-built']);
    assert.deepEqual([own.status, own.of('ada').mark], [1, null]);
  });

  it('tells apart submissions of one name, and does not mark its own results', () => {
    const cwd = folderWith({ 'ada/x': '', 'ADA.zip': '' });
    mark(cwd, ['ada']);
    assert.deepEqual(Object.keys(mark(cwd, ['ada', 'ADA.zip', './ada', 'out']).statuses()), [
      'ada',
      'ADA (2)',
    ]);
  });

  it('refuses a wrong request before it writes anything', () => {
    const cwd = folderWith({ 'ada/main.js': '', 'bob/main.js': '', 'w.csv': 'move,2\nmoove,1\n' });
    const before = snapshot(cwd);
    for (const [args, exit, message] of [
      ['ada nobody --out out', 1, /no submission 'nobody'/],
      ['ada --out out --starter none', 1, /starter 'none' is not a folder/],
      ['ada --out out --weights none', 1, /Cannot read 'none'/],
      ['ada --out out --weights w.csv', 1, /w\.csv:2: There is no rule 'moove'/],
      ['ada bob --out bob', 1, /'bob' is a submission/],
      ['ada --out w.csv', 1, /Cannot make the folder/],
      ['ada --out out --build a|b', 2, /without a shell/],
      ['ada --out -', 2, /takes a folder/],
      ['ada', 2, /--out/],
    ]) {
      const { status, stderr } = runMaze(['mark', 'maze', ...args.split(' ')], { cwd });
      assert.match(stderr, message);
      assert.equal(status, exit, args);
    }
    assert.deepEqual(snapshot(cwd), before);
  });

  it('tells Gradescope why, and deducts nothing, when it refuses to start', () => {
    const cwd = folderWith({ 'ada/main.js': '', 'bob/main.js': '', 'w.csv': 'move,9\n' });
    for (const [args, exit, points, message] of [
      ['ada bob', 2, 42, /one submission/],
      ['nobody --weights w.csv', 1, 50, /no submission 'nobody'/],
      ['ada --weights none', 1, 42, /Cannot read 'none'/],
    ]) {
      assert.equal(mark(cwd, [...args.split(' '), '--gradescope', 'results/g.json']).status, exit);
      const { score, output } = JSON.parse(fs.readFileSync(path.join(cwd, 'results/g.json'), 'utf8'));
      assert.equal(score, points);
      assert.match(output, message);
    }
  });

  it('is all that loads the marker', () => {
    const cwd = folderWith({
      'ada/x': '',
      'spy.cjs': "process.on('exit', () => console.error(process.moduleLoadList.join()));",
    });
    const loaded = (...args) => runMaze(args, { cwd, node: ['--require', './spy.cjs'] }).stderr;
    // Only the marker reads zip files.
    assert.doesNotMatch(loaded('--help'), /zlib/);
    assert.match(loaded('mark', 'maze', 'ada', '--out', 'out'), /zlib/);
  });
});
