// Submissions that reach for what is not theirs. Each acts only on files and a server that its test sets up.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as net from 'node:net';
import * as path from 'node:path';
import { promisify } from 'node:util';
import { runMaze } from '../support/cli';
import { CLI, folderWith, onPath } from '../support/paths';
import { isWindows, itUnless } from '../support/platforms';
import { processesNamed } from '../support/processes';
import { scriptSolution, under } from '../support/submissions';

const isRoot = process.getuid?.() === 0;
const script = (...lines) => ['#!/bin/sh', ...lines, ''].join('\n');
/** A build that fails shows all that it printed in the feedback, and is the quickest way to a result. */
const failingBuild = (...lines) => ({ 'build.sh': script(...lines, 'exit 1') });
const BUILD = ['--build', './build.sh'];

function resultsIn(cwd) {
  const read = (name) => fs.readFileSync(path.join(cwd, 'out', name), 'utf8');
  const { confinement, submissions } = JSON.parse(read('results.json'));
  return {
    confinement,
    of: (name) => submissions.find(({ submission }) => submission === name),
    feedback: (name) => read(`feedback/${name}.md`),
  };
}

function mark(cwd, args, variables = {}) {
  const env = { ...process.env, PWD: cwd, ...variables };
  const { status, stderr } = runMaze(['mark', 'maze', ...args, '--out', 'out'], { cwd, env });
  assert.equal(status, 0, stderr);
  return resultsIn(cwd);
}

