import { assert } from 'chai';
import { EASY, place } from './editor';
import { runTestFile, TEST } from './recorded.test';

describe('The web extension host', () => {
  it('is what runs these tests, and says that it cannot run a program', async () => {
    assert.isFunction(globalThis.importScripts);
    const at = await place({ 'a.maze': EASY, 'a.mazetest': TEST });
    assert.include((await runTestFile(at('a.mazetest'), true)).message, 'Programs cannot run in a browser');
  });
});
