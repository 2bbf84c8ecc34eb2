import assert from 'node:assert/strict';
import { examinerFor } from '../../../src/marking/examiner';
import { layOut, plan } from '../../../src/marking/languages';
import { hintsFor } from '../../../src/marking/languages/entry';
import { maze } from '../../support/games';

const TOOLS = { python: 'python3', node: 'node', delimiter: ':' };
const CLOSING = 'You did not complete the game.';

/** Returns the folder, the files that are compiled, and the command without the JVM's options. */
function planFor(own, { starter = {}, built = {}, ...given } = {}) {
  const hints = hintsFor(examinerFor(maze, {}));
  const treeOf = (files) => ({
    paths: Object.keys(files),
    text: (path) => files[path],
    isOwn: (path) => path in own || path in built,
  });
  const { cwd, placeOf } = layOut(treeOf(own), given, hints);
  const added = Object.fromEntries(Object.entries(starter).map(([name, text]) => [placeOf(name), text]));
  const found = plan(treeOf({ ...added, ...own, ...built }), cwd, given, hints, TOOLS);
  if (!found) return undefined;
  const { build, program, notes } = found;
  return {
    cwd,
    compiled: build.flat().filter((word) => /\.(java|py|[cm]?js)$/.test(word)),
    program: program.filter((word) => !/^-(XX|D)/.test(word)).join(' '),
    ...(notes.length > 0 ? { notes } : {}),
  };
}

const java = (name, body = '') => `public class ${name} { public static void main(String[] a) { ${body} } }`;

describe("A submission's entry point", () => {
  it('is the class of the usual name, however deep, and only what it needs is compiled', () => {
    const files = {
      'README.md': '',
      'a b/Coffee.java': java('Coffee'),
      'a b/MazeGame.java': java('MazeGame', 'new Board(); /* Coffee */ say("Coffee");'),
      'a b/Board.java': 'class Board { Tile tile; }',
      'a b/Parts.java': 'class Parts {} enum Tile {}',
      'a b/MazeGameTest.java': 'import org.junit.Test; class MazeGameTest { MazeGame game; }',
      'old/MazeGame.java': java('MazeGame'),
      'old/Board.java': 'class Board {}',
    };
    assert.deepEqual(planFor(files), {
      cwd: 'a b',
      compiled: ['MazeGame.java', 'Board.java', 'Parts.java'],
      program: 'java -cp . MazeGame',
    });
  });

  it("is the main that leads to the exercise's sentences, under any name", () => {
    const files = {
      'Main.java': java('Main'),
      'Start.java': java('Start', 'new Rules();'),
      'Rules.java': `class Rules { String end = "${CLOSING}"; }`,
    };
    assert.equal(planFor(files).program, 'java -cp . Start');
  });

  it('is the solution whose syntax is broken, and not another exercise that compiles', () => {
    const files = { 'Binary.java': java('Binary'), 'MazeGame.java': 'public class MazeGame { void mian( {' };
    assert.deepEqual(planFor(files).compiled, ['MazeGame.java']);
  });

  it('may be in a Java package, with or without its folders, and use jars', () => {
    const game = `package uni.maze; import uni.util.*; ${java('MazeGame', 'Text.read("boards/a.txt");')}`;
    const text = 'package uni.util; public class Text {}';
    const project = {
      'p/src/uni/maze/MazeGame.java': game,
      'p/src/uni/util/Text.java': text,
      'p/src/other/Text.java': 'package other; class Text {}',
      'p/boards/a.txt': '',
      'p/lib/x.jar': '',
    };
    assert.deepEqual(planFor(project), {
      cwd: 'p',
      compiled: ['src/uni/maze/MazeGame.java', 'src/uni/util/Text.java'],
      program: 'java -cp .:src:lib/x.jar uni.maze.MazeGame',
    });
    assert.equal(
      planFor({ 'MazeGame.java': game, 'Text.java': text }).program,
      'java -cp . uni.maze.MazeGame',
    );
  });

  it("is the starter's only if that drives the student's code", () => {
    const skeleton = { 'MazeGame.java': java('MazeGame', `say("${CLOSING}");`) };
    assert.equal(planFor({ 'x/Mine.java': java('Mine') }, { starter: skeleton }).program, 'java -cp . Mine');
    assert.equal(planFor({ 'essay.pdf': '' }, { starter: skeleton }), undefined);
    const driver = { 'Run.java': java('Run', 'new MazeGame();') };
    assert.deepEqual(planFor({ 'x/MazeGame.java': 'class MazeGame {}' }, { starter: driver }).compiled, [
      'Run.java',
      'MazeGame.java',
    ]);
  });

  it('is the Python script that nothing but a test imports', () => {
    const files = {
      'w/maze_game.py': `END = '${CLOSING}'`,
      'w/play.py': 'import sys, maze_game as rules',
      'w/test_play.py': 'import play\nif __name__ == "__main__": pass',
    };
    assert.deepEqual(planFor(files), {
      cwd: 'w',
      compiled: ['play.py', 'maze_game.py'],
      program: 'python3 play.py',
    });
  });

  it('runs as a module if it imports from its Python package', () => {
    for (const line of ['from . import rules', 'from .rules import play', 'from game.rules import play']) {
      const { cwd, program } = planFor({ 'w/game/cli.py': line, 'w/game/rules.py': CLOSING });
      assert.deepEqual([cwd, program], ['w', 'python3 -m game.cli']);
    }
  });

  it('is the JavaScript file that package.json names, and never a library', () => {
    const files = {
      'package.json': '{ "scripts": { "start": "node src/cli.mjs" } }',
      'index.js': '',
      'src/cli.mjs': "import { play } from '../rules/index.js';",
      'rules/index.js': '',
      'node_modules/x/MazeGame.js': CLOSING,
    };
    assert.deepEqual(planFor(files), {
      cwd: 'src',
      compiled: ['cli.mjs', '../rules/index.js'],
      program: 'node cli.mjs',
    });
  });

  it('is named in a note when the choice was a guess, and is never taken for an option', () => {
    assert.deepEqual(planFor({ '-e.js': '', 'b.js': '' }), {
      cwd: '',
      compiled: ['./-e.js'],
      program: 'node ./-e.js',
      notes: ["'-e.js' was taken as the entry point, and not 'b.js'."],
    });
  });
});

