import { runSuites } from './runner';

export const run = () =>
  runSuites(async () => [
    await import('./everywhere'),
    await import('./node-only.test'),
    await import('./marking.test'),
  ]);
