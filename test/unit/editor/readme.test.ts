import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { version } from '../../../package.json';
import { ROOT } from '../../support/paths';

describe("The README's commands", () => {
  const readme = fs.readFileSync(path.join(ROOT, 'README.md'), 'utf8');
  const commands = readme.match(/(?<=^```sh\n)[^`]*(?=\n```)/gm).flatMap((block) => block.split('\n'));

  it('use nothing that a Unix shell, PowerShell 5.1 and cmd read differently', () => {
    assert.deepEqual(
      commands.filter((command) => /[^\w ./"-]| -- /.test(command)),
      [],
    );
  });

  it('do not depend on the version', () => {
    assert.deepEqual(
      commands.filter((command) => command.includes(version)),
      [],
    );
  });
});
