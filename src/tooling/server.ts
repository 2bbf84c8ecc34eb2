import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Editor } from './editor';
import { ENVIRONMENT } from './profile';

/** Starts code-server on the loopback address, and on any free port by default. It has no password unless one is given. */
export async function startServer(
  { command: [program, ...args] }: Editor,
  options: string[],
  { port = 0, password = '' } = {},
): Promise<{ address: string; stop(): Promise<void> }> {
  const access = ['--auth', password ? 'password' : 'none', '--bind-addr', `127.0.0.1:${port}`];
  const offline = ['--disable-telemetry', '--disable-update-check'];
  // It has a process group of its own, so that its extension hosts end with it.
  const server = spawn(program, [...args, ...access, ...offline, ...options], {
    env: { ...ENVIRONMENT, PASSWORD: password },
    detached: true,
  });
  const exited = once(server, 'exit');
  const kill = (): void => {
    const { pid, exitCode, signalCode } = server;
    if (pid && exitCode === null && signalCode === null) process.kill(-pid, 'SIGKILL');
  };
  process.on('exit', kill);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    if (process.listenerCount(signal) === 0) process.on(signal, () => process.exit(130));

  let log = '';
  const address = await new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      log += chunk.toString();
      const match = /listening on http:\/\/([\d.]+:\d+)/.exec(log);
      if (match) resolve(match[1]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    exited.then(() => reject(new Error(`code-server stopped.\n${log}`)), reject);
  });
  return {
    address,
    async stop() {
      kill();
      process.off('exit', kill);
      await exited;
    },
  };
}
