// We replace only what the user named, or what we wrote ourselves.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { nodeCommand, runMaze } from '../support/cli';
import { CLI, FIXTURES, folderWith, ROOT } from '../support/paths';
import { isWindows, itUnless } from '../support/platforms';
import { under } from '../support/submissions';

const SOURCE = 'class MazeGame {}\n';
const MINES = '5 4\n1,1 3,3\n4 2\n0 1 N\nR M\n';

/** A folder with these files, and ways to run the command in it and to look at it. */
function project(files = {}) {
  const cwd = folderWith(files);
  const at = (name) => path.join(cwd, name);
  const read = (name) => fs.readFileSync(at(name), 'utf8');
  const maze = (line, ...more) => runMaze([...line.split(' '), ...more], { cwd });
  const snapshot = (folder = '.') =>
    Object.fromEntries(
      fs
        .readdirSync(at(folder), { recursive: true })
        .filter((name) => fs.statSync(at(`${folder}/${name}`)).isFile())
        .map((name) => [name, read(`${folder}/${name}`)]),
    );
  return {
    cwd,
    at,
    read,
    maze,
    snapshot,
    write: (name, text) => fs.writeFileSync(at(name), text),
    list: (folder) => fs.readdirSync(at(folder)).sort(),
    /** Returns the names that the submissions got. */
    mark(submissions) {
      const { status, stderr } = maze(`mark maze ${submissions} --out marks`);
      assert.equal(status, 0, stderr);
      return JSON.parse(read('marks/results.json')).submissions.map(({ submission }) => submission);
    },
    refuses(line, exit, message) {
      const before = snapshot();
      const { status, stderr } = maze(line);
      assert.match(stderr, message);
      assert.equal(status, exit, line);
      assert.deepEqual(snapshot(), before);
    },
  };
}

/** A submission that fails to build, which is the quickest result. Its feedback quotes the word. */
const broken = (folder, word) => under(folder, { 'main.js': `${word} = ;` });

describe('A file that the user names', () => {
  it('is not replaced by another kind of file', () => {
    const p = project({ 'MazeGame.java': SOURCE, 'package.json': '{ "name": "x" }', 'mines.txt': MINES });
    p.refuses('render DEFAULT --out MazeGame.java', 2, /'MazeGame.java'.* is not an SVG picture/);
    p.refuses('generate maze --out mines.txt', 2, /is not a maze board/);
    p.refuses('generate turtle --out package.json', 2, /is not a turtle board/);
    p.refuses('import mines.txt --out MazeGame.java', 2, /is not a turtle board/);
  });

  itUnless(isWindows, 'Windows lets only an administrator make a link.')(
    'is judged by where a link leads',
    () => {
      const p = project({ 'MazeGame.java': SOURCE });
      fs.symlinkSync('MazeGame.java', p.at('picture.svg'));
      p.refuses('render DEFAULT --out picture.svg', 2, /is not an SVG picture/);
    },
  );

  it('is replaced by its own kind, or if it is empty', () => {
    const p = project({ 'draft.maze': 'half done', picture: '' });
    assert.equal(p.maze('generate maze --seed 1 --out draft.maze').status, 0);
    assert.equal(p.maze('render DEFAULT --out picture').status, 0);
    assert.equal(p.maze('render draft.maze --out picture').status, 0);
    assert.equal(p.read('picture'), p.maze('render draft.maze').stdout);
  });

  it("is kept from a console's save if it is neither a board nor plain text", () => {
    const p = project({ 'MazeGame.java': SOURCE, 'game.txt': 'old' });
    const input = 'save MazeGame.java\nsave game.txt\nsave game.sav\nleft\nsave game.sav\n';
    const { stdout, stderr } = runMaze(['play', 'DEFAULT'], { cwd: p.cwd, input });
    assert.deepEqual(stdout.match(/^(Error|Success).*/gm), [
      "Error: Could not save the current game configuration to 'MazeGame.java'.",
      ...['game.txt', 'game.sav', 'game.sav'].map(
        (name) => `Successfully saved the current game configuration to '${name}'.`,
      ),
    ]);
    assert.match(stderr, /^MazeGame.java: .*is not a maze board/);
    assert.equal(p.read('MazeGame.java'), SOURCE);
  });

  it('does not take the file of moves beside it along', () => {
    const p = project({ 'mines.txt': MINES, 'x.moves': 'm,m,m\n' });
    p.refuses('import mines.txt --out x.turtle.json', 2, /Cannot write 'x.moves'/);
    for (const time of [1, 2])
      assert.equal(p.maze('import mines.txt --out y.turtle.json').status, 0, `${time}`);
  });
});

