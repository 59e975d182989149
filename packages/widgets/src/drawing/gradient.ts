import { BanneretError, type Rect } from '@banneret/dispatch';
import { checkChoice, quote } from '@banneret/dispatch/internal';

/** Colours spread evenly along a box. {@link linearGradient} makes one. */
export interface Gradient {
  /** CSS colours, from the top or the left. */
  readonly colors: readonly string[];
  /** The way in which they follow each other. */
  readonly orientation: 'horizontal' | 'vertical';
  /** @internal */
  styleFor(ctx: CanvasRenderingContext2D, box: Rect): CanvasGradient;
}

/** A fill for `Brush.box` that blends two or more CSS colours, from the top or the left. */
export function linearGradient(colors: readonly string[], orientation: Gradient['orientation'] = 'vertical'): Gradient {
  if (!Array.isArray(colors) || colors.length < 2 || colors.some((color) => typeof color !== 'string'))
    throw new BanneretError(
      'INVALID_OPTION',
      `linearGradient got ${quote(colors)}; give a list of two or more colours.`,
    );
  const across = checkChoice('linearGradient', 'orientation', orientation, ['horizontal', 'vertical']) === 'horizontal';
  const stops: readonly string[] = [...colors];
  return {
    colors: stops,
    orientation,
    styleFor(ctx: CanvasRenderingContext2D, { x, y, width, height }: Rect): CanvasGradient {
      const style = ctx.createLinearGradient(x, y, across ? x + width : x, across ? y : y + height);
      for (const [at, color] of stops.entries()) style.addColorStop(at / (stops.length - 1), color);
      return style;
    },
  };
}
