import { WindowBase } from 'banneret';
import { createDriver, type Driver, type DriverOptions } from 'banneret/testing';
import { expect } from 'vitest';
import { fonts, withInter } from '../../examples/gallery/pictures/fonts';

export { fonts, withInter };

/** A driver with one full-screen window, holding what `create` constructs. */
export function mount<T>(create: (window: WindowBase) => T, options: DriverOptions = {}) {
  const ui = createDriver({ width: 400, height: 300, fonts, ...options, theme: withInter(options.theme) });
  const window = new WindowBase();
  let made!: T;
  window.build(() => {
    made = create(window);
  });
  ui.engine.windows.pushWindow(window);
  ui.advance(0);
  return { ui, window, made };
}

export function pixelsOf({ host }: Pick<Driver, 'host'>): Buffer {
  return Buffer.from(host.context.getImageData(0, 0, host.canvas.width, host.canvas.height).data);
}

/** The red, green, blue and alpha of one canvas pixel. */
export function pixelAt({ host }: Pick<Driver, 'host'>, x: number, y: number): number[] {
  return [...host.context.getImageData(x, y, 1, 1).data];
}

/** Where two pictures first differ, if they do. */
export function firstDifference(a: Buffer, b: Buffer, width: number): string | undefined {
  if (a.equals(b)) return undefined;
  const at = a.findIndex((byte, index) => byte !== b[index]) >> 2;
  return `(${at % width}, ${Math.floor(at / width)}): ${[...a.subarray(at * 4, at * 4 + 4)]} and ${[...b.subarray(at * 4, at * 4 + 4)]}`;
}

/** Checks that what damage painting has left on the screen is what a full repaint gives. */
export function expectEqualsFullRepaint(ui: Driver): void {
  ui.engine.frame(0);
  const repaired = pixelsOf(ui);
  ui.engine.windows.totalRedraw();
  // Only the paint: a whole frame would let an animation that has just started take its first step.
  ui.engine.windows.simpleRedraw();
  expect(firstDifference(repaired, pixelsOf(ui), ui.host.canvas.width)).toBeUndefined();
}

/** The code of the BanneretError that `action` throws. */
export function codeOf(action: () => unknown): string | undefined {
  try {
    action();
  } catch (error) {
    return (error as { code?: string }).code ?? String(error);
  }
  return undefined;
}
