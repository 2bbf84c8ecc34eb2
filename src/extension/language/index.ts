import type { Feature, Features } from '../features';
import { whenOpen } from '../workspace/opening';
import { Analyses } from './analyses';
import { registerProviders } from './providers';
import { MOVE_LISTS } from './selectors';

export function start(features: Features): Feature & { analyses: Analyses } {
  const analyses = new Analyses();
  return {
    analyses,
    subscriptions: [
      analyses,
      ...registerProviders(analyses),
      whenOpen(MOVE_LISTS, () => features.moves.get()),
    ],
  };
}
