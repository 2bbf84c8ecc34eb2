import assert from 'node:assert/strict';
import { Camera } from '../../../src/webview/board/camera';

const VIEW = { width: 616, height: 416 };
const LARGE = { width: 1000, height: 1000 };

function framed(board, { view = VIEW, margin = 0, pixelRatio = 1, zoom = 1 } = {}) {
  const camera = new Camera();
  camera.zoom = zoom;
  camera.frame(view, board, margin, pixelRatio);
  return camera;
}

const placing = ({ left, top, size }) => ({ left, top, size });

describe('The camera', () => {
  it('fits a small board, and centres it', () => {
    const camera = framed({ width: 20, height: 10 });
    assert.deepEqual(placing(camera), { left: 8, top: 58, size: 30 });
    assert.equal(camera.overflows, false);
    assert.deepEqual(camera.visible, { from: { x: 0, y: 0 }, to: { x: 20, y: 10 } });
  });

  it('does not blow a tiny board up to fill the view', () => {
    assert.equal(framed({ width: 2, height: 1 }).size, 80);
  });

  it("fits the player's surroundings under fog, unless the whole board is larger", () => {
    assert.equal(framed({ ...LARGE, sightRadius: 2 }).size, 52);
    assert.equal(framed({ width: 4, height: 4, sightRadius: 2 }).size, 80);
  });

  it('leaves a margin around the board', () => {
    assert.deepEqual(placing(framed({ width: 18, height: 8 }, { margin: 1 })), {
      left: 38,
      top: 88,
      size: 30,
    });
  });

  it('keeps to whole device pixels at a fractional pixel ratio', () => {
    const camera = framed({ width: 21, height: 11 }, { view: { width: 925, height: 625 }, pixelRatio: 1.5 });
    assert.deepEqual(placing(camera), { left: 22, top: 82, size: 42 });
  });

  it('shows no more squares of a large board than fill the view', () => {
    const camera = framed(LARGE);
    camera.centre({ x: 500, y: 500 });
    assert.equal(camera.overflows, true);
    assert.deepEqual(camera.visible, { from: { x: 486, y: 490 }, to: { x: 514, y: 510 } });
  });

  it('converts between squares and pixels', () => {
    const camera = framed({ width: 20, height: 10 });
    assert.deepEqual(camera.toCanvas({ x: 3, y: 2.5 }), { x: 98, y: 133 });
    assert.deepEqual(camera.toBoard({ x: 98, y: 133 }), { x: 3, y: 2.5 });
  });

  it('zooms about the middle of the view, within limits', () => {
    const camera = framed(LARGE);
    camera.centre({ x: 300, y: 700 });
    camera.zoom = 2;
    camera.frame(VIEW, LARGE, 0, 1);
    assert.equal(camera.size, 44);
    assert.deepEqual(camera.toBoard({ x: 308, y: 208 }), { x: 300, y: 700 });
    assert.deepEqual([framed(LARGE, { zoom: 100 }).size, framed(LARGE, { zoom: 0.01 }).size], [160, 6]);
  });

  it('stops scrolling at the edges, unless it is given headroom', () => {
    const camera = framed(LARGE);
    camera.pan(1e6, 1e6);
    assert.deepEqual(camera.toCanvas({ x: 1000, y: 1000 }), { x: 608, y: 408 });
    camera.pan(-1e6, -1e6);
    assert.deepEqual([camera.left, camera.top], [8, 8]);
    camera.pan(0, -500, 100);
    assert.equal(camera.top, 108);
  });

  it('follows a square only once it leaves the middle third', () => {
    const camera = framed(LARGE);
    camera.centre({ x: 500, y: 500 });
    const before = placing(camera);
    camera.follow({ x: 503, y: 498 });
    assert.deepEqual(placing(camera), before);
    camera.follow({ x: 520, y: 500 });
    assert.deepEqual(camera.toCanvas({ x: 520.5, y: 500 }), { x: Math.round((2 * 616) / 3), y: 208 });
  });
});
