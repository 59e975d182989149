import { BanneretError, type Rect } from '@banneret/dispatch';
import { checkNumber } from '@banneret/dispatch/internal';
import type { Drawable } from '../drawing/drawable';
import { type Padding, toInsets } from '../geometry/insets';
import { checkImageStyle, densityOf, drawFitted, type ImageStyle } from './fit';
import { ImageLoad, type ImageSource } from './image-source';
import { checkFrame, checkSheet, frameArea, type SpriteSheet } from './sprite-sheet';

/** What {@link imageDrawable} takes. */
export interface ImageDrawableOptions extends ImageStyle {
  /** The part of the image to draw, in its own pixels: one picture of an atlas. Default: all of it. */
  readonly area?: Rect;
}

/** What {@link spriteDrawable} takes. */
export interface SpriteDrawableOptions extends ImageStyle, SpriteSheet {
  /** Which frame. Default 0. */
  readonly frame?: number;
}

/** What {@link nineSliceDrawable} takes. */
export interface NineSliceDrawableOptions {
  /** How much of each side is the border, in the image's pixels. */
  readonly border: Padding;
  /** How large a pixel of the border is drawn. Default 1. */
  readonly scale?: number;
  /** The part of the image to use, in its own pixels. Default: all of it. */
  readonly area?: Rect;
  /** Whether it is scaled without smoothing, as pixel art should be. */
  readonly pixelated?: boolean;
}

function checkArea(owner: string, area: Rect | undefined): Rect | undefined {
  if (!area) return undefined;
  const side = (name: keyof Rect, min: number): number => checkNumber(owner, `area.${name}`, area[name], min);
  return { x: side('x', 0), y: side('y', 0), width: side('width', 1), height: side('height', 1) };
}

const wholeOf = ({ width, height }: ImageLoad): Rect => ({ x: 0, y: 0, width, height });

function following(load: ImageLoad, draw: Drawable): Drawable {
  return Object.defineProperty(draw, 'loading', { get: (): Promise<void> | undefined => load.loading });
}

/** An image as an icon or a skin. It draws nothing until the image has loaded, nor if that fails. */
export function imageDrawable(source: ImageSource, options: ImageDrawableOptions = {}): Drawable {
  const style = checkImageStyle('imageDrawable', options);
  const area = checkArea('imageDrawable', options.area);
  const load = ImageLoad.of('imageDrawable', source);
  return following(load, (ctx: CanvasRenderingContext2D, width: number, height: number): void =>
    drawFitted(ctx, load.image, area ?? wholeOf(load), width, height, style),
  );
}

/** One frame of a sprite sheet as an icon or a skin. */
export function spriteDrawable(source: ImageSource, options: SpriteDrawableOptions): Drawable {
  const sheet = checkSheet('spriteDrawable', options);
  const style = checkImageStyle('spriteDrawable', options);
  const load = ImageLoad.of('spriteDrawable', source);
  const frame = checkFrame('spriteDrawable', options.frame ?? 0, sheet, load);
  return following(load, (ctx: CanvasRenderingContext2D, width: number, height: number): void =>
    drawFitted(ctx, load.image, frameArea(sheet, load, frame), width, height, style),
  );
}

/** One of the three bands along a side: where it starts in the image and how long it is, then the same in the box. */
type Band = readonly [from: number, length: number, to: number, drawn: number];

/**
 * A frame that fits any box: its corners keep their size, and its edges and middle stretch.
 * In a box that is too small for the corners, they shrink.
 */
export function nineSliceDrawable(source: ImageSource, options: NineSliceDrawableOptions): Drawable {
  const owner = 'nineSliceDrawable';
  const border = options?.border;
  for (const side of border && typeof border === 'object' ? Object.values(border) : [border])
    checkNumber(owner, 'border', side, 0);
  const { left, top, right, bottom } = toInsets(owner, border);
  const scale = checkNumber(owner, 'scale', options.scale ?? 1, 0.01);
  const given = checkArea(owner, options.area);
  const smooth = !options.pixelated;
  const load = ImageLoad.of(owner, source);
  const hasMiddle = ({ width, height }: Rect): boolean => left + right < width && top + bottom < height;
  const known = given ?? wholeOf(load);
  if (known.width > 0 && !hasMiddle(known)) {
    throw new BanneretError(
      'INVALID_OPTION',
      `${owner} got a border that leaves no middle in ${known.width} × ${known.height} pixels; give a narrower one.`,
    );
  }

  return following(load, (ctx: CanvasRenderingContext2D, width: number, height: number): void => {
    const { image } = load;
    const area = given ?? wholeOf(load);
    if (!image || load.width === 0 || !hasMiddle(area)) return;
    const density = densityOf(ctx);
    const zoom = Math.min(scale, width / (left + right), height / (top + bottom));
    // Slices that meet on whole device pixels leave no seam.
    const snap = (at: number): number => Math.round(at * density) / density;
    const bands = (start: number, length: number, near: number, far: number, room: number): Band[] => {
      const first = snap(near * zoom);
      const second = Math.max(first, snap(room) - snap(far * zoom));
      const all: Band[] = [
        [start, near, 0, first],
        [start + near, length - near - far, first, second - first],
        [start + length - far, far, second, snap(room) - second],
      ];
      return all.filter((band: Band): boolean => band[1] > 0 && band[3] > 0);
    };
    ctx.imageSmoothingEnabled = smooth;
    for (const [sy, sh, y, h] of bands(area.y, area.height, top, bottom, height)) {
      for (const [sx, sw, x, w] of bands(area.x, area.width, left, right, width))
        ctx.drawImage(image, sx, sy, sw, sh, x, y, w, h);
    }
  });
}
