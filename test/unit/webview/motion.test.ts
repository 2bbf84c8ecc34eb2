import assert from 'node:assert/strict';
import { Motion } from '../../../src/webview/board/motion';

const actor = (x, y, heading = 0) => ({ tile: 40, x, y, heading });

/** Returns a motion whose turn was taken at time 0. */
function moving(from, to, effect = undefined) {
  const motion = new Motion();
  motion.jumpTo(from);
  motion.moveTo(to, effect, 0);
  return motion;
}

describe('Motion', () => {
  it('shows a step in the first frame, and ends exactly on the new square', () => {
    const motion = moving([actor(1, 1)], [actor(2, 1)]);
    const [first, later] = [0, 30].map((now) => motion.figures(now)[0].x);
    assert.ok(1 < first && first < later && later < 2, `${first}, then ${later}`);
    assert.deepEqual([motion.isOver(30), motion.isOver(100)], [false, true]);
    assert.deepEqual(motion.figures(100), [actor(2, 1)]);
  });

  it('does not slide an actor that is new, or that moved more than a square', () => {
    const actors = [actor(5, 1), actor(7, 7)];
    assert.deepEqual(moving([actor(1, 1)], actors).figures(0), actors);
  });

  it('turns the shorter way', () => {
    const heading = (from, to) => moving([actor(0, 0, from)], [actor(0, 0, to)]).figures(29)[0].heading;
    assert.deepEqual([heading(0, 1), heading(3, 0), heading(0, 3)], [0.75, -0.25, 3.25]);
  });

  it('cuts an animation short at the next turn, but not at an update that moves nothing', () => {
    const motion = moving([actor(1, 1)], [actor(2, 1)]);
    const midway = motion.figures(10);
    motion.moveTo([actor(2, 1)], undefined, 10);
    assert.deepEqual(motion.figures(10), midway);
    motion.moveTo([actor(2, 2)], undefined, 10);
    assert.equal(motion.figures(10)[0].x, 2);
  });

  it('leans only the player into a bump, and brings it back', () => {
    const actors = [actor(1, 1), actor(3, 3)];
    const motion = moving(actors, actors, { kind: 'bump', direction: 3 });
    assert.deepEqual(motion.figures(64), [actor(0.78, 1), actor(3, 3)]);
    assert.deepEqual(motion.figures(200), actors);
  });

  it("floats a gain up from the player's square for a while", () => {
    const motion = moving([actor(1, 1)], [actor(2, 1)], { kind: 'gain', amount: 7 });
    assert.deepEqual(motion.gain(259), { x: 2, y: 1, amount: 7, progress: 0.5 });
    assert.deepEqual([motion.gain(600), motion.isOver(600)], [undefined, true]);
  });

  it('stops every animation at a jump', () => {
    const motion = moving([actor(1, 1)], [actor(2, 1)], { kind: 'gain', amount: 7 });
    motion.jumpTo([actor(1, 1)]);
    assert.deepEqual([motion.figures(1), motion.gain(1), motion.isOver(1)], [[actor(1, 1)], undefined, true]);
  });
});
