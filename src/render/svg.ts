import { DIGITS } from '../core/digits';
import { type Point, pointOf, type Size } from '../core/grid/grid';
import { MAX_PICTURE_BYTES } from '../core/limits';
import { TextBuilder } from '../core/text/builder';
import { printable } from '../core/text/printable';
import type { Shape, TileSpec } from '../core/tiles';
import { UserError } from '../core/user-error';
import type { Scene } from '../core/view';
import { colourIn, GROUND, labelStep, type Palette, ROUTE_WIDTH, UNITS } from './shapes';

/** The panel's light colours, each made clearly dark or clearly light, so that they also print in black and white. */
const PALETTE: Palette = {
  fog: '#c8c8c8',
  floor: '#ffffff',
  seam: '#e2e2e2',
  wall: '#3d434f',
  mortar: '#5f6673',
  trail: '#3f7fd0',
  player: '#125fc0',
  goal: '#1f7029',
  gold: '#ffd84d',
  onGold: '#3d2c00',
  danger: '#c42012',
  route: '#8236cf',
  label: '#333333',
};

/** The longer side of the picture in pixels, at most. It scales freely from there. */
const MAX_PIXELS = 4096;

/** An axis has at most this many labels. No viewer zooms in far enough to read more. */
const MAX_LABELS = 10_000;

/** On paper a route has no colour to stand out by. So it is wider than in the panel, and more so among small squares. */
const PRINTED_ROUTE = { usual: 1.5 * ROUTE_WIDTH, onLargeBoard: 3 * ROUTE_WIDTH, largeFrom: 48 };

/** The width of the line round the board, in units. A board with no outer wall would have no edge on paper. */
const FRAME_WIDTH = 2;

/** What a picture shows. `route` lists the corners of a path to draw on it. */
export interface Picture {
  readonly scene: Scene;
  readonly title: string;
  readonly route?: readonly Point[];
}

/** Returns the markup for a number whose middle is at a point. */
type Label = (value: number, x: number, y: number) => string;

const typedLabel: Label = (value, x, y) => `<text x="${x}" y="${y + 5}">${value}</text>`;

const drawnLabel: Label = (value, x, y) =>
  Array.from(String(value), (digit, index) => {
    const left = x - UNITS / 2 + 9 * (index - (String(value).length - 1) / 2);
    return `<path transform="translate(${left} ${y - UNITS / 2})" d="${DIGITS[Number(digit)]}" fill="none" stroke="${PALETTE.label}" stroke-width="1.3"/>`;
  }).join('');

/** Adds a piece to the end of the picture. */
type Write = (piece: string) => void;

/**
 * Returns a standalone picture. `route` lists the corners of a path to draw on it. Without `hasFonts`, numbers are drawn as lines.
 * @throws UserError if the picture would pass the limit of size.
 */
export function toSvg(
  scene: Scene,
  title: string,
  route: readonly Point[] = [],
  hasFonts: boolean = true,
): string {
  const svg = new TextBuilder();
  draw({ scene, title, route }, hasFonts ? typedLabel : drawnLabel, (piece) => {
    svg.add(piece);
    if (svg.length > MAX_PICTURE_BYTES)
      throw new UserError('The picture would be larger than the limit of 80 MiB. Use a smaller board.');
  });
  return svg.toString();
}

/** Returns the size of a picture in units, and the room for labels on its left. */
export function extentOf({ width, height, axes }: Scene): Size & { left: number } {
  // The room is in quarters of a square, so that the squares of a PNG start on whole pixels.
  const left = axes ? 16 + 8 * String(height - 1).length : 0;
  return { width: width * UNITS + left, height: height * UNITS + (axes ? 24 : 0), left };
}

