/** How the pixels of a font's page are to be read. */
export type PageKind =
  /** Light or coloured glyphs on nothing. A tint multiplies them, so an outline that is drawn in stays dark. */
  | 'colored'
  /** Dark glyphs on nothing, of which only the shape counts. */
  | 'shape'
  /** Light glyphs on black, with no alpha. */
  | 'brightness';

/** Red, green, blue and alpha, from 0 to 255. */
export type Ink = readonly [number, number, number, number];

const DARK = 64;

/** All pixels of a context, unless a browser withholds them because the image came from another origin. */
function pixelsOf(ctx: CanvasRenderingContext2D): ImageData | undefined {
  try {
    return ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
  } catch {
    return undefined;
  }
}

/** Tells the kind from the pixels, since what files say of their channels is often wrong. */
export function kindOf(page: CanvasRenderingContext2D): PageKind {
  const data = pixelsOf(page)?.data ?? [];
  let opaqueGrey = true;
  let brightest = 0;
  for (let at = 0; at < data.length; at += 4) {
    const red = data[at] ?? 0;
    const green = data[at + 1] ?? 0;
    const blue = data[at + 2] ?? 0;
    const alpha = data[at + 3] ?? 0;
    opaqueGrey &&= alpha === 255 && red === green && red === blue;
    if (alpha >= DARK) brightest = Math.max(brightest, red, green, blue);
  }
  return brightest < DARK ? 'shape' : opaqueGrey ? 'brightness' : 'colored';
}

/** Gives all that is on a context one opaque colour, and keeps its shape. */
export function flood(ctx: CanvasRenderingContext2D, [red, green, blue]: Ink): void {
  ctx.globalCompositeOperation = 'source-in';
  ctx.fillStyle = `rgb(${red},${green},${blue})`;
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
}

/** Tints the glyphs on a context. No blend mode does this without a halo at their soft edges. */
export function tint(ctx: CanvasRenderingContext2D, kind: PageKind, ink: Ink): void {
  const pixels = kind === 'shape' ? undefined : pixelsOf(ctx);
  if (!pixels) return flood(ctx, ink);
  const { data } = pixels;
  const masked = kind === 'brightness';
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue;
    if (masked) data[at + 3] = data[at] ?? 0;
    for (let channel = 0; channel < 3; channel++)
      data[at + channel] = ((ink[channel] ?? 0) * (masked ? 255 : (data[at + channel] ?? 0))) / 255;
  }
  ctx.putImageData(pixels, 0, 0);
}

/** What a canvas makes of a CSS colour, if it can read it. `createProbe` gives a blank context of two pixels in a row. */
export function inkOf(color: string, createProbe: () => CanvasRenderingContext2D | undefined): Ink | undefined {
  // Some browsers add noise to pixels that are read back, so the usual form is read here.
  const hex = /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(color);
  const channel = (at: number): number => Number.parseInt(hex?.[at] ?? '', 16);
  if (hex) return [channel(1), channel(2), channel(3), 255];
  const probe = createProbe();
  if (!probe) return undefined;
  // A colour that cannot be read leaves one pixel black and the other white.
  for (const [x, before] of ['#000', '#fff'].entries()) {
    probe.fillStyle = before;
    probe.fillStyle = color;
    probe.fillRect(x, 0, 1, 1);
  }
  const [red = 0, green = 0, blue = 0, alpha = 0, otherRed = 0] = probe.getImageData(0, 0, 2, 1).data;
  return otherRed - red < 128 ? [red, green, blue, alpha] : undefined;
}
