import { BanneretError, type Rect, type Size } from '@banneret/dispatch';
import { checkNumber } from '@banneret/dispatch/internal';
import { brushDrawable } from '../drawing/brush-drawable';
import { drawArea } from '../drawing/draw-area';
import type { Drawable, ImageLike } from '../drawing/drawable';
import { type Padding, toInsets } from '../geometry/insets';
import { checkImageStyle, fittedBox, type ImageStyle } from './fit';
import { ImageLoad, type ImageSource } from './image-source';
import { type AreaPainter, nineSlicer, scaleInsets } from './nine-slice';

/** One picture of an animation. */
export interface AnimationStep {
  /** What shows. */
  readonly image: Drawable;
  /** For how many milliseconds. Default: as the animation's `fps` says. */
  readonly duration?: number | undefined;
}

/** What {@link imageDrawable} takes. */
export interface ImageDrawableOptions extends ImageStyle {
  /** The part of the image to draw, in its own pixels: one picture of an atlas. Default: all of it. */
  readonly area?: Rect;
}

/** How an image is divided into frames of one size. They are numbered from 0, row by row. */
export interface SpriteSheet {
  /** The width of a frame, in the image's pixels. */
  readonly frameWidth: number;
  /** The height of a frame. */
  readonly frameHeight: number;
  /** The pixels between frames. Default 0. */
  readonly gap?: number;
  /** The pixels around all the frames. Default 0. */
  readonly margin?: number;
}

function gridOf({ frameWidth, frameHeight, gap = 0, margin = 0 }: SpriteSheet, image: Size): [number, number] {
  const along = (side: number, frame: number): number =>
    Math.max(0, Math.floor((side - 2 * margin + gap) / (frame + gap)));
  return [along(image.width, frameWidth), along(image.height, frameHeight)];
}

/** How many whole frames an image holds. */
export function frameCount(sheet: SpriteSheet, image: Size): number {
  const [columns, rows] = gridOf(sheet, image);
  return columns * rows;
}

/** What {@link spriteDrawable} takes. */
export interface SpriteDrawableOptions extends ImageStyle, SpriteSheet {
  /** Which frame. Default 0. */
  readonly frame?: number;
}

/** What {@link nineSliceDrawable} takes. */
export interface NineSliceOptions {
  /** How much of each side is the border, in the image's pixels. */
  readonly border: Padding;
  /** How large a pixel of the border is drawn. Default 1. */
  readonly scale?: number;
  /** The part of the image to use, in its own pixels. Default: all of it. */
  readonly area?: Rect;
  /** Whether it is scaled without smoothing, as pixel art should be. */
  readonly pixelated?: boolean;
  /** Whether its edges and middle repeat, and do not stretch. The image is then read once, when it is first drawn. */
  readonly tile?: boolean;
  /** As a skin, the room between its edges and the content, in the image's pixels. */
  readonly padding?: Padding;
}

function checkArea(owner: string, area: Rect | undefined): Rect | undefined {
  if (!area) return undefined;
  const side = (name: keyof Rect, min: number): number => checkNumber(owner, `area.${name}`, area[name], min);
  return { x: side('x', 0), y: side('y', 0), width: side('width', 1), height: side('height', 1) };
}

const wholeOf = ({ width, height }: ImageLoad): Rect => ({ x: 0, y: 0, width, height });

/** What a `Picture` needs to treat a frame of an atlas as it does an image. */
export interface SizedArt {
  /** Its size in units. */
  readonly size: Size;
  /** The same frame, with what `style` sets. */
  styled(style: ImageStyle): Drawable;
}

/** What the toolkit's own drawables tell a `Picture` about themselves. A program's drawable has none of it. */
export interface ArtDrawable extends Drawable {
  /** The image that it draws from. */
  readonly load?: ImageLoad;
  /** For a frame of an atlas: its size, and the same frame in another style. */
  readonly art?: SizedArt;
}

/** A drawable that shows a part of an image, and says which. */
export interface ImageDrawable extends Drawable {
  /** The image, once it has loaded. */
  readonly image: ImageLike | undefined;
  /** The part of it that is drawn, in its own pixels. */
  readonly area: Rect;
}

type FittedPainter = AreaPainter & Pick<Drawable, 'staysInBox'>;

