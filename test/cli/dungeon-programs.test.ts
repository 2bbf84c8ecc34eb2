import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { verifierFor } from '../../src/verify/verify';
import { nodeCommand, runMaze } from '../support/cli';
import { fakeDungeon } from '../support/fake-dungeon';
import { dungeon } from '../support/games';
import { folderWith, onPath, ROOT } from '../support/paths';
import { itUnless } from '../support/platforms';
import { JAVA_DUNGEON, zip } from '../support/submissions';

const PROGRAM = nodeCommand(path.join(ROOT, 'test/support/programs/dungeon-main.cjs'));
const OWN_MAPS = { 'maps/cellar.txt': 'name Cellar\nwin 1\n#####\n#.GE#\n#####' };

function verify(files, ...args) {
  const cwd = folderWith(files);
  const run = runMaze(['verify', 'dungeon', '--program', PROGRAM, '--out', folderWith(), ...args], { cwd });
  return { ...run, cwd };
}

// These run in this process, but take too long for the unit layer.
describe('A correct dungeon program with the habits of real ones', () => {
  for (const habits of [
    ['argument', 'prompt', 'colours'],
    ['menu', 'spaced', 'whole-map'],
    ['yes-first', 'adds-extension', 'chatter'],
    ['silent-moves', 'hunter', 'own-mark'],
    ['prose', 'looter', 'logs-trace', 'needs-room'],
    ['moves-after-moves', 'hunter'],
    ['confirms', 'no-win-this-time', 'unobservable'],
  ]) {
    it(`passes every rule 10 times running, in at most 25 starts: ${habits.join(', ')}`, async () => {
      for (let seed = 1; seed <= 10; seed++) {
        const { rules, runs } = await verifierFor(dungeon, { seed })(fakeDungeon(habits, seed, OWN_MAPS));
        const others = [...rules].filter(([, { status }]) => status !== 'passed');
        assert.deepEqual(others, [], `seed ${seed}`);
        assert.ok(runs <= 25, `seed ${seed} took ${runs} starts`);
      }
    });
  }

  for (const [habits, typed] of [
    [['sizes'], "'medium'"],
    [['sizes-after-a-dash'], "'medium'"],
    [['sizes-in-prose'], "'medium'"],
    [['own-folder'], "'1.txt', '7'"],
    [['story', 'difficulty'], "'', '', '', '1.txt', 'WILD'"],
  ]) {
    it(`is given the choices that it offers: ${habits.join(', ')}`, async () => {
      const { status, notes } = await verifierFor(dungeon)(fakeDungeon(habits, 1, OWN_MAPS));
      assert.deepEqual(
        [status, notes],
        ['passed', [`The program played the verifier's map after ${typed} was typed.`]],
      );
    });
  }

  for (const habits of [['bot-wins'], ['bot-wins', 'prose']]) {
    it(`is never blamed for a game that its bot wins: ${habits.join(', ')}`, async () => {
      const rules = ['enough-gold', 'too-little-gold'];
      for (let seed = 1; seed <= 10; seed++)
        assert.deepEqual((await verifierFor(dungeon, { seed, rules })(fakeDungeon(habits, seed))).faults, []);
    });
  }
});

describe('A dungeon program with two faults', () => {
  const ids = dungeon.exercise.rules.map(({ id }) => id);
  for (const [index, first] of ids.slice(0, -1).entries()) {
    it(`differs in just '${first}' and the other`, async () => {
      for (const second of ids.slice(index + 1)) {
        const { faults } = await verifierFor(dungeon)(fakeDungeon([first, second], index));
        assert.deepEqual(
          faults.map(({ rule }) => rule),
          [first, second],
        );
      }
    });
  }
});

describe('maze verify dungeon', () => {
  it('finds its way through a menu, passes the program, and leaves its folder alone', () => {
    const { status, stdout, cwd } = verify({ ...OWN_MAPS, faults: 'menu chatter' }, '--json');
    const [{ differences, rules }] = JSON.parse(stdout).programs;
    assert.deepEqual([status, differences, rules['enough-gold']], [0, [], 'passed']);
    assert.deepEqual(fs.readdirSync(cwd, { recursive: true }).sort(), [
      'faults',
      'maps',
      path.normalize('maps/cellar.txt'),
    ]);
    assert.equal(fs.readFileSync(path.join(cwd, 'maps/cellar.txt'), 'utf8'), OWN_MAPS['maps/cellar.txt']);
  });

  it('reports a fault with its conversation, and keeps the evidence', () => {
    const { status, stdout } = verify({ faults: 'argument prompt surplus-gold' }, '--rule', 'surplus-gold');
    assert.equal(status, 1);
    assert.match(stdout, /^Differs: surplus-gold\n[^]*should win, but loses\.\n[^]*> QUIT\n +LOSE\n/);
    assert.match(fs.readFileSync(/Kept as (.*)/.exec(stdout)[1], 'utf8'), /The map:\nname Proving Ground/);
  });

  it('refuses a place for the map outside the copy', () => {
    const { status, stdout } = verify({ faults: 'fixed-path' }, '--map-at', '../level.txt');
    assert.equal(status, 1);
    assert.match(stdout, /'\.\.\/level\.txt' is not a place in the program's own folder/);
  });
});

describe('maze mark dungeon', () => {
  itUnless(!onPath('javac', 'javac.exe'), 'There is no JDK.')(
    'marks Java submissions from their zip files',
    () => {
      const cwd = folderWith({
        'class/ada.zip': zip({ 'dod/src/GameLogic.java': JAVA_DUNGEON }),
        'class/bob.zip': zip({ 'GameLogic.java': JAVA_DUNGEON.replace('gold >= needed', 'gold == needed') }),
      });
      assert.equal(runMaze(['mark', 'dungeon', 'class/*', '--out', 'out'], { cwd }).status, 0);
      const read = (name) => fs.readFileSync(path.join(cwd, 'out', name), 'utf8');
      assert.match(read('marks.csv'), /\nada,passed,.*\nbob,differs,/);
      assert.match(read('feedback/bob.md'), /surplus-gold[^]*> QUIT/);
    },
  );

  it('gives no mark when the program is missing from this machine', () => {
    const cwd = folderWith({ 'class/ada/game.lua': '' });
    const { status } = runMaze(
      ['mark', 'dungeon', 'class/*', '--program', 'no-such-lua game.lua', '--out', 'out'],
      { cwd },
    );
    const [{ mark, message }] = JSON.parse(
      fs.readFileSync(path.join(cwd, 'out/results.json'), 'utf8'),
    ).submissions;
    assert.deepEqual([status, mark], [1, null]);
    assert.match(message, /'no-such-lua' was not found/);
  });
});
