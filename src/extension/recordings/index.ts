import type { Feature, Features } from '../features';
import { FileWriter } from '../workspace/writer';
import { testCommands } from './commands';
import { TestExplorer } from './explorer';
import { Verifier } from './verify';

export async function start({ platform, panel }: Features): Promise<Feature & { explorer: TestExplorer }> {
  const { panels } = await panel.get();
  const writer = new FileWriter(platform);
  const explorer = new TestExplorer(platform);
  const verifier = new Verifier(platform, writer);
  return {
    explorer,
    commands: { ...testCommands(panels, explorer, writer), verify: (id) => verifier.verify(id) },
    subscriptions: [explorer, verifier],
  };
}
