import assert from 'node:assert/strict';
import { localProgram } from '../../src/node/local-program';
import { folderWith } from '../support/paths';
import { itUnless } from '../support/platforms';

/** Starts a command, sends it each line in turn, and returns the state and the text of each reply. */
async function replies(command, lines, patience = {}) {
  const conversation = localProgram(command, { cwd: folderWith(), timeoutSeconds: 10 }).start();
  const found = [];
  try {
    for (const line of [undefined, ...lines]) {
      if (line !== undefined) conversation.send(`${line}\n`);
      const usual = { limitMs: 10_000, cpuMs: 10_000, silenceMs: () => 5000 };
      const { state, text } = await conversation.reply({ ...usual, ...(line && patience) });
      found.push(`${state}: ${text}`);
    }
    return found;
  } finally {
    await conversation.close();
  }
}

const shell = (script) => ['/bin/sh', '-c', script];

itUnless(
  process.platform !== 'linux',
  'Only Linux tells that a program waits.',
  describe,
)('A reply', () => {
  it('is over when the program reads again, however long it pauses, and even if it is empty', async () => {
    const script = 'printf "> "; read a; printf "$a"; sleep 1.2; printf "!"; read b; read c; printf "$b$c"';
    assert.deepEqual(await replies(shell(script), ['x', 'y', 'z']), [
      'waiting: > ',
      'waiting: x!',
      'waiting: ',
      'ended: yz',
    ]);
  });

  it('is not over while an event loop has a timer set', async () => {
    const script =
      "process.stdin.on('data', () => { console.log(1); setTimeout(() => console.log(2), 300); })";
    assert.deepEqual(await replies([process.execPath, '-e', script], ['x']), [
      'waiting: ',
      'waiting: 1\n2\n',
    ]);
  });

  it('is a hang once a loop has used up its processor time, or a sleep the time limit', async () => {
    const hung = ['waiting: ', 'hung: '];
    assert.deepEqual(await replies(shell('read a; while :; do :; done'), ['x'], { cpuMs: 100 }), hung);
    assert.deepEqual(await replies(shell('read a; sleep 60'), ['x'], { limitMs: 200 }), hung);
  });
});
