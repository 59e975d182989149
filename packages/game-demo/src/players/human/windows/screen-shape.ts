import type { Size } from 'banneret';

/** How the windows are laid out: for a desk or a tablet, or for a phone held either way. */
export type Shape = 'roomy' | 'upright' | 'sideways';

/** The screen is measured in layout units, so a larger size setting makes it smaller. */
export function shapeOf({ width, height }: Size): Shape {
  if (width >= 600 && height >= 460) return 'roomy';
  // An upright phone stays upright when its keyboard takes half of the height.
  return width >= 500 && width > height ? 'sideways' : 'upright';
}

export function isPhone(screen: Size): boolean {
  return shapeOf(screen) !== 'roomy';
}

/** Whether it is a phone at one of the larger size settings. */
export function isTiny({ width, height }: Size): boolean {
  return width < 340 || height < 300;
}
