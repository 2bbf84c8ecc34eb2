import type { Feature, Features } from '../features';
import { uriArgument } from '../workspace/uris';
import { FileWriter } from '../workspace/writer';
import { exportPicture } from './export';
import { newBoard, openSample } from './new-board';

export function start({ context, platform, panel }: Features): Feature {
  const writer = new FileWriter(platform);
  return {
    commands: {
      new: (order) => newBoard(writer, order),
      openSample: () => openSample(writer, context.extensionUri),
      export: async (uri) => exportPicture((await panel.get()).panels, writer, uriArgument(uri)),
    },
  };
}
