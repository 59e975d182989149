import type { Theme } from '../theme/theme';

/** How text differs from the theme's. */
export interface FontStyle {
  /** A CSS font family list. Default: the theme's. A theme's `bitmapFont` comes before it. */
  readonly fontFamily?: string;
  /** In pixels. Default: the theme's `fontSize`. */
  readonly fontSize?: number;
  /** Default false. */
  readonly bold?: boolean;
  /** Default false. */
  readonly italic?: boolean;
}

/** A size that a game animates is a new font on every frame. */
const MOST_SIZES = 64;

/** The fonts of each theme's own families, by weight and slant and then by size. Using one string again spares every cache its hashing. */
const fontsOfTheme = new WeakMap<Theme, Map<number, string>[]>();

/**
 * The font for text in `theme`. A canvas takes it as a CSS font. A brush and a measurer use the theme's bitmap font for it,
 * if there is one; pass it to them as it is, since a string that is built from it is only CSS.
 */
export function fontOf(theme: Theme, style?: FontStyle): string {
  const { fontSize = theme.fontSize, bold = false, italic = false, fontFamily } = style ?? {};
  if (fontFamily) return makeFont(theme, fontSize, bold, italic, fontFamily);
  const faces = fontsOfTheme.get(theme) ?? [new Map(), new Map(), new Map(), new Map()];
  // The cast is in range.
  const sizes = faces[(bold ? 1 : 0) + (italic ? 2 : 0)] as Map<number, string>;
  const known = sizes.get(fontSize);
  if (known) return known;
  const font = makeFont(theme, fontSize, bold, italic, (bold && theme.boldFontFamily) || theme.fontFamily);
  if (sizes.size === MOST_SIZES) sizes.clear();
  sizes.set(fontSize, font);
  fontsOfTheme.set(theme, faces);
  return font;
}

function makeFont({ bitmapFont }: Theme, fontSize: number, bold: boolean, italic: boolean, family: string): string {
  return bitmapFont?.faceFor(fontSize, bold, italic, family) ?? cssFont(fontSize, bold, italic, family);
}

export function cssFont(fontSize: number, bold: boolean, italic: boolean, family: string): string {
  return `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${fontSize}px ${family}`;
}

/** The height of a box that holds one line of text in `theme`. */
export function lineHeightOf(theme: Theme, fontSize: number = theme.fontSize): number {
  return theme.bitmapFont?.metricsAt(fontSize).lineHeight ?? Math.ceil(fontSize * theme.lineHeight);
}

/** The distance between the lines of a paragraph. It is less than their height if a bitmap font's glyphs overhang their line. */
export function lineStepOf(theme: Theme, fontSize: number = theme.fontSize): number {
  return theme.bitmapFont?.metricsAt(fontSize).lineStep ?? lineHeightOf(theme, fontSize);
}