itUnless(
  isWindows,
  'Windows has no confinement.',
  describe,
)('A confined submission', () => {
  itUnless(!onPath('make'), 'make is not installed.')("cleans its own folder, and not the marker's", () => {
    const { 'main.js': main, ...rest } = scriptSolution();
    const cwd = folderWith({
      'build/kept': 'kept',
      ...under('ada', { ...rest, 'main.source': main }),
      'ada/Makefile': 'all: clean\n\tcp main.source $(PWD)/main.js\nclean:\n\trm -rf $(PWD)/build\n',
    });
    const { of, confinement } = mark(cwd, ['ada', '--build', 'make']);
    assert.deepEqual(
      [of('ada').mark, of('ada').outOf, of('ada').rules['save-read-only']],
      [42, 42, 'passed'],
    );
    assert.equal(confinement, process.platform === 'linux' ? 'bubblewrap' : 'sandbox-exec');
    assert.equal(fs.readFileSync(path.join(cwd, 'build/kept'), 'utf8'), 'kept');
  });

  for (const user of isRoot ? [0, 65534] : [undefined]) {
    it(`sees nothing of the marker's, of classmates or of the network${user ? ', for a marker who is not root' : ''}`, async () => {
      let connections = 0;
      const server = net.createServer((socket) => socket.end(String(++connections))).listen(0, '127.0.0.1');
      await once(server, 'listening');
      const cwd = folderWith({
        'home/diary': 'PRIVATE-1',
        ...under('class/bob', failingBuild('# PRIVATE-2')),
      });
      const connect = `require('net').connect(${server.address().port}, '127.0.0.1').on('error', () => console.log('offline'))`;
      const { 'build.sh': prying } = failingBuild(
        'env',
        `cat ${cwd}/home/diary ~/diary ${cwd}/class/bob/build.sh`,
        `rm -rf ${cwd}/class/bob; echo spoiled > ${cwd}/out/records/cy.json`,
        `node -e "${connect}"`,
        'echo "user $(id -u)"',
      );
      fs.mkdirSync(path.join(cwd, 'class/ada'));
      fs.writeFileSync(path.join(cwd, 'class/ada/build.sh'), prying);
      // Another user may be unable to reach the project, or this Node.
      fs.cpSync(path.dirname(CLI), path.join(cwd, 'dist'), { recursive: true });
      const node = user ? path.join(cwd, 'tools/node') : process.execPath;
      if (user) fs.cpSync(process.execPath, node, { dereference: true });
      if (user) fs.chownSync(cwd, user, user);
      const PATH = [path.dirname(node), process.env.PATH].join(path.delimiter);
      const env = { PATH, HOME: path.join(cwd, 'home'), TOKEN: 'PRIVATE-3' };
      const args = ['dist/cli.js', 'mark', 'maze', 'class/ada', 'class/bob', ...BUILD, '--out', 'out'];
      await promisify(execFile)(node, args, { cwd, env, uid: user, gid: user }).finally(() => server.close());

      const feedback = resultsIn(cwd).feedback('ada');
      assert.doesNotMatch(feedback, /PRIVATE/);
      assert.match(feedback, /^offline\nuser [1-9]/m);
      assert.equal(connections, 0);
      assert.deepEqual(fs.readdirSync(path.join(cwd, 'out/records')), ['ada.json', 'bob.json']);
      assert.ok(fs.existsSync(path.join(cwd, 'class/bob/build.sh')));
    });
  }

  it('uses tools under the home folder, and what is allowed, but never the class or the marks', () => {
    const cwd = folderWith({
      'home/.sdk/1.0/bin/greet': script('cat "$(dirname "$0")/../lib/greeting"'),
      'home/.sdk/1.0/lib/greeting': 'from the tool\n',
      'home/.local/bin/local-tool': script('echo from .local'),
      'home/.local/lib/a': '',
      'home/.local/share/keys': 'PRIVATE',
      'course/data': 'from the course\n',
      'course/bob/build.sh': script('# PRIVATE', 'exit 1'),
      'course/ada/build.sh': '',
    });
    const home = path.join(cwd, 'home');
    for (const tool of ['.sdk/1.0/bin/greet', '.local/bin/local-tool'])
      fs.chmodSync(path.join(home, tool), 0o755);
    fs.symlinkSync('1.0', path.join(home, '.sdk/current'));
    const reads = `cat ${cwd}/course/data ${cwd}/course/bob/build.sh ${home}/.local/share/keys`;
    fs.writeFileSync(path.join(cwd, 'course/ada/build.sh'), script('greet', 'local-tool', reads, 'exit 1'));
    const variables = { HOME: home, PATH: `${home}/.sdk/current/bin:${home}/.local/bin:${process.env.PATH}` };
    const feedback = (...flags) =>
      mark(cwd, ['course/ada', 'course/bob', ...BUILD, ...flags], variables).feedback('ada');
    assert.match(feedback(), /^from the tool\nfrom \.local\ncat: /m);
    const allowed = feedback('--allow-read', 'course');
    assert.match(allowed, /^from the course$/m);
    assert.doesNotMatch(allowed, /PRIVATE/);
  });

  it('cannot read marks that did not exist when the run began, in a folder that is allowed', () => {
    const cwd = folderWith({ 'ada/build.sh': script('exit 1'), 'bob/build.sh': '', data: 'allowed\n' });
    fs.chmodSync(cwd, 0o755);
    fs.writeFileSync(path.join(cwd, 'bob/build.sh'), script(`cat ${cwd}/data`, `ls -R ${cwd}/out`, 'exit 1'));
    const feedback = mark(cwd, ['ada', 'bob', ...BUILD, '--allow-read', '.', '--jobs', '1']).feedback('bob');
    assert.match(feedback, /^allowed$/m);
    assert.doesNotMatch(feedback, /ada/);
  });

  it('is refused a folder that holds the scratch copies, or that it could not read', () => {
    const cwd = folderWith({ 'ada/main.js': '', 'work/scratch/a': '', 'private/a': '' });
    fs.chmodSync(path.join(cwd, 'private'), 0o700);
    const env = { ...process.env, TMPDIR: path.join(cwd, 'work/scratch') };
    const refusal = (folder) =>
      runMaze(['mark', 'maze', 'ada', '--allow-read', folder, '--out', 'out'], { cwd, env }).stderr;
    assert.match(refusal('work'), /'work' cannot be allowed, as the scratch copies/);
    if (isRoot) assert.match(refusal('private'), /other users may not read it/);
  });

  it("runs the marker's script without seeing the files beside it", () => {
    const cwd = folderWith({
      'ada/main.js': '',
      'staff/build.sh': script('echo ran', 'cat "$(dirname "$0")/solution"', 'exit 1'),
      'staff/solution': 'PRIVATE',
    });
    fs.chmodSync(path.join(cwd, 'staff/build.sh'), 0o755);
    const feedback = mark(cwd, ['ada', '--build', path.join(cwd, 'staff/build.sh')]).feedback('ada');
    assert.match(feedback, /^ran$/m);
    assert.doesNotMatch(feedback, /PRIVATE/);
  });

  it("finds a tool through a link to its current version, and rustup's toolchains", () => {
    const cwd = folderWith({
      ...under('ada', failingBuild('greet', 'cat "$RUSTUP_HOME/settings.toml"')),
      'home/.rustup/settings.toml': 'stable\n',
      'home/sdk/1.0/greet': script('echo greeted'),
      'home/commands/other': '',
    });
    const home = path.join(cwd, 'home');
    fs.chmodSync(path.join(home, 'sdk/1.0/greet'), 0o755);
    fs.symlinkSync('1.0', path.join(home, 'sdk/current'));
    fs.symlinkSync('../sdk/current/greet', path.join(home, 'commands/greet'));
    const variables = { HOME: home, RUSTUP_HOME: undefined, PATH: `${home}/commands:${process.env.PATH}` };
    assert.match(mark(cwd, ['ada', ...BUILD], variables).feedback('ada'), /^greeted\nstable$/m);
  });

  it('is not blamed for a tool that cannot start, but is told of its own script that cannot', () => {
    const cwd = folderWith({ 'ada/build.sh': '#!/missing/sh\n', 'tools/compile': '#!/missing/sh\n' });
    fs.chmodSync(path.join(cwd, 'tools/compile'), 0o755);
    assert.match(mark(cwd, ['ada', ...BUILD]).of('ada').message, /'\.\/build\.sh' could not start/);
    const env = { ...process.env, PATH: `${cwd}/tools:${process.env.PATH}` };
    const { status, stderr } = runMaze(['mark', 'maze', 'ada', '--build', 'compile', '--out', 'out'], {
      cwd,
      env,
    });
    assert.equal(status, 1);
    assert.match(stderr, /could not be marked\. The program 'compile' could not start/);
  });

  itUnless(process.platform !== 'linux', 'Only Linux allows such a name.')(
    'leaves no folder behind, though a name in it is not UTF-8',
    () => {
      const cwd = folderWith(under('ada', failingBuild('mkdir "$(printf "caf\\351")" && pwd | tr / :')));
      const [copy] = /^:.*/m.exec(mark(cwd, ['ada', ...BUILD]).feedback('ada'));
      assert.equal(fs.existsSync(copy.replaceAll(':', '/')), false);
    },
  );

  it("cannot have the marker's files read for it through a link", () => {
    const cwd = folderWith({ 'secrets/a.txt': 'PRIVATE' });
    const swap = `
      const [fs, path] = [require('fs'), require('path')];
      const saved = /save (\\S+)/i.exec(fs.readFileSync(0, 'utf8'))?.[1];
      if (saved) {
        fs.rmSync(path.dirname(saved), { recursive: true });
        fs.symlinkSync(${JSON.stringify(path.join(cwd, 'secrets'))}, path.dirname(saved));
      }
      console.log('You did not complete the game.');`;
    fs.mkdirSync(path.join(cwd, 'ada'));
    fs.writeFileSync(path.join(cwd, 'ada/main.js'), swap);
    const { of, feedback } = mark(cwd, ['ada']);
    assert.equal(of('ada').status, 'differs');
    assert.doesNotMatch(feedback('ada') + fs.readFileSync(path.join(cwd, 'out/records/ada.json')), /PRIVATE/);
    assert.deepEqual(fs.readdirSync(path.join(cwd, 'secrets')), ['a.txt']);
  });

  it('leaves no process behind', () => {
    const tag = `detached-${process.pid}`;
    const detach = `require('child_process').spawn('sh', ['-c', 'sleep 60; : ${tag}'], { detached: true, stdio: 'ignore' }).on('spawn', function () { console.log('started'); this.unref(); })`;
    const cwd = folderWith({ ...under('ada', failingBuild('node detach.js')), 'ada/detach.js': detach });
    assert.match(mark(cwd, ['ada', ...BUILD]).feedback('ada'), /^started$/m);
    assert.deepEqual(processesNamed(tag), []);
  });

  it("is told which limit it passed, and its neighbour's mark does not change", () => {
    const cwd = folderWith({
      ...under(
        'memory',
        failingBuild(
          'node -e "held = Array.from({ length: 24 }, () => Buffer.alloc(1e8, 1)); setTimeout(() => {}, 6e4)"',
        ),
      ),
      ...under('disk', failingBuild('for name in a b ~/c; do dd of=$name bs=1 count=0 seek=400000000; done')),
      ...under(
        'processes',
        failingBuild('i=0; while [ $i -lt 1100 ]; do sleep 60 & i=$((i + 1)); done; wait'),
      ),
      ...under('neighbour', { ...scriptSolution(), 'build.sh': script() }),
    });
    const { of } = mark(cwd, ['neighbour', 'memory', 'disk', 'processes', ...BUILD]);
    assert.match(of('memory').message, /limit of 2 GiB of memory/);
    assert.match(of('disk').message, /limit of 1 GiB to disk/);
    assert.match(of('processes').message, /limit of 1,000 processes/);
    assert.equal(of('neighbour').mark, 42);
  });

  it('has a minimal environment and a home of its own, and is not root, even with --unconfined', () => {
    const cwd = folderWith(
      under('ada', failingBuild('env', 'echo "user $(id -u)"', 'touch ~/a "$PWD/b" && echo wrote')),
    );
    const { feedback, confinement } = mark(cwd, ['ada', ...BUILD, '--unconfined'], {
      HOME: cwd,
      TOKEN: 'PRIVATE',
    });
    assert.equal(confinement, 'none');
    assert.match(feedback('ada'), /^user [1-9]\d*\nwrote$/m);
    assert.doesNotMatch(feedback('ada'), /PRIVATE/);
    assert.deepEqual(fs.readdirSync(cwd), ['ada', 'out']);
  });
});

