import assert from 'node:assert/strict';
import { PagePresenter } from '../../../src/session/presenter';
import { controllerOn } from '../../support/controller';
import { lines } from '../../support/games';

const HALL = lines('3 9 0 2', '&  @', ' 5  ');

describe("A panel's controller", () => {
  it('plays, undoes, redoes and restarts, and its status follows', () => {
    const { controller, act, enter, place } = controllerOn(HALL);
    const can = () => [controller.status.canUndo, controller.status.canRedo];
    enter('right', 'status', 'right');
    assert.deepEqual([place().x, can()], [2, [true, false]]);
    act('undo');
    assert.deepEqual([place().x, can()], [1, [true, true]]);
    act('restart');
    assert.deepEqual([place().x, can(), controller.log.entries], [0, [false, true], []]);
    act('redo');
    act('redo');
    assert.deepEqual([place().x, can()], [2, [true, false]]);
  });

  it('says once that the game is over, and still prints', () => {
    const { controller, enter } = controllerOn(lines('3 9 0 1', '&@ '));
    enter('right', 'right', 'right', 'status');
    assert.deepEqual(
      controller.log.entries.map(({ text }) => text.slice(0, 9)),
      ['Moved to ', 'The game ', 'Number of'],
    );
    assert.equal(controller.history.turns, 1);
  });

  it('walks to a square in a clear straight line only', () => {
    const { act, place } = controllerOn(HALL);
    act('walk', { x: 2, y: 1 });
    assert.deepEqual(place(), { x: 0, y: 0 });
    act('walk', { x: 2, y: 0 });
    assert.deepEqual(place(), { x: 2, y: 0 });
  });

  it('gives a hint without moving, and hints add up to a win', async () => {
    const { controller, act, enter, place } = controllerOn(HALL);
    assert.equal(await act('hint'), 'right');
    assert.deepEqual(
      [controller.status.remark, controller.status.hint, place()],
      ['Hint: Move Right. 3 steps to go.', { x: 1, y: 0 }, { x: 0, y: 0 }],
    );
    enter('down');
    assert.equal(controller.status.hint, undefined);
    for (let hint = await act('hint'); hint; hint = await act('hint')) enter(hint);
    assert.deepEqual([controller.status.ending.won, controller.history.turns], [true, 5]);
  });

  it('plays a solution on a timer, which pauses, steps both ways and stops at the end', async () => {
    const { controller, act, tick, running } = controllerOn(HALL);
    await act('solve', { goal: 'gold' });
    assert.deepEqual(controller.status.playback, { title: 'Most gold: 5 steps, 5 gold', playing: true });
    tick();
    tick();
    act('undo');
    tick();
    assert.deepEqual([controller.history.turns, controller.status.playback.playing], [1, false]);
    act('redo');
    act('pause');
    for (let step = 0; step < 3; step++) tick();
    assert.deepEqual([controller.status.ending.won, running()], [true, []]);
  });

  it('keeps a route when the game is undone past its start, and rejoins it', async () => {
    const { controller, act, enter } = controllerOn(HALL);
    enter('down');
    await act('solve');
    act('undo');
    for (let step = 0; step < 5; step++) act('redo');
    assert.equal(controller.status.ending.won, true);
  });

  it('pauses a recorded game where it prints something else', async () => {
    const { controller, act, tick } = controllerOn(HALL);
    const steps = [
      { command: '' },
      { command: 'right', text: 'Moved to (1, 0).\n' },
      { command: 'down', text: 'Moved.\n' },
      { command: 'up' },
    ];
    await act('showSteps', { title: 'Test', steps, playing: true });
    for (let step = 0; step < 4; step++) tick();
    assert.deepEqual(
      [controller.history.turns, controller.log.entries.at(-1).text],
      [2, 'This differs from what was recorded:\nMoved.\n'],
    );
  });

  it("shows a search's progress, and drops the search when the player moves", async () => {
    const { controller, host, act, enter, tick, running } = controllerOn(HALL);
    let open;
    host.gate = new Promise((resolve) => (open = resolve));
    const solving = act('solve');
    tick();
    assert.equal(controller.status.searching, 'Searching for 0 s');
    enter('down');
    open();
    assert.deepEqual(
      [await solving, controller.status.searching, controller.guide.route, running()],
      [undefined, undefined, undefined, []],
    );
  });

  it('says when the game is lost for sure, and why there is no hint', async () => {
    const { controller, act, enter, settle } = controllerOn(lines('3 3 0 1', ' & @'));
    enter('left');
    await settle();
    assert.equal(controller.status.remark, 'This game can no longer be won.');
    assert.equal(await act('hint'), undefined);
    assert.match(controller.status.remark, /^There is no way to win from here\..*1 step is missing/);
    act('undo');
    await settle();
    assert.equal(controller.status.remark, undefined);
  });

  it('holds the moves that an edit cuts off, and plays them again after the next', () => {
    const { controller, enter, edit, place } = controllerOn(HALL);
    enter('right', 'right');
    edit(HALL.replace('&  @', '& #@'));
    assert.deepEqual([place().x, controller.status.remark.slice(0, 15)], [1, '1 later command']);
    edit(HALL);
    assert.deepEqual([place().x, controller.status.remark], [2, undefined]);
  });

  it('stops its timers when it is disposed', async () => {
    const { controller, act, running } = controllerOn(HALL);
    await act('solve');
    assert.equal(running().length, 1);
    controller.dispose();
    assert.deepEqual(running(), []);
  });
});

