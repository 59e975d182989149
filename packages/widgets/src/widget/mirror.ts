// Under `direction: 'rtl'` a widget's `x` counts from its parent's right edge, so every layout is mirrored without knowing
// it. What is left is what a control paints, and the points and keys that it gets. These let it treat those as if it ran
// from left to right too.
import type { Point, Rect } from '@banneret/dispatch';
import type { Brush } from '../drawing/brush';
import { linearGradient } from '../drawing/gradient';
import { checkWidget, nodeOf } from '../node/node';
import { inkFits } from '../text/caption';
import { directed, runsRightToLeft } from '../text/direction';
import type { Widget } from './widget';

/** Whether it runs from right to left, and so counts its children's `x` from its right edge. */
export function isMirrored(widget: Widget | null): boolean {
  return widget !== null && nodeOf(widget).mirrored;
}

/** Turns a box that counts from the edge where `widget` starts into one that counts from its left edge, or back. */
export function mirrorRect(widget: Widget, rect: Rect): Rect {
  return isMirrored(widget) ? { ...rect, x: widget.width - rect.x - rect.width } : rect;
}

/** Where an event lies in `widget`, from its top and from the edge where it starts. */
export function pointWithin(widget: Widget, point: Point): Point {
  const { x, y, width } = widget.pos;
  // A box has its left edge and lacks its right one, and must keep to that when it is mirrored.
  return { x: isMirrored(widget) ? x + width - point.x - 1e-9 : point.x - x, y: point.y - y };
}

/** The shortcut that would do the same if `widget` ran from left to right. */
export function mirrorKey(widget: Widget | null, shortcut: string): string {
  if (!isMirrored(widget)) return shortcut;
  return shortcut === 'left' ? 'right' : shortcut === 'right' ? 'left' : shortcut;
}

/** A brush that has this key is mirrored already. */
const MIRRORED: unique symbol = Symbol('mirrored');

/**
 * A brush whose `x` counts from the right edge of `widget` while its theme's `direction` is `'rtl'`, and otherwise `brush`
 * itself. Shapes are mirrored. Text, pictures and skins change places and are not flipped. `withContext` is left as it is.
 *
 * @example
 * ```ts
 * import { type Brush, rtlBrush, Widget } from 'banneret';
 *
 * class Gauge extends Widget {
 *   override paintWith(brush: Brush): void {
 *     rtlBrush(brush, this).box(0, 0, this.width * 0.3, this.height, 0, 'gold');
 *   }
 * }
 * new Gauge({ width: 100, height: 8, theme: { direction: 'rtl' } });
 * ```
 */
export function rtlBrush(brush: Brush, widget: Widget): Brush {
  if (!checkWidget('rtlBrush', 'its widget', widget).mirrored || MIRRORED in brush) return brush;
  const own = mirroredMethods(brush, widget);
  return new Proxy(brush, {
    has: (_, name) => name === MIRRORED || name in brush,
    get(_, name) {
      const member = Reflect.get(Object.hasOwn(own, name) ? own : brush, name);
      return typeof member === 'function' ? member.bind(brush) : member;
    },
  });
}

function mirroredMethods(brush: Brush, widget: Widget): Partial<Brush> {
  const flip = (x: number, width = 0): number => widget.width - x - width;
  const flipPath = (path: readonly number[]): number[] => path.map((value, at) => (at % 2 ? value : flip(value)));
  return {
    get visibleArea(): Rect {
      return mirrorRect(widget, brush.visibleArea);
    },
    box(x, y, width, height, radius, fill, ...border) {
      const across = typeof fill === 'object' && fill.orientation === 'horizontal';
      const paint = across ? linearGradient([...fill.colors].reverse(), 'horizontal') : fill;
      brush.box(flip(x, width), y, width, height, radius, paint, ...border);
    },
    shadow: (x, y, width, ...rest) => brush.shadow(flip(x, width), y, width, ...rest),
    withClip: (x, y, width, ...rest) => brush.withClip(flip(x, width), y, width, ...rest),
    image: (image, x, y, width, ...rest) => brush.image(image, flip(x, width), y, width, ...rest),
    picture: (art, x, y, width, ...rest) => brush.picture(art, flip(x, width), y, width, ...rest),
    skin: (theme, part, state, x, y, width, height) => brush.skin(theme, part, state, flip(x, width), y, width, height),
    part: (part, x, y, width, ...rest) => brush.part(part, flip(x, width), y, width, ...rest),
    focusRing: (theme, x, y, width, ...rest) => brush.focusRing(theme, flip(x, width), y, width, ...rest),
    arc: (x, y, radius, from, to, ...rest) => brush.arc(flip(x), y, radius, -to, -from, ...rest),
    path: (data, options) => brush.pathFrom({ x: flip(0), y: 0 }, true, data, options),
    line(points, ...rest) {
      const paths = (Array.isArray(points[0]) ? points : [points]) as readonly (readonly number[])[];
      brush.line(paths.map(flipPath), ...rest);
    },
    text(text, x, baseline, font, ...rest) {
      const { width, height } = widget;
      const margin = Math.max(widget.paintMargin, brush.textReach);
      const ink = brush.measurer.measure(text, font);
      const left = flip(x, ink.width);
      const draw = (): void => brush.text(directed(text, runsRightToLeft(text)), left, baseline, font, ...rest);
      // The caller has checked the overhang of the letters at the other edge.
      if (inkFits(ink, left, baseline, width, height)) draw();
      else brush.withClip(-margin, -margin, width + 2 * margin, height + 2 * margin, draw);
    },
  };
}