function draw({ scene, title, route = [] }: Picture, label: Label, write: Write): void {
  const { width: outerWidth, height: outerHeight, left } = extentOf(scene);
  const scale = Math.min(1, MAX_PIXELS / Math.max(outerWidth, outerHeight));
  const pixels = (units: number): number => Math.max(1, Math.round(units * scale));

  const { tileSet, actors } = scene;
  const present = tilesIn(scene);
  const blocks = present.filter((tile) => tileSet[tile].kind === 'block');
  const placed = new Set([
    ...present.filter((tile) => isThing(tileSet[tile])),
    ...actors.map(({ tile }) => tile),
  ]);
  const definitions = [
    pattern('ground', GROUND),
    ...blocks.map((tile) => pattern(`t${tile}`, tileSet[tile].shapes)),
    ...[...placed].map((tile) => `<g id="t${tile}">${paths(tileSet[tile].shapes)}</g>`),
  ];

  write(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels(outerWidth)}" height="${pixels(outerHeight)}" viewBox="${-left} 0 ${outerWidth} ${outerHeight}" role="img" stroke-linecap="round" stroke-linejoin="round">\n`,
  );
  write(`<title>${escapeText(title)}</title>\n<defs>${definitions.join('')}</defs>\n`);
  if (scene.axes) write(`${axes(scene, label)}\n`);
  write(
    `<g transform="scale(${UNITS})"><path d="M0 0h${scene.width}v${scene.height}H0z" fill="url(#ground)"/>\n`,
  );
  for (const tile of blocks) drawRuns(scene, tile, write);
  drawFrame(scene, write);
  if (route.length > 1) drawRoute(scene, route, write);
  write('</g>\n');
  scene.tiles.forEach((tile, square) => {
    if (isThing(tileSet[tile])) write(place(tile, pointOf(scene, square)));
  });
  for (const actor of actors) write(place(actor.tile, actor, actor.heading));
  write(placed.size > 0 ? '\n</svg>\n' : '</svg>\n');
}

/** Says whether a tile is drawn on the ground, square by square. */
export function isThing({ kind, shapes }: TileSpec): boolean {
  return kind !== 'block' && shapes.length > 0;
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

function drawFrame({ width, height }: Size, write: Write): void {
  const line = FRAME_WIDTH / UNITS;
  write(
    `<path d="M${line / 2} ${line / 2}h${width - line}v${height - line}H${line / 2}z" fill="none" stroke="${PALETTE.wall}" stroke-width="${line}" stroke-linejoin="miter"/>\n`,
  );
}

function drawRoute({ width, height }: Size, route: readonly Point[], write: Write): void {
  const { usual, onLargeBoard, largeFrom } = PRINTED_ROUTE;
  const line = Math.max(width, height) < largeFrom ? usual : onLargeBoard;
  write(`<path id="route" d="M${route[0].x + 0.5} ${route[0].y + 0.5}`);
  for (let index = 1; index < route.length; index++) {
    const [from, to] = [route[index - 1], route[index]];
    write(to.x === from.x ? `v${to.y - from.y}` : `h${to.x - from.x}`);
  }
  write(`" fill="none" stroke="${PALETTE.route}" stroke-width="${line / UNITS}"/>\n`);
}

function axes(scene: Scene, label: Label): string {
  const { width, height } = scene;
  const { width: outerWidth, height: outerHeight, left } = extentOf(scene);
  const labels: string[] = [];
  const columnStep = Math.max(
    labelStep(9 * String(width - 1).length + 4, UNITS),
    labelStep(width, MAX_LABELS),
  );
  const rowStep = labelStep(height, MAX_LABELS);
  for (let x = 0; x < width; x += columnStep) labels.push(label(x, (x + 0.5) * UNITS, height * UNITS + 12));
  for (let y = 0; y < height; y += rowStep) labels.push(label(y, -left / 2, (height - y - 0.5) * UNITS));
  const paper = `<path d="M${-left} 0h${outerWidth}v${outerHeight}h${-outerWidth}z" fill="${PALETTE.floor}"/>`;
  return `${paper}<g font-family="sans-serif" font-size="13" text-anchor="middle" fill="${PALETTE.label}">${labels.join('')}</g>`;
}

/** XML cannot hold control characters or lone surrogates at all, even escaped, so they are spelled out. */
function escapeText(text: string): string {
  return printable(text).replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
