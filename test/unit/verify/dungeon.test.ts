import assert from 'node:assert/strict';
import { verifierFor } from '../../../src/verify/verify';
import { fakeDungeon } from '../../support/fake-dungeon';
import { dungeon } from '../../support/games';

const check = (words, options = {}, rules = undefined) =>
  verifierFor(dungeon, { options, rules })(fakeDungeon(words, 1));
const blamed = ({ faults }) => faults.map(({ rule }) => rule);

describe('Verifying a dungeon program', () => {
  for (const { id } of dungeon.exercise.rules) {
    it(`reports a fault in '${id}', and no other`, async () => {
      assert.deepEqual(blamed(await check([id])), [id]);
    });
  }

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

  it('blames nothing for a reply that it cannot read, and shows the reply', async () => {
    const { status, rules } = await check(['no-gold'], {}, ['gold']);
    assert.deepEqual(
      [status, rules.get('gold')],
      [
        'passed',
        {
          status: 'not-checked',
          cause: 'verifier',
          reason: "The reply to GOLD could not be read: 'That is no command.'",
        },
      ],
    );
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
