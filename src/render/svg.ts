import { type Point, pointOf } from '../core/grid/grid';
import { printable } from '../core/text/printable';
import type { Shape } from '../core/tiles';
import type { Scene } from '../core/view';
import { colourIn, GROUND, labelStep, type Palette, ROUTE_WIDTH, UNITS } from './shapes';

/** The panel's colours in the stock light theme, which print well. */
const PALETTE: Palette = {
  fog: '#c8c8c8',
  floor: '#ffffff',
  seam: '#e9e9e9',
  wall: '#767b85',
  mortar: '#9296a0',
  trail: '#8fbfff',
  player: '#1a75e0',
  goal: '#388a34',
  gold: '#f2c230',
  onGold: '#3d2c00',
  danger: '#d92b1c',
  route: '#8a4fc4',
  label: '#616161',
};

/** The longer side of the picture in pixels, at most. It scales freely from there. */
const MAX_PIXELS = 4096;

/** Returns a standalone picture. `route` lists the corners of a path to draw on it. */
export function toSvg(scene: Scene, title: string, route: readonly Point[] = []): string {
  const [width, height] = [scene.width * UNITS, scene.height * UNITS];
  const left = scene.axes ? 14 + 9 * String(scene.height - 1).length : 0;
  const [outerWidth, outerHeight] = [width + left, height + (scene.axes ? 24 : 0)];
  const scale = Math.min(1, MAX_PIXELS / Math.max(outerWidth, outerHeight));
  const pixels = (units: number): number => Math.max(1, Math.round(units * scale));

  const used = new Set<number>();
  const place = (tile: number, { x, y }: Point, heading: number = 0): string => {
    used.add(tile);
    const turn =
      heading === 0 ? '' : ` transform="rotate(${heading * 90} ${(x + 0.5) * UNITS} ${(y + 0.5) * UNITS})"`;
    return `<use href="#t${tile}" x="${x * UNITS}" y="${y * UNITS}"${turn}/>`;
  };
  const { tileSet } = scene;
  const blocks = new Set<number>();
  const things: string[] = [];
  scene.tiles.forEach((tile, square) => {
    if (tileSet[tile].kind === 'block') blocks.add(tile);
    else if (tileSet[tile].shapes.length > 0) things.push(place(tile, pointOf(scene, square)));
  });
  const actors = scene.actors.map((actor) => place(actor.tile, actor, actor.heading));
  const definitions = [
    pattern('ground', GROUND),
    ...[...blocks].map((tile) => pattern(`t${tile}`, tileSet[tile].shapes)),
    ...[...used].map((tile) => `<g id="t${tile}">${paths(tileSet[tile].shapes)}</g>`),
  ];

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels(outerWidth)}" height="${pixels(outerHeight)}" viewBox="${-left} 0 ${outerWidth} ${outerHeight}" role="img" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escapeText(title)}</title>`,
    `<defs>${definitions.join('')}</defs>`,
    scene.axes && axes(scene, left, outerWidth, outerHeight),
    `<g transform="scale(${UNITS})"><path d="M0 0h${scene.width}v${scene.height}H0z" fill="url(#ground)"/>`,
    ...[...blocks].map(
      (tile) => `<path d="${runsOf(scene, tile)}" stroke="url(#t${tile})" stroke-linecap="butt"/>`,
    ),
    route.length > 1 &&
      `<path id="route" d="${routePath(route)}" fill="none" stroke="${PALETTE.route}" stroke-width="${ROUTE_WIDTH / UNITS}"/>`,
    '</g>',
    things.join('') + actors.join(''),
    '</svg>\n',
  ]
    .filter(Boolean)
    .join('\n');
}

function pattern(id: string, shapes: readonly Shape[]): string {
  return `<pattern id="${id}" width="1" height="1" viewBox="0 0 ${UNITS} ${UNITS}" patternUnits="userSpaceOnUse">${paths(shapes)}</pattern>`;
}

function paths(shapes: readonly Shape[]): string {
  const line = ({ stroke, width }: Shape): string =>
    stroke ? ` stroke="${colourIn(PALETTE, stroke)}" stroke-width="${width ?? 1}"` : '';
  return shapes
    .map(
      (shape) =>
        `<path d="${shape.path}" fill="${shape.fill ? colourIn(PALETTE, shape.fill) : 'none'}"${line(shape)}/>`,
    )
    .join('');
}

/** Draws each run of a block tile in a row as one thick line, which takes only a few bytes. */
function runsOf({ width, height, tiles }: Scene, tile: number): string {
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    const runs: string[] = [];
    for (let x = 0, pen = -1; x < width; x++) {
      if (tiles[y * width + x] !== tile) continue;
      const start = x;
      while (x < width && tiles[y * width + x] === tile) x++;
      runs.push(`${pen === -1 ? `M${start} ${y + 0.5}` : `m${start - pen} 0`}h${x - start}`);
      pen = x;
    }
    rows.push(runs.join(''));
  }
  return rows.join('');
}

function routePath(route: readonly Point[]): string {
  const leg = ({ x, y }: Point, index: number): string =>
    x === route[index].x ? `v${y - route[index].y}` : `h${x - route[index].x}`;
  return `M${route[0].x + 0.5} ${route[0].y + 0.5}${route.slice(1).map(leg).join('')}`;
}

function axes({ width, height }: Scene, left: number, outerWidth: number, outerHeight: number): string {
  const labels: string[] = [];
  const step = labelStep(9 * String(width - 1).length + 4, UNITS);
  for (let x = 0; x < width; x += step)
    labels.push(`<text x="${(x + 0.5) * UNITS}" y="${height * UNITS + 17}">${x}</text>`);
  for (let y = 0; y < height; y++)
    labels.push(`<text x="${-left / 2}" y="${(height - y - 0.5) * UNITS + 5}">${y}</text>`);
  const paper = `<path d="M${-left} 0h${outerWidth}v${outerHeight}h${-outerWidth}z" fill="${PALETTE.seam}"/>`;
  return `${paper}<g font-family="sans-serif" font-size="13" text-anchor="middle" fill="${PALETTE.label}">${labels.join('')}</g>`;
}

/** XML cannot hold control characters or lone surrogates at all, even escaped, so they are spelled out. */
function escapeText(text: string): string {
  return printable(text).replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
