import assert from 'node:assert/strict';
import { UserError } from '../../../src/core/user-error';
import { PagePresenter } from '../../../src/session/presenter';
import { controllerOn } from '../../support/controller';
import { lines } from '../../support/games';

const YARD = lines('2 6 0 2', '&  @', '5 # ');
const RESULT = {
  status: { tone: 'good', headline: 'Right.', details: '' },
  routes: { own: [], best: [] },
  evidence: [],
};
const start = ({ act }, run) => act('solver', { job: { command: 'solve', run } });

describe("A solver's card", () => {
  it("sets the player's game aside, and sends its routes again to a page that is rebuilt", async () => {
    const game = controllerOn(YARD);
    const sent = [];
    const presenter = new PagePresenter(game.controller, 'key', (message) => {
      if (message.type === 'solverRoutes') sent.push(message.routes);
    });
    presenter.connect();
    game.enter('down');
    await start(game, async () => RESULT);
    presenter.connect();
    assert.deepEqual([game.place(), sent], [{ x: 0, y: 0 }, [RESULT.routes, RESULT.routes]]);
    await start(game, async () => RESULT);
    game.act('back');
    assert.deepEqual([game.place(), sent.at(-1)], [{ x: 0, y: 1 }, undefined]);
  });

  it('ends the solver with whatever ends a watch, and drops its late verdict', async () => {
    const enders = [
      ({ controller }) => controller.dispose(),
      ({ enter }) => enter('down'),
      ({ act }) => act('stop'),
      ({ act }) => act('solve'),
      ({ edit }) => edit(lines('2 6 0 1', '& @')),
    ];
    for (const end of enders) {
      const game = controllerOn(YARD);
      const done = start(
        game,
        (signal) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(RESULT))),
      );
      assert.equal(game.controller.status.solver.tone, 'running');
      await end(game);
      await done;
      assert.equal(game.controller.status.solver, undefined);
    }
  });

  it('says why a solver cannot be started', async () => {
    const game = controllerOn(YARD);
    await start(game, () => Promise.reject(new UserError('There is no folder.')));
    assert.equal(game.controller.status.solver.details, 'There is no folder.');
  });
});
