// Runs in the page.

/**
 * Makes the pixels of a path in Chromium independent of what else was drawn. Once six concave paths wait on a canvas to be
 * rasterised, it smooths the edges of a convex one differently, so the same calls give other pixels in a full repaint than in
 * a repair. Reading a pixel rasterises what waits, and with that before each path the count never gets to six.
 */
export function rasterisePathsOneByOne(): void {
  const { prototype } = CanvasRenderingContext2D;
  const { getImageData } = prototype;
  for (const name of ['fill', 'stroke', 'clip'] as const) {
    const method = prototype[name];
    prototype[name] = function (this: CanvasRenderingContext2D, ...args: unknown[]) {
      getImageData.call(this, 0, 0, 1, 1);
      Reflect.apply(method, this, args);
    };
  }
}
