// This runs both in Node and in a page.

export interface Picture {
  readonly width: number;
  readonly data: Uint8ClampedArray;
}

/** How many pixels differ, by how much at most in a channel, and the first of them. */
export interface Difference {
  pixels: number;
  by: number;
  first: { x: number; y: number };
}

export function pictureOf(context: Pick<CanvasRenderingContext2D, 'canvas' | 'getImageData'>): Picture {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** A channel as the canvas stores it. Divided by a small alpha, the least difference would read as a large one. */
export function stored({ data }: Picture, pixel: number, channel: number) {
  const alpha = data[pixel * 4 + 3]!;
  return channel === 3 ? alpha : Math.round((data[pixel * 4 + channel]! * alpha) / 255);
}

/** Where two pictures of one size differ by more than `allowance`, if they do. */
export function differenceOf(a: Picture, b: Picture, allowance = 0): Difference | undefined {
  if (a.width !== b.width || a.data.length !== b.data.length) throw new Error('The pictures differ in size.');
  const [left, right] = [a, b].map(({ data }) => new Int32Array(data.buffer, data.byteOffset, data.length / 4));
  let found: Difference | undefined;
  for (let at = 0; at < left!.length; at++) {
    if (left![at] === right![at]) continue;
    let by = 0;
    for (let channel = 0; channel < 4; channel++)
      by = Math.max(by, Math.abs(stored(a, at, channel) - stored(b, at, channel)));
    if (by <= allowance) continue;
    found ??= { pixels: 0, by, first: { x: at % a.width, y: Math.floor(at / a.width) } };
    found.pixels++;
    found.by = Math.max(found.by, by);
  }
  return found;
}

/**
 * Compares pictures whose edges are smoothed differently. It looks only where `expected` is of one colour for `reach`
 * pixels around, and gives the first such pixel that is off by more than `allowance`, with how many it looked at.
 */
export function differenceAwayFromEdges(actual: Picture, expected: Picture, reach: number, allowance: number) {
  const { width } = expected;
  const pixels = new Int32Array(expected.data.buffer, expected.data.byteOffset, expected.data.length / 4);
  const isPlainAround = (x: number, y: number) => {
    for (let down = -reach; down <= reach; down++)
      for (let across = -reach; across <= reach; across++)
        if (pixels[(y + down) * width + x + across] !== pixels[y * width + x]) return false;
    return true;
  };
  let painted = 0;
  for (let y = reach; y < pixels.length / width - reach; y += 2) {
    for (let x = reach; x < width - reach; x += 2) {
      if (!isPlainAround(x, y)) continue;
      const at = y * width + x;
      if (pixels[at] !== 0) painted++;
      const by = Math.max(
        ...[0, 1, 2, 3].map((channel) => Math.abs(stored(actual, at, channel) - stored(expected, at, channel))),
      );
      if (by > allowance) return { painted, wrong: { x, y, by } };
    }
  }
  return { painted, wrong: undefined };
}
