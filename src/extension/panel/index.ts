import type { Feature, Features } from '../features';
import { FileWriter } from '../workspace/writer';
import { panelCommands } from './commands';
import { Panels } from './panels';

export async function start({
  context,
  platform,
  language,
}: Features): Promise<Feature & { panels: Panels }> {
  const { analyses } = await language.get();
  const panels = new Panels(context, new FileWriter(platform), analyses);
  return { panels, commands: panelCommands(panels), subscriptions: [panels] };
}
