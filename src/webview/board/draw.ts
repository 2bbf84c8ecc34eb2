// Draws one frame. Only the squares in view are touched, so a frame costs the same on any board.

import { type Area, isInside } from '../../core/grid/area';
import { NOWHERE, type Point, pointOf, squareAt } from '../../core/grid/grid';
import { DIMMED, HIDDEN } from '../../core/tiles';
import type { Scene } from '../../core/view';
import type { SolverRoutes } from '../../protocol';
import { labelStep, ROUTE_WIDTH, UNITS } from '../../render/shapes';
import { clamp } from '../clamp';
import type { Camera } from './camera';
import type { Figure, Gain } from './motion';
import type { Sprites } from './sprites';
import type { Tints } from './tints';

/** An actor on a landmark shrinks by this factor into the square's corner, so that both can be seen. */
const BESIDE_LANDMARK = 0.62;
/** The opacity of a program's oldest and newest tints. */
const TINT = { oldest: 0.16, newest: 0.62 };
/** Smaller squares, in CSS pixels, have no room for a label. */
const LABELLED_SIZE = 20;
/** A solver's route and the best one each run this far from the middle of a square, in squares, so that both show. */
const APART = 0.15;

/** What is drawn over the board. */
export interface Overlay {
  route: readonly Point[];
  tints?: Tints;
  solver?: SolverRoutes;
  /** A square with a frame around it: a hint, or the painter's cursor. */
  framed?: Point;
  /** A stroke that is not finished yet. */
  preview?: { readonly tile: number; readonly squares: ReadonlySet<number> };
  /** The painter's selection. While it is carried, it shows the squares of the place that it comes from. */
  selection?: { readonly area: Area; readonly carriedFrom?: Area };
}

export interface Frame {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly sprites: Sprites;
  readonly scene: Scene;
}

export function drawFrame(
  frame: Frame,
  overlay: Overlay,
  figures: readonly Figure[],
  gain: Gain | undefined,
): void {
  const { context } = frame;
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  drawSquares(frame, overlay);
  const tints = overlay.tints?.isEmpty ? undefined : overlay.tints;
  if (tints) drawTints(frame, tints);
  if (overlay.route.length > 0)
    drawRoute(frame, overlay.route, { colour: frame.sprites.palette.route, opacity: 0.7 });
  if (overlay.solver) drawSolverRoutes(frame, overlay.solver);
  if (tints || overlay.solver || overlay.route.length > 0) drawItems(frame);
  if (tints) drawLabels(frame, tints);
  if (frame.scene.axes) drawAxes(frame);
  for (const figure of figures) drawFigure(frame, figure);
  if (overlay.solver?.badStep) drawBadStep(frame, overlay.solver.badStep);
  if (overlay.selection) drawSelection(frame, overlay.selection, figures);
  if (overlay.framed) drawOutline(frame, overlay.framed);
  if (gain) drawGain(frame, gain);
}

function drawSquares(frame: Frame, { preview }: Overlay): void {
  const { context, camera, sprites, scene } = frame;
  const { size, left, top } = camera;
  const { from, to } = camera.visible;
  context.fillStyle = sprites.palette.fog;
  context.fillRect(left + from.x * size, top + from.y * size, (to.x - from.x) * size, (to.y - from.y) * size);
  context.strokeStyle = sprites.palette.mortar;
  context.lineWidth = 1;
  context.strokeRect(left - 0.5, top - 0.5, scene.width * size + 1, scene.height * size + 1);
  drawInView(frame, (square) => {
    const tile = preview?.squares.has(square) ? preview.tile : scene.tiles[square];
    return tile === HIDDEN ? undefined : sprites.square(tile);
  });
}

/** Visits each square in view, with the place of its top left corner on the canvas. */
function eachInView(
  { camera, scene }: Frame,
  visit: (square: number, left: number, top: number) => void,
): void {
  const { from, to } = camera.visible;
  for (let y = from.y; y < to.y; y++) {
    for (let x = from.x; x < to.x; x++)
      visit(y * scene.width + x, camera.left + x * camera.size, camera.top + y * camera.size);
  }
}

function drawInView(frame: Frame, spriteOf: (square: number) => HTMLCanvasElement | undefined): void {
  eachInView(frame, (square, left, top) => {
    const sprite = spriteOf(square);
    if (sprite) frame.context.drawImage(sprite, left, top);
  });
}

function drawTints(frame: Frame, tints: Tints): void {
  const { context, camera, sprites } = frame;
  context.fillStyle = sprites.palette.route;
  eachInView(frame, (square, left, top) => {
    const strength = tints.at(square)?.strength;
    if (strength === undefined) return;
    context.globalAlpha = TINT.oldest + (TINT.newest - TINT.oldest) * strength ** 2;
    context.fillRect(left, top, camera.size, camera.size);
  });
  context.globalAlpha = 1;
}