describe('A route that is shown', () => {
  it('stays while the player walks it, and hints follow it', async () => {
    const { controller, act, enter } = controllerOn(HALL);
    const { commands } = await act('solve', { goal: 'gold' });
    for (const command of commands) {
      assert.equal(await act('hint'), command);
      enter(command.toUpperCase());
      assert.deepEqual(controller.status.playback, { title: 'Most gold: 5 steps, 5 gold', playing: false });
    }
    assert.equal(controller.status.ending.won, true);
  });

  it('stays when the player strays, and is rejoined by undo or found again by a hint', async () => {
    const { controller, act, enter } = controllerOn(HALL);
    const { commands } = await act('solve', { goal: 'gold' });
    enter('up');
    assert.match(controller.status.remark, /left the route/);
    act('undo');
    assert.deepEqual([controller.status.remark, await act('hint')], [undefined, commands[0]]);
    enter('right', 'right');
    await act('hint');
    assert.deepEqual(controller.status.playback, { title: 'Most gold: 5 steps, 5 gold', playing: false });
  });

  it('starts from the beginning once the game has ended, and the finished game can be had back', async () => {
    const { controller, act, enter } = controllerOn(HALL);
    enter('up', 'up', 'up');
    assert.equal((await act('solve')).commands.length, 3);
    assert.deepEqual([controller.history.turns, controller.status.ending], [0, undefined]);
    act('back');
    assert.deepEqual([controller.history.turns, controller.status.ending.won], [3, false]);
  });

  it("sets the player's own run aside, but not an earlier playback", async () => {
    const { controller, act, enter, tick } = controllerOn(HALL);
    enter('down', 'right');
    for (const title of ['Line 1', 'Line 2']) {
      await act('showSteps', { title, steps: [{ command: 'right' }], playing: true });
      tick();
    }
    act('undo');
    act('undo');
    assert.deepEqual(
      [controller.history.progress.done, controller.status.canGoBack],
      [['down', 'right'], false],
    );
  });
});

describe('A game that is set aside', () => {
  const playLine = async ({ act, tick }) => {
    await act('showSteps', { title: 'Line', steps: [{ command: 'right' }], playing: true });
    tick();
  };

  it('is set aside again each time, also when it began with a playback or waits in Redo', async () => {
    const game = controllerOn(HALL);
    await playLine(game);
    game.enter('down');
    for (const before of ['describe', 'describe', 'restart']) {
      game.act(before);
      await playLine(game);
      game.act('back');
    }
    game.act('redo');
    game.act('redo');
    assert.deepEqual(game.controller.history.progress.done, ['right', 'down']);
  });

  it('changes places with a game that has moves of its own, and a held Undo does not bring it back', () => {
    const { controller, act, enter } = controllerOn(HALL);
    enter('down');
    act('newGame');
    enter('right', 'right');
    for (let press = 0; press < 5; press++) act('undo');
    assert.deepEqual([controller.history.progress.ahead.length, controller.status.canGoBack], [2, true]);
    act('back');
    assert.deepEqual(controller.history.progress.done, ['down']);
    act('back');
    assert.equal(controller.history.progress.ahead.length, 2);
  });

  it('is cut off where an edit has since put a wall', () => {
    const { controller, act, enter, edit } = controllerOn(HALL);
    enter('right', 'right');
    act('newGame');
    edit(HALL.replace('&  @', '& #@'));
    act('undo');
    assert.deepEqual([controller.history.turns, controller.history.cutOffSteps], [1, 1]);
  });
});

