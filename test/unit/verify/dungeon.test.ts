import assert from 'node:assert/strict';
import { findView } from '../../../src/games/dungeon/exercise/view';
import { verifierFor } from '../../../src/verify/verify';
import { fakeDungeon, lost } from '../../support/fake-dungeon';
import { dungeon } from '../../support/games';

const check = (words, options = {}, rules = undefined) =>
  verifierFor(dungeon, { options, rules })(fakeDungeon(words, 1));
const blamed = ({ faults }) => faults.map(({ rule }) => rule);

describe('Verifying a dungeon program', () => {
  for (const { id } of dungeon.exercise.rules) {
    it(`reports a fault in '${id}', and no other`, async () => {
      const result = await check([id]);
      assert.deepEqual([blamed(result), lost(result)], [[id], [id]]);
      assert.ok(result.faults[0].evidence.flatMap(({ lines }) => lines).length <= 20);
    });
  }

  const ENDINGS = ['enough-gold', 'surplus-gold', 'too-little-gold', 'quit-off-exit'];
  for (const [habits, expected] of [
    ['no-hello no-gold', ['hello', 'gold']],
    ['echoes no-hello no-gold', ['hello', 'gold']],
    ['status-line no-gold', ['gold']],
    ['takes-exits', ['pickup-nothing']],
    ['no-bot', ['bot-step', 'bot-wall (program)']],
    ['bye', ['winning', ...ENDINGS.map((id) => `${id} (program)`)]],
    ['never-ends', ['quit-off-exit']],
    ['holds-the-poor', ['too-little-gold']],
    ['prose surplus-gold', ['surplus-gold']],
    ['prose enough-gold', ENDINGS.slice(0, 3).map((id) => `${id} (verifier)`)],
    ['mirror', ['look']],
    ['four-rows', ['look']],
    ['gold-hides-player', ['look']],
    ['misdraws-bot', ['look', 'bot-step (verifier)', 'bot-wall (verifier)']],
    ['stays-on-map whole-map', ['look-edges']],
    ['clips-edges', ['look-edges']],
    ['crashes-at-edge', ['look-edges (program)', 'no-crash']],
    ['needs-two', ['too-little-gold']],
    ['needs-three', ['enough-gold']],
    ['bump-succeeds', ['wall']],
    ['pickup-succeeds', ['pickup-nothing']],
    ['any-farewell', ['winning', ...ENDINGS].map((id) => `${id} (verifier)`)],
    ['crashes-on-typo', ['no-crash']],
    ['crashes-after-win', ['no-crash']],
    ['crashes-when-rich', ['no-crash']],
    ['crashes-seldom', ['no-crash (verifier)']],
    ['asks-direction', ['move-letters']],
    ['jumps', ['bot-step']],
    ['hunter bot-wall', ['bot-wall']],
    ['still', ['bot-step (verifier)', 'bot-wall (verifier)']],
    ['unobservable starts', ['starts (verifier)']],
    ['unobservable silent-moves wall', ['wall']],
  ]) {
    it(`takes ${expected.join(', ')} from a program with: ${habits}`, async () => {
      assert.deepEqual(lost(await check(habits.split(' '))), expected);
    });
  }

  for (const habits of [
    'look-tells-gold win-condition',
    'gold-to-win bot-needs-room',
    'levels-in-a-line',
    'levels-untold',
    'map-before-view',
  ]) {
    it(`takes nothing from a program with: ${habits}`, async () => {
      assert.deepEqual(lost(await check(habits.split(' '))), []);
    });
  }

  it('does not say that a fault is in the way of a check which the bot kept from its end', async () => {
    assert.deepEqual(lost(await check(['four-rows', 'guards-exits'], {}, ['look', 'enough-gold'])), [
      'look',
      'enough-gold (verifier)',
    ]);
  });

  it('blames only PICKUP where that command is missing', async () => {
    assert.deepEqual(blamed(await check(['no-pickup'])), ['pickup']);
  });

  it('gives no mark to a program that asks a question, and is not seen to read the answer', async () => {
    const { rules } = await check(['polls']);
    assert.deepEqual(new Set([...rules.values()].map(({ cause }) => cause)), new Set(['verifier']));
  });

  for (const [habit, source] of [
    ['lost-folder', 'String folder = "src/game/";'],
    ['windows-folder', 'new File(".\\\\maps\\\\cellar.txt");'],
  ]) {
    it(`puts its map where the source looks for one: ${source}`, async () => {
      const files = { 'Game.java': source, 'cellar.txt': 'name Cellar\nwin 1\n#####\n#.GE#\n#####' };
      assert.equal((await verifierFor(dungeon)(fakeDungeon([habit], 1, files))).status, 'passed');
    });
  }

  it('shows the try that got the furthest, if none got into a game', async () => {
    assert.match((await check(['needs-terminal'])).message, /> 1\n {2}There is no terminal\./);
  });

  it('takes no later map for a view that has the bot in its middle', () => {
    const view = '#####\n#P..#\n#.BG#\n#.E.#\n#####';
    const mapAfterItsTurn = '#####\n#P..#\n#..G#\n#.B.#\n#####';
    assert.equal(findView(`${view}\nThe bot moves.\n${mapAfterItsTurn}`), undefined);
  });

  it('gives the map and the conversation as evidence', async () => {
    const [{ message, file }] = (await check(['surplus-gold'], {}, ['surplus-gold'])).faults;
    assert.match(
      message,
      /^QUIT on the exit at \(\d+, \d+\), with 3 gold where 2 is needed, should win, but loses\.$/,
    );
    assert.match(
      file.text,
      /The map:\nname Proving Ground\nwin 2\n#+\n[^]*> PICKUP\n[^]*> QUIT\n {2}LOSE\n$/,
    );
  });

  it('shows the command before a long reply to LOOK', async () => {
    const [{ evidence }] = (await check(['never-ends', 'whole-map'], {}, ['quit-off-exit'])).faults;
    assert.deepEqual(
      evidence
        .at(-1)
        .lines.filter((line) => line.startsWith('>'))
        .slice(-2),
      ['> QUIT', '> LOOK'],
    );
  });

  it('finds the long step of a bot that moves only when the player does', async () => {
    const { faults } = await check(['moves-after-moves', 'leaps-after-moves'], {}, ['bot-step']);
    assert.match(faults[0].message, /never moves after a LOOK, but after one move it went two squares/);
  });

  it('tells a program once that it plays the other variant', async () => {
    const [{ message }, ...others] = (await check(['classic'])).faults;
    assert.match(message, /^The program plays the classic variant\..*--variant/);
    assert.deepEqual(others, []);
    assert.equal((await check(['classic'], { variant: ['classic'] })).status, 'passed');
  });

  it('says that a command is missing if it gets the reply to nonsense', async () => {
    const [{ message }] = (await check(['no-gold'])).faults;
    assert.equal(message, "There is no command GOLD: it gets 'That is no command.', just as XYZZY does.");
  });

  it('blames no rule on a program that plays a map which none of its files shows', async () => {
    const { status, rules } = await check(['own-map']);
    assert.equal(status, 'could-not-start');
    assert.deepEqual(new Set([...rules.values()].map(({ cause }) => cause)), new Set(['verifier']));
  });

  it('leaves a missing reply for review where only silence tells that a reply is over', async () => {
    assert.deepEqual(lost(await check(['mute-hello'])), ['hello']);
    assert.deepEqual(lost(await check(['mute-hello', 'unobservable'])), ['hello (verifier)']);
  });

  for (const [habit, options] of [
    ['password', { answer: ['doom', '{map}'] }],
    ['fixed-path', { 'map-at': ['levels/one.dat'] }],
  ]) {
    const flag = `--${Object.keys(options)[0]}`;
    it(`suggests ${flag} where it finds no way in, and takes it`, async () => {
      const { status, message } = await check([habit]);
      assert.deepEqual([status, message.includes(flag)], ['could-not-start', true]);
      assert.equal((await check([habit], options, ['move'])).rules.get('move').status, 'passed');
    });
  }
});
