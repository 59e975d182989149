// How near a picture on WebGL must be to the same on Canvas 2D. This runs in a page.
import { type Picture, stored } from '../../test-support/pixels';

/** Every channel of every pixel may be off by this many of its 255 levels. */
export const LEVELS = 6;
/** Edges are smoothed differently, so by this share of the contrast with its neighbours too, in whichever picture has less. */
export const SHARE_OF_CONTRAST = 0.5;

function contrastAt(picture: Picture, x: number, y: number) {
  const { width, data } = picture;
  const height = data.length / 4 / width;
  let most = 0;
  for (let channel = 0; channel < 4; channel++) {
    let [low, high] = [255, 0];
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
        const level = stored(picture, row * width + column, channel);
        [low, high] = [Math.min(low, level), Math.max(high, level)];
      }
    }
    most = Math.max(most, high - low);
  }
  return most;
}

/** The pixels that are outside the tolerance. */
export function strayPixels(a: Picture, b: Picture) {
  if (a.width !== b.width || a.data.length !== b.data.length) throw new Error('The pictures differ in size.');
  const [left, right] = [a, b].map(({ data }) => new Int32Array(data.buffer, data.byteOffset, data.length / 4));
  const strays: { x: number; y: number; by: number }[] = [];
  for (let at = 0; at < left!.length; at++) {
    if (left![at] === right![at]) continue;
    let by = 0;
    for (let channel = 0; channel < 4; channel++)
      by = Math.max(by, Math.abs(stored(a, at, channel) - stored(b, at, channel)));
    if (by <= LEVELS) continue;
    const [x, y] = [at % a.width, Math.floor(at / a.width)];
    if (by > LEVELS + SHARE_OF_CONTRAST * Math.min(contrastAt(a, x, y), contrastAt(b, x, y))) strays.push({ x, y, by });
  }
  return strays;
}
