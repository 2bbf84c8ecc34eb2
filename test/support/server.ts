import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ENVIRONMENT } from './profile';

/** Starts code-server on the loopback address. It has no password unless one is given. */
export async function startServer(
  { command: [program, ...args] },
  options,
  { port = 0, password = '' } = {},
) {
  const flags = [
    '--auth',
    password ? 'password' : 'none',
    '--bind-addr',
    `127.0.0.1:${port}`,
    '--disable-telemetry',
    '--disable-update-check',
  ];
  // A process group of its own, so that its extension hosts end with it.
  const server = spawn(program, [...args, ...flags, ...options], {
    env: { ...ENVIRONMENT, PASSWORD: password },
    detached: true,
  });
  const exited = once(server, 'exit');
  const kill = () =>
    server.exitCode === null && server.signalCode === null && process.kill(-server.pid, 'SIGKILL');
  process.on('exit', kill);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    if (process.listenerCount(signal) === 0) process.on(signal, () => process.exit(130));

  let log = '';
  const address = await new Promise<string>((resolve, reject) => {
    const read = (chunk) => {
      log += chunk;
      const match = /listening on http:\/\/([\d.]+:\d+)/.exec(log);
      if (match) resolve(match[1]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    exited.then(() => reject(new Error(`code-server stopped.\n${log}`)));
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
