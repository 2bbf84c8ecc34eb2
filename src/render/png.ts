// Turns the SVG picture into pixels. This file and its library are loaded only when a PNG is asked for.
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { UserError } from '../core/user-error';
import { UNITS } from './shapes';
import { extentOf, isThing, type Picture, toSvg } from './svg';

/** The side of a square in pixels. It is a multiple of the smallest, and as large as the wanted size allows. */
const SQUARE = { smallest: 4, largest: 96 };
/** The longer side of the picture, which is enough for a printed page. */
const WANTED_PIXELS = 3200;
const MAX_SQUARES_ON_A_SIDE = 1024;
/** The library needs some kilobytes for each coin or mine. */
const MAX_THINGS = 50_000;

let library: Promise<void> | undefined;

/** @throws UserError if the board is too large. */
export async function toPng(
  { scene, title, route }: Picture,
  readBuilt: (name: string) => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const longerSide = Math.max(scene.width, scene.height);
  const things = scene.tiles.filter((tile) => isThing(scene.tileSet[tile]));
  if (longerSide > MAX_SQUARES_ON_A_SIDE || things.length > MAX_THINGS)
    throw new UserError(
      'A PNG holds a board of at most 1,024 squares on a side, with 50,000 things on it. Write an SVG instead.',
    );
  const fitting = Math.floor(WANTED_PIXELS / longerSide / SQUARE.smallest) * SQUARE.smallest;
  const square = Math.max(SQUARE.smallest, Math.min(SQUARE.largest, fitting));
  await (library ??= initWasm(readBuilt('resvg.wasm')));
  const renderer = new Resvg(toSvg(scene, title, route, false), {
    fitTo: { mode: 'width', value: (extentOf(scene).width * square) / UNITS },
    background: 'white',
  });
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    renderer.free();
  }
}
