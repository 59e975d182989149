import { checkFunction, checkObject } from '@banneret/dispatch/internal';
import { cssFont } from '../text/font';
import type { BitmapFont } from '../theme/bitmap-font';
import { BitmapFace, type LoadedFont } from './bitmap-face';
import { FONT, type FontData, readFontFile } from './font-file';
import { GlyphImages } from './glyph-images';
import { kerningOf, type Piece, piecesOf } from './glyph-run';
import { type PageLoader, Pages } from './pages';

/** Tools write `smooth=1` by default, and a font this small is pixel art all the same. */
const LARGEST_PIXEL_FONT = 16;
/** A size that is animated asks for a new face on every frame. */
const KEPT_FACES = 256;

/** What {@link parseBitmapFont} takes. */
export interface BitmapFontOptions {
  /**
   * Whether it is scaled only by whole numbers, and never smoothed. Default: if its size is at most 16, or the file says
   * `smooth=0`.
   */
  readonly pixelated?: boolean;
}

function advanceOf(data: FontData, text: string): number {
  const unknown = data.glyphs.get(0x3f)?.advance ?? Math.ceil(data.size / 2);
  const widthOf = (piece: Piece): number => (typeof piece === 'string' ? [...piece].length * unknown : piece.advance);
  return piecesOf(data, text).reduce(
    (sum, piece, at, all) => sum + kerningOf(data, all[at - 1], piece) + widthOf(piece),
    0,
  );
}

/**
 * Reads a BMFont file, as text, XML or JSON. Give the font to a theme as its `bitmapFont`.
 *
 * - Its size is its own, unless the theme gives a `fontSize` with it or after it. Its lines are its `lineHeight` apart.
 * - It reads Unicode, or with `unicode=0` the Windows code page that `charset` names. Characters above 127 are refused in a
 *   `charset` that gives no single meaning to a byte, such as `OEM`. So is a glyph over 2,048 pixels.
 * - The text's colour multiplies the glyphs, so a dark outline in the art stays dark. Black glyphs, those on opaque black or white,
 *   and a page from another origin without CORS take the colour as it is. About 16 MiB of tinted glyphs are kept for each font.
 * - Bold, italic and an outline of up to 8 of its pixels are made from the glyphs. A `textShadow` is not blurred.
 * - For a missing character it tries the capital, then the glyph `id=-1`, and then the theme's `fontFamily`. Arabic counts as
 *   missing, since its letters must join.
 * - At a fractional pixel ratio or scale, the pixels of a pixel font differ in width.
 *
 * @example
 * ```ts
 * import { createCanvas } from '@napi-rs/canvas';
 * import { createTheme, parseBitmapFont } from 'banneret';
 *
 * const text = `info size=8
 * common lineHeight=10 base=8
 * page id=0 file="runes.png"
 * char id=65 x=0 y=0 width=5 height=7 xoffset=0 yoffset=1 xadvance=6 page=0`;
 * const bitmapFont = parseBitmapFont(text, () => createCanvas(8, 8));
 * createTheme({ bitmapFont, fontSize: 16 });
 * ```
 */
export function parseBitmapFont(text: string, loadPage: PageLoader, options: BitmapFontOptions = {}): BitmapFont {
  checkFunction(FONT.name, 'the images of its pages', loadPage);
  checkObject(FONT.name, 'options', options);
  const data = readFontFile(text);
  const pages = new Pages(FONT, data.pages, [...data.glyphs.values()], loadPage);
  const pixelated = options.pixelated ?? (!data.smooth || data.size <= LARGEST_PIXEL_FONT);
  const font: LoadedFont = { data, pages, pixelated, images: new GlyphImages(pages, data, pixelated) };
  const faces = new Map<string, BitmapFace>();
  // A measurer's cache tells faces apart by identity, so the same style gives the same object.
  const faceOf = (fontSize: number, bold = false, italic = false, family = ''): BitmapFace => {
    const key = cssFont(fontSize, bold, italic, family);
    const face = faces.get(key) ?? new BitmapFace(font, fontSize, bold, italic, family);
    if (faces.size >= KEPT_FACES) faces.clear();
    faces.set(key, face);
    return face;
  };
  return {
    size: data.size,
    lineHeight: data.lineHeight,
    ready: pages.ready,
    measure: (line) => advanceOf(data, String(line)),
    faceFor: (...style) => faceOf(...style).asFont,
    metricsAt: faceOf,
  };
}
