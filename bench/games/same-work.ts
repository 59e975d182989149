// Judges screenshots, so that no contender is trusted about its own work.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { check } from '../statistics';
import { HEIGHT, type Mark, WIDTH } from './scene';

/** Red, green, blue and alpha, row by row. */
export type Pixels = Uint8ClampedArray;

const BLOCK = 16;
/** By how many of its 255 levels a channel may be off: in a flat colour, in smoothed text, and in the mean of a block. */
const TOLERANCE = { flat: 10, text: 70, block: 20 };
const MOST_UNLIKE = 0.01;

export async function decode(png: Buffer): Promise<Pixels> {
  const ctx = createCanvas(WIDTH, HEIGHT).getContext('2d');
  ctx.drawImage(await loadImage(png), 0, 0);
  return ctx.getImageData(0, 0, WIDTH, HEIGHT).data;
}

function holds(pixels: Pixels, { x, y, width, height, color, share }: Mark): boolean {
  const wanted = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  const tolerance = share < 0.1 ? TOLERANCE.text : TOLERANCE.flat;
  let found = 0;
  for (let row = Math.round(y); row < Math.round(y) + height; row++) {
    for (let column = Math.round(x); column < Math.round(x) + width; column++) {
      const at = 4 * (row * WIDTH + column);
      if (wanted.every((level, channel) => Math.abs((pixels[at + channel] ?? Number.NaN) - level) <= tolerance))
        found++;
    }
  }
  return found >= share * width * height;
}

/** The screen shows what the scene's data says that it must. */
export function checkMarks(who: string, pixels: Pixels, marks: readonly Mark[]): void {
  const missed = marks.filter((mark) => !holds(pixels, mark));
  const [first] = missed;
  check(
    !first,
    `${who} misses ${missed.length} of ${marks.length} marks, such as ${first?.what} at ${first?.x}, ${first?.y}`,
  );
}

/** The screen looks like another contender's, apart from how edges and letters are smoothed. */
export function checkAlike(who: string, pixels: Pixels, other: string, otherPixels: Pixels): void {
  const sums = new Float64Array((3 * WIDTH * HEIGHT) / BLOCK ** 2);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const block = Math.floor(at / WIDTH / BLOCK) * (WIDTH / BLOCK) + Math.floor((at % WIDTH) / BLOCK);
    for (let channel = 0; channel < 3; channel++) {
      const difference = (pixels[4 * at + channel] ?? 0) - (otherPixels[4 * at + channel] ?? 0);
      sums[3 * block + channel] = (sums[3 * block + channel] ?? 0) + difference;
    }
  }
  const unlike = sums.filter((sum) => Math.abs(sum) > TOLERANCE.block * BLOCK ** 2).length / sums.length;
  check(unlike <= MOST_UNLIKE, `${(100 * unlike).toFixed(1)}% of the picture of ${who} is unlike that of ${other}`);
}