/** A label stands in its square's corner, clear of the trail. A long one is cut short. */
function drawLabels(frame: Frame, tints: Tints): void {
  const { context, camera, sprites } = frame;
  if (camera.size < LABELLED_SIZE * devicePixelRatio) return;
  const fontSize = Math.max(9 * devicePixelRatio, Math.round(camera.size / 4.5));
  const room = Math.floor(camera.size / (fontSize * 0.55));
  const margin = Math.round(camera.size / 20);
  setFont(context, `${fontSize}px`);
  context.textAlign = 'left';
  context.textBaseline = 'top';
  context.fillStyle = sprites.palette.label;
  eachInView(frame, (square, left, top) => {
    const label = tints.at(square)?.label;
    if (label === undefined) return;
    const shown = label.length > room ? `${label.slice(0, room - 1)}…` : label;
    context.fillText(shown, left + margin, top + margin, camera.size - 2 * margin);
  });
}

interface Pen {
  readonly colour: string;
  readonly opacity?: number;
  /** How far the line runs right of and below the middle of each square, in squares. */
  readonly offset?: number;
  readonly isDotted?: boolean;
}

function drawRoute(
  { context, camera }: Frame,
  route: readonly Point[],
  { colour, opacity = 1, offset = 0, isDotted }: Pen,
): void {
  const middle = 0.5 + offset;
  const { from, to } = camera.visible;
  context.beginPath();
  for (let index = 1; index < route.length; index++) {
    const [a, b] = [route[index - 1], route[index]];
    if (Math.max(a.x, b.x) < from.x || Math.min(a.x, b.x) >= to.x) continue;
    if (Math.max(a.y, b.y) < from.y || Math.min(a.y, b.y) >= to.y) continue;
    context.moveTo(camera.left + (a.x + middle) * camera.size, camera.top + (a.y + middle) * camera.size);
    context.lineTo(camera.left + (b.x + middle) * camera.size, camera.top + (b.y + middle) * camera.size);
  }
  context.save();
  context.globalAlpha = opacity;
  if (isDotted) context.setLineDash([0, camera.size / 3]);
  context.lineCap = 'round';
  context.lineWidth = Math.max(2, (camera.size * ROUTE_WIDTH) / UNITS);
  context.strokeStyle = colour;
  context.stroke();
  context.restore();
}

function drawSolverRoutes(frame: Frame, { own, best, badStep }: SolverRoutes): void {
  const { route, goal, danger } = frame.sprites.palette;
  drawRoute(frame, best, { colour: goal, offset: APART, isDotted: true });
  drawRoute(frame, own, { colour: route, offset: -APART });
  if (badStep) drawRoute(frame, [badStep.from, badStep.to], { colour: danger, offset: -APART });
}

/** Rings the square that a step leads to, and crosses it if the step is not legal. A step off the board is marked on its edge. */
function drawBadStep(
  { context, camera, sprites, scene }: Frame,
  { to, isIllegal }: NonNullable<SolverRoutes['badStep']>,
): void {
  const { x, y } = camera.toCanvas({
    x: clamp(to.x + 0.5, 0, scene.width),
    y: clamp(to.y + 0.5, 0, scene.height),
  });
  const radius = Math.max(7 * devicePixelRatio, camera.size * 0.4);
  const arm = radius * 0.4;
  context.save();
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  if (isIllegal) {
    context.fillStyle = sprites.palette.floor;
    context.fill();
    for (const side of [-arm, arm]) {
      context.moveTo(x - arm, y - side);
      context.lineTo(x + arm, y + side);
    }
  }
  context.lineCap = 'round';
  context.lineWidth = Math.max(2, radius / 4);
  context.strokeStyle = sprites.palette.danger;
  context.stroke();
  context.restore();
}

/** Draws the items again, so that the route and the tints lie under them. */
function drawItems(frame: Frame): void {
  drawInView(frame, (square) => {
    const tile = frame.scene.tiles[square];
    if (tile === HIDDEN || tile & DIMMED) return undefined;
    const { kind } = frame.scene.tileSet[tile];
    return kind === 'item' || kind === 'landmark' ? frame.sprites.figure(tile) : undefined;
  });
}

