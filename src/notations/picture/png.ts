// Turns a PNG file into pixels, and back.
import { decode, type DecodedPng, encode, hasPngSignature } from 'fast-png';
import type { Size } from '../../core/grid/grid';
import { UserError } from '../../core/user-error';

/** An opaque picture, with three bytes for each pixel: red, green and blue. */
export interface Pixels extends Size {
  readonly rgb: Uint8Array;
}

/** Where the header's fields are in the file. */
const HEADER = { width: 16, height: 20, depth: 24, interlace: 28, end: 33 };
const MAX_PIXELS = 25_000_000;
const MAX_SIDE = 16_384;
const DAMAGED = 'This PNG file is damaged or cut short.';

/** @throws UserError if a picture of this size is past the limits. */
export function checkPictureSize({ width, height }: Size): void {
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE)
    throw new UserError(
      `A picture of ${width} × ${height} is past the limit of 25 million pixels, and ${MAX_SIDE} on a side.`,
    );
}

/** @throws UserError if the file is of another kind or damaged, or its header is past the limits. */
export function decodePng(bytes: Uint8Array): Pixels {
  if (!hasPngSignature(bytes))
    throw new UserError(
      'This picture is no PNG file. If a program drew it, save it as PNG. A photograph cannot be read.',
    );
  if (bytes.length < HEADER.end) throw new UserError(DAMAGED);
  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER.end);
  checkPictureSize({ width: header.getUint32(HEADER.width), height: header.getUint32(HEADER.height) });
  // The library gives wrong pixels for these.
  if (bytes[HEADER.interlace] !== 0 && bytes[HEADER.depth] < 8)
    throw new UserError(
      'An interlaced PNG of 16 colours or fewer cannot be read. Save it without interlacing.',
    );
  let png: DecodedPng;
  try {
    png = decode(bytes, { checkCrc: true });
  } catch {
    throw new UserError(DAMAGED);
  }
  return flatten(png, rgbaOf(png));
}

export function encodePng({ width, height, rgb }: Pixels): Uint8Array {
  return encode({ width, height, data: rgb, channels: 3 });
}

/** Brings every colour type and depth to four bytes a pixel. */
function rgbaOf({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Uint8Array {
  if (channels === 4 && depth === 8) return new Uint8Array(data.buffer, data.byteOffset, data.length);
  const most = 2 ** depth - 1;
  const rowLength = data.length / height;
  const sample = (y: number, index: number): number => {
    if (depth >= 8) return data[y * rowLength + index];
    const bit = index * depth;
    return (data[y * rowLength + (bit >> 3)] >> (8 - depth - (bit & 7))) & most;
  };
  const colours = channels < 3 ? 1 : 3;
  const rgba = new Uint8Array(4 * width * height);
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at += 4) {
      const entry = channels === 1 ? palette?.[sample(y, x)] : undefined;
      let isClear = transparency !== undefined;
      for (let channel = 0; channel < 3; channel++) {
        const value = sample(y, x * channels + (channel % colours));
        rgba[at + channel] = entry ? entry[channel] : (value * 255) / most;
        isClear &&= value === transparency?.[channel % colours];
      }
      if (channels > colours) rgba[at + 3] = (sample(y, x * channels + colours) * 255) / most;
      else rgba[at + 3] = isClear ? 0 : (entry?.[3] ?? 255);
    }
  return rgba;
}

/** What is transparent becomes white. It becomes black if all that is drawn is light, and would vanish on white. */
function flatten({ width, height }: Size, rgba: Uint8Array): Pixels {
  let ground = 0;
  for (let at = 0; at < rgba.length && ground === 0; at += 4)
    if (rgba[at + 3] > 127 && Math.max(rgba[at], rgba[at + 1], rgba[at + 2]) < 128) ground = 255;
  const rgb = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; from < rgba.length; from += 4) {
    const alpha = rgba[from + 3];
    for (let channel = 0; channel < 3; channel++)
      rgb[to++] = (rgba[from + channel] * alpha + ground * (255 - alpha)) / 255;
  }
  return { width, height, rgb };
}
