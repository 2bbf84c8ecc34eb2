import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { CLI, folderWith } from '../support/paths';
import { isWine, itUnless } from '../support/platforms';

const node = (args, input) => execFileSync(process.execPath, args, { input, encoding: 'utf8' });

describe("The command's start", () => {
  const itUnlessWine = itUnless(isWine, "Wine's Node did not make the build, and takes no Unix pipes.");

  itUnlessWine('uses the code that the build compiled', () => {
    const script = `console.log(require(${JSON.stringify(CLI)}).script.cachedDataRejected)`;
    assert.match(node(['-', '--version'], script), /^false\n/);
  });

  itUnlessWine('does without that code if it is unusable or missing', () => {
    const copy = folderWith();
    fs.cpSync(path.dirname(CLI), copy, { recursive: true });
    const cache = path.join(
      copy,
      fs.readdirSync(copy).find((name) => name.endsWith('.cache')),
    );
    const play = () => node([path.join(copy, 'cli.js'), 'play', 'DEFAULT'], 'left');
    fs.writeFileSync(cache, 'Not compiled code.'.repeat(10));
    assert.match(play(), /^Moved to \(6, 0\)/);
    fs.rmSync(cache);
    assert.match(play(), /^Moved to \(6, 0\)/);
  });

  itUnlessWine('reads lines and line breaks that arrive in parts', async () => {
    const child = spawn(process.execPath, [CLI, 'play', 'DEFAULT']);
    const replies = [];
    for (const part of ['left\r', '\nright\nle', 'ft\r\nrig']) {
      child.stdin.write(part);
      replies.push(String(await once(child.stdout, 'data')));
    }
    child.stdin.end('ht');
    replies.push((await child.stdout.toArray()).join(''));
    const [left, right] = ['Moved to (6, 0).\n', 'Moved to (7, 0).\n'];
    assert.deepEqual(replies, [left, right, left, `${right}You did not complete the game.\n`]);
  });
});
