import assert from 'node:assert/strict';
import { eventually } from '../../support/wait';

describe("The tests' wait", () => {
  it('goes on through a false result and a failed assertion', async () => {
    const turns = [() => false, () => assert.fail(), () => 'done'];
    assert.equal(await eventually(() => turns.shift()()), 'done');
  });

  it('ends at any other error, though the next try would pass', async () => {
    const turns = [() => JSON.parse('{'), () => 'done'];
    await assert.rejects(
      eventually(() => turns.shift()()),
      SyntaxError,
    );
  });
});
