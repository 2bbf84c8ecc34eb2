import assert from 'node:assert/strict';
import { recordPlayed } from '../../../src/recordings/played';
import { writeRecording } from '../../../src/recordings/write';
import { controllerOn } from '../../support/controller';
import { lines } from '../../support/games';

const MAP = lines('name Map', 'win 0', 'P.E#B');

describe("A panel's variant and bot", () => {
  const chosen = ({ history }) => Object.values(history.play.choices).join(' ');

  it('are picked for the same seed, and the game before can be returned to', () => {
    const { controller, act, enter } = controllerOn(MAP, { seed: 7 });
    enter('MOVE E');
    act('newGame', { choices: { variant: 'coursework' } });
    act('newGame', { choices: { bot: 'none' } });
    assert.deepEqual([chosen(controller), controller.history.options.seed], ['coursework none', 7]);
    act('back');
    assert.deepEqual([chosen(controller), controller.history.turns], ['classic chaser', 1]);
  });

  it('outlast Restart, New Game and an edit', () => {
    const { controller, act, enter, edit } = controllerOn(MAP);
    act('newGame', { choices: { bot: 'looter' } });
    act('restart');
    act('newGame');
    enter('MOVE E');
    edit(MAP.replace('E#', '.E#'));
    assert.deepEqual([chosen(controller), controller.history.turns], ['classic looter', 1]);
  });

  it('follow the settings at once before the first move, and after it at New Game', () => {
    const choices = { variant: 'coursework', bot: 'chaser' };
    const { controller, act, enter } = controllerOn(MAP, { choices });
    choices.bot = 'random';
    act('settingsChanged');
    assert.equal(chosen(controller), 'coursework random');
    enter('MOVE E');
    choices.bot = 'none';
    act('settingsChanged');
    assert.deepEqual([chosen(controller), controller.history.turns], ['coursework random', 1]);
    act('newGame');
    assert.equal(chosen(controller), 'coursework none');
  });

  it('have bests of their own', async () => {
    const { controller, act, enter, settle } = controllerOn(MAP);
    enter('MOVE E', 'MOVE E');
    await settle();
    act('newGame', { choices: { variant: 'coursework' } });
    enter('MOVE E', 'LOOK', 'MOVE E', 'QUIT');
    await settle();
    assert.match(JSON.stringify(controller.status), /4 steps, best 3".*Your best: 4 steps/);
  });

  it('are named in a recorded game, unless they are the defaults', () => {
    const recorded = (choices) => {
      const { history } = controllerOn(MAP, { choices }).controller;
      return writeRecording(recordPlayed(history, { name: 'a.dungeon', text: MAP }, 'a.dungeon')).split(
        '\nboard',
      )[0];
    };
    assert.equal(
      recorded({ variant: 'classic', bot: 'chaser' }),
      'mazetest 1\ngame: dungeon\nseed: 1\nrules: 1',
    );
    assert.equal(recorded({ bot: 'none' }), 'mazetest 2\ngame: dungeon\nseed: 1\nrules: 1\nbot: none');
  });
});
