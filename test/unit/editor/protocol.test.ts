import assert from 'node:assert/strict';
import * as v from 'valibot';
import { FromPainterSchema, FromPanelSchema } from '../../../src/protocol';

const size = { width: 1, height: 1 };
const WELL_FORMED = [
  [FromPanelSchema, { type: 'command', line: 'up' }],
  [FromPanelSchema, { type: 'walk', x: 0, y: 1 }],
  [FromPanelSchema, { type: 'undo' }],
  [FromPainterSchema, { type: 'route', shown: true }],
  [FromPainterSchema, { type: 'arrange', action: 'move', at: { x: 0, y: 1 } }],
  [FromPainterSchema, { type: 'showText', line: 3 }],
  [FromPainterSchema, { type: 'change', number: 1, size, change: { kind: 'paint', tile: 1, squares: [0] } }],
  [FromPainterSchema, { type: 'change', number: 1, size, change: { kind: 'resize', ...size } }],
  [FromPainterSchema, { type: 'change', number: 1, size, change: { kind: 'field', name: 'a', value: 'b' } }],
];

/** Each way to spoil one part of a message, at any depth. */
function spoilt(message) {
  return Object.entries(message).flatMap(([key, value]) =>
    [undefined, null, [{}], ...(typeof value === 'object' && !Array.isArray(value) ? spoilt(value) : [])].map(
      (bad) => ({ ...message, [key]: bad }),
    ),
  );
}

describe('Messages from a page', () => {
  it('are accepted when well formed, and refused with any one part spoilt', () => {
    for (const [schema, message] of WELL_FORMED) {
      assert.ok(v.is(schema, message), JSON.stringify(message));
      for (const bad of spoilt(message)) assert.ok(!v.is(schema, bad), JSON.stringify(bad));
    }
  });

  it('are refused for a value of the right type that makes no sense, and lose fields that only the palette may give', () => {
    for (const message of [
      { type: 'command', line: 'a\nb' },
      { type: 'constructor' },
      { type: 'walk', x: 0.5, y: 1 },
    ])
      assert.ok(!v.is(FromPanelSchema, message), JSON.stringify(message));
    assert.deepEqual(v.parse(FromPanelSchema, { type: 'save', path: '/etc/passwd' }), { type: 'save' });
  });
});