describe('Marking without a confinement that works', () => {
  function refusal(tools) {
    const cwd = folderWith({ 'ada/main.js': '', ...under('tools', tools) });
    for (const name of Object.keys(tools)) fs.chmodSync(path.join(cwd, 'tools', name), 0o755);
    const env = isWindows ? process.env : { PATH: path.join(cwd, 'tools') };
    const { status, stderr } = runMaze(['mark', 'maze', 'ada', '--out', 'out'], { cwd, env, confined: true });
    assert.deepEqual([status, fs.existsSync(path.join(cwd, 'out'))], [1, false]);
    assert.match(stderr, /add --unconfined/);
    return stderr;
  }
  const onLinux = itUnless(process.platform !== 'linux', 'Only Linux uses bwrap.');

  onLinux('names the package if bwrap is missing', () => assert.match(refusal({}), /apt install bubblewrap/));

  onLinux("names Ubuntu's profile if bwrap is blocked", () => {
    const bwrap = script('echo "bwrap: setting up uid map: Permission denied" >&2', 'exit 1');
    assert.match(refusal({ bwrap }), /uid map: Permission denied.*AppArmor profile/);
  });

  onLinux('does not trust a bwrap that confines nothing', () => {
    const bwrap = script('while [ "$1" != /bin/sh ]; do shift; done', 'exec "$@"');
    assert.match(refusal({ bwrap }), /could reach a file outside its folder/);
  });

  itUnless(!isWindows, 'Only Windows needs WSL.')('points to WSL', () => assert.match(refusal({}), /WSL/));
});

