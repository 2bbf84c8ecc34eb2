import { type Point, pointOf } from '../core/grid/grid';
import { MAX_PICTURE_BYTES } from '../core/limits';
import { TextBuilder } from '../core/text/builder';
import { printable } from '../core/text/printable';
import type { Shape } from '../core/tiles';
import { UserError } from '../core/user-error';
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

/** An axis has at most this many labels. No viewer zooms in far enough to read more. */
const MAX_LABELS = 10_000;

/** Adds a piece to the end of the picture. */
type Write = (piece: string) => void;

/**
 * Returns a standalone picture. `route` lists the corners of a path to draw on it.
 * @throws UserError if the picture would pass the limit of size.
 */
export function toSvg(scene: Scene, title: string, route: readonly Point[] = []): string {
  const svg = new TextBuilder();
  draw(scene, title, route, (piece) => {
    svg.add(piece);
    if (svg.length > MAX_PICTURE_BYTES)
      throw new UserError('The picture would be larger than the limit of 80 MiB. Use a smaller board.');
  });
  return svg.toString();
}

function draw(scene: Scene, title: string, route: readonly Point[], write: Write): void {
  const [width, height] = [scene.width * UNITS, scene.height * UNITS];
  const left = scene.axes ? 14 + 9 * String(scene.height - 1).length : 0;
  const [outerWidth, outerHeight] = [width + left, height + (scene.axes ? 24 : 0)];
  const scale = Math.min(1, MAX_PIXELS / Math.max(outerWidth, outerHeight));
  const pixels = (units: number): number => Math.max(1, Math.round(units * scale));

  const { tileSet, actors } = scene;
  const present = tilesIn(scene);
  const isThing = (tile: number): boolean =>
    tileSet[tile].kind !== 'block' && tileSet[tile].shapes.length > 0;
  const blocks = present.filter((tile) => tileSet[tile].kind === 'block');
  const placed = new Set([...present.filter(isThing), ...actors.map(({ tile }) => tile)]);
  const definitions = [
    pattern('ground', GROUND),
    ...blocks.map((tile) => pattern(`t${tile}`, tileSet[tile].shapes)),
    ...[...placed].map((tile) => `<g id="t${tile}">${paths(tileSet[tile].shapes)}</g>`),
  ];

  write(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels(outerWidth)}" height="${pixels(outerHeight)}" viewBox="${-left} 0 ${outerWidth} ${outerHeight}" role="img" stroke-linecap="round" stroke-linejoin="round">\n`,
  );
  write(`<title>${escapeText(title)}</title>\n<defs>${definitions.join('')}</defs>\n`);
  if (scene.axes) write(`${axes(scene, left, outerWidth, outerHeight)}\n`);
  write(
    `<g transform="scale(${UNITS})"><path d="M0 0h${scene.width}v${scene.height}H0z" fill="url(#ground)"/>\n`,
  );
  for (const tile of blocks) drawRuns(scene, tile, write);
  if (route.length > 1) drawRoute(route, write);
  write('</g>\n');
  scene.tiles.forEach((tile, square) => {
    if (isThing(tile)) write(place(tile, pointOf(scene, square)));
  });
  for (const actor of actors) write(place(actor.tile, actor, actor.heading));
  write(placed.size > 0 ? '\n</svg>\n' : '</svg>\n');
}

/** Returns each tile of a scene once, in the order of their first squares. */
function tilesIn({ tiles, tileSet }: Scene): number[] {
  return Object.keys(tileSet)
    .map((tile) => tiles.indexOf(Number(tile)))
    .filter((square) => square !== -1)
    .sort((a, b) => a - b)
    .map((square) => tiles[square]);
}

function place(tile: number, { x, y }: Point, heading: number = 0): string {
  const turn =
    heading === 0 ? '' : ` transform="rotate(${heading * 90} ${(x + 0.5) * UNITS} ${(y + 0.5) * UNITS})"`;
  return `<use href="#t${tile}" x="${x * UNITS}" y="${y * UNITS}"${turn}/>`;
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
function drawRuns({ width, height, tiles }: Scene, tile: number, write: Write): void {
  write('<path d="');
  for (let y = 0; y < height; y++) {
    for (let x = 0, pen = -1; x < width; x++) {
      if (tiles[y * width + x] !== tile) continue;
      const start = x;
      while (x < width && tiles[y * width + x] === tile) x++;
      write(`${pen === -1 ? `M${start} ${y + 0.5}` : `m${start - pen} 0`}h${x - start}`);
      pen = x;
    }
  }
  write(`" stroke="url(#t${tile})" stroke-linecap="butt"/>\n`);
}

function drawRoute(route: readonly Point[], write: Write): void {
  write(`<path id="route" d="M${route[0].x + 0.5} ${route[0].y + 0.5}`);
  for (let index = 1; index < route.length; index++) {
    const [from, to] = [route[index - 1], route[index]];
    write(to.x === from.x ? `v${to.y - from.y}` : `h${to.x - from.x}`);
  }
  write(`" fill="none" stroke="${PALETTE.route}" stroke-width="${ROUTE_WIDTH / UNITS}"/>\n`);
}

function axes({ width, height }: Scene, left: number, outerWidth: number, outerHeight: number): string {
  const labels: string[] = [];
  const columnStep = Math.max(
    labelStep(9 * String(width - 1).length + 4, UNITS),
    labelStep(width, MAX_LABELS),
  );
  const rowStep = labelStep(height, MAX_LABELS);
  for (let x = 0; x < width; x += columnStep)
    labels.push(`<text x="${(x + 0.5) * UNITS}" y="${height * UNITS + 17}">${x}</text>`);
  for (let y = 0; y < height; y += rowStep)
    labels.push(`<text x="${-left / 2}" y="${(height - y - 0.5) * UNITS + 5}">${y}</text>`);
  const paper = `<path d="M${-left} 0h${outerWidth}v${outerHeight}h${-outerWidth}z" fill="${PALETTE.seam}"/>`;
  return `${paper}<g font-family="sans-serif" font-size="13" text-anchor="middle" fill="${PALETTE.label}">${labels.join('')}</g>`;
}

/** XML cannot hold control characters or lone surrogates at all, even escaped, so they are spelled out. */
function escapeText(text: string): string {
  return printable(text).replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
