import { runSuites } from './runner';

export const run = () =>
  runSuites(async () => [await import('./everywhere'), await import('./web-only.test')]);