describe('The folder of maze verify --out', () => {
  it("keeps the user's own files of the suite's names", () => {
    const line = 'verify turtle --program absent --out suite';
    project({ 'suite/cases.tsv': 'case\targuments\tsaves\nmine\tDEFAULT\t\n' }).refuses(line, 2, /cases.tsv/);
    project({ 'suite/150-random.in': 'mine' }).refuses(line, 2, /150-random.in/);
  });

  it('takes the suite of another seed', () => {
    const p = project();
    const suites = [1, 2].map((seed) => {
      assert.match(
        p.maze(`verify turtle --program absent --out suite --seed ${seed}`).stdout,
        /^Could not start/,
      );
      return p.read('suite/150-random.in');
    });
    assert.notEqual(suites[0], suites[1]);
  });

  it('loses only the differences that are known to be gone', () => {
    const p = project({ faults: 'surplus-gold' });
    const program = nodeCommand(path.join(ROOT, 'test/support/programs/dungeon-main.cjs'));
    const verify = (command) =>
      JSON.parse(p.maze('verify dungeon --rule surplus-gold --out out --json --program', command).stdout)
        .programs[0];
    verify(program);
    assert.equal(verify('absent').status, 'could-not-start');
    assert.deepEqual(p.list('out/differences'), ['surplus-gold.txt']);

    p.write('out/differences/surplus-gold.txt', 'My notes');
    assert.equal(path.basename(verify(program).differences[0].test), 'surplus-gold-2.txt');
    p.write('faults', '');
    assert.equal(verify(program).status, 'passed');
    assert.deepEqual(p.snapshot('out/differences'), { 'surplus-gold.txt': 'My notes' });
  });
});