describe('A win', () => {
  it("is set against the best possible and the player's own best, and offers the next board", async () => {
    const { controller, act, enter, settle } = controllerOn(HALL);
    enter('down', 'right', 'right', 'right', 'up');
    await settle();
    assert.deepEqual(controller.status.results, [
      '5 steps, best 3; 5 gold, best 5',
      'Your best: 5 steps; 5 gold',
    ]);
    act('restart');
    assert.deepEqual([controller.status.results, controller.status.nextBoard], [[], undefined]);
    enter('right', 'right', 'right');
    await settle();
    assert.deepEqual(controller.status.results, [
      '3 steps, best 3; 0 gold, best 5',
      'Your best: 3 steps; 5 gold',
    ]);
    assert.equal(controller.status.nextBoard, 'next.maze');
  });

  it("is not the player's own if a playback helped, and mentions no gold on a board without any", async () => {
    const { controller, act, enter, tick, settle } = controllerOn(lines('3 9 0 1', '& @'));
    await act('solve');
    tick();
    enter('right');
    await settle();
    assert.deepEqual(controller.status.results, ['2 steps, best 2']);
  });
});

describe('A board whose file is written again', () => {
  const [first, second] = [lines('name A', 'win 0', 'P....E#B'), lines('name A', 'win 0', '..P..E#B')];

  it('starts afresh if it starts somewhere else, and the old game returns with the old text', () => {
    const { controller, enter, edit, place } = controllerOn(first);
    enter('MOVE E');
    edit(second, true);
    assert.deepEqual([place().x, controller.history.turns, controller.status.canGoBack], [2, 0, true]);
    assert.match(controller.log.entries.at(-1).text, /written again/);
    edit(first, true);
    assert.deepEqual([place().x, controller.history.turns], [1, 1]);
  });

  it('keeps the moves if the same change was typed, and says that the start has moved', () => {
    const { controller, enter, edit, place } = controllerOn(first);
    enter('MOVE E');
    edit(second);
    assert.deepEqual(
      [place().x, controller.log.entries.at(-1).text],
      [3, 'The edit moved the start of this game.'],
    );
  });
});

describe("A panel's presenter", () => {
  it('sends nothing to a hidden page, the whole game when it is ready, and then only changes', async () => {
    const { controller, act, enter } = controllerOn(HALL);
    const sent = [];
    const presenter = new PagePresenter(controller, 'key', (message) => sent.push(message));
    const taken = () => sent.splice(0).map(({ type, squares, log }) => [type, squares?.length, log?.length]);
    enter('right');
    presenter.focus();
    assert.deepEqual(taken(), []);
    presenter.connect();
    enter('down');
    assert.deepEqual(taken(), [
      ['show', undefined, 1],
      ['focus', undefined, undefined],
      ['update', 2, 1],
    ]);

    await act('solve');
    presenter.disconnect();
    sent.length = 0;
    presenter.connect();
    assert.deepEqual(sent.at(-1), { type: 'route', corners: controller.guide.route.drawing.corners });
    act('stop');
    assert.deepEqual(sent.at(-1), { type: 'route', corners: [] });
  });

  it('does not give the keyboard to a page that the user left while it loaded', () => {
    const sent = [];
    const presenter = new PagePresenter(controllerOn(HALL).controller, 'key', ({ type }) => sent.push(type));
    presenter.focus();
    presenter.connect(false);
    presenter.connect(true);
    assert.deepEqual(sent, ['show', 'show']);
  });
});
