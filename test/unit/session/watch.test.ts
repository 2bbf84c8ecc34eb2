import assert from 'node:assert/strict';
import { PagePresenter } from '../../../src/session/presenter';
import { Tints } from '../../../src/webview/board/tints';
import { controllerOn } from '../../support/controller';
import { dungeon, lines } from '../../support/games';
import { scripted } from '../../support/live-program';

const YARD = lines('2 6 0 2', '&  @', '5 # ');
const SOLVER = [
  'mark 0 0 a\nmark 1 0\n',
  { errors: 'Fou' },
  { errors: 'nd it\nbye' },
  'mark 0 0 b\nright\nstatus\nright\nright\n',
];
const FOR_EVER = new Promise(() => undefined);

/** Starts a program, with a page that keeps the marks it is sent. */
async function watching(pieces, text = YARD, before = undefined) {
  const game = controllerOn(text);
  const tints = new Tints();
  const sizes = [];
  const presenter = new PagePresenter(game.controller, 'key', (message) => {
    if (message.type === 'show') tints.update(0, []);
    if (message.type !== 'tints') return;
    tints.update(message.kept, message.added);
    sizes.push(message.added.length);
  });
  presenter.connect();
  before?.(game);
  const program = scripted(pieces);
  game.act('watch', { program });
  await game.settle();
  const playOut = () => {
    let ticks = 0;
    for (; game.running().length > 0; ticks++) game.tick();
    return ticks;
  };
  return { ...game, program, tints, sizes, presenter, playOut, status: () => game.controller.status };
}

describe('Watching a program', () => {
  it('plays its marks and moves, shows its standard error, and ends with the review', async () => {
    const { controller, tints, status, playOut, act, place } = await watching(SOLVER);
    assert.ok(tints.isEmpty);
    playOut();
    assert.deepEqual([tints.at(0), tints.at(1).strength], [{ strength: 1, label: 'b' }, 2 / 3]);
    assert.deepEqual(
      controller.log.entries.filter(({ fromProgram }) => fromProgram).map(({ text }) => text),
      ['Found it\n', 'bye\n'],
    );
    assert.equal(status().ending.won, true);
    assert.deepEqual(status().results, ['3 steps, best 3; 0 gold, best 5']);
    act('showMove', status().watch.mistakes[0]);
    assert.deepEqual([place(), status().hint, status().ending], [{ x: 1, y: 0 }, { x: 1, y: 0 }, undefined]);
    assert.match(status().remark, /^After move 1, 'right', a win with 5 gold/);
    act('skip');
    playOut();
    act('pause');
    assert.deepEqual([place(), tints.isEmpty, status().playback.playing], [{ x: 0, y: 0 }, true, true]);
  });

  it('steps back through exactly what it stepped forward through', async () => {
    const inDungeon = ['LOOK\nmark 1 0 x\nMOVE E\nHELP\nmark 1 0 y\nMOVE S\nPICKUP\n'];
    for (const script of [[SOLVER], [inDungeon, dungeon.format.defaultBoard]]) {
      const { controller, tints, status, act, running } = await watching(...script);
      const look = () => {
        const { view, history } = controller;
        const squares = Array.from({ length: view.width * view.height }, (_, square) => square);
        return [
          history.progress.done,
          view.actors,
          squares.map((square) => [view.tileAt(square), tints.at(square)]),
        ];
      };
      for (let round = 0; round < 2; round++) {
        const seen = [];
        for (; status().canRedo; act('redo')) seen.push(look());
        assert.ok(seen.length >= 5);
        for (const before of seen.reverse()) {
          act('undo');
          assert.deepEqual(look(), before);
        }
        assert.deepEqual([status().canUndo, running()], [false, []]);
      }
    }
  });

  it('pauses, goes faster, and keeps the speed for the next run', async () => {
    const slow = (await watching(SOLVER)).playOut();
    const { act, running, playOut, status } = await watching(SOLVER);
    act('pause');
    act('speed', { speed: 4 });
    assert.deepEqual(running(), []);
    act('pause');
    assert.ok(playOut() < slow / 3);
    act('watch', { program: scripted([]) });
    assert.equal(status().watch.speed, 4);
  });

  it('sends 100,000 marks to the page in small parts, and again to a page that is rebuilt', async () => {
    const { act, playOut, sizes, presenter, status } = await watching([
      `${'mark 1 0\n'.repeat(100_000)}right\n`,
    ]);
    act('skip');
    playOut();
    assert.equal(
      sizes.reduce((sum, size) => sum + size),
      100_000,
    );
    assert.ok(Math.max(...sizes) < 10_000);
    assert.match(status().ending.headline, /ended after 1 command/);
    presenter.connect();
    assert.equal(sizes.at(-1), 100_000);
  });

  it('tells of a fault before the playback has come to it', async () => {
    const { status, playOut } = await watching(['right\nleft\nOops\n']);
    assert.match(status().watch.fault, /'Oops'/);
    playOut();
    assert.deepEqual([status().watch.fault, status().ending.won], [undefined, false]);
    assert.match(status().ending.headline, /'Oops'/);
  });

  it('compares nothing for a run that ends in an error', async () => {
    const { status, playOut } = await watching(['right\nleft\nOops\n']);
    playOut();
    assert.deepEqual([status().results, status().watch.mistakes], [[], []]);
  });

  it('first stops the program and keeps its record, and then leaves the run', async () => {
    const { act, program, settle, status, playOut, tints, place, tick } = await watching([
      'mark 1 0\nright\n',
      FOR_EVER,
    ]);
    tick();
    assert.equal(status().playback.title, 'Waiting for the program');
    act('stop');
    await settle();
    assert.deepEqual(
      [program.isRunning, playOut(), status().ending.headline],
      [false, 0, 'You stopped the program.'],
    );
    act('stop');
    assert.deepEqual(
      [status().watch, status().ending, tints.isEmpty, place()],
      [undefined, undefined, true, { x: 1, y: 0 }],
    );
  });

  it('ends the program with whatever ends the run', async () => {
    const enders = [
      ({ controller }) => controller.dispose(),
      ({ enter }) => enter('down'),
      ({ act }) => act('restart'),
      ({ act }) => act('solve'),
      ({ act }) => act('watch', { program: scripted([]) }),
      ({ edit }) => edit(lines('2 6 0 1', '& @')),
    ];
    for (const end of enders) {
      const game = await watching(['mark 1 0\n', FOR_EVER]);
      game.tick();
      assert.deepEqual([game.program.isRunning, game.tints.isEmpty], [true, false]);
      await end(game);
      await game.settle();
      assert.equal(game.program.isRunning, false);
      assert.equal(game.controller.watch?.tints.count ?? 0, 0);
    }
  });

  it("sets the player's game aside, and does not count a win as theirs", async () => {
    const { act, playOut, place, enter, settle, status } = await watching(SOLVER, YARD, (game) =>
      game.enter('down'),
    );
    playOut();
    act('showMove', { move: 2 });
    enter('right');
    await settle();
    assert.deepEqual(status().results, ['3 steps, best 3; 0 gold, best 5']);
    act('back');
    assert.deepEqual(place(), { x: 0, y: 1 });
  });
});