describe('A folder of marks', () => {
  it("keeps the marker's own files", () => {
    for (const name of [
      'marks.csv',
      'results.json',
      'junit.xml',
      'report.html',
      'feedback/ada.md',
      'records/ada.json',
    ]) {
      const p = project({ ...broken('ada', 'a'), [`marks/${name}`]: 'submission,mark\nada,70\n' });
      p.refuses(
        'mark maze ada --out marks',
        1,
        new RegExp(`${path.basename(name)}'.* not written by Maze Workbench`),
      );
    }
  });

  it('keeps what the marker has added to our files, or put beside them', () => {
    const p = project(broken('ada', 'a'));
    p.mark('ada');
    for (const name of ['marks/marks.csv', 'marks/feedback/ada.md']) {
      fs.appendFileSync(p.at(name), 'Two more for style.\n');
      p.refuses('mark maze ada --out marks', 1, /has been changed since/);
      fs.renameSync(p.at(name), p.at(`${name}.mine`));
    }
    p.mark('ada');
    assert.deepEqual(p.list('marks/feedback'), ['ada.md', 'ada.md.mine']);
  });

  it("lets Gradescope's results replace only their own kind", () => {
    const p = project({ ...broken('ada', 'a'), 'package.json': '{ "name": "x" }', 'g.json': '{"score": 9}' });
    for (const file of ['ada/main.js', 'package.json'])
      p.refuses(
        `mark maze ada --out marks --gradescope ${file}`,
        1,
        /is not a file of results for Gradescope/,
      );
    for (const file of ['g.json', 'g.json', 'marks/results.json', 'marks/results.json']) {
      assert.equal(p.maze(`mark maze ada --out marks --gradescope ${file}`).status, 0);
      assert.equal(JSON.parse(p.read(file)).score, 0);
    }
  });

  it('keeps two students of one name apart, in separate runs', () => {
    const p = project({
      ...broken('monday/alex', 'first'),
      ...broken('friday/Alex', 'second'),
      ...broken('late/alex', 'third'),
    });
    assert.deepEqual([p.mark('monday/alex'), p.mark('friday/Alex')], [['alex'], ['alex', 'Alex (2)']]);
    assert.deepEqual(p.mark('friday/Alex monday/alex'), ['Alex (2)', 'alex']);
    fs.rmSync(p.at('monday'), { recursive: true });
    assert.deepEqual(p.mark('late/alex'), ['Alex (2)', 'alex', 'alex (3)']);
    assert.match(p.read('marks/feedback/alex.md'), /first/);
    assert.match(p.read('marks/feedback/Alex (2).md'), /second/);
  });

  it('knows a student again after a move, even one whose work has changed', () => {
    const p = project({ ...broken('class/ada', 'a'), ...broken('class/bob', 'b') });
    p.mark('class/*');
    fs.renameSync(p.at('class'), p.at('moved'));
    p.write('moved/ada/main.js', 'mended = ;');
    assert.deepEqual(p.mark('moved/*'), ['ada', 'bob']);
    assert.match(p.read('marks/feedback/ada.md'), /mended/);

    const elsewhere = project();
    for (const name of ['moved', 'marks']) fs.renameSync(p.at(name), elsewhere.at(name));
    elsewhere.write('moved/ada/main.js', 'again = ;');
    assert.deepEqual(elsewhere.mark('moved/ada'), ['ada', 'bob']);
  });

  it('is known as ours if version 1 wrote it, and refused if a later version did', () => {
    const p = project({
      ...broken('class/ada', 'a'),
      ...broken('class/bob', 'b'),
      ...broken('other/bob', 'c'),
    });
    fs.cpSync(path.join(FIXTURES, 'stored/marks-1'), p.at('marks'), { recursive: true });
    assert.deepEqual(p.mark('other/bob'), ['ada', 'bob', 'bob (2)']);
    assert.deepEqual(p.list('marks/feedback/bob'), ['zero-gold.mazetest']);
    assert.deepEqual(p.mark('class/*'), ['ada', 'bob', 'bob (2)']);
    assert.deepEqual(p.list('marks/feedback'), ['ada.md', 'bob (2).md', 'bob.md']);
    assert.match(p.read('marks/marks.csv'), /^bob,build-failed,/m);

    p.write('marks/.maze-marks', p.read('marks/.maze-marks').replace(/^maze-marks 2$/m, 'maze-marks 3'));
    p.refuses('mark maze class/* --out marks', 1, /A later version/);
  });

  it('has a submission marked again if its record is damaged in any way', () => {
    const damages = [
      (text) => text.replace('build-failed', 'passed'),
      (text) => text.replace('"faults":[]', '"faults":null'),
      (text) => text.slice(0, -9),
      () => 'null',
      () => '\0'.repeat(99),
      (text) => text,
    ];
    const p = project(Object.assign({}, ...damages.map((_, index) => broken(`class/${index}`, 'a'))));
    p.mark('class/*');
    const before = p.read('marks/marks.csv');
    for (const [index, damage] of damages.entries())
      p.write(`marks/records/${index}.json`, damage(p.read(`marks/records/${index}.json`)));
    const { status, stderr } = p.maze('mark maze class/* --out marks');
    assert.deepEqual(
      [status, stderr.match(/\d(?=: .*unchanged)/g), p.read('marks/marks.csv')],
      [0, ['5'], before],
    );
  });

  it('uses records that were gathered without the rest', () => {
    const p = project(broken('ada', 'a'));
    p.mark('ada');
    fs.cpSync(p.at('marks/records'), p.at('gathered/records'), { recursive: true });
    assert.match(p.maze('mark maze ada --out gathered').stderr, /unchanged/);
  });

  itUnless(isWindows, 'Windows has no limit on the size of files.')(
    'stays whole if the disk fills up',
    () => {
      const p = project({
        ...broken('class/ada', 'a'),
        ...broken('class/bob', 'b'),
        'weights.csv': 'move,5\n',
      });
      p.mark('class/*');
      const classFiles = () =>
        ['marks.csv', 'results.json', 'junit.xml', 'report.html'].map((name) => p.read(`marks/${name}`));
      const before = classFiles();
      const failsUnderLimit = (...more) => {
        const args = [process.execPath, CLI, 'mark', 'maze', 'class/*', '--out', 'marks', ...more];
        // 12 KiB holds marks.csv, but not the report.
        const { status, stderr } = spawnSync('bash', ['-c', 'ulimit -f 12; exec "$@"', 'bash', ...args], {
          cwd: p.cwd,
          encoding: 'utf8',
        });
        assert.match(stderr, /^error: .*larger than this system allows/m);
        assert.deepEqual([status, classFiles()], [1, before]);
        assert.deepEqual(p.list('marks'), [
          '.maze-marks',
          'feedback',
          'junit.xml',
          'marks.csv',
          'records',
          'report.html',
          'results.json',
        ]);
      };
      failsUnderLimit('--weights', 'weights.csv');

      // Now it is the scratch copy that does not fit.
      const record = p.read('marks/records/bob.json');
      p.write('class/bob/data.txt', 'x'.repeat(99_999));
      failsUnderLimit();
      assert.equal(p.read('marks/records/bob.json'), record);
      assert.deepEqual(p.mark('class/*'), ['ada', 'bob']);
    },
  );
});