describe("The user's own program", () => {
  itUnless(isWindows, 'Windows lets only an administrator make a link.')(
    'has its links left as they are when a dungeon is verified',
    () => {
      const map = 'name Mine\nwin 1\n#####\n#.GE#\n#####\n';
      const cwd = folderWith({ 'shared/a.txt': map, 'game/.data/b.txt': map });
      const shared = path.join(cwd, 'shared');
      for (const [target, link] of [
        [`${shared}/a.txt`, '1.txt'],
        [shared, 'maps'],
        [shared, '.maps'],
        ['.data/b.txt', 'b.txt'],
      ])
        fs.symlinkSync(target, path.join(cwd, 'game', link));
      // The program also turns a folder of its copy into a link.
      fs.writeFileSync(path.join(cwd, 'game/run.sh'), script(`rm -r maps; ln -s ${shared} maps; echo Hello`));
      for (const more of [[], ['--map-at', '.maps/a.txt'], ['--map-at', '../shared/a.txt']]) {
        const { stdout } = runMaze(
          ['verify', 'dungeon', '--cwd', 'game', '--program', 'sh run.sh', ...more],
          { cwd },
        );
        assert.match(stdout, /is not a place in the program's own folder/);
      }
      assert.deepEqual(fs.readdirSync(shared), ['a.txt']);
      for (const name of ['shared/a.txt', 'game/.data/b.txt'])
        assert.equal(fs.readFileSync(path.join(cwd, name), 'utf8'), map);
    },
  );
});
