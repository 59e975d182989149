import { createCanvas } from '@napi-rs/canvas';
import type { Drawable } from 'banneret';

const COLORS = {
  r: [255, 0, 0, 255],
  g: [0, 255, 0, 255],
  b: [0, 0, 255, 255],
  y: [255, 255, 0, 255],
  w: [255, 255, 255, 255],
  k: [0, 0, 0, 255],
  '.': [0, 0, 0, 0],
};

/** A canvas with one pixel for each letter. */
export function art(...rows: string[]) {
  const canvas = createCanvas(rows[0]!.length, rows.length);
  const ctx = canvas.getContext('2d');
  const pixels = ctx.createImageData(canvas.width, canvas.height);
  pixels.data.set([...rows.join('')].flatMap((letter) => COLORS[letter as 'r']));
  ctx.putImageData(pixels, 0, 0);
  return canvas;
}

type Readable = { getImageData(x: number, y: number, width: number, height: number): { data: Uint8ClampedArray } };

/** A part of a context in the same letters, with "?" for a blend. */
export function lettersOf(ctx: Readable, width: number, height: number, left = 0, top = 0) {
  const { data } = ctx.getImageData(left, top, width, height);
  const letter = (at: number) =>
    Object.entries(COLORS).find(([, color]) =>
      color.every((value, channel) => value === data[at * 4 + channel]),
    )?.[0] ?? '?';
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letter(y * width + x)).join(''),
  );
}

/** What a drawable gives when it is called as a function. */
export function drawn(drawable: Drawable, width: number, height: number) {
  const ctx = createCanvas(width, height).getContext('2d');
  drawable(ctx as never, width, height, '#fff');
  return lettersOf(ctx, width, height);
}

export const enlarged = (rows: string[], times: number) =>
  rows.flatMap((row) => Array<string>(times).fill([...row].map((letter) => letter.repeat(times)).join('')));
