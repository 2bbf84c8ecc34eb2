import { COMPASS, type Point } from '../../core/grid/grid';
import type { Minefield } from './field';

export function writePoint({ x, y }: Point): string {
  return `{ "x": ${x}, "y": ${y} }`;
}

export function writeSettings({ width, height, mines, start, exit, heading }: Minefield): string {
  const listed = Array.from(mines, (mine) => `      ${writePoint(mine)}`).join(',\n');
  return `{
  "board": {
    "width": ${width},
    "height": ${height},
    "mines": [${listed && `\n${listed}\n    `}]
  },
  "startTile": ${writePoint(start)},
  "exitTile": ${writePoint(exit)},
  "direction": "${COMPASS[heading]}"
}
`;
}