describe('Given commands', () => {
  const files = { 'w/notes.txt': '', 'w/c/src/main.c': '', 'w/c/Makefile': '' };

  it('run where they name a file, or else beside the makefile, or else at the top of the work', () => {
    const cwdOf = (build, own = files) => planFor(own, { build, program: ['./game'] }).cwd;
    assert.equal(cwdOf(['cc', 'main.c']), 'w/c/src');
    assert.equal(cwdOf(['cc', './src/main.c']), 'w/c');
    assert.equal(cwdOf(['sh', '-c', 'cc *.c -o game']), 'w/c/src');
    assert.equal(cwdOf(['make']), 'w/c');
    assert.equal(cwdOf(['build'], { 'a/b/x': '', 'a/b/c/y': '' }), 'a/b');
  });

  it('still get Java compiled when only the program is given', () => {
    const own = { 'w/MazeGame.java': java('MazeGame'), 'w/Other.java': java('Other') };
    assert.deepEqual(planFor(own, { program: ['java', 'Other'] }), {
      cwd: 'w',
      compiled: ['Other.java'],
      program: 'java Other',
    });
  });

  it("run the build's own classes when only the build is given", () => {
    const own = { 'pom.xml': '', 'src/MazeGame.java': java('MazeGame') };
    assert.deepEqual(planFor(own, { build: ['mvn'], built: { 'target/classes/MazeGame.class': '' } }), {
      cwd: '',
      compiled: [],
      program: 'java -cp target/classes:.:src MazeGame',
    });
  });
});