/** `checkLoaded` refuses options that do not fit the image. It throws at once if the image is there, and else when it is drawn. */
function showing(load: ImageLoad, areaOf: () => Rect, draw: FittedPainter, checkLoaded?: () => void): ImageDrawable {
  checkLoaded?.();
  const drawable = brushDrawable((brush, width, height) => {
    const image = load.imageFor(brush);
    if (!image) return;
    try {
      checkLoaded?.();
    } catch (error) {
      return brush.services.reportOnce(load.source, error);
    }
    draw(brush, image, areaOf(), width, height);
  });
  return Object.defineProperties(drawable, {
    load: { value: load },
    loading: { get: () => load.loading },
    image: { get: () => load.image },
    area: { get: areaOf },
    staysInBox: { value: draw.staysInBox },
  }) as ImageDrawable;
}

/** Draws an area as the style among `options` says, with its edges on whole device pixels. */
function fitter(owner: string, options: ImageStyle): FittedPainter {
  const { fit, pixelated } = checkImageStyle(owner, options);
  const draw: AreaPainter = (brush, image, area, width, height) => {
    if (area.width > 0 && area.height > 0)
      drawArea(brush, image, area, fittedBox(area, width, height, fit, brush.scale), pixelated);
  };
  return Object.assign(draw, { staysInBox: fit === 'contain' || fit === 'fill' || fit === 'scaleDown' });
}

/** An image as an icon or a skin. It draws nothing until the image has loaded. If that fails, the engine's `onError` hears of it once. */
export function imageDrawable(source: ImageSource, options: ImageDrawableOptions = {}): ImageDrawable {
  const draw = fitter('imageDrawable', options);
  const area = checkArea('imageDrawable', options.area);
  const load = ImageLoad.of('imageDrawable', source);
  return showing(load, () => area ?? wholeOf(load), draw);
}

/** One frame of a sprite sheet as an icon or a skin. */
export function spriteDrawable(source: ImageSource, options: SpriteDrawableOptions): ImageDrawable {
  const owner = 'spriteDrawable';
  const width = checkNumber(owner, 'frameWidth', options?.frameWidth, 1);
  const height = checkNumber(owner, 'frameHeight', options.frameHeight, 1);
  const optional = (name: 'gap' | 'margin' | 'frame'): number => checkNumber(owner, name, options[name] ?? 0, 0);
  const [gap, margin, frame] = [optional('gap'), optional('margin'), optional('frame')];
  const sheet = { frameWidth: width, frameHeight: height, gap, margin };
  const load = ImageLoad.of(owner, source);
  const areaOf = (): Rect => {
    const [columns, rows] = gridOf(sheet, load);
    if (frame >= columns * rows) return { x: 0, y: 0, width: 0, height: 0 };
    const [column, row] = [frame % columns, Math.floor(frame / columns)];
    return { x: margin + column * (width + gap), y: margin + row * (height + gap), width, height };
  };
  return showing(load, areaOf, fitter(owner, options), () => {
    const count = load.width > 0 ? frameCount(sheet, load) : Infinity;
    if (Number.isInteger(frame) && frame < count) return;
    const fix =
      count === 0 ? 'make the frames fit the image' : `give a whole number${count < Infinity ? ` below ${count}` : ''}`;
    throw new BanneretError('INVALID_OPTION', `${owner} has no frame ${frame}; ${fix}.`);
  });
}

/**
 * A frame that fits any box: its corners keep their size, and its edges and middle stretch or repeat.
 * In a box that is too small for the corners, they shrink.
 */
export function nineSliceDrawable(source: ImageSource, options: NineSliceOptions): ImageDrawable {
  const owner = 'nineSliceDrawable';
  const insets = toInsets(owner, options?.border, 'border');
  const { left, top, right, bottom } = insets;
  const scale = checkNumber(owner, 'scale', options.scale ?? 1, 0.01);
  const given = checkArea(owner, options.area);
  const draw = nineSlicer({ border: insets, scale, pixelated: options.pixelated, tile: options.tile });
  const load = ImageLoad.of(owner, source);
  const areaOf = (): Rect => given ?? wholeOf(load);
  const checkMiddle = (): void => {
    const { width, height } = areaOf();
    if (width === 0 || (left + right < width && top + bottom < height)) return;
    throw new BanneretError(
      'INVALID_OPTION',
      `${owner} got a border that leaves no middle in ${width} × ${height} pixels; give a narrower one.`,
    );
  };
  const drawable = showing(load, areaOf, draw, checkMiddle);
  if (options.padding !== undefined) drawable.padding = scaleInsets(toInsets(owner, options.padding), scale);
  return drawable;
}