function drawFigure({ context, camera, sprites, scene }: Frame, figure: Figure): void {
  const { x, y } = camera.toCanvas(figure);
  const half = camera.size / 2;
  context.save();
  context.translate(x + half, y + half);
  if (isOnLandmark(scene, figure)) {
    const toCorner = half * (1 - BESIDE_LANDMARK);
    context.translate(toCorner, toCorner);
    context.scale(BESIDE_LANDMARK, BESIDE_LANDMARK);
  }
  context.rotate((figure.heading * Math.PI) / 2);
  context.drawImage(sprites.figure(figure.tile), -half, -half);
  context.restore();
}

function isOnLandmark(scene: Scene, { x, y }: Point): boolean {
  const square = squareAt(scene, Math.round(x), Math.round(y));
  const tile = square === NOWHERE ? HIDDEN : scene.tiles[square] & ~DIMMED;
  return tile !== HIDDEN && scene.tileSet[tile].kind === 'landmark';
}

function drawSelection(
  frame: Frame,
  { area, carriedFrom }: NonNullable<Overlay['selection']>,
  figures: readonly Figure[],
): void {
  const { context, camera, sprites, scene } = frame;
  if (carriedFrom) {
    const [dx, dy] = [area.x - carriedFrom.x, area.y - carriedFrom.y];
    drawInView(frame, (square) =>
      isInside(area, pointOf(scene, square))
        ? sprites.square(scene.tiles[square - dy * scene.width - dx])
        : undefined,
    );
    for (const figure of figures.filter((each) => isInside(carriedFrom, each)))
      drawFigure(frame, { ...figure, x: figure.x + dx, y: figure.y + dy });
  }
  const { x, y } = camera.toCanvas(area);
  const box = [x, y, area.width * camera.size, area.height * camera.size] as const;
  context.save();
  context.fillStyle = sprites.palette.route;
  context.globalAlpha = 0.2;
  context.fillRect(...box);
  context.globalAlpha = 1;
  // Dashes of two colours show on both wall and floor.
  context.lineWidth = 2 * Math.round(devicePixelRatio);
  context.strokeStyle = sprites.palette.floor;
  context.strokeRect(...box);
  context.setLineDash([3 * context.lineWidth]);
  context.strokeStyle = sprites.palette.label;
  context.strokeRect(...box);
  context.restore();
}

function drawOutline({ context, camera, sprites }: Frame, square: Point): void {
  const { x, y } = camera.toCanvas(square);
  context.lineWidth = Math.max(2, Math.round(camera.size / 24) * 2);
  context.strokeStyle = sprites.palette.route;
  context.strokeRect(x, y, camera.size, camera.size);
}

/** The labels stay in view at the edge when the board's own edge has scrolled away. */
function drawAxes({ context, camera, sprites, scene }: Frame): void {
  const fontSize = Math.round(11 * devicePixelRatio);
  const { from, to } = camera.visible;
  setFont(context, `${fontSize}px`);
  const widthOf = (value: number): number => context.measureText(String(value)).width + fontSize / 2;
  const label = (value: number, x: number, y: number): void => {
    context.clearRect(x - widthOf(value) / 2, y - fontSize * 0.7, widthOf(value), fontSize * 1.4);
    context.fillText(String(value), x, y);
  };
  context.fillStyle = sprites.palette.label;
  const bottom = Math.min(
    context.canvas.height - fontSize * 0.7,
    camera.top + scene.height * camera.size + fontSize,
  );
  const side = Math.max(widthOf(scene.height) / 2, camera.left - widthOf(scene.height) / 2 - fontSize / 4);
  const stepX = labelStep(widthOf(scene.width), camera.size);
  const stepY = labelStep(fontSize * 1.4, camera.size);
  for (let x = from.x; x < to.x; x++)
    if (x % stepX === 0) label(x, camera.left + (x + 0.5) * camera.size, bottom);
  for (let y = from.y; y < to.y; y++)
    if ((scene.height - 1 - y) % stepY === 0)
      label(scene.height - 1 - y, side, camera.top + (y + 0.5) * camera.size);
}

function drawGain({ context, camera, sprites }: Frame, { x, y, amount, progress }: Gain): void {
  const at = camera.toCanvas({ x: x + 0.5, y: y - 0.6 * progress });
  context.save();
  setFont(context, `bold ${Math.max(12 * devicePixelRatio, camera.size / 2)}px`);
  context.globalAlpha = 1 - progress ** 3;
  context.lineWidth = 3 * devicePixelRatio;
  context.lineJoin = 'round';
  context.strokeStyle = sprites.palette.onGold;
  context.fillStyle = sprites.palette.gold;
  context.strokeText(`+${amount}`, at.x, at.y);
  context.fillText(`+${amount}`, at.x, at.y);
  context.restore();
}

function setFont(context: CanvasRenderingContext2D, font: string): void {
  context.font = `${font} system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
}
