import assert from 'node:assert/strict';
import { windowsNameError } from '../../../src/node/windows-names';

describe('File names on Windows', () => {
  it('refuses the names of devices, in any case and folder and with any extension', () => {
    for (const name of ['con', 'NUL.txt', 'com1', 'C:\\saves\\Lpt9.turtle.json', 'a/aux .maze', 'CONOUT$'])
      assert.match(windowsNameError(name), /reserves the name/, name);
  });

  it('refuses names that Windows cannot hold', () => {
    for (const name of ['a?.maze', 'ab:c', 'a|b', '"a"', '<a>', 'a*', 'a\x1b', 'a.', 'a '])
      assert.match(windowsNameError(name), /cannot/, name);
  });

  it('takes names that only look like those', () => {
    for (const name of ['console', 'com10', 'my.con', 'C:\\a.maze', 'C:a.maze', '..\\Müller (2).maze', '.a'])
      assert.equal(windowsNameError(name), undefined, name);
  });
});
