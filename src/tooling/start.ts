// `npm start`: opens VS Code on the sample boards, with the extension installed in a profile of its own.

import { randomBytes } from 'node:crypto';
import spawn from 'cross-spawn';
import { findEditor, NO_WELCOME } from './editor';
import { PLAYGROUND } from './playground';
import { ENVIRONMENT, installExtension, lastingProfileFolder, makeProfile } from './profile';
import { startServer } from './server';

async function main(): Promise<void> {
  const editor = await findEditor();
  const profile = makeProfile(lastingProfileFolder());
  installExtension(editor, profile);
  if (editor.kind === 'desktop') {
    console.log(`Opening ${PLAYGROUND} in ${editor.name}`);
    const args = [...profile, ...NO_WELCOME, '--new-window', PLAYGROUND];
    const { status } = spawn.sync(editor.command[0], args, { env: ENVIRONMENT, stdio: 'inherit' });
    if (status !== 0) throw new Error('VS Code did not open.');
    return;
  }
  const password = process.env.PASSWORD || randomBytes(9).toString('base64url');
  const start = (port: number): ReturnType<typeof startServer> =>
    startServer(editor, [...profile, PLAYGROUND], { port, password });
  // The browser keeps open tabs and games by address, so the same port is tried first each time.
  const { address } = await start(Number(process.env.PORT ?? 8790)).catch(() => start(0));
  console.log(
    `\n${editor.name} is running. Press Ctrl+C to stop it.\n\n  Address:  http://${address}/?folder=${encodeURI(PLAYGROUND)}\n  Password: ${password}\n`,
  );
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
